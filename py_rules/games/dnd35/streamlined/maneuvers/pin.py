"""Pinning a foe for a round (P1)."""

from collections.abc import Iterator

from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver, done
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.position import Fight


def _offers(_: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    play = done(f"pins {foe.name}", rules.P1, lambda position: position.pinning(actor.id, foe.id))
    yield Action("pin", "Pin", "For a round, they can only break the pin.", play, f"pin {foe.name}")


PIN = TurnManeuver("pin", rules.P1, foes, _offers, Cost.ATTACK, in_one_grapple)
