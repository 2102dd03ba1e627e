"""Pinning a held foe, and breaking a pin (Z2)."""

from collections.abc import Iterator

from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, foes
from py_rules.games.any_game.position import PINNED, Fight, PlainFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import Maneuver


def _pins(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    hold = state.position.holds.find(actor.id, foe.id)
    pin = Condition(PINNED, foe.id, actor.id, hold)
    if hold and pin not in state.position.conditions:
        result = f"{actor.name} pins {foe.name}."
        yield Action("Pin", result, lambda position: position.adding(pin), f"pin {foe.name}")


def _breaks(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if pins := [each for each in state.position.pins_on(actor.id) if each.source == foe.id]:
        result = f"{actor.name} breaks the pin, but is still held."
        yield Action("Break the pin", result, lambda p: p.lifting(pins), "break the pin")


PIN: PlainManeuver = Maneuver("pin", rules.Z2, foes, _pins)
ESCAPE_PIN: PlainManeuver = Maneuver("escape-pin", rules.Z2, foes, _breaks)
