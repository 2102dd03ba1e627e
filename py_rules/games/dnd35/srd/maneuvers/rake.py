"""More claw attacks, for a monster that begins its turn grappling (M4)."""

from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.rake import Raking, is_older_hold
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import BEGAN_GRAPPLING, Fight
from py_rules.games.dnd35.tripping import BLOWS


def _is_in_time(state: Fight, foe: D20Fighter) -> bool:
    """Return whether the hold is older than this turn.

    In a melee, a hold that is recorded during the turn is taken to be older.
    """
    if state.is_melee:
        return is_older_hold(state, foe)
    return BEGAN_GRAPPLING in state.position.turn.notes


RAKE = Raking(rules.M4, BLOWS, _is_in_time).maneuver(in_one_grapple)
