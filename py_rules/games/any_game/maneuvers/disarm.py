"""Disarming, and picking the weapon up again (Z2)."""

from collections.abc import Iterator

from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, foes
from py_rules.games.any_game.position import DISARMED, Fight, PlainFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import Maneuver, no_target


def _disarms(state: Fight, _: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if not state.position.has(foe.id, DISARMED):
        disarmed, result = Condition(DISARMED, foe.id), f"{foe.name} is disarmed."
        yield Action("Disarm", result, lambda p: p.adding(disarmed), f"disarm {foe.name}")


def _pick_ups(state: Fight, actor: PlainFighter, _: None) -> Iterator[Action]:
    if state.position.has(actor.id, DISARMED):
        result = f"{actor.name} picks the weapon up."
        yield Action("Pick up the weapon", result, lambda p: p.clearing(actor.id, DISARMED))


DISARM: PlainManeuver = Maneuver("disarm", rules.Z2, foes, _disarms)
PICK_UP: PlainManeuver = Maneuver("pick-up", rules.Z2, no_target, _pick_ups)
