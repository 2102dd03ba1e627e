"""The entangled condition of D&D 3.5 and Pathfinder (N2)."""

from py_rules.engine.modifiers import Modifier, total
from py_rules.games.d20.combatant import Combatant, Terms
from py_rules.games.d20.conditions import DEXTERITY, lower_dexterity
from py_rules.games.d20.net_rules import N2
from py_rules.games.d20.snares import SNARES, Snare, snares_on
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
    snares = snares_on(state, caster.id)
    difficulties = [_in_snare(SNARES[each.kind], level) for each in snares]
    if set(state.position.stored(caster.id, ENTANGLED)) - {each.condition for each in snares}:
        difficulties.append((Modifier(15, "Entangled", N2), level))
    return max(difficulties, key=total, default=())


def _in_snare(snare: Snare, level: Modifier) -> Terms:
    base = Modifier(snare.casting_dc, f"In a {snare.word}", snare.rule)
    return (base, level) if snare.adds_spell_level else (base,)
