"""A fighter's numbers under whichever tables are in use."""

import re
from dataclasses import dataclass, replace

from py_rules.engine.dice import D20, Dice
from py_rules.engine.fields import Flag, Select, Values
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import number
from py_rules.engine.questions import DiceRoll
from py_rules.engine.state import Fighter, Source, Stat
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.blows import attack_dice
from py_rules.games.adnd.combat_tables import UNARMORED_AC
from py_rules.games.adnd.disarming import FULL_ARMOR, METHOD, HeldWeapon, adnd_save
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.games.adnd.saving_throws import Save
from py_rules.games.basic import tables as basic
from py_rules.games.basic.disarm import rules
from py_rules.games.corrections import NO_WEAPON
from py_rules.melee.procedure import AnyState
from py_rules.sheets import sheet
from py_rules.sheets.armor import ArmorClass
from py_rules.sheets.reader import SheetReader, showing

TABLES = Select(
    "tables",
    "Tables",
    (("labyrinth-lord", "Labyrinth Lord"), ("bx", "B/X"), ("adnd", "AD&D")),
    default="labyrinth-lord",
)
INITIATIVE = Flag("initiative_modifier", "Add the initiative modifier to the save", default=True)
_BASIC = {"labyrinth-lord": basic.LABYRINTH_LORD, "bx": basic.BX}
_UNKNOWN_DAMAGE = Dice(1, 6)
_HANDLESS = {"beast", "serpent", "tentacled"}
_BEASTLY = re.compile(r"(?i)\b(bite|beak|claw|coil|gore|hoo[fv]|horn|sting|talon|tentacle|tusk)")


@dataclass(frozen=True, eq=False)
class Duelist(Fighter):
    adnd: AdndFighter
    """The same fighter by the AD&D tables. The other games share its class and body."""
    is_adnd: bool
    thac0: int
    armor_class: int
    save: Save
    weapon: HeldWeapon
    morale: int | None
    is_beast: bool
    """Whether it has no hands. `weapon` is then for a referee who has it disarmed all the same."""

    def attack(self, state: AnyState, weapon_plus: int, armor_class: Sum) -> DiceRoll:
        magic = nonzero(Modifier(weapon_plus, "Magic weapon"))
        if self.is_adnd:
            return attack_dice(state, self.adnd, "attack", armor_class, *magic)
        raw = self.thac0 - armor_class.total
        needed = nonzero(
            Modifier(self.thac0, "THAC0", rules.L1),
            Modifier(-armor_class.total, f"AC {number(armor_class.total)}", rules.L1),
            Modifier(min(20, max(2, raw)) - raw, "Kept between 2 and 20", rules.L1),
        )
        strength = basic.strength_modifier(self.adnd.body.strength.score) * self.adnd.is_character
        terms = nonzero(Modifier(strength, "Strength", disarm_rules.D3), *magic)
        return DiceRoll(
            f"attack/{self.id}",
            self.id,
            f"{self.name}'s attack",
            D20,
            state.stacking((*terms, *state.referee_modifiers("attack", self.id))),
            (armor_class, Sum(f"{self.name} needs", needed, (self.id, *armor_class.reveals))),
        )


def duelist(values: Values, fighter_id: str, side: str, options: Values) -> Duelist:
    adnd = adnd_fighter(values, fighter_id, side, sheet.FIELDS, is_likely_a_fighter=side == "a")
    tables = _BASIC.get(TABLES.get(options))
    reader = SheetReader(values)
    reader.stats.update((stat.field, stat) for stat in adnd.stats)
    thac0, armor_class = adnd.to_hit_ac10 + UNARMORED_AC, adnd.defence.total
    save = adnd_save(adnd, with_initiative=INITIATIVE.get(options))
    if tables:
        thac0, needed = _read_basic(reader, adnd, tables)
        initiative = basic.initiative_modifier(adnd.dexterity) * INITIATIVE.get(options)
        save = Save(
            "wands",
            needed,
            (Modifier(initiative, "Initiative", disarm_rules.D4),),
            one_always_fails=False,
        )
        found = reader.stats[sheet.AC.name]
        if found.source is not Source.GIVEN:
            armor_class = min(basic.UNARMORED_AC, armor_class)
            reader.record(ArmorClass(armor_class, Source.ESTIMATED, found.why).as_stat(sheet.AC))
    for field, brief in (
        (sheet.THAC0, f"THAC0 {thac0}"),
        (sheet.SAVE_WANDS, f"save {save.needed}"),
    ):
        reader.record(replace(reader.stats[field.name], brief=brief))
    weapon = _read_weapon(reader, adnd, tables)
    is_beast = _is_beast(reader, adnd) and NO_WEAPON.applies_to_fighter(options)
    if is_beast:
        reader.record(replace(reader.stats[sheet.WEAPON.name], brief=""))
    defence = sheet.AC if METHOD.get(options) == FULL_ARMOR else sheet.SAVE_WANDS
    shown = (sheet.THAC0, sheet.STRENGTH) if side == "a" else (sheet.WEAPON, defence)
    return Duelist(
        *(adnd.id, side, adnd.name, adnd.hit_points, adnd.max_hit_points, adnd.npc, values),
        showing(reader.stats.values(), *shown),
        *(adnd, tables is None, thac0, armor_class, save, weapon, reader.given(sheet.MORALE)),
        is_beast,
    )


def _is_beast(reader: SheetReader, adnd: AdndFighter) -> bool:
    """Return whether a sheet names no weapon, and is plainly of a creature with no hands."""
    if reader.given(sheet.WEAPON) or adnd.body.shape not in _HANDLESS:
        return False
    # Any attack at all makes a shape be estimated as a beast's, even a brigand's sword.
    is_guess = adnd.attacks and not reader.given(sheet.SHAPE)
    return not is_guess or any(_BEASTLY.search(each.name) for each in adnd.attacks)


def _read_basic(
    reader: SheetReader, adnd: AdndFighter, tables: basic.BasicTables
) -> tuple[int, int]:
    training = adnd.training
    if training.hit_dice:
        thac0 = basic.monster_thac0(training.hit_dice)
        save = tables.save_wands("fighter", int(training.hit_dice.count))
    else:
        thac0 = tables.character_thac0(training.character_class, training.level)
        save = tables.save_wands(training.character_class, training.level)
    if (to_hit_ac10 := reader.given(sheet.TO_HIT_AC10)) is not None:
        thac0 = to_hit_ac10 + UNARMORED_AC
    return training.derive(reader, sheet.THAC0, thac0), training.derive(
        reader, sheet.SAVE_WANDS, save
    )


def _read_weapon(
    reader: SheetReader, adnd: AdndFighter, tables: basic.BasicTables | None
) -> HeldWeapon:
    item = reader.given(sheet.WEAPON)
    listed = tables.weapon(item.name) if tables and item else None
    if not listed and item and item.weapon and item.weapon.damage:
        listed = item.weapon.damage, item.weapon.two_handed
    dice, two_handed = listed or (_UNKNOWN_DAMAGE, False)
    name, dice = (item.name, item.dice or dice) if item else ("weapon", dice)
    source, why = (Source.GIVEN, "") if listed else (Source.ESTIMATED, f"taken to deal {dice}")
    reader.record(Stat(sheet.WEAPON.name, str(item or name), source, why, f"{name} {dice}"))
    two_handed |= bool(item and item.sounds_two_handed)
    two_handed = reader.derive(sheet.TWO_HANDED, two_handed, "from the weapon table")
    return HeldWeapon(name, dice, two_handed, sheet.SECURED.find(adnd.sheet) or "none")
