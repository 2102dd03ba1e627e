"""What is due on a turn in D&D 3.5 and Pathfinder alike."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.state import State
from py_rules.games.d20.attacks import squeeze
from py_rules.games.d20.economy import D
from py_rules.games.d20.turns.position import T, actor_of
from py_rules.melee.open_play import Reminder


def squeezes(state: State[D, T], rule: Rule) -> Iterator[Reminder]:
    position, turn = state.position, state.position.turn
    if turn.fighter and not turn.standard_used and squeeze(state, actor := actor_of(state)):
        for each in position.partners(actor.id):
            text = f"{actor.name} can squeeze {state.fighters[each].name}."
            yield Reminder(actor.id, text, rule, each, maneuvers=("constrict", "damage"))
