"""A fighter's AD&D 1e numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Field, Values
from py_rules.engine.state import Fighter, Source
from py_rules.games.adnd import save_tables
from py_rules.games.adnd.combat_tables import (
    ARMOR_CLASS,
    UNARMORED_AC,
    character_column,
    character_to_hit_ac10,
    monster_column,
    monster_to_hit_ac10,
)
from py_rules.melee.holds import HoldKind
from py_rules.sheets import sheet
from py_rules.sheets.abilities import dexterity_ac_adjustment
from py_rules.sheets.armor import ArmorClass, stated_armor_class
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.attacks import NaturalAttack, Swallow, read_attacks, read_swallow
from py_rules.sheets.body import read_body
from py_rules.sheets.classes import CLASSES, Group
from py_rules.sheets.creatures import Build, kind_named_in, size_rank
from py_rules.sheets.gear import Item
from py_rules.sheets.reader import SheetReader, showing
from py_rules.sheets.training import Training, basics, read_training
from py_rules.sheets.weapons import WEAPONS, OnHit

ARM_TO_HEIGHT = 0.4
_LATER_NUMBERS = (
    sheet.BASE_ATTACK, sheet.TOUCH_AC, sheet.GRAPPLE_BONUS,
    sheet.CMB, sheet.CMD, sheet.PROFICIENCY, sheet.STRENGTH_SAVE,
)  # fmt: skip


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
    training: Training
    to_hit_ac10: int
    column: int
    save_wands: int
    save_paralysis: int
    dexterity: int
    move: int
    hugs: bool
    body: Build
    strength_is_estimate: bool
    is_from_later_game: bool
    """Those games print a weapon's damage with Strength and magic already in it."""
    defence: Defence
    gear: Gear
    attacks: tuple[NaturalAttack, ...]
    swallow: Swallow | None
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

    @property
    def is_character(self) -> bool:
        return self.training.hit_dice is None


def adnd_fighter(
    values: Values,
    fighter_id: str,
    side: str,
    shown: Sequence[Field[Any]],
    *,
    is_likely_a_fighter: bool = False,
) -> AdndFighter:
    """Read a fighter from a sheet. `shown` are the numbers that go on the card."""
    reader = SheetReader(values)
    training = read_training(reader, is_likely_a_fighter=is_likely_a_fighter)
    body = read_body(reader, training.hit_dice)
    dexterity = reader.estimate(sheet.DEXTERITY, 10, "average", "Dex {}".format)
    attacks = tuple(map(_as_played, read_attacks(reader)))
    if training.hit_dice:
        column = monster_column(training.hit_dice)
    else:
        column = character_column(training.character_class, training.level)
    saves_as = save_tables.saves_as(training.character_class, training.level, training.hit_dice)
    clings = body.shape in {"serpent", "tentacled"} or any(
        word in attack.name.lower() for attack in attacks for word in ("coil", "tentacle", "sucker")
    )
    return AdndFighter(
        **basics(reader, training, fighter_id, side),
        training=training,
        to_hit_ac10=_read_to_hit(reader, training),
        column=training.derive(reader, sheet.COLUMN, column),
        save_wands=training.derive(reader, sheet.SAVE_WANDS, save_tables.against_wands(*saves_as)),
        save_paralysis=training.derive(
            reader, sheet.SAVE_PARALYSIS, save_tables.against_paralysis(*saves_as)
        ),
        dexterity=dexterity,
        move=reader.estimate(sheet.MOVE, 12, "an unburdened human's"),
        hugs=reader.estimate(sheet.HUGS, clings or _is_a_hugger(values, attacks), "from its kind"),
        body=body,
        strength_is_estimate=reader.is_estimated(sheet.STRENGTH),
        is_from_later_game=any(reader.given(field) is not None for field in _LATER_NUMBERS),
        defence=_read_defence(reader, training, dexterity),
        gear=_read_gear(reader),
        attacks=attacks,
        swallow=read_swallow(reader),
        hands=reader.estimate(sheet.HANDS, 0 if body.shape == "serpent" else 2, "from its shape"),
        arm_length_in=reader.estimate(
            sheet.ARM_LENGTH, round(ARM_TO_HEIGHT * body.height_in, 2), "0.4 times the height"
        ),
        lift_lb=reader.derive(
            sheet.LIFT,
            body.strength.lift_lb(body.weight_lb),
            "from Strength",
            from_estimate=reader.is_estimated(sheet.STRENGTH),
        ),
        built_to_grapple=reader.estimate(sheet.BUILT_TO_GRAPPLE, clings, "from its shape"),
        too_large=reader.estimate(sheet.TOO_LARGE, size_rank(body.size) >= 3, "from its size"),
        touch_damage=reader.given(sheet.TOUCH_DAMAGE),
        touch_effect=reader.given(sheet.TOUCH_EFFECT),
        escape_artist=reader.given(sheet.ESCAPE_ARTIST),
        pick_pockets=reader.given(sheet.PICK_POCKETS),
        free_action=bool(reader.given(sheet.FREE_ACTION)),
        # Last, once every value above is in the ledger.
        stats=showing(reader.stats.values(), *shown),
    )


def _as_played(attack: NaturalAttack) -> NaturalAttack:
    """Take the hold off a hug that hurts at once and does not constrict: it lasts one round."""
    hurts_at_once = any(harm.when is When.HIT and harm.damage for harm in attack.harms)
    is_hug = attack.starts is Start.TWO_HITS and attack.kind is HoldKind.GRAPPLE and hurts_at_once
    return replace(attack, hold=OnHit.NONE) if is_hug and attack.hold is OnHit.GRABS else attack


def _is_a_hugger(values: Values, attacks: Sequence[NaturalAttack]) -> bool:
    kind = kind_named_in(sheet.RACE.find(values) or sheet.NAME.get(values)) or ""
    is_bear = kind.endswith("bear") and kind != "bugbear"
    return is_bear or any(attack.hold is OnHit.CONSTRICTS for attack in attacks)


def _read_to_hit(reader: SheetReader, training: Training) -> int:
    why, guessed = training.description, training.is_estimate
    if training.hit_dice:
        from_table = monster_to_hit_ac10(training.hit_dice)
    else:
        from_table = character_to_hit_ac10(training.character_class, training.level)
    thac0 = reader.given(sheet.THAC0)
    if thac0 is not None:
        from_table = thac0 - UNARMORED_AC
        why = "THAC0 less 10"
        guessed = False
    to_hit = reader.derive(sheet.TO_HIT_AC10, from_table, why, from_estimate=guessed)
    if thac0 is not None and to_hit != from_table:
        raise sheet.TO_HIT_AC10.error(f"disagrees with THAC0 {thac0}; give only one of them")
    guessed = reader.is_estimated(sheet.TO_HIT_AC10)
    reader.derive(sheet.THAC0, to_hit + UNARMORED_AC, why, from_estimate=guessed)
    return to_hit


def _read_defence(reader: SheetReader, training: Training, dexterity: int) -> Defence:
    unarmored = Defence(
        "none",
        UNARMORED_AC,
        -1 if reader.given(sheet.SHIELD) else 0,
        dexterity_ac_adjustment(dexterity),
        -(reader.given(sheet.PROTECTION) or 0),
        -(reader.given(sheet.NIMBLENESS) or 0),
    )
    adjustments = unarmored.total - UNARMORED_AC
    plus = reader.given(sheet.ARMOR_PLUS) or 0
    worn = {name: value - plus + adjustments for name, value in ARMOR_CLASS.items()}
    stated = stated_armor_class(reader, ascending=False)
    likely, why = "none", "unarmored"
    if stated and not training.hit_dice:
        group = CLASSES[training.character_class].saves_as
        wearable = ["none", "leather"] if group is Group.THIEF else list(worn)
        if group is Group.MAGIC_USER or training.character_class == "monk":
            wearable = ["none"]
        likely = min(wearable, key=lambda name: abs(worn[name] - stated.value))
        why = "from the armor class"
    armor = reader.estimate(sheet.ARMOR, likely, why, lambda name: name.replace("none", "no armor"))
    source = Source.ESTIMATED if reader.is_estimated(sheet.ARMOR) else Source.DERIVED
    found = stated or ArmorClass(worn[armor], source, "from armor, shield and Dexterity")
    reader.record(found.as_stat(sheet.AC))
    return replace(unarmored, armor=armor, base=found.value - adjustments)


def _read_gear(reader: SheetReader) -> Gear:
    if reader.given(sheet.SHIELD) and reader.given(sheet.OFF_HAND):
        raise sheet.OFF_HAND.error("that hand already holds a shield")
    held = reader.given(sheet.WEAPON)
    if held:
        listed = held.weapon is not None and not held.guessed
        weapon = held.weapon or replace(WEAPONS["club"], name="")
        why = "from the weapon table" if listed else "not in the weapon table"
        if held.weapon is None:
            why += ", so taken as a club"
        length = reader.derive(sheet.WEAPON_LENGTH, weapon.length_ft, why, from_estimate=not listed)
        space = reader.derive(sheet.WEAPON_SPACE, weapon.space_ft, why, from_estimate=not listed)
        two_handed = reader.derive(
            sheet.TWO_HANDED, weapon.two_handed or held.sounds_two_handed, why
        )
        weapon = replace(weapon, length_ft=length, space_ft=space, two_handed=two_handed)
        held = replace(held, weapon=weapon)
    return Gear(
        held,
        reader.given(sheet.OFF_HAND),
        reader.given(sheet.SHEATHED) or (),
        reader.given(sheet.PACKED) or (),
    )
