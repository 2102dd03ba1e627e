"""The dials that D&D 3.5 and Pathfinder share."""

from py_rules.engine.fields import Select, Values
from py_rules.engine.table_rules import MARK, Dial, Rewording
from py_rules.games.d20 import base_rules
from py_rules.games.dials import size_dial

BY_MODIFIER, TO_ACTOR, TO_RESISTER, AGAIN = "modifier", "attacker", "defender", "reroll"
_TIES = {
    BY_MODIFIER: "Goes to the higher modifier",
    TO_ACTOR: "Goes to the one who acts",
    TO_RESISTER: "Goes to the one who resists",
    AGAIN: "Is rolled again",
}


def _tie_words(ties: str) -> str:
    return f"A tie {_TIES[ties].lower()}"


TIES = Dial(
    Select("ties", "A tie in an opposed check", tuple(_TIES.items()), default=BY_MODIFIER),
    (
        Rewording(
            base_rules.B1, "The higher modifier takes a tie; equal ones roll again", _tie_words
        ),
        Rewording(
            base_rules.B1,
            " Only those who tied roll again.",
            lambda ties: " Only those who tied roll again." if ties == AGAIN else "",
        ),
    ),
)
MANEUVER_SIZE = size_dial("maneuver_size_limit", "Foes that can be tripped or forced back", "1")


def tie_note(options: Values) -> str:
    """Return what an opposed roll's explanation says of the table's rule for ties."""
    return f"{_tie_words(TIES.of(options))} {MARK}." if TIES.is_turned(options) else ""


def tie_edge(options: Values, lead: int) -> int:
    """Return who takes a tie, given how far the actor's modifier is ahead.

    Above 0 it is the actor, below 0 the rival, and at 0 they roll again.
    """
    ties = TIES.of(options)
    return lead if ties == BY_MODIFIER else {TO_ACTOR: 1, TO_RESISTER: -1, AGAIN: 0}[ties]
