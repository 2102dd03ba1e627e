"""Leaving every hold and net by freedom of movement (Y4)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, Turn
from py_rules.games.dnd5e.effects import FREEDOM
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuver_rules import Y4
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold
from py_rules.melee.maneuvers import no_target

_FEET = 5
_SLIPPED = "has slipped out of "


def feet_spent(turn: Turn) -> int:
    """Return the movement that slipping free has taken in a turn."""
    return _FEET * sum(note.startswith(_SLIPPED) for note in turn.notes)


def _bonds(state: Fight, actor: FifthFighter) -> list[Hold]:
    return [*state.position.grips_on(actor.id), *state.position.nets.on(actor.id)]


def _offers(state: Fight, actor: FifthFighter, _: None) -> Iterator[Action]:
    if state.position.stored(actor.id, FREEDOM) and (bonds := _bonds(state, actor)):
        effect = f"No roll, for {_FEET * len(bonds)} ft of movement."
        yield Action("slip-free", "Slip free", effect, _resolve)


def _resolve(state: Fight, actor: FifthFighter, _: None, context: RuleContext) -> Fight:
    bonds, position = _bonds(state, actor), state.position
    for hold in bonds:
        position = position.noting(f"{_SLIPPED}{hold.holder}'s {hold.limb or 'hand'}")
    succeed(context, actor, "slips free", Y4)
    return state.at(position.ending(bonds))


SLIP_FREE = TurnManeuver("slip-free", Y4, no_target, _offers, Cost.FREE)
