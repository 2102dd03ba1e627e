"""The conditions that D&D 3.5 and Pathfinder have alike, and how their modifiers stack."""

from collections.abc import Iterator

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.questions import Refusal, unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Combatant, Strike, Terms
from py_rules.games.d20.effect_rules import E13
from py_rules.games.d20.maneuver_rules import N1
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, ATTACK_ROLL, always, refusing
from py_rules.melee.conditions import Condition, ConditionType, ModifierSource
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

DEXTERITY, PLAIN_ATTACK = "Dexterity", "plain attack"
"""Names under which a condition gives its modifiers. A plain attack is not made to grapple."""

BODILY_SKILL, ABILITY_CHECK = "skill of Strength or Dexterity", "ability check"
DAMAGE_ROLL, MISS_CHANCE = "weapon damage", "miss chance"
"""More such names. A miss chance is a percentage."""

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


def lowered_guard(state: AnyState, target: str, attacker: str | None = None) -> Terms:
    """Return what a fighter's conditions and effects do to both AC and CMD."""
    terms = state.stacking(condition_modifiers(state, target, ARMOR_CLASS, attacker))
    return nonzero(*state.fighters[target].changes.dexterity, *terms)


def exposure(state: AnyState, target: str, attacker: str | None = None) -> Terms:
    """Return what conditions and effects do to AC, against one attacker or an outsider."""
    size: Terms = state.fighters[target].changes.size_to_ac
    return size + lowered_guard(state, target, attacker)


def lost_finesse(state: AnyState, fighter: str, to_hit: Terms) -> Terms:
    """Return what conditions that lower Dexterity take from an attack made with Weapon Finesse."""
    if "Weapon Finesse" not in state.fighters[fighter].feats:
        return ()
    gain = total(each for each in to_hit if each.rule is E13)
    loss = max(-gain, total(condition_modifiers(state, fighter, DEXTERITY)))
    return nonzero(Modifier(loss, "Weapon Finesse: lowered Dexterity", E13))


def lost_aim(state: AnyState, fighter: str, strike: Strike) -> Terms:
    """Return what conditions that lower Dexterity take from a shot."""
    return condition_modifiers(state, fighter, DEXTERITY) if strike.is_aimed else ()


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
_PRONE_ATTACK, _PRONE_AC = Modifier(-4, "Attacking while prone", N1), Modifier(-4, "Prone", N1)
PRONE = ConditionType(
    "prone",
    "Prone",
    N1,
    modifiers={ATTACK_ROLL: always(_PRONE_ATTACK), ARMOR_CLASS: always(_PRONE_AC)},
    refusal=refusing("{name} is prone, and must stand or crawl", N1, only={"move"}),
)


def at_range(terms: Terms) -> Terms:
    """Return the terms of an attack roll or an AC as they are for a ranged attack."""
    low = Modifier(4, "Prone, against a ranged attack", N1)
    return tuple(low if each == _PRONE_AC else each for each in terms if each != _PRONE_ATTACK)


def prone_shot_refusal(state: AnyState, actor: Combatant, weapon: str) -> Refusal | None:
    """Refuse a ranged weapon that cannot be used lying down."""
    is_fit = weapon.lower().endswith(("crossbow", "shuriken"))
    is_prone = state.position.stored(actor.id, PRONE)
    return unless(is_fit or not is_prone, f"{actor.name} cannot use the {weapon} while prone", N1)
