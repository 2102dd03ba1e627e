"""A bout's rounds, and the order of attacks in them (K2, K6, K11)."""

from collections.abc import Sequence
from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.actions import ClassicManeuver
from py_rules.games.adnd.classic.conditions import CHARGING, FOR_A_TURN, OPENING, SURPRISED
from py_rules.games.adnd.classic.menu import play_attack
from py_rules.games.adnd.classic.position import Attack, Fight, Kind, can_attack, is_helpless
from py_rules.games.adnd.classic.variables import roll_secret_dice
from py_rules.games.adnd.classic.wounds import recover
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE, higher_d6


def play_step(start: Fight, maneuvers: Sequence[ClassicManeuver], context: RuleContext) -> Fight:
    state = start
    if not state.position.secret_dice:
        wanted = [(each, dice) for each in state.pair() for dice in (ATTACKERS_DIE, DEFENDERS_DIE)]
        state = roll_secret_dice(state, wanted, context)
        text = "Each rolls a secret die to attack with, and one to defend with."
        context.tell(Line(text, rules.K1))
        return state
    a, b = state.pair()
    if is_helpless(state, a) and is_helpless(state, b):
        return state.ended("down", "Neither can fight on.")
    if not state.position.due:
        state = _begin_round(state, context)
    due = state.position.due[0]
    actor = state.fighters[due.fighter]
    state = state.at(state.position.without(due))
    close = partial(_close, due, start.round)
    if can_attack(state, actor):
        return play_attack(state, due, maneuvers, close, context)
    if due.kind is Kind.TURN and not is_helpless(state, actor):
        context.tell(Line(f"{actor.name} is too stunned to attack.", rules.K11))
    return close(state, context)


def _close(due: Attack, first_round: int, state: Fight, context: RuleContext) -> Fight:
    if due.kind is Kind.TURN:
        state = state.at(state.position.clearing(due.fighter, *FOR_A_TURN))
    has_waited = state.round != first_round
    return state if state.position.due or state.ending or has_waited else end_round(state, context)


def _begin_round(state: Fight, context: RuleContext) -> Fight:
    position = state.position
    if position.first is None:
        first, why = _first_attacker(state, context)
        context.tell(Line(f"{first.name} attacks first, {why}.", rules.K2))
        position = replace(position, first=first.id)
    first = state.fighters[position.holds[0].holder if position.holds else str(position.first)]
    second = state.foe_of(first)
    due = Attack(first.id, second.id), Attack(second.id, first.id)
    return state.at(replace(position, due=due))


def _first_attacker(state: Fight, context: RuleContext) -> tuple[AdndFighter, str]:
    a, b = state.pair()
    has = state.position.has
    for why, edge in (
        ("by surprise", has(b.id, SURPRISED) - has(a.id, SURPRISED)),
        ("by charging", has(a.id, CHARGING) - has(b.id, CHARGING)),
        ("by Dexterity", a.dexterity - b.dexterity),
    ):
        if edge:
            return (a if edge > 0 else b), why
    return (a if context.ask(higher_d6(a, b)) else b), "by the higher roll"


def end_round(state: Fight, narrator: Narrator, rounds: int = 1) -> Fight:
    state = recover(state, state.pair(), rounds, narrator)
    position = state.position
    if ended := [each for each in position.conditions if each.type in OPENING]:
        position = position.lifting(ended)
    position = replace(position, due=()) if position.due else position
    return replace(state.at(position).next_round(), round=state.round + rounds)
