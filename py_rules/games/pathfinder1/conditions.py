"""What being grappled, pinned or flat-footed does to a fighter's numbers (C1, K1, K2)."""

from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.games.d20.attacks import Blows
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter, Terms
from py_rules.games.pathfinder1.position import FLAT_FOOTED, Fight, Position


def clumsiness(position: Position, fighter: PathfinderFighter) -> Terms:
    """On whatever rests on Dexterity."""
    if not position.is_grappled(fighter.id) or position.is_pinned(fighter.id):
        return ()
    lowered = ability_modifier(max(1, fighter.dexterity - 4)) - ability_modifier(fighter.dexterity)
    return nonzero(Modifier(lowered, "Grappled: −4 Dexterity", rules.K1))


def hindrance(position: Position, fighter: PathfinderFighter) -> Terms:
    """On attack rolls, and on maneuvers other than grappling and escaping."""
    return nonzero(Modifier(-2 * position.is_grappled(fighter.id), "Grappled", rules.K1))


def exposure(position: Position, fighter: PathfinderFighter) -> Terms:
    """On AC and CMD alike."""
    terms, is_pinned = clumsiness(position, fighter), position.is_pinned(fighter.id)
    bonus = max(0, ability_modifier(fighter.dexterity) + total(terms))
    if is_pinned:
        return nonzero(
            Modifier(-bonus, "Pinned: no Dexterity", rules.K2), Modifier(-4, "Pinned", rules.K2)
        )
    if any(hold.is_pin and not hold.is_light for hold in position.holds_by(fighter.id)):
        return terms + nonzero(Modifier(-bonus, "Pinning: no Dexterity", rules.K2))
    if position.has(fighter.id, FLAT_FOOTED):
        return terms + nonzero(Modifier(-bonus, "Flat-footed", rules.C1))
    return terms


class _Blows(Blows[PathfinderFighter, Position]):
    def exposure(
        self,
        state: Fight,
        attacker: PathfinderFighter,  # noqa: ARG002
        target: PathfinderFighter,
    ) -> Terms:
        return exposure(state.position, target)


BLOWS = _Blows()
