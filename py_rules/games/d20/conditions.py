"""The conditions that D&D 3.5 and Pathfinder have alike, and how their modifiers stack."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, ATTACK_ROLL, always, refusing
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

DEXTERITY, PLAIN_ATTACK = "Dexterity", "plain attack"
"""Names under which a condition gives its modifiers. A plain attack is not made to grapple."""

LOST_DEXTERITY = "lost Dexterity"
"""The type of a penalty that takes Dexterity out of AC, which can only happen once."""


def no_dexterity(label: str, rule: Rule) -> ModifierSource:
    def source(state: AnyState, condition: Condition, _other: str | None) -> tuple[Modifier]:
        bonus = ability_modifier(state.fighters[condition.fighter].dexterity)
        bonus += total(condition_modifiers(state, condition.fighter, DEXTERITY))
        return (Modifier(-max(0, bonus), label, rule, type=LOST_DEXTERITY),)

    return source


def lower_dexterity(label: str, rule: Rule) -> ModifierSource:
    """Return what −4 Dexterity does to its modifier. The score goes no lower than 1."""

    def source(state: AnyState, condition: Condition, _other: str | None) -> tuple[Modifier]:
        score = state.fighters[condition.fighter].dexterity
        lowered = ability_modifier(max(1, score - 4)) - ability_modifier(score)
        return (Modifier(lowered, label, rule),)

    return source


def exposure(state: AnyState, target: str, attacker: str | None = None) -> Terms:
    """Return what a fighter's conditions do to AC, against one attacker or an outsider."""
    return nonzero(*state.stacking(condition_modifiers(state, target, ARMOR_CLASS, attacker)))


def _on_its_back(state: AnyState, condition: Condition, other: str | None) -> Iterator[Modifier]:
    if other == state.position.carrier_of(condition.fighter):
        yield Modifier(2, "Clinging to the foe", base_rules.HG18)


CLINGING = ConditionType(
    "clinging",
    "Hanging on",
    base_rules.HG18,
    modifiers={
        ATTACK_ROLL: _on_its_back,
        ARMOR_CLASS: no_dexterity("Clinging: no Dexterity", base_rules.HG18),
    },
    refusal=refusing("{name} is hanging on, and is carried", base_rules.HG18, only={"move"}),
)
PRONE = ConditionType(
    "prone",
    "Prone",
    base_rules.B7,
    modifiers=dict.fromkeys(
        (ATTACK_ROLL, ARMOR_CLASS), always(Modifier(-4, "Prone", base_rules.B7))
    ),
    refusal=refusing("{name} is prone, and must stand first", base_rules.B7, only={"move"}),
)
