"""Getting out of one fighter's hold (Z2)."""

from collections.abc import Iterator

from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, foes
from py_rules.games.any_game.position import Fight, PlainFighter
from py_rules.melee.maneuvers import Maneuver


def _offers(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if holds := state.position.holds.find_all(foe.id, actor.id):
        result = f"{actor.name} breaks free of {foe.name}."
        yield Action("Escape", result, lambda position: position.ending(holds), "escape")


ESCAPE: PlainManeuver = Maneuver("escape", rules.Z2, foes, _offers)
