"""Taking hold, and letting go (Z2)."""

from collections.abc import Iterator

from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, foes, too_large
from py_rules.games.any_game.position import Fight, PlainFighter
from py_rules.melee.holds import Hold
from py_rules.melee.maneuvers import Maneuver


def _grabs(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if not state.position.holds.find(actor.id, foe.id):
        hold, result = Hold(actor.id, foe.id), f"{actor.name} has hold of {foe.name}."
        yield Action(
            "Grab",
            result,
            lambda position: position.holding(hold),
            f"grab {foe.name}",
            too_large(state, actor, foe),
        )


def _releases(state: Fight, actor: PlainFighter, foe: PlainFighter) -> Iterator[Action]:
    if holds := state.position.holds.find_all(actor.id, foe.id):
        yield Action("Let go", f"{actor.name} lets go of {foe.name}.", lambda p: p.ending(holds))


GRAB: PlainManeuver = Maneuver("grab", rules.Z2, foes, _grabs)
RELEASE: PlainManeuver = Maneuver("release", rules.Z2, foes, _releases)
