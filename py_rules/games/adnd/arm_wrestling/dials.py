"""What a table can change on screen, besides the tables that are options."""

from py_rules.engine.fields import Whole
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.adnd.arm_wrestling import rules

FIRST_SAVE_BONUS = 6

WINNING_ANGLE = Dial(
    Whole("winning_angle", "Lead that wins (degrees)", 15, 180, default=90),
    (Rewording(rules.W8, "90°", "{}°"),),
)
FOUL_ANGLE = Dial(
    Whole("foul_angle", "Push that risks a foul (degrees)", 15, 180, default=60),
    (Rewording(rules.T1, "60°", "{}°"),),
)
SAVE_BONUS = Dial(
    Whole("save_bonus", "First bonus on the save against a foul", 0, 10, default=FIRST_SAVE_BONUS),
    (Rewording(rules.T2, "+6", "+{}"), Rewording(rules.T3, "+6", "+{}")),
)
SURPRISE = Dial(
    Whole("surprise", "Chance of surprise (in 6)", 0, 5, default=2),
    (Rewording(rules.W2, "A 1 or 2 on a d6 is surprise", "Surprise comes {} times in 6"),),
)
DIALS = (WINNING_ANGLE, FOUL_ANGLE, SAVE_BONUS, SURPRISE)

SWITCHABLE = (("other", "Taking the bonus from the other's push"),)
