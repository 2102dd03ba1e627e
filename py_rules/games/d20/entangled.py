"""The entangled condition of D&D 3.5 and Pathfinder (N2)."""

from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.combatant import Combatant, Terms
from py_rules.games.d20.conditions import DEXTERITY, lower_dexterity
from py_rules.games.d20.net_rules import N2
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, ATTACK_ROLL, always
from py_rules.melee.conditions import ConditionType
from py_rules.melee.procedure import AnyState

_CLUMSY = lower_dexterity("Entangled: −4 Dexterity", N2)

ENTANGLED = ConditionType(
    "entangled",
    "Entangled",
    N2,
    modifiers={
        ATTACK_ROLL: always(Modifier(-2, "Entangled", N2)),
        DEXTERITY: _CLUMSY,
        ARMOR_CLASS: _CLUMSY,
    },
)


def is_entangled(state: AnyState, fighter: Combatant) -> bool:
    return bool(state.position.stored(fighter.id, ENTANGLED))


def speed_of(state: AnyState, fighter: Combatant) -> int:
    return fighter.speed_ft // 2 if is_entangled(state, fighter) else fighter.speed_ft


def casting_difficulty(state: AnyState, caster: Combatant, level: Modifier) -> Terms:
    """Return the concentration DC that a caster's bonds set, or nothing if there are none."""
    return (Modifier(15, "Entangled", N2), level) if is_entangled(state, caster) else ()
