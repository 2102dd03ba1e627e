"""What a table can change on screen."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.d20.dials import TIES
from py_rules.games.dials import ANY_SIZE, PIN_WINS, size_dial, size_words
from py_rules.games.dnd35 import dials
from py_rules.games.dnd35.streamlined import rules

BOTH_BASES = 22
"""The flat base and the one that a player resists against add up to this, for equal odds."""

SIZE_LIMIT = size_dial("size_limit", "Foes that can be grappled", ANY_SIZE).rewording(
    Rewording(
        rules.G2,
        "opposed grapple check.",
        lambda limit: f"opposed grapple check, against a foe who is {size_words(limit)}.",
    ),
    Rewording(rules.G2, rules.G2.ours, "Starting deals no damage."),
)
ROOM = Dial(
    Whole("room", "Room in one grapple", 2, 12, default=5, hint="Grapplers of one size"),
    (Rewording(rules.G7, "Five of one size", "{} of one size"),),
)
FLAT_BASE = Dial(
    Whole("flat_base", "Base of a flat check", 1, 20, default=10, hint="If only one side rolls"),
    (
        Rewording(rules.O1, "against 10 plus", "against {} plus"),
        Rewording(
            rules.O1,
            "12 plus the NPC's bonus: 11 would shift the odds",
            lambda base: (
                f"the NPC's bonus plus {BOTH_BASES - base} to resist, or plus 12 to defend"
            ),
        ),
    ),
)
DIALS = (
    PIN_WINS.rewording(
        Rewording(rules.P1, "an opposed check", "{} opposed checks in a row"),
        Rewording(rules.P1, "The check is", "The first check is"),
    ),
    TIES,
    SIZE_LIMIT,
    dials.CONTEST_SIZE,
    ROOM,
    FLAT_BASE,
)
SWITCHABLE = (*dials.SWITCHABLE, ("leap-on", "Grab without holding"))
