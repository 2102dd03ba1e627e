"""A fighter's weapons, natural attacks and rake, as D&D 3.5 and Pathfinder read them."""

from collections.abc import Iterator
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.state import Source, Stat
from py_rules.games.corrections import D20_NETS_AND_WHIPS, D20_WEAPONS
from py_rules.games.d20 import base_rules, weapon_tables
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.combatant import Heft, Strike, Terms, carried_weapons
from py_rules.sheets import sheet
from py_rules.sheets.attacks import read_attacks
from py_rules.sheets.creatures import Build
from py_rules.sheets.gear import Item
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.weapons import OnHit

AS_GIVEN = "Attack bonus, as given"


def read_weapons(
    reader: SheetReader,
    body: Build,
    melee: tuple[Modifier, ...],
    strength: Modifier,
    aim: Terms,
    options: Values,
) -> Iterator[Strike]:
    carried, has_own_rules = carried_weapons(reader), D20_NETS_AND_WHIPS.applies_to_fighter(options)
    if has_own_rules:
        stowed = reader.given(sheet.SHEATHED) or ()
        carried += [
            i for i in stowed if weapon_tables.special_kind(i.name) == "bolas" and not i.weapon
        ]
    if is_corrected := D20_WEAPONS.applies_to_fighter(options):
        stowed = reader.given(sheet.SHEATHED) or ()
        unknown = (i for i in stowed if not (i.weapon or weapon_tables.weapon(i.name)))
        carried += [i for i in unknown if weapon_tables.full_entry(i.name)[0]]
    for index, item in enumerate(carried):
        special = weapon_tables.special_kind(item.name) if has_own_rules else ""
        if is_corrected:
            listed, is_light = weapon_tables.full_entry(item.name)
        else:
            listed, is_light = weapon_tables.weapon(item.name), weapon_tables.is_light(item.name)
        dice, two_handed = listed or (Dice(1, 6), False)
        if special == "whip":
            dice = d20.resized(dice, body.size)
        dice = item.dice or dice
        two_handed = two_handed or item.sounds_two_handed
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
        is_aimed = is_corrected and weapon_tables.is_missile(item.name)
        to_hit = (aim if is_aimed else melee) + (quality(item) if is_corrected else magic(item))
        heft = Heft.TWO_HANDED if two_handed else Heft.LIGHT if is_light else Heft.ONE_HANDED
        strike = Strike(item.name, to_hit, dice, heft=heft, item=item, is_aimed=is_aimed)
        # Dice written with a plus are as a stat block prints them, with everything counted.
        yield strike if dice.plus else replace(strike, to_damage=damage_terms(strike, (strength,)))


def magic(item: Item | None) -> Terms:
    return nonzero(Modifier(item.plus, "Magic weapon", type="enhancement")) if item else ()


def quality(item: Item | None) -> Terms:
    """Return what a weapon adds to an attack roll, in anyone's hands."""
    words = item.name.lower().replace("(", " ").replace(")", " ").replace(",", " ") if item else ""
    is_masterwork = bool({"masterwork", "mwk"} & set(words.split()))
    return magic(item) or nonzero(
        Modifier(int(is_masterwork), "Masterwork", base_rules.B7, type="enhancement")
    )


def damage_terms(weapon: Strike, strength: Terms) -> Terms:
    """Return what a wielder's Strength and the weapon's magic add to its damage."""
    bonus = total(strength)
    if weapon.is_aimed:
        drawn = weapon_tables.strength_in_a_shot(weapon.name, bonus, bonus)
        return nonzero(Modifier(drawn, "Strength", base_rules.B7), *magic(weapon.item))
    half = max(0, bonus // 2) if weapon.heft is Heft.TWO_HANDED else 0
    return nonzero(*strength, Modifier(half, "Two hands", base_rules.B3), *magic(weapon.item))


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
