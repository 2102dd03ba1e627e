"""What a table can change on screen."""

from py_rules.engine.fields import Select, Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.dials import size_dial, size_words
from py_rules.games.dnd5e import rules

SIZE_LIMIT = size_dial("size_limit", "Foes that can be grappled or shoved", "1").rewording(
    Rewording(rules.G1, "at most one size larger", size_words)
)
TIES = Dial(
    Select(
        "ties",
        "A tie in a contest",
        (("defender", "Changes nothing"), ("attacker", "Goes to the one who acts")),
        default="defender",
        hint="In 2014",
    ),
    (Rewording(rules.G2, "A tie changes nothing", "A tie goes to the one who acts"),),
)
DC_BASE = Dial(
    Whole("dc_base", "Base of the DC", 0, 20, default=8, hint="In 2024, unless the sheet has a DC"),
    (Rewording(rules.G3, "against 8 plus", "against {} plus"),),
)
DIALS = (SIZE_LIMIT, TIES, DC_BASE)

SWITCHABLE = (
    ("grab", "Grapple"),
    ("shove", "Shove prone"),
    ("push", "Shove away"),
    ("pin", "Pin"),
    ("cling", "Cling"),
    ("net", "Throw a net"),
    ("topple", "Topple"),
    ("sever", "Sever"),
    ("swallow", "Swallow"),
)
