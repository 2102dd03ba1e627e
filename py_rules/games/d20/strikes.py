"""A fighter's weapons, natural attacks and rake, as D&D 3.5 and Pathfinder read them."""

from collections.abc import Iterator
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.state import Source, Stat
from py_rules.games.corrections import D20_NETS_AND_WHIPS, TRIPPING_WEAPONS
from py_rules.games.d20 import base_rules
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.combatant import Heft, Strike, carried_weapons
from py_rules.sheets import sheet
from py_rules.sheets.attacks import read_attacks
from py_rules.sheets.creatures import Build
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.weapons import OnHit

AS_GIVEN = "Attack bonus, as given"


def read_weapons(
    reader: SheetReader,
    body: Build,
    melee: tuple[Modifier, ...],
    strength: Modifier,
    options: Values,
) -> Iterator[Strike]:
    carried, has_own_rules = carried_weapons(reader), D20_NETS_AND_WHIPS.applies_to_fighter(options)
    if has_own_rules:
        stowed = reader.given(sheet.SHEATHED) or ()
        carried += [i for i in stowed if d20.special_kind(i.name) == "bolas" and not i.weapon]
    for index, item in enumerate(carried):
        special = d20.special_kind(item.name) if has_own_rules else ""
        listed, is_light = d20.weapon(item.name), d20.is_light(item.name)
        if not listed and TRIPPING_WEAPONS.applies_to_fighter(options):
            listed, is_light = d20.tripping_weapon(item.name), d20.is_a("kama", item.name)
        dice, two_handed = listed or (Dice(1, 6), False)
        if special == "whip":
            dice = d20.resized(dice, body.size)
        dice, two_handed = item.dice or dice, two_handed or item.sounds_two_handed
        if index == 0 and reader.given(sheet.WEAPON) is not None:
            is_light = reader.derive(sheet.LIGHT_WEAPON, is_light, "from the weapon table")
            two_handed = reader.derive(sheet.TWO_HANDED, two_handed, "from the weapon table")
            is_known = item.dice or (listed and body.size == "medium")
            source = Source.GIVEN if is_known else Source.ESTIMATED
            why = "write its dice after its name to change them"
            stat = Stat(sheet.WEAPON.name, item.text, source, why, f"{item.name} {dice}")
            if special and special != "whip":
                stat = Stat(sheet.WEAPON.name, item.text, Source.GIVEN, "", item.name)
            reader.record(stat)
        magic = Modifier(item.plus, "Magic weapon", type="enhancement")
        extra = Modifier(max(0, strength.value // 2) * two_handed, "Two hands", base_rules.B3)
        # Dice written with a plus are as a stat block prints them, with everything counted.
        to_damage = () if dice.plus else nonzero(strength, extra, magic)
        heft = Heft.TWO_HANDED if two_handed else Heft.LIGHT if is_light else Heft.ONE_HANDED
        yield Strike(item.name, melee + nonzero(magic), dice, to_damage, heft=heft, item=item)


def read_rake(reader: SheetReader, melee: tuple[Modifier, ...]) -> Strike | None:
    dice, bonus = reader.given(sheet.RAKE), reader.given(sheet.RAKE_BONUS)
    to_hit = melee if bonus is None else (Modifier(bonus, AS_GIVEN),)
    return Strike("rake", to_hit, dice) if dice else None


def read_natural(
    reader: SheetReader, melee: tuple[Modifier, ...], *, grabs: bool
) -> Iterator[Strike]:
    """Improved Grab among the feats marks the first attack, if no attack is marked."""
    attacks = read_attacks(reader)
    if grabs and attacks and all(each.hold is OnHit.NONE for each in attacks):
        attacks = (replace(attacks[0], hold=OnHit.GRABS), *attacks[1:])
    for index, attack in enumerate(attacks):
        to_hit = melee + nonzero(Modifier(-5 * (index > 0), "Secondary attack", base_rules.B2))
        if attack.bonus is not None:
            to_hit = (Modifier(attack.bonus, AS_GIVEN),)
        yield Strike(attack.name, to_hit, attack.damage, natural=attack)
