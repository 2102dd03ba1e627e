"""Attack rolls, and the armor classes that they are made against (S5, S9, A3)."""

from dataclasses import replace

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import number
from py_rules.engine.questions import AtLeast, Cast, Roll
from py_rules.fighters.adnd import AdndFighter
from py_rules.rulesets.adnd_revised.hands import Blow
from py_rules.rulesets.adnd_revised.position import Condition, Grapple
from py_rules.tables.adnd_combat import PRONE_TARGET_BONUS, UNARMORED_AC, repeated_twenties

PINNED_ARMOR_PENALTY = 4
DEFENDED_PENALTY = -5


def grab_ac(target: AdndFighter) -> Sum:
    terms = nonzero(
        Modifier(UNARMORED_AC, "Armor does not count", "S5"),
        Modifier(target.defence.dexterity, "Dexterity", "S5"),
        Modifier(target.defence.protection, "Protective magic", "S5"),
    )
    return Sum(f"{target.name}'s AC against a grab", terms, (target.id,))


def full_ac(target: AdndFighter) -> Sum:
    defence = target.defence
    adjustments = nonzero(
        Modifier(defence.shield, "Shield"),
        Modifier(defence.dexterity, "Dexterity"),
        Modifier(defence.protection, "Protective magic"),
        Modifier(defence.nimbleness, "Speed or small size"),
    )
    terms = (Modifier(defence.base, "Armor or hide"), *adjustments)
    return Sum(f"{target.name}'s AC", terms, (target.id,))


def pinned_ac(target: AdndFighter) -> Sum:
    defence = target.defence
    exposed = max(0, min(PINNED_ARMOR_PENALTY, UNARMORED_AC - defence.base))
    bonuses = defence.shield + min(0, defence.dexterity) + defence.nimbleness
    lost = nonzero(
        Modifier(exposed, "Pinned: armor counts for less", "A3"),
        Modifier(-bonuses, "Pinned: no shield, Dexterity or speed", "A3"),
    )
    whole = full_ac(target)
    return replace(whole, terms=whole.terms + lost)


def ac_against_outsiders(grappler: AdndFighter) -> int:
    return grappler.defence.total - min(0, grappler.defence.dexterity)


def attack_roll(
    state: Grapple, attacker: AdndFighter, key: str, armor_class: Sum, *modifiers: Modifier
) -> Roll[bool]:
    gap = UNARMORED_AC - armor_class.total
    raw = attacker.to_hit_ac10 + gap
    needed = Sum(
        f"{attacker.name} needs",
        (
            Modifier(attacker.to_hit_ac10, "To hit AC 10", "T1"),
            *nonzero(
                Modifier(gap, f"AC {number(armor_class.total)}", "T1"),
                Modifier(repeated_twenties(raw) - raw, "Repeated 20s", "T1"),
            ),
        ),
        (attacker.id, *armor_class.reveals),
    )
    strength = attacker.body.strength.to_hit if attacker.is_character else 0
    cast = Cast(
        f"{key}/{attacker.id}",
        attacker.id,
        f"{attacker.name}'s attack",
        D20,
        nonzero(Modifier(strength, "Strength", "S5"), *modifiers)
        + state.referee_modifiers("attack", attacker.id),
        (armor_class, needed),
    )
    return Roll((cast,), AtLeast(needed.total))


def blow_modifiers(
    state: Grapple, blow: Blow, target: AdndFighter, *, defended: bool = False
) -> tuple[Modifier, ...]:
    is_prone = state.position.has(target.id, Condition.PRONE)
    return nonzero(
        Modifier(blow.plus, "Magic weapon"),
        Modifier(PRONE_TARGET_BONUS * is_prone, f"{target.name} is prone", "T2"),
        Modifier(DEFENDED_PENALTY * defended, f"{target.name} defends", "A5"),
    )
