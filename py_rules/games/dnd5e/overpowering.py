"""The one test that both grapples and shoves (G1, G2, G3)."""

from py_rules.engine.choosing import choose
from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.engine.questions import Option, Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import sizes_larger
from py_rules.games.d20.maneuvers.cling import climb_instead
from py_rules.games.dials import is_too_large
from py_rules.games.dnd5e import dials, rolls, rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.position import Fight
from py_rules.games.dnd5e.rolls import Check


def grapple_dc(fighter: FifthFighter) -> Sum:
    return Sum(f"{fighter.name}'s DC", fighter.grapple_dc, (fighter.id,))


def effect_of_test(state: Fight, purpose: str) -> str:
    test = "A save against the DC" if is_2024(state.options) else "A contest of Athletics"
    return f"{test}, to {purpose}."


def size_refusal(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Refusal | None:
    if not is_too_large(dials.SIZE_LIMIT, state.options, sizes_larger(foe, actor)):
        return None
    size = "too large" if dials.SIZE_LIMIT.is_turned(state.options) else "more than one size larger"
    reason = dials.SIZE_LIMIT.marked(state.options, f"{foe.name} is {size}")
    return Refusal(f"{reason}{climb_instead(actor, foe)}", rules.G1)


def overpowers(
    state: Fight, actor: FifthFighter, target: FifthFighter, context: RuleContext
) -> bool:
    needed = grapple_dc(actor)
    defence = _defence(state, actor, target, context)
    if defence is None:
        has_won = True
    elif is_2024(state.options):
        has_won = not defence.meets(needed, context)
    else:
        has_won = rolls.wins_contest(state, rolls.skill(state, actor), defence, context)
    if has_won:
        context.worked(actor.id)
    else:
        rule = rules.G3 if is_2024(state.options) else rules.G2
        context.tell(Line(f"{target.name} resists.", rule))
    return has_won


def _defence(
    state: Fight, actor: FifthFighter, target: FifthFighter, context: RuleContext
) -> Check | None:
    """Ask how the target resists. The way that is likelier to work is listed first."""
    by_saves = is_2024(state.options)
    rule = rules.G3 if by_saves else rules.G2
    if by_saves:
        checks = {
            name: rolls.save(state, target, name.lower()) for name in ("Strength", "Dexterity")
        }
    else:
        checks = dict(zip(("Athletics", "Acrobatics"), rolls.skills(state, target), strict=True))
    if all(check.fails for check in checks.values()):
        return None

    def chance(check: Check) -> int:
        if by_saves:
            return check.ways_to_reach(grapple_dc(actor).total)
        return check.ways_to_tie(rolls.skill(state, actor), rolls.lead_to_resist(state))

    # With the same edge on both, the bonus alone decides.
    is_close = len({check.edge.sign for check in checks.values()}) > 1
    ranked = sorted(
        checks.items(),
        key=lambda way: (-chance(way[1]) if is_close else 0, -way[1].dice_roll.bonus),
    )
    ways: dict[Option, Check | None] = {
        Option(name.lower(), name, signed(check.dice_roll.bonus), rule, reveals=(target.id,)): check
        for name, check in ranked
    }
    ways[Option("yield", "Do not resist", rule=rule)] = None
    prompt = f"How does {target.name} resist?"
    return ways[choose(context, target, "defence", prompt, ways)]
