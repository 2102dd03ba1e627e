"""Letting go of a victim, whether grappled or engulfed (G6, V3)."""

from py_rules.games.d20.maneuvers.release import release
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import GRIPS, Fight


def captives(state: Fight, actor: FifthFighter, named: FifthFighter | None) -> list[FifthFighter]:
    holds = state.position.holds.by(actor.id)
    return among(state, sorted({each.target for each in holds if each.kind in GRIPS}), named)


RELEASE = release(rules.G6, "No action.", captives)
