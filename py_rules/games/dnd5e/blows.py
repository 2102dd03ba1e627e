"""What every attack for damage has in common (B2, M2, HG13)."""

from py_rules.engine.modifiers import total
from py_rules.engine.prose import listed, signed
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import blow_line
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.turns.hold_rules import describe, halved
from py_rules.games.dnd5e import rolls, rules
from py_rules.games.dnd5e.damage import damage_of, damage_words
from py_rules.games.dnd5e.fighter import FifthFighter, needs_no_roll, save_dc_of
from py_rules.games.dnd5e.holding import HOLDING
from py_rules.games.dnd5e.position import Fight, spare_hands
from py_rules.games.dnd5e.seizing import touch
from py_rules.games.dnd5e.wounds import injure
from py_rules.sheets.attack_fields import When
from py_rules.sheets.attacks import Harm
from py_rules.sheets.creatures import size_rank

EDGE_WORDS = {1: " With advantage.", 0: "", -1: " With disadvantage."}


def harms_on_a_hit(strike: Strike, foe: FifthFighter) -> list[Harm]:
    """Return the harms that a hit brings.

    An attack's size limit is that of any condition that it brings, such as prone (HV4).
    """
    if not (attack := strike.natural):
        return []
    fits = not attack.up_to or size_rank(foe.body.size) <= size_rank(attack.up_to)
    return [each for each in attack.harms if each.when is When.HIT and (fits or each.damage)]


def effect_of_blow(state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike) -> str:
    if not state.is_shown:
        return ""
    further = [describe(harm) for harm in harms_on_a_hit(strike, foe)]
    damage = damage_words(state, actor, strike, foe)
    damage = listed(further if further and strike.is_harmless else (damage, *further))
    if strike.natural and needs_no_roll(strike.natural):
        return "No roll." if strike.is_harmless and not further else f"No roll, for {damage}."
    if strike.natural and (dc := save_dc_of(strike)):
        half = " A save halves it." if strike.natural.half_on_save else ""
        return f"A {rolls.save_name(strike.natural.save)}, DC {dc}, or {damage}.{half}"
    edge = EDGE_WORDS[rolls.attack_edge(state, actor, foe, strike).sign]
    return f"{signed(total(strike.to_hit))} to hit, for {damage}.{edge}"


def hands_refusal(state: Fight, actor: FifthFighter, weapon: Strike) -> Refusal | None:
    has_hands = weapon.heft is not Heft.TWO_HANDED or spare_hands(state, actor) > 0
    return unless(has_hands, f"The {weapon.name} takes both hands", rules.B2)


def lands(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> bool:
    """Roll the attack, or the save that takes its place, and tell how it went."""
    if strike.natural and needs_no_roll(strike.natural):
        return True
    if strike.natural and (dc := save_dc_of(strike)):
        needed = rolls.printed_dc(dc, actor)
        has_hit = not rolls.makes_save(state, foe, strike.natural.save, needed, context)
    else:
        has_hit = rolls.hits(state, actor, foe, strike, context)
    context.tell(blow_line(actor, foe, strike, has_hit=has_hit))
    return has_hit


def wound(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> Fight:
    """Deal a hit's damage, and all else that comes with it but its hold."""
    if roll := damage_of(state, actor, strike, foe):
        state = injure(state, foe, roll, context)
    state = HOLDING.after_hit(state, actor, foe, harms_on_a_hit(strike, foe), context)
    return state if strike.item else touch(state, actor, foe, context)


def graze(
    state: Fight, actor: FifthFighter, foe: FifthFighter, strike: Strike, context: RuleContext
) -> Fight:
    """Deal what is left of an attack that has not landed, which is half if a save only halves."""
    if not (strike.natural and strike.natural.half_on_save and save_dc_of(strike)):
        return state
    context.tell(Line("The save halves the damage.", rules.M2))
    further = (
        HOLDING.harm_roll(state, actor, foe, harm, f"hit-harm-{index}")
        for index, harm in enumerate(harms_on_a_hit(strike, foe))
        if harm.damage and not (harm.ability or harm.save_dc)
    )
    for roll in filter(None, (damage_of(state, actor, strike, foe), *further)):
        state = injure(state, foe, halved(roll), context)
    return state
