"""The conditions that a dirty trick inflicts, and how long they last (U10, U11)."""

from typing import NamedTuple

from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.conditions import ABILITY_CHECK, BODILY_SKILL, DAMAGE_ROLL
from py_rules.games.d20.entangled import ENTANGLED
from py_rules.games.d20.hold_conditions import blinded
from py_rules.games.d20.turns.conditions import ATTACK_ROLL, always
from py_rules.games.pathfinder1.maneuver_rules import U11
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource


class Trick(NamedTuple):
    """The time that a condition has left."""

    condition: Condition
    rounds: int
    is_greater: bool = False


def _penalty(value: int, label: str, *rolls: str) -> dict[str, ModifierSource]:
    return dict.fromkeys(rolls, always(Modifier(value, label, U11)))


_EVERY_CHECK = (ATTACK_ROLL, BODILY_SKILL, ABILITY_CHECK)

BLINDED = blinded(U11)
DAZZLED = ConditionType("dazzled", "Dazzled", U11, modifiers=_penalty(-1, "Dazzled", ATTACK_ROLL))
DEAFENED = ConditionType("deafened", "Deafened", U11)
SHAKEN = ConditionType("shaken", "Shaken", U11, modifiers=_penalty(-2, "Shaken", *_EVERY_CHECK))
SICKENED = ConditionType(
    "sickened", "Sickened", U11, modifiers=_penalty(-2, "Sickened", *_EVERY_CHECK, DAMAGE_ROLL)
)
AFFLICTIONS = (BLINDED, DAZZLED, DEAFENED, SHAKEN, SICKENED)

TRICKS = {
    BLINDED: "−2 AC, no Dexterity to AC, and half their hits miss.",
    ENTANGLED: "−2 on attacks, −4 Dexterity and half speed.",
    SICKENED: "−2 on attacks, damage, saves and checks.",
    SHAKEN: "−2 on attacks, saves and checks.",
    DAZZLED: "−1 on attacks.",
    DEAFENED: "−4 on initiative, and 20% of spells fail.",
}
"""What a dirty trick can inflict, with the words for its button."""
