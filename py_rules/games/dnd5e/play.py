"""Grappling, shoving, escaping and attacking (G2 to G7, M1, M2)."""

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import signed
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import blow_line, deal, strike_damage
from py_rules.games.d20.combatant import Strike, sizes_larger
from py_rules.games.d20.turns.position import actor_of, is_down
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.position import Fight, Hold
from py_rules.games.dnd5e.rolls import Check
from py_rules.sheets.creatures import size_rank


def grapple_dc(fighter: FifthFighter) -> Sum:
    return Sum(f"{fighter.name}'s DC", fighter.grapple_dc, (fighter.id,))


def _defence(state: Fight, target: FifthFighter, needed: int, context: RuleContext) -> Check | None:
    """The target's choice. The one likelier to reach `needed` is listed first."""
    by_saves = is_2024(state.options)
    roll, rule = (rolls.save, rules.G3) if by_saves else (rolls.skill, rules.G2)
    names = ("Strength", "Dexterity") if by_saves else ("Athletics", "Acrobatics")
    throws = {name: roll(state, target, is_nimble=name == names[1]) for name in names}
    ranked = sorted(
        throws.items(), key=lambda way: (-way[1].ways_to_reach(needed), -way[1].dice_roll.bonus)
    )
    ways: dict[Option, Check | None] = {
        Option(name.lower(), name, signed(throw.dice_roll.bonus), rule, reveals=(target.id,)): throw
        for name, throw in ranked
    }
    ways[Option("yield", "Do not resist", rule=rule)] = None
    prompt = f"How does {target.name} resist?"
    return ways[context.ask(Choice(f"defence/{target.id}", target.id, prompt, tuple(ways))).option]


def _overpowers(state: Fight, target: FifthFighter, context: RuleContext) -> bool:
    """The one test that both grapples and shoves."""
    actor = actor_of(state)
    needed = grapple_dc(actor)
    defence = _defence(state, target, needed.total, context)
    if defence is None:
        has_won = True
    elif is_2024(state.options):
        has_won = not defence.against(needed).reaches(needed.total, context)
    else:
        has_won = rolls.wins_contest(rolls.skill(state, actor), defence, context)
    if has_won:
        context.worked(actor.id)
    else:
        context.tell(
            Line(f"{target.name} resists.", rules.G3 if is_2024(state.options) else rules.G2)
        )
    return has_won


def grab(target: FifthFighter, state: Fight, context: RuleContext) -> Fight:
    if not _overpowers(state, target, context):
        return state
    actor = actor_of(state)
    context.tell(Line(f"{actor.name} has hold of {target.name}, whose speed is 0.", rules.K1))
    return state.at(state.position.holding(Hold(actor.id, target.id)))


def knock_down(target: FifthFighter, state: Fight, context: RuleContext) -> Fight:
    if not _overpowers(state, target, context):
        return state
    context.tell(Line(f"{target.name} falls prone.", rules.G7))
    return state.at(state.position.lying(target.id, is_prone=True))


def push(target: FifthFighter, state: Fight, context: RuleContext) -> Fight:
    if not _overpowers(state, target, context):
        return state
    parted = ", out of reach of any hold" * state.position.is_in_a_hold(target.id)
    context.tell(Line(f"{target.name} is pushed 5 ft{parted}.", rules.G7))
    return state.at(state.position.without(target.id, state.fighters))


def escape_dc(state: Fight, hold: Hold) -> Sum | None:
    """`None` if it takes a contest instead."""
    holder = state.fighters[hold.holder]
    attacks = (strike.natural for strike in holder.natural if strike.name == hold.attack)
    attack = next(attacks, None)
    if attack and attack.escape_dc:
        return Sum("Escape DC", (Modifier(attack.escape_dc, "As printed", rules.M1),), (holder.id,))
    if is_2024(state.options):
        return grapple_dc(holder)
    usual = (Modifier(10, "Base", rules.M1), *holder.athletics)
    return Sum("Escape DC", usual, (holder.id,)) if attack else None


def escape(hold: Hold, state: Fight, context: RuleContext, *, is_nimble: bool) -> Fight:
    actor, holder = actor_of(state), state.fighters[hold.holder]
    own, needed = rolls.skill(state, actor, is_nimble=is_nimble), escape_dc(state, hold)
    if needed:
        is_out = own.against(needed).reaches(needed.total, context)
    else:
        is_out = rolls.wins_contest(own, rolls.skill(state, holder), context)
    if not is_out:
        context.tell(Line(f"{holder.name} holds on.", rules.G4))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} breaks free of {holder.name}.", rules.G4))
    return state.at(state.position.letting_go(holder.id, actor.id))


def _lands(state: Fight, target: FifthFighter, strike: Strike, context: RuleContext) -> bool:
    actor, printed = actor_of(state), strike.natural and strike.natural.save_dc
    if not printed:
        return rolls.hits(state, actor, target, strike, context)
    needed = Sum("Save DC", (Modifier(printed, "As printed", rules.M2),), (actor.id,))
    return not rolls.save(state, target).against(needed).reaches(printed, context)


def attack(
    target: FifthFighter, strike: Strike, state: Fight, context: RuleContext, *, grabs: bool
) -> Fight:
    actor, has_hit = actor_of(state), _lands(state, target, strike, context)
    context.tell(blow_line(actor, target, strike, has_hit=has_hit))
    if not has_hit:
        return state
    context.worked(actor.id)
    if is_harmful(strike):
        state = deal(state, target, strike_damage(state, actor, strike), context, lethal=True)
    if not grabs or is_down(state, target.id):
        return state
    restrains = bool(strike.natural and strike.natural.restrains)
    context.tell(Line(f"{target.name} is grappled{' and restrained' * restrains}.", rules.M1))
    return state.at(state.position.holding(Hold(actor.id, target.id, strike.name, restrains)))


def is_harmful(strike: Strike) -> bool:
    """Some attacks only grab, and a weakling's fist does nothing."""
    return strike.dice.highest + sum(term.value for term in strike.to_damage) > 0


def is_a_burden(state: Fight, holder: FifthFighter, victim: FifthFighter) -> bool:
    is_tiny = is_2024(state.options) and size_rank(victim.body.size) <= size_rank("tiny")
    return sizes_larger(holder, victim) < 2 and not is_tiny
