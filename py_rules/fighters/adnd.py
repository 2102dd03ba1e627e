"""A fighter's AD&D 1e numbers."""

from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values
from py_rules.engine.prose import number
from py_rules.engine.state import Fighter
from py_rules.fighters import sheet
from py_rules.fighters.body import read_body
from py_rules.fighters.gear import Item, NaturalAttack
from py_rules.fighters.ledger import Ledger
from py_rules.tables.adnd_abilities import dexterity_ac_adjustment
from py_rules.tables.adnd_combat import (
    ARMOR_CLASS,
    CLASSES,
    UNARMORED_AC,
    HitDice,
    character_to_hit_ac10,
)
from py_rules.tables.adnd_weapons import WEAPONS, Hold
from py_rules.tables.creatures import Build, size_rank

ARM_TO_HEIGHT = 0.4


@dataclass(frozen=True)
class Defence:
    """Armor class in its parts. All but `base` are adjustments, so negative is better."""

    armor: str
    base: int
    """The AC owed to armor, hide or bracers."""
    shield: int
    dexterity: int
    protection: int
    nimbleness: int

    @property
    def total(self) -> int:
        return self.base + self.shield + self.dexterity + self.protection + self.nimbleness


@dataclass(frozen=True)
class Gear:
    weapon_hand: Item | None
    off_hand: Item | None
    in_reach: tuple[Item, ...]
    packed: tuple[Item, ...]


@dataclass(frozen=True, eq=False)
class AdndFighter(Fighter):
    is_character: bool
    """Attacks by class and level, not by Hit Dice."""
    to_hit_ac10: int
    body: Build
    strength_is_estimate: bool
    defence: Defence
    gear: Gear
    attacks: tuple[NaturalAttack, ...]
    hands: int
    arm_length_in: float
    lift_lb: float
    built_to_grapple: bool
    too_large: bool
    touch_damage: Dice | None
    touch_effect: str | None
    escape_artist: int | None
    pick_pockets: int | None
    free_action: bool


def adnd_fighter(values: Values, fighter_id: str, side: str) -> AdndFighter:
    ledger = Ledger(values)
    hit_dice, to_hit_ac10, hit_points = _read_training(ledger)
    body = read_body(ledger, hit_dice)
    defence = _read_defence(ledger, is_character=hit_dice is None)
    attacks = _read_attacks(ledger)
    clings = body.shape in {"serpent", "tentacled"} or any(
        word in attack.name.lower() for attack in attacks for word in ("coil", "tentacle", "sucker")
    )
    return AdndFighter(
        id=fighter_id,
        side=side,
        name=sheet.NAME.get(values),
        sheet=values,
        hit_points=hit_points,
        max_hit_points=ledger.derive(sheet.MAX_HIT_POINTS, hit_points, "taken to be unhurt"),
        npc=ledger.derive(sheet.NPC, hit_dice is not None, "monsters' numbers are hidden"),
        is_character=hit_dice is None,
        to_hit_ac10=to_hit_ac10,
        body=body,
        strength_is_estimate=ledger.is_estimated(sheet.STRENGTH),
        defence=defence,
        gear=_read_gear(ledger),
        attacks=attacks,
        hands=ledger.estimate(sheet.HANDS, 0 if body.shape == "serpent" else 2, "from its shape"),
        arm_length_in=ledger.estimate(
            sheet.ARM_LENGTH, round(ARM_TO_HEIGHT * body.height_in, 2), "0.4 times the height"
        ),
        lift_lb=ledger.derive(
            sheet.LIFT,
            body.strength.lift_lb(body.weight_lb),
            "from Strength",
            from_estimate=ledger.is_estimated(sheet.STRENGTH),
        ),
        built_to_grapple=ledger.estimate(sheet.BUILT_TO_GRAPPLE, clings, "from its shape"),
        too_large=ledger.estimate(sheet.TOO_LARGE, size_rank(body.size) >= 3, "from its size"),
        touch_damage=ledger.given(sheet.TOUCH_DAMAGE),
        touch_effect=ledger.given(sheet.TOUCH_EFFECT),
        escape_artist=ledger.given(sheet.ESCAPE_ARTIST),
        pick_pockets=ledger.given(sheet.PICK_POCKETS),
        free_action=bool(ledger.given(sheet.FREE_ACTION)),
        stats=tuple(ledger.stats.values()),  # Last, once every value above is in the ledger.
    )


def _read_training(ledger: Ledger) -> tuple[HitDice | None, int, int]:
    """Hit Dice (a character has none), the roll to hit AC 10, and hit points."""
    hit_dice = ledger.given(sheet.HIT_DICE)
    has_class = ledger.given(sheet.CLASS) is not None or ledger.given(sheet.LEVEL) is not None
    if has_class and hit_dice:
        raise sheet.HIT_DICE.error("give either a class and level or Hit Dice, not both")
    known_hit_points = ledger.given(sheet.MAX_HIT_POINTS) or ledger.given(sheet.HIT_POINTS)
    if has_class:
        name = ledger.estimate(sheet.CLASS, "fighter", "no class given", str.capitalize)
        level = ledger.estimate(sheet.LEVEL, 1, "no level given", "level {}".format)
        from_table, why = character_to_hit_ac10(name, level), f"level {level} {name}"
        average = max(1, int(level * (CLASSES[name].hit_die + 1) / 2)) if level else 4
    else:
        likely = HitDice(min(99, max(1, round((known_hit_points or 0) / 4.5))))
        reason = "from its hit points" if known_hit_points else "no class or Hit Dice given"
        hit_dice = ledger.estimate(sheet.HIT_DICE, likely, reason, "{} HD".format)
        from_table, why = hit_dice.to_hit_ac10, f"{hit_dice} Hit Dice"
        average = hit_dice.average_hit_points
    hit_points = ledger.estimate(sheet.HIT_POINTS, known_hit_points or average, f"average: {why}")
    if hit_points > (ledger.given(sheet.MAX_HIT_POINTS) or hit_points):
        raise sheet.MAX_HIT_POINTS.error(f"must be at least the current {hit_points}")
    return hit_dice, _read_to_hit(ledger, from_table, why), hit_points


def _read_to_hit(ledger: Ledger, from_table: int, why: str) -> int:
    guessed = ledger.is_estimated(sheet.CLASS, sheet.LEVEL, sheet.HIT_DICE)
    thac0 = ledger.given(sheet.THAC0)
    if thac0 is not None:
        from_table, why, guessed = thac0 - UNARMORED_AC, "THAC0 less 10", False
    to_hit = ledger.derive(sheet.TO_HIT_AC10, from_table, why, from_estimate=guessed)
    if thac0 is not None and to_hit != from_table:
        raise sheet.TO_HIT_AC10.error(f"disagrees with THAC0 {thac0}; give only one of them")
    guessed = ledger.is_estimated(sheet.TO_HIT_AC10)
    ledger.derive(sheet.THAC0, to_hit + UNARMORED_AC, why, from_estimate=guessed)
    return to_hit


def _read_defence(ledger: Ledger, *, is_character: bool) -> Defence:
    unarmored = Defence(
        "none",
        UNARMORED_AC,
        -1 if ledger.given(sheet.SHIELD) else 0,
        dexterity_ac_adjustment(ledger.estimate(sheet.DEXTERITY, 10, "average")),
        -(ledger.given(sheet.PROTECTION) or 0),
        -(ledger.given(sheet.NIMBLENESS) or 0),
    )
    adjustments = unarmored.total - UNARMORED_AC
    stated = ledger.given(sheet.AC)
    likely, why = "none", "none given"
    if is_character and stated is not None:
        likely = min(ARMOR_CLASS, key=lambda name: abs(ARMOR_CLASS[name] + adjustments - stated))
        why = "from the armor class"
    armor = ledger.estimate(sheet.ARMOR, likely, why)
    armor_class = ledger.derive(
        sheet.AC,
        ARMOR_CLASS[armor] + adjustments,
        "from armor, shield and Dexterity",
        lambda value: f"AC {number(value)}",
        from_estimate=ledger.is_estimated(sheet.ARMOR),
    )
    return replace(unarmored, armor=armor, base=armor_class - adjustments)


def _read_gear(ledger: Ledger) -> Gear:
    if ledger.given(sheet.SHIELD) and ledger.given(sheet.OFF_HAND):
        raise sheet.OFF_HAND.error("that hand already holds a shield")
    held = ledger.given(sheet.WEAPON)
    if held:
        listed = held.weapon is not None and not held.guessed
        weapon = held.weapon or replace(WEAPONS["club"], name="")
        why = "from the weapon table" if listed else "not in the weapon table"
        if held.weapon is None:
            why += ", so taken as a club"
        length = ledger.derive(sheet.WEAPON_LENGTH, weapon.length_ft, why, from_estimate=not listed)
        space = ledger.derive(sheet.WEAPON_SPACE, weapon.space_ft, why, from_estimate=not listed)
        held = replace(held, weapon=replace(weapon, length_ft=length, space_ft=space))
    return Gear(
        held,
        ledger.given(sheet.OFF_HAND),
        ledger.given(sheet.SHEATHED) or (),
        ledger.given(sheet.PACKED) or (),
    )


def _read_attacks(ledger: Ledger) -> tuple[NaturalAttack, ...]:
    attacks: dict[str, NaturalAttack] = {}
    for row in ledger.given(sheet.ATTACKS) or ():
        name, damage = sheet.ATTACK_NAME.get(row), sheet.ATTACK_DAMAGE.get(row)
        squeeze = sheet.ATTACK_SQUEEZE.find(row)
        hold = Hold(sheet.ATTACK_HOLD.get(row))
        if squeeze and hold is not Hold.CONSTRICTS:
            raise sheet.ATTACKS.error(f"{name} has squeeze damage, so it must be set to constrict")
        attack = NaturalAttack(name, damage, hold, squeeze or damage)
        if attacks.setdefault(name, attack) != attack:
            raise sheet.ATTACKS.error(f"two different attacks are both named {name}")
    return tuple(attacks.values())
