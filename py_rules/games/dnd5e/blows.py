"""What every attack for damage has in common (B2, M2)."""

from py_rules.engine.modifiers import Modifier, Sum, total
from py_rules.engine.prose import signed
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.d20.attacks import blow_line, deal
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.damage import damage_of, damage_words
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Fight, spare_hands

EDGE_WORDS = {1: " With advantage.", 0: "", -1: " With disadvantage."}


def effect_of_blow(state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike) -> str:
    damage = damage_words(state, actor, strike, foe)
    if strike.natural and strike.natural.save_dc:
        return f"A Strength save, DC {strike.natural.save_dc}, or {damage}."
    edge = EDGE_WORDS[rolls.attack_edge(state, actor, foe, strike).sign]
    return f"{signed(total(strike.to_hit))} to hit, for {damage}.{edge}"


def hands_refusal(state: Fight, actor: FifthFighter, weapon: Strike) -> Refusal | None:
    has_hands = weapon.heft is not Heft.TWO_HANDED or spare_hands(state, actor) > 0
    return unless(has_hands, f"The {weapon.name} takes both hands", rules.B2)


def lands(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> bool:
    """Roll the attack, or the save that takes its place, and tell how it went."""
    if printed := strike.natural and strike.natural.save_dc:
        needed = Sum("Save DC", (Modifier(printed, "As printed", rules.M2),), (actor.id,))
        has_hit = not rolls.save(state, foe).against(needed).reaches(printed, context)
    else:
        has_hit = rolls.hits(state, actor, foe, strike, context)
    context.tell(blow_line(actor, foe, strike, has_hit=has_hit))
    return has_hit


def wound(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> Fight:
    roll = damage_of(state, actor, strike, foe)
    return deal(state, foe, roll, context, lethal=True) if roll else state
