"""What a table can change on screen."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.d20.dials import MANEUVER_SIZE
from py_rules.games.dials import ANY_SIZE, PIN_WINS, size_dial, size_words
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.maneuver_rules import U3, U6, U7, U12, U13

USUAL_BASE = 10

CMD_BASE = Dial(
    Whole(
        "cmd_base", "Base of CMD", 0, 20, default=USUAL_BASE, hint="11 gives ties to the defender"
    ),
    (Rewording(rules.C1, "Add 10,", "Add {},"),),
)
HOLD_BONUS = Dial(
    Whole("hold_bonus", "Bonus to keep a hold", 0, 20, default=5),
    (Rewording(rules.G2, "+5", "+{}"),),
)
SIZE_LIMIT = size_dial("size_limit", "Foes that can be grappled", ANY_SIZE).rewording(
    Rewording(rules.G1, "whatever their sizes", lambda limit: f"if the foe is {size_words(limit)}")
)
DIALS = (
    CMD_BASE,
    HOLD_BONUS,
    PIN_WINS.rewording(
        Rewording(
            rules.G4,
            "The foe becomes pinned.",
            "The foe becomes pinned if you win {} checks in a row. The first keeps the hold.",
        )
    ),
    SIZE_LIMIT,
    MANEUVER_SIZE.rewording(
        *(Rewording(each, "at most one size larger", size_words) for each in (U3, U6, U7, U12, U13))
    ),
)

SWITCHABLE = (
    ("grab", "Grapple"),
    ("damage", "Grappling damage"),
    ("pin", "Pin"),
    ("drag", "Move a held foe"),
    ("tie-up", "Tie up"),
    ("trip", "Trip"),
    ("bull-rush", "Bull rush"),
    ("overrun", "Overrun"),
    ("sunder", "Sunder"),
    ("disarm", "Disarm"),
    ("dirty-trick", "Dirty trick"),
    ("drag-foe", "Drag"),
    ("reposition", "Reposition"),
    ("steal", "Steal"),
    ("cling", "Cling"),
    ("net", "Throw a net"),
    ("lasso", "Throw a lasso"),
    ("sever", "Sever"),
    ("swallow", "Swallow"),
)
