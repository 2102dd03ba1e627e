"""Pathfinder's conditions, and what they do to a fighter's numbers (C1, C4, K1, K2, G8)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.charging import CHARGED
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import (
    DEXTERITY,
    PLAIN_ATTACK,
    PRONE,
    lower_dexterity,
    no_dexterity,
)
from py_rules.games.d20.effect_switches import EffectSwitches
from py_rules.games.d20.entangled import ENTANGLED
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, always, refusing
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.effects import EFFECTS
from py_rules.games.pathfinder1.maneuver_rules import U3, U6
from py_rules.games.pathfinder1.tricks import AFFLICTIONS
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState

AID, MANEUVERS_AGAINST = "aid", "maneuvers against"
"""Names under which a condition gives its modifiers."""

_WHILE_PINNED = {
    "escape", "escape-artist", "reverse", "reverse-artist",
    "slip-ropes", "slip-ropes-artist", "cast",
}  # fmt: skip
_HINDERED = always(Modifier(-2, "Grappled", rules.K1))
_CLUMSY = lower_dexterity("Grappled: −4 Dexterity", rules.K1)


def _pinned(state: AnyState, condition: Condition, other: str | None) -> Terms:
    lost = no_dexterity("Pinned: no Dexterity", rules.K2)(state, condition, other)
    return (*lost, Modifier(-4, "Pinned", rules.K2))


def _helpers(state: AnyState, condition: Condition, _other: str | None) -> Iterator[Modifier]:
    for each in state.position.stored(condition.fighter, condition.type):
        yield Modifier(2, f"Aid from {state.fighters[each.source].name}", rules.G8)


GRAPPLED = ConditionType(
    "grappled",
    "Grappled",
    rules.K1,
    modifiers={DEXTERITY: _CLUMSY, ARMOR_CLASS: _CLUMSY, PLAIN_ATTACK: _HINDERED},
    refusal=refusing("{name} is grappled", rules.K1, only={"move"}),
)
PINNED = ConditionType(
    "pinned",
    "Pinned",
    rules.K2,
    modifiers={ARMOR_CLASS: _pinned, PLAIN_ATTACK: _HINDERED},
    refusal=refusing(
        "{name} is pinned, and can only struggle or speak", rules.K2, unless=_WHILE_PINNED
    ),
    severity=1,
)
PINNING = ConditionType(
    "pinning",
    "Pinning",
    rules.K2,
    modifiers={ARMOR_CLASS: no_dexterity("Pinning: no Dexterity", rules.K2)},
    is_bookkeeping=True,
)
FLAT_FOOTED = ConditionType(
    "flat-footed",
    "Flat-footed",
    rules.C1,
    modifiers={ARMOR_CLASS: no_dexterity("Flat-footed", rules.C1)},
)
STUNNED = ConditionType(
    "stunned",
    "Stunned",
    rules.C4,
    modifiers={MANEUVERS_AGAINST: always(Modifier(4, "The target is stunned", rules.C4))},
    refusal=refusing("{name} is stunned, and cannot act", rules.C4),
    severity=2,
)
INCAPACITATED = ConditionType(
    "incapacitated",
    "Incapacitated",
    rules.C4,
    refusal=refusing("{name} is incapacitated, and cannot act", rules.C4),
    severity=3,
)
AIDED = ConditionType("aided", "Aided", rules.G8, modifiers={AID: _helpers})

FLYING = ConditionType("flying", "Flying", U3)
PUSHED = ConditionType("pushed", "Has just been bull rushed", U6, is_bookkeeping=True)

# Each of these rides on a hold, and belongs to its holder.
LIGHT_HOLD = ConditionType("light-hold", "Holding at −20", rules.M2, is_bookkeeping=True)
NEW_HOLD = ConditionType("new-hold", "Took hold this turn", rules.G2, is_bookkeeping=True)
UNKEPT_HOLD = ConditionType(
    "unkept-hold", "Has yet to keep the hold", rules.G2, is_bookkeeping=True
)

SWITCHES = EffectSwitches(
    (
        FLAT_FOOTED, STUNNED, INCAPACITATED, PRONE, ENTANGLED, CHARGED, FLYING,
        *AFFLICTIONS,
        *EFFECTS,
    )
)  # fmt: skip
