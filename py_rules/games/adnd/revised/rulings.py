"""Changes from outside the round: conditions, letting go, coming and going (J1, X1, A9)."""

from dataclasses import replace
from functools import partial

from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, joining, modes, regrouping, rules
from py_rules.games.adnd.revised.conditions import (
    NO_INITIATIVE,
    OUT,
    PINNED,
    PINS,
    PRONE,
    SENT_AWAY,
    SURPRISED,
    SWITCHED,
)
from py_rules.games.adnd.revised.maneuvers.pin import pinning
from py_rules.games.adnd.revised.position import Fight, Position, fighters, standing_ready
from py_rules.games.adnd.revised.sides import principal
from py_rules.melee.conditions import ConditionType
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import ALLOW, Ruling, fighter_field, named_fighter
from py_rules.melee.switches import ConditionSwitches


def switches(state: Fight) -> ConditionSwitches:
    return ConditionSwitches(SWITCHED, partial(_switched, state))


def rulings(state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
    if state.ending:
        return (Ruling("again", "Try again", (fighter_field(able_to_retry(state)),), _again),)
    position, condition = state.position, switches(state).ruling(state)
    if state.is_melee:
        return condition, *regrouping.rulings(state)
    outside = [each for each in fighters(state, position.joined) if position.has(each.id, OUT)]
    rejoin = Ruling("rejoin", "Rejoin", (fighter_field(outside), ALLOW), _rejoin)
    if modes.is_brawl(state):
        return condition, rejoin, *regrouping.rulings(state)
    grapplers = [each for grapple in position.grapples for each in fighters(state, grapple.members)]
    present = fighter_field([*grapplers, *standing_ready(state)])
    always = condition, Ruling("leave", "Leave", (present,), _leave), rejoin
    if not position.has_a_formed_grapple:
        return always
    pinners = fighter_field([each for each in grapplers if position.grapples[0].pinned_by(each.id)])
    return (
        *always,
        Ruling("release-pin", "Release pin", (pinners,), regrouping.release_pin, free_action=True),
        Ruling("let-go", "Both sides let go", (), _let_go),
    )


def able_to_retry(state: Fight) -> list[AdndFighter]:
    if endings.beaten_sides(state):
        return []
    return [fighter for fighter in state.fighters.values() if state.hit_points[fighter.id] > 0]


def admit(state: Fight, fighter: AdndFighter, narrator: Narrator, *, allowed: bool) -> Fight:
    position = state.position
    if fighter.id not in position.joined:
        has_limbs = not state.is_melee and modes.has_limbs(state.fighters.values())
        joined = (*position.joined, fighter.id)
        is_brawl = position.is_brawl or has_limbs
        position = replace(position, joined=joined, is_brawl=is_brawl)
        state = state.at(position)
    if not modes.is_one_grapple(state):
        narrator.tell(Line(f"{fighter.name} enters the fight.", rules.HL5))
        return state.at(position.clearing(fighter.id, OUT))
    if not position.has_a_formed_grapple:
        narrator.tell(Line(f"{fighter.name} stands ready to join.", rules.J1))
        return state.at(position.freed(fighter.id))
    grapple, foe = joining.against_the_other_side(state, fighter)
    if refusal := joining.join_refusal(state, fighter, grapple, foe):
        if not allowed:
            raise RefusedError("fighter", refusal.reason, refusal.rule, refusal.reveals)
        narrator.tell(Line(f"The referee lets {fighter.name} join anyway.", by_referee=True))
    return joining.join(state, grapple, Hold(fighter.id, foe), narrator)


def _switched(
    state: Fight, position: Position, fighter: str, kind: ConditionType, *, on: bool
) -> Position:
    if kind is not PINNED:
        return position.marking(fighter, kind, on=on)
    if not on:
        return position.clearing(fighter, *PINS)
    victim = state.fighters[fighter]
    for grapple in position.grapples_of(fighter):
        if not grapple.is_opening:
            foes = fighters(state, grapple.foes(fighter))
            free = [foe for foe in foes if not grapple.is_pinned(foe.id)]
            pinner = free[0] if free and principal(foes) not in free else principal(foes)
            loosed = position.lifting(p for p in grapple.riders(*PINS) if p.fighter == pinner.id)
            return pinning(state.at(loosed), pinner, victim)
    problem = f"{victim.name} must be in a grapple to be pinned"
    raise TussleError("condition", problem, label="Condition")


def _leave(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"{fighter.name} is taken out of the grapple.", by_referee=True))
    position = state.position.freed(fighter.id, OUT).marking(fighter.id, SENT_AWAY)
    return endings.after_a_departure(state, state.at(position), narrator)


def _rejoin(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    state = state.at(state.position.clearing(fighter.id, SENT_AWAY))
    return admit(state, fighter, narrator, allowed=ALLOW.get(values))


def _let_go(state: Fight, _: Values, narrator: Narrator) -> Fight:
    narrator.tell(Line("Both sides agree to let go.", rules.X1))
    return endings.end(state, "agreed", "The grapple ends by agreement.")


def _again(state: Fight, values: Values, narrator: Narrator) -> Fight:
    attacker = named_fighter(state, values)
    position = state.position
    able = able_to_retry(state)
    wanted = [each for each in able if each is attacker or not position.has(each.id, SENT_AWAY)]
    if all(each.side == attacker.side for each in wanted):
        wanted += [each for each in able if each.side != attacker.side]
    for fighter in wanted:
        stays_down = fighter is not attacker and position.has(fighter.id, PRONE)
        position = position.freed(fighter.id).marking(fighter.id, PRONE, on=stays_down)
        position = position.clearing(fighter.id, NO_INITIATIVE, SURPRISED, SENT_AWAY)
    narrator.tell(Line(f"{attacker.name} goes for a new hold.", rules.A9))
    return replace(state, position=replace(position, attacker=attacker.id), ending=None)
