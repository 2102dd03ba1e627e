"""What a table can change on screen, besides the dice and ties that are options."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.any_game import rules
from py_rules.games.dials import ANY_SIZE, PIN_WINS, size_dial, size_words

MARGIN = Dial(
    Whole("margin", "Lead needed to win", 1, 20, default=1, hint="Above 1, a tie loses"),
    (
        Rewording(rules.Z1, "the higher total wins", "the one who tries must lead by {} to win"),
        Rewording(rules.Z1, "who takes a tie, and whether", "whether"),
    ),
)
SIZE_LIMIT = size_dial("size_limit", "Foes that can be grabbed or shoved", ANY_SIZE).rewording(
    Rewording(
        rules.Z2,
        "Size, damage",
        lambda limit: f"A foe to grab or shove must be {size_words(limit)}. Damage",
    )
)
DIALS = (
    MARGIN,
    PIN_WINS.rewording(
        Rewording(rules.Z2, "pin a held foe", "pin a held foe (with {} wins in a row)")
    ),
    SIZE_LIMIT,
)

SWITCHABLE = (
    ("grab", "Grab"),
    ("pin", "Pin"),
    ("shove", "Shove prone"),
    ("push", "Shove away"),
    ("disarm", "Disarm"),
)
