"""Real and temporary damage, knock-outs and recovery (K4, K5)."""

from collections.abc import Iterable

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Breakdown, Line
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.conditions import (
    DEAD,
    DYING,
    FALLEN,
    FOOT_HELD,
    HURT,
    STUNNED,
    UNCONSCIOUS,
)
from py_rules.games.adnd.classic.factors import Matchup, stacked
from py_rules.games.adnd.classic.position import Fight, can_attack, is_out
from py_rules.games.adnd.classic.results import Mode, Posture
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition, Ends


def _damage_sum(state: Fight, attacker: AdndFighter, listed: int) -> Sum:
    terms = (
        Modifier(listed, "From the table", rules.K3),
        *nonzero(Modifier(attacker.body.strength.damage, "Strength", rules.K3)),
        *state.referee_modifiers("damage", attacker.id),
    )
    return Sum("Damage", stacked(state, terms), (attacker.id,))


def damage_dealt(state: Fight, attacker: AdndFighter, listed: int) -> int:
    return max(1, _damage_sum(state, attacker, listed).total) if listed else 0


def bruise(matchup: Matchup, mode: Mode, listed: int, narrator: RuleContext) -> Fight:
    """Deal the damage that a result table lists."""
    state, victim = matchup.state, matchup.defender
    if not listed:
        return state
    attacker = matchup.attacker
    terms = narrator.part(
        ("damage", attacker, listed), lambda _: _damage_sum(state, attacker, listed), lasting=True
    )
    damage = max(1, terms.total)
    share = dials.REAL_OVERBEARING if mode is Mode.OVERBEAR else dials.REAL
    real = (damage * share.of(state.options) + 50) // 100
    if narrator.is_heard:
        text = f"{victim.name} takes {damage} damage, {real or 'none'} of it real"
        narrator.tell(Line(f"{share.marked(state.options, text)}.", rules.K4, (Breakdown(terms),)))
    state = state.with_nonlethal(victim.id, state.nonlethal(victim.id) + damage - real)
    return wound(state, victim, damage, narrator)


def wound(state: Fight, victim: AdndFighter, damage: int, narrator: Narrator) -> Fight:
    hurt = Condition(HURT, victim.id, ends=Ends.ROUND_ENDS)
    state = state.hurt(victim.id, damage).at(state.position.adding(hurt))
    if is_out(state, victim) and not is_dying(state, victim):
        text = f"{victim.name} is knocked out"
        timed = f"{text} for {rounds_out(state, victim)}."
        narrator.tell(Line(timed, rules.K5, reveals=(victim.id,), redacted=f"{text}."))
    return settle(state, (victim,), narrator)


def is_dying(state: Fight, fighter: AdndFighter) -> bool:
    return state.hit_points[fighter.id] + state.nonlethal(fighter.id) <= 0


def _counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def rounds_out(state: Fight, fighter: AdndFighter) -> str:
    return _counted(1 - state.hit_points[fighter.id], "round")


def settle(state: Fight, fighters: Iterable[AdndFighter], narrator: Narrator) -> Fight:
    """Bring these fighters' conditions and holds into line with their hit points."""
    for fighter in fighters:
        # Healing restores what was going to come back anyway, and no more.
        lost = max(0, fighter.max_hit_points - state.hit_points[fighter.id])
        if state.nonlethal(fighter.id) > lost:
            state = state.with_nonlethal(fighter.id, lost)
        if is_out(state, fighter):
            state = _fall(state, fighter, narrator)
        elif (woken := state.position.clearing(fighter.id, *FALLEN)) is not state.position:
            state = state.at(woken)
    return _without_lost_attacks(state) if state.is_melee else state


def _fall(state: Fight, fighter: AdndFighter, narrator: Narrator) -> Fight:
    position, kind = state.position, UNCONSCIOUS
    if is_dying(state, fighter):
        kind = DEAD if position.has(fighter.id, DEAD) else DYING
    if kind is DYING:
        text = f"{fighter.name} is down from real wounds, and dying."
        if not state.is_melee:
            state = state if state.ending else state.ended("down", text)
        elif not position.has(fighter.id, DYING):
            narrator.tell(Line(text, rules.K5))
    position = position.releasing(fighter.id).with_posture(fighter.id, Posture.FLAT)
    position = position.clearing(fighter.id, STUNNED, *FALLEN).adding(Condition(kind, fighter.id))
    if state.is_melee:
        feet = [c for c in position.conditions.of_type(FOOT_HELD) if c.source == fighter.id]
        position = position.ending(position.holds.on(fighter.id)).lifting(feet)
    return state.at(position)


def _without_lost_attacks(state: Fight) -> Fight:
    """Drop each extra attack whose maker can no longer attack, or whose target is out."""
    fighters = state.fighters
    due = tuple(
        each
        for each in state.position.due
        if can_attack(state, fighters[each.fighter])
        and not is_out(state, fighters[str(each.target)])
    )
    return state if due == state.position.due else state.at(replace(state.position, due=due))


def recover(
    state: Fight, fighters: Iterable[AdndFighter], rounds: int, narrator: Narrator
) -> Fight:
    """Give back temporary damage for some rounds, but not for one in which a fighter was hurt."""
    for fighter in fighters:
        bruises = state.nonlethal(fighter.id)
        regained = min(bruises, rounds - state.position.has(fighter.id, HURT))
        position = state.position.clearing(fighter.id, HURT)
        if regained and not is_dying(state, fighter):
            was_out = is_out(state, fighter)
            state = state.hurt(fighter.id, -regained).with_nonlethal(fighter.id, bruises - regained)
            text = f"{fighter.name} recovers {_counted(regained, 'hit point')}"
            if was_out and not is_out(state, fighter):
                text += " and comes round"
                position = position.clearing(fighter.id, UNCONSCIOUS)
            narrator.tell(Line(f"{text}.", rules.K4))
        state = state.at(position)
    return state
