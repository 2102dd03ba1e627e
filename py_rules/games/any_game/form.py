"""The table's own way of rolling, and a fighter who needs only a name."""

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Notation, Select, Whole
from py_rules.melee.ruleset import FormPart, by_name
from py_rules.sheets import sheet as s


def _rollable(text: str) -> Dice:
    dice = Dice.parse(text)
    if not dice.count:
        raise ValueError("must have a die in it, such as 1d20 or 2d6")
    return dice


DICE = Notation("dice", "Each side rolls", _rollable, ("1d20", "2d6", "3d6"), default="1d20")
TIES = Select(
    "ties",
    "A tie",
    (
        ("defender", "Goes to the defender"),
        ("attacker", "Goes to the attacker"),
        ("reroll", "Is rolled again"),
    ),
    default="defender",
)
DEFENCE = Select(
    "defence",
    "The defender",
    (("roll", "Rolls too"), ("flat", "Uses a flat number")),
    default="roll",
)
FLAT_NUMBER = Whole("flat_number", "That flat number", 0, 1000, default=10, hint="Plus their bonus")

OPTION_FORM = (FormPart("How your table rolls", (DICE, TIES, DEFENCE, FLAT_NUMBER), folded=True),)
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.BONUS)),
    FormPart("Other", (s.SIZE, s.SHAPE, s.NPC), folded=True),
)
FIGHTERS = by_name(
    {"name": "Hero", "bonus": 3},
    {"name": "Bandit", "bonus": 1},
    {"name": "Bystander", "bonus": 0},
    {"name": "Brute", "bonus": 5, "size": "large"},
    {"name": "Beast", "bonus": 7, "size": "large", "shape": "beast"},
)
