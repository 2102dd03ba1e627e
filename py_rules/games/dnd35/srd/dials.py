"""What a table can change on screen."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.d20.dials import TIES
from py_rules.games.dials import PIN_WINS, size_dial, size_words
from py_rules.games.dnd35 import dials
from py_rules.games.dnd35.srd import rules

SIZE_LIMIT = size_dial("size_limit", "Foes that can be grappled", "1").rewording(
    Rewording(
        rules.S3,
        "Against a foe two or more sizes larger the check is always lost",
        lambda limit: f"You can hold a foe who is {size_words(limit)}",
    ),
    Rewording(rules.S3, "Such a grab is refused", "A grab past a size limit is refused"),
)
ROOM = Dial(
    Whole("room", "Room on one foe", 1, 12, default=4, hint="Grapplers of the foe's size"),
    (Rewording(rules.J2, "Four can grapple", "{} can grapple"),),
)
DIALS = (
    PIN_WINS.rewording(Rewording(rules.P1, "an opposed check", "{} opposed checks in a row")),
    TIES,
    SIZE_LIMIT,
    dials.CONTEST_SIZE,
    ROOM,
)
SWITCHABLE = (
    *dials.SWITCHABLE,
    ("damage", "Grappling damage"),
    ("use-weapon", "Use the foe's weapon"),
    ("cling", "Cling"),
)
