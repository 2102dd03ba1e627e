"""What a table can change on screen in a disarm."""

from py_rules.engine.fields import Flag, Select, Whole
from py_rules.engine.prose import signed
from py_rules.engine.table_rules import Dial, Rewording
from py_rules.games.adnd import disarm_rules as rules

_ARMOR_CLASSES = "half its damage die, so a dagger is AC 2 and a long sword AC 4"
_MISHAP = "On a natural 1 the referee has"
_DICE = tuple((f"1d{sides}", f"1d{sides} ft") for sides in (4, 6, 8, 10, 12, 20))


def _armor_classes(change: int) -> str:
    dagger, sword = (signed(usual + change).lstrip("+") for usual in (2, 4))
    examples = f"a dagger is AC {dagger} and a long sword AC {sword}"
    return f"half its damage die {signed(change)}, so {examples}"


def _mishap(face: int) -> str:
    if not face:
        return "A natural 1 only misses. The referee never has"
    return f"On a natural {face} or less the referee has"


WEAPON_AC = Dial(
    Whole(
        "weapon_ac", "Change to a weapon's AC", -10, 10, default=0, hint="Lower is harder to hit"
    ),
    (Rewording(rules.D3, _ARMOR_CLASSES, _armor_classes),),
)
FLIGHT = Dial(
    Select("flight", "A weapon flies", _DICE, default="1d10"), (Rewording(rules.D5, "1d10", "{}"),)
)
MISHAP = Dial(
    Whole("mishap", "Highest roll that is a mishap", 0, 5, default=1, hint="Against the whole AC"),
    (Rewording(rules.F5, _MISHAP, _mishap),),
)
ANYONE = Dial(
    Flag("anyone_may_try", "Any class may try", default=False),
    (
        Rewording(rules.D1, "A fighter, or a race that fights as one,", "Anyone"),
        Rewording(rules.D1, rules.D1.ours, ""),
    ),
)
TWO_HANDED = Dial(
    Flag("two_handed", "Two-handed weapons can be knocked away", default=False),
    (Rewording(rules.D2, "cannot be knocked away", "can be knocked away too"),),
)
DIALS = (WEAPON_AC, FLIGHT, MISHAP, ANYONE, TWO_HANDED)
