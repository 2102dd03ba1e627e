"""What a table can change on screen."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.adnd.classic import rules

_OWN_FIGURES = Rewording(rules.N1, rules.N1.ours, "The table has its own figures in R2 and R3.")


def _attacks(count: int) -> str:
    return "Pummeling has 1 attack" if count == 1 else f"Pummeling has {count} attacks"


REAL = Dial(
    Whole("real_percent", "Real damage from pummels and grapples (%)", 0, 100, default=25),
    (Rewording(rules.K4, "A quarter of", "{}% of"),),
)
REAL_OVERBEARING = Dial(
    Whole("overbear_real_percent", "Real damage from overbearing (%)", 0, 100, default=50),
    (Rewording(rules.K4, "half of", "{}% of"),),
)
PUMMELS = Dial(
    Whole("pummels", "Pummeling attacks a round", 1, 4, default=2),
    (
        Rewording(rules.K6, "Pummeling has two attacks", _attacks),
        Rewording(rules.T1, "Each of the round's two attacks", "Each attack of a round"),
        Rewording(rules.T1, "leaves the other", "leaves any other"),
    ),
)
GRAPPLE_WEIGHT = Dial(
    Whole("grapple_weight", "Grappling, for each 10% of weight", 0, 30, default=5),
    (
        Rewording(
            rules.R2, "5 either way for each 10% of weight", "{} either way for each 10% of weight"
        ),
        Rewording(rules.R2, "and of height", "and 5 for height"),
        _OWN_FIGURES,
    ),
)
OVERBEAR_WEIGHT = Dial(
    Whole("overbear_weight", "Overbearing, for each 10% of weight", 0, 30, default=10),
    (Rewording(rules.R3, "10 either way", "{} either way"),),
)
HEIGHT = Dial(
    Whole("height", "Grappling and overbearing, for each 10% of height", 0, 30, default=5),
    (
        Rewording(rules.R2, "and of height", "and {} for height"),
        Rewording(rules.R3, "and 5 for height", "and {} for height"),
        _OWN_FIGURES,
    ),
)
# The height comes before the weights, since the grapple's weight rewords what it leaves of R2.
DIALS = (REAL, REAL_OVERBEARING, PUMMELS, HEIGHT, GRAPPLE_WEIGHT, OVERBEAR_WEIGHT)

SWITCHABLE = (
    ("pummel", "Pummel"),
    ("grapple", "Grapple"),
    ("overbear", "Overbear"),
    ("bind", "Bind"),
    ("kill", "Kill"),
)
