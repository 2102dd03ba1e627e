"""What a table can change on screen in both sets of rules for D&D 3.5."""

from py_rules.engine.table_rules import Rewording
from py_rules.games.d20.dials import MANEUVER_SIZE
from py_rules.games.dials import size_words
from py_rules.games.dnd35.maneuver_rules import T1

CONTEST_SIZE = MANEUVER_SIZE.rewording(
    Rewording(
        T1,
        "You cannot trip, bull rush or overrun a foe two or more sizes larger",
        lambda limit: f"You can trip, bull rush or overrun a foe who is {size_words(limit)}",
    )
)
SWITCHABLE = (
    ("grab", "Grab"),
    ("pin", "Pin"),
    ("trip", "Trip"),
    ("bull-rush", "Bull rush"),
    ("overrun", "Overrun"),
    ("sunder", "Sunder"),
    ("disarm", "Disarm"),
    ("net", "Throw a net"),
    ("sever", "Sever"),
    ("swallow", "Swallow"),
)
