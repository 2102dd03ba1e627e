"""Shoving a foe prone or away, and standing up (Z2)."""

from collections.abc import Iterator

from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, foes, too_large
from py_rules.games.any_game.position import PRONE, Fight, PlainFighter
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import Maneuver, no_target


def _shoves(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if not state.position.has(foe.id, PRONE):
        prone, aim = Condition(PRONE, foe.id), f"knock {foe.name} down"
        yield Action(
            "Shove prone",
            f"{foe.name} falls prone.",
            lambda p: p.adding(prone),
            aim,
            too_large(state, actor, foe),
        )


def _pushes(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    holds = state.position.holds.involving(foe.id)
    result = f"{foe.name} is shoved away{', out of every hold' if holds else ''}."
    yield Action(
        "Shove away",
        result,
        lambda p: p.ending(holds),
        f"shove {foe.name} away",
        too_large(state, actor, foe),
    )


def _stands(state: Fight, actor: PlainFighter, _: None) -> Iterator[Action]:
    if state.position.has(actor.id, PRONE):
        yield Action("Stand up", f"{actor.name} stands up.", lambda p: p.clearing(actor.id, PRONE))


SHOVE: PlainManeuver = Maneuver("shove", rules.Z2, foes, _shoves)
PUSH: PlainManeuver = Maneuver("push", rules.Z2, foes, _pushes)
STAND: PlainManeuver = Maneuver("stand", rules.Z2, no_target, _stands)
