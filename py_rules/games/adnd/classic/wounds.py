"""Real and temporary damage, knock-outs and recovery (K4, K5)."""

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Breakdown, Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import Condition, Fight, is_out
from py_rules.games.adnd.classic.results import REAL_PERCENT, Mode, Posture
from py_rules.games.adnd.fighter import AdndFighter


def _damage_sum(state: Fight, attacker: AdndFighter, listed: int) -> Sum:
    terms = (
        Modifier(listed, "From the table", rules.K3),
        *nonzero(Modifier(attacker.body.strength.damage, "Strength", rules.K3)),
        *state.referee_modifiers("damage", attacker.id),
    )
    return Sum("Damage", terms, (attacker.id,))


def damage_dealt(state: Fight, attacker: AdndFighter, listed: int) -> int:
    return max(1, _damage_sum(state, attacker, listed).total) if listed else 0


def bruise(
    state: Fight, attacker: AdndFighter, mode: Mode, listed: int, narrator: Narrator
) -> Fight:
    """Deal a result table's damage."""
    if not listed:
        return state
    victim = state.foe_of(attacker)
    breakdown = Breakdown(_damage_sum(state, attacker, listed))
    damage = damage_dealt(state, attacker, listed)
    real = (damage * REAL_PERCENT[mode] + 50) // 100
    narrator.tell(
        Line(
            f"{victim.name} takes {damage} damage, {real or 'none'} of it real.",
            rules.K4,
            (breakdown,),
        )
    )
    return wound(
        state.with_nonlethal(victim.id, state.nonlethal(victim.id) + damage - real),
        victim,
        damage,
        narrator,
    )


def wound(state: Fight, victim: AdndFighter, damage: int, narrator: Narrator) -> Fight:
    state = state.hurt(victim.id, damage).at(
        replace(state.position, hurt=state.position.hurt | {victim.id})
    )
    if is_out(state, victim) and not is_dying(state, victim):
        text = f"{victim.name} is knocked out"
        narrator.tell(
            Line(
                f"{text} for {rounds_out(state, victim)}.",
                rules.K5,
                reveals=(victim.id,),
                redacted=f"{text}.",
            )
        )
    return settle(state)


def is_dying(state: Fight, fighter: AdndFighter) -> bool:
    return state.hit_points[fighter.id] + state.nonlethal(fighter.id) <= 0


def rounds_out(state: Fight, fighter: AdndFighter) -> str:
    count = 1 - state.hit_points[fighter.id]
    return f"{count} round{'s' * (count != 1)}"


def settle(state: Fight) -> Fight:
    for fighter in state.pair():
        # Healing restores what was going to come back anyway, and no more.
        lost = max(0, fighter.max_hit_points - state.hit_points[fighter.id])
        state = state.with_nonlethal(fighter.id, min(lost, state.nonlethal(fighter.id)))
        if is_out(state, fighter):
            position = state.position.releasing(fighter).posing(fighter, Posture.FLAT)
            state = state.at(position.marking(fighter, Condition.STUNNED, on=False))
        if is_dying(state, fighter) and not state.ending:
            state = state.ended("down", f"{fighter.name} is down from real wounds, and dying.")
    return state


def recover(state: Fight, rounds: int, narrator: Narrator) -> Fight:
    for fighter in state.pair():
        regained = min(state.nonlethal(fighter.id), rounds - (fighter.id in state.position.hurt))
        if regained and not is_dying(state, fighter):
            was_out = is_out(state, fighter)
            state = state.hurt(fighter.id, -regained).with_nonlethal(
                fighter.id, state.nonlethal(fighter.id) - regained
            )
            wakes = " and comes round" * (was_out and not is_out(state, fighter))
            narrator.tell(
                Line(
                    f"{fighter.name} recovers {regained} hit point{'s' * (regained != 1)}{wakes}.",
                    rules.K4,
                )
            )
    return state.at(replace(state.position, hurt=frozenset()))
