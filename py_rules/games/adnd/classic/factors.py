"""Every percentage that goes into a hit chance or a result roll (H1, H2, R1 to R3)."""

from dataclasses import dataclass

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import (
    Condition,
    Fight,
    has_shield,
    is_helpless,
    ready_weapon,
)
from py_rules.games.adnd.classic.results import Mode, Posture
from py_rules.games.adnd.combat_tables import ARMOR_CLASS, MAIL
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import about, tenths_greater
from py_rules.sheets import sheet

_ARMOR_WEIGHT = {
    **dict.fromkeys(("leather", "padded"), 1),
    **dict.fromkeys(("chain", "ring", "scale", "studded"), 2),
    **dict.fromkeys(("banded", "splint", "plate"), 3),
}
_ARMOR_AGAINST_BLOWS = (0, -10, -20, -40)
_HELMETS = {"none": 0, "open": -5, "nasal": -10, "visored": -20}
_KNUCKLES = {"bare": 0, "mailed": 5, "pommel": 10}


def _bare_ac(fighter: AdndFighter) -> int:
    """By the kind of armor, or a monster's hide: no shield, Dexterity or magic."""
    defence = fighter.defence
    is_hide = defence.armor == "none" and not fighter.is_character
    return defence.base if is_hide else ARMOR_CLASS[defence.armor]


def _pummeled_ac(fighter: AdndFighter) -> int:
    """An unarmored character's good AC is taken for bracers, unless it is a monk's."""
    has_bracers = fighter.defence.armor == "none" and fighter.training.character_class not in {
        "",
        "monk",
    }
    return ARMOR_CLASS["none"] if has_bracers else fighter.defence.base


def _armor_plus(fighter: AdndFighter) -> int:
    return sheet.ARMOR_PLUS.find(fighter.sheet) or 0


@dataclass(frozen=True)
class Factors:
    state: Fight
    attacker: AdndFighter
    defender: AdndFighter

    def always_hits(self, mode: Mode) -> bool:
        state, defender = self.state, self.defender
        is_flat = state.position.posture(defender) is Posture.FLAT
        is_open = is_flat and not has_shield(state, defender) and not ready_weapon(state, defender)
        return mode is Mode.PUMMEL and (is_helpless(state, defender) or is_open)

    def to_hit(self, mode: Mode) -> tuple[Modifier, ...]:
        base, *others = self._to_pummel() if mode is Mode.PUMMEL else self._to_seize()
        return (base, *nonzero(*others), *self.state.referee_modifiers("chance", self.attacker.id))

    def to_result(self, mode: Mode) -> tuple[Modifier, ...]:
        terms = {
            Mode.PUMMEL: self._pummeling,
            Mode.GRAPPLE: self._grappling,
            Mode.OVERBEAR: self._overbearing,
        }
        return nonzero(*terms[mode]()) + self.state.referee_modifiers("result", self.attacker.id)

    def _is(self, condition: Condition) -> bool:
        return self.state.position.has(self.defender, condition)

    @property
    def _faces_attack(self) -> bool:
        return not self.state.position.has(self.attacker, Condition.BEHIND)

    @property
    def _has_shield(self) -> bool:
        return has_shield(self.state, self.defender) and self._faces_attack

    def _theirs(self, value: int, what: str, rule: Rule) -> Modifier:
        return about(self.defender, value, f"{self.defender.name}'s {what}", rule)

    def _hampered(self, rule: Rule, slowed: int, stunned: int, helpless: int) -> Modifier:
        """Only the worst of these counts."""
        states = (
            (helpless * is_helpless(self.state, self.defender), "is helpless"),
            (stunned * self._is(Condition.STUNNED), "is stunned"),
            (slowed * self._is(Condition.SLOWED), "is slowed"),
        )
        value, what = max(states, key=lambda each: each[0])
        return Modifier(value, f"{self.defender.name} {what}", rule)

    def _to_pummel(self) -> tuple[Modifier, ...]:
        attacker, defender, position = self.attacker, self.defender, self.state.position
        armor_class = _pummeled_ac(defender) - self._has_shield
        armor_class += (
            defender.defence.dexterity + defender.defence.nimbleness
        ) * self._faces_attack
        moves_freely = not position.hold and position.posture(defender) is Posture.UPRIGHT
        moves_freely &= not any(
            map(
                self._is,
                (Condition.STUNNED, Condition.SLOWED, Condition.FOOT_HELD, Condition.FEET_HELD),
            )
        )
        return (
            self._theirs(10 * armor_class, f"AC {armor_class}, times 10", rules.H1),
            Modifier(attacker.dexterity, "Dexterity", rules.H1),
            Modifier(max(0, attacker.body.strength.score - 15), "Strength over 15", rules.H1),
            Modifier(abs(_bare_ac(attacker)), "Own AC", rules.H1),
            self._hampered(rules.H1, 10, 20, 0),
            self._theirs(-5 * (defender.move > 12 and moves_freely), "speed", rules.H1),
            Modifier(-10 * self._is(Condition.HASTED), f"{defender.name} is hasted", rules.H1),
        )

    def _to_seize(self) -> tuple[Modifier, ...]:
        attacker, defender = self.attacker, self.defender
        return (
            Modifier(10 * _bare_ac(attacker), f"Own AC {_bare_ac(attacker)}, times 10", rules.H2),
            Modifier(_armor_plus(attacker), "Magic armor", rules.N3),
            Modifier(attacker.dexterity, "Dexterity", rules.H2),
            self._theirs(10 * _ARMOR_WEIGHT.get(defender.defence.armor, 0), "armor", rules.H2),
            self._hampered(rules.H2, 20, 20, 20),
            self._theirs(-10 * (max(0, defender.move - attacker.move) // 3), "speed", rules.H2),
            Modifier(-20 * self._is(Condition.HASTED), f"{defender.name} is hasted", rules.H2),
        )

    def _dodging(self, rule: Rule) -> Modifier:
        points = max(0, self.defender.dexterity - 14) * self._faces_attack
        return self._theirs(-2 * points, "Dexterity over 14", rule)

    def _sizes(self, per_weight: int, rule: Rule) -> tuple[Modifier, ...]:
        own, theirs = self.attacker.body, self.defender.body
        return (
            about(
                self.defender,
                per_weight * tenths_greater(own.weight_lb, theirs.weight_lb),
                "Weight",
                rule,
            ),
            about(
                self.defender, 5 * tenths_greater(own.height_in, theirs.height_in), "Height", rule
            ),
        )

    def _pummeling(self) -> tuple[Modifier, ...]:
        attacker, defender = self.attacker, self.defender
        strength = attacker.body.strength
        knuckles = sheet.KNUCKLES.find(attacker.sheet) or (
            "mailed" if attacker.defence.armor in MAIL else "bare"
        )
        return (
            Modifier(
                max(0, strength.score - 12) + 2 * strength.tenths, "Strength over 12", rules.R1
            ),
            Modifier(
                _KNUCKLES[knuckles],
                "Pommel" if knuckles == "pommel" else "Mailed fist or butt",
                rules.R1,
            ),
            self._hampered(rules.R1, 10, 20, 30),
            self._dodging(rules.R1),
            self._theirs(-10 * self._has_shield, "shield", rules.R1),
            self._theirs(
                _ARMOR_AGAINST_BLOWS[_ARMOR_WEIGHT.get(defender.defence.armor, 0)],
                "armor",
                rules.R1,
            ),
            self._theirs(-30 * (defender.defence.protection < 0), "magic cloak or ring", rules.R1),
            self._theirs(_HELMETS[sheet.HELMET.find(defender.sheet) or "none"], "helmet", rules.R1),
        )

    def _grappling(self) -> tuple[Modifier, ...]:
        attacker, defender = self.attacker, self.defender
        own, theirs = attacker.body.strength, defender.body.strength
        has_helmet = sheet.HELMET.find(defender.sheet) not in {None, "none"}
        return (
            Modifier(own.score + own.tenths, "Strength", rules.R2),
            Modifier(attacker.dexterity, "Dexterity", rules.R2),
            *self._sizes(5, rules.R2),
            self._hampered(rules.R2, 10, 20, 30),
            self._dodging(rules.R2),
            self._theirs(-max(0, theirs.score - 12) - theirs.tenths, "Strength over 12", rules.R2),
            self._theirs(-10 * self._has_shield, "shield", rules.R2),
            self._theirs(-10 * (defender.defence.armor in {"banded", "plate"}), "armor", rules.R2),
            self._theirs(
                -10 * (has_helmet and bool(sheet.GORGET.find(defender.sheet))),
                "gorget and helmet",
                rules.R2,
            ),
        )

    def _overbearing(self) -> tuple[Modifier, ...]:
        own, theirs, name = (
            self.attacker.body.strength,
            self.defender.body.strength,
            self.defender.name,
        )
        feet = 20 if self._is(Condition.FEET_HELD) else 10 * self._is(Condition.FOOT_HELD)
        hindrances = (
            self._hampered(rules.R3, 10, 20, 0),
            Modifier(feet, f"{name} is held by the feet", rules.R3),
        )
        return (
            Modifier(own.score + 2 * own.tenths, "Strength", rules.R3),
            Modifier(
                15 * self.state.position.has(self.attacker, Condition.CHARGING),
                "A rush or leap",
                rules.R3,
            ),
            *self._sizes(10, rules.R3),
            max(hindrances, key=lambda each: each.value),
            self._dodging(rules.R3),
            self._theirs(
                -max(0, theirs.score - 14) - 2 * theirs.tenths, "Strength over 14", rules.R3
            ),
            Modifier(-10 * self._is(Condition.BRACED), f"{name} is braced", rules.R3),
        )
