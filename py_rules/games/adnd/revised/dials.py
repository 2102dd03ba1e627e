"""What a table can change on screen."""

from py_rules.engine.fields import Select, Whole
from py_rules.engine.prose import signed
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.adnd.revised import rules


def _who_may_pin(wins: int) -> str:
    if not wins:
        return "Open to any grappler, once the grapple has formed."
    return f"Open only to the winner of the last {wins} contests in a row."


def _first_win(wins: int) -> str:
    return "counts toward a pin" if wins else "is not needed for a pin"


OUTRIGHT_MARGIN = Dial(
    Whole(
        "outright_margin",
        "Outright margin",
        0,
        20,
        default=5,
        hint="In an opposed contest, an action fails when beaten by more",
    ),
    (Rewording(rules.C8, rules.C8.ours, "An action fails if the other total is over {} higher."),),
)
PIN_WINS = Dial(
    Whole("pin_wins", "Wins needed for a pin", 0, 3, default=1, hint="Contests in a row"),
    (
        Rewording(rules.A6, "Open only to the winner of the previous contest.", _who_may_pin),
        Rewording(rules.X5, "allows a pin", _first_win),
    ),
)
TIES = Dial(
    Select(
        "ties", "Level totals", (("both", "Both win"), ("neither", "Neither wins")), default="both"
    ),
    (Rewording(rules.C10, "that is not negative", "of 1 or more"),),
)
WEIGHT_LIMIT = Dial(
    Whole("weight_limit", "Weight limit (times own weight)", 2, 1000, default=16),
    (Rewording(rules.S4, "16 times", "{} times"), Rewording(rules.J6, "16 times", "{} times")),
)
WEAKER = Dial(
    Whole("weaker_penalty", "Penalty for the weaker side", 0, 10, default=3),
    (Rewording(rules.C3, "−3", lambda penalty: signed(-penalty) if penalty else "no penalty"),),
)
ROOM = Dial(
    Whole("room", "Room on one foe", 1, 12, default=3, hint="Grapplers of the foe's size"),
    (Rewording(rules.J5, "about three", "about {}"),),
)
DIALS = (OUTRIGHT_MARGIN, PIN_WINS, TIES, WEIGHT_LIMIT, WEAKER, ROOM)

SWITCHABLE = (
    ("grab", "Grab"),
    ("damage", "Grappling damage"),
    ("strike", "Strike in a grapple"),
    ("pin", "Pin"),
    ("takedown", "Takedown"),
    ("throw", "Throw"),
    ("move", "Move"),
    ("disarm", "Disarm"),
    ("retrieve", "Retrieve"),
    ("snatch", "Snatch"),
    ("activate", "Activate item"),
    ("escape-artist", "Escape Artist"),
    ("cling", "Cling"),
    ("sever", "Sever"),
    ("swallow", "Swallow"),
)
