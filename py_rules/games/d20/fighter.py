"""A fighter's D&D 3.5 numbers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values, folded
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.state import Source, Stat
from py_rules.games.d20 import base_rules
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.combatant import (
    Combatant,
    Heft,
    Strike,
    carried_weapons,
    read_frame,
    size_from,
)
from py_rules.games.d20.item_tables import Gear, read_gear
from py_rules.sheets import sheet
from py_rules.sheets.armor import ArmorClass, stated_armor_class
from py_rules.sheets.body import read_attacks, read_body, read_legs
from py_rules.sheets.creatures import Build
from py_rules.sheets.reader import SheetReader, showing
from py_rules.sheets.training import Training, basics, read_training
from py_rules.sheets.weapons import OnHit

FEATS = (
    *("Improved Grapple", "Improved Grab", "Improved Disarm", "Improved Unarmed Strike"),
    *("Greater Grapple", "Greater Disarm"),
)
_MANEUVERS = (
    "Trip",
    "Bull Rush",
    "Overrun",
    "Sunder",
    "Dirty Trick",
    "Drag",
    "Reposition",
    "Steal",
)
MANEUVER_FEATS = tuple(f"{rank} {each}" for rank in ("Improved", "Greater") for each in _MANEUVERS)
_ON_THE_CARD = (
    sheet.SIZE,
    sheet.BASE_ATTACK,
    sheet.GRAPPLE_BONUS,
    sheet.ASCENDING_AC,
    sheet.TOUCH_AC,
    sheet.WEAPON,
)


@dataclass(frozen=True, eq=False)
class D20Fighter(Combatant):
    base_attack: int
    grapple: tuple[Modifier, ...]
    touch_attack: tuple[Modifier, ...]
    touch_ac: int
    feats: frozenset[str]
    """Those of `FEATS` and `MANEUVER_FEATS` that it has."""
    is_monk: bool
    escape_artist: Modifier
    climb: Modifier
    concentration: Modifier
    rake: Strike | None
    has_locked_gauntlet: bool
    legs: int
    gear: tuple[Gear, ...]
    """What can be sundered, besides its weapons."""

    @property
    def fists_are_weapons(self) -> bool:
        return self.is_monk or "Improved Unarmed Strike" in self.feats


def d20_fighter(values: Values, fighter_id: str, side: str) -> D20Fighter:
    reader = SheetReader(values)
    fighter = read_d20(reader, fighter_id, side)
    return replace(fighter, stats=showing(reader.stats.values(), *_ON_THE_CARD))


def read_d20(
    reader: SheetReader, fighter_id: str, side: str, *, grabs_own_size: bool = False
) -> D20Fighter:
    """Read a fighter, and leave its stats in the reader for a game to add to."""
    training = read_training(reader)
    body = read_body(reader, training.hit_dice)
    reader.record(replace(reader.stats[sheet.SIZE.name], brief=body.size.capitalize()))
    strength = Modifier(d20.ability_modifier(body.strength.score), "Strength", base_rules.B1)
    dexterity = reader.estimate(sheet.DEXTERITY, 10, "average")
    base_attack = _read_base_attack(reader, training)
    base = Modifier(base_attack, "Base attack", base_rules.B1)
    size = Modifier(d20.size_to_ac(body.size), "Size", base_rules.B2, type="size")
    melee = (base, *nonzero(strength, size))
    feats = frozenset(grappling_feats(reader.given(sheet.FEATS) or ()))
    computed = (
        base,
        *nonzero(
            strength,
            Modifier(d20.size_to_grapple(body.size), "Size", base_rules.B1, type="size"),
            Modifier(4 * ("Improved Grapple" in feats), "Improved Grapple", base_rules.B5),
        ),
    )
    grapple = _read_grapple(reader, computed)
    is_monk = training.character_class == "monk"
    fist = d20.unarmed_damage(body.size, training.level * is_monk)
    armor_class, touch_ac = _read_armor(reader, body, d20.ability_modifier(dexterity))
    untrained = d20.ability_modifier(dexterity)
    escape_artist = reader.estimate(sheet.ESCAPE_ARTIST_BONUS, untrained, "Dexterity alone")
    climb = reader.estimate(sheet.CLIMB, strength.value, "Strength alone")
    frame = read_frame(reader, body, training.character_class)
    levels = int(training.hit_dice.count) if training.hit_dice else training.level
    likely = (levels + 3) * frame["casts_spells"]
    concentration = reader.estimate(sheet.CONCENTRATION, likely, "a caster's level plus 3")
    return D20Fighter(
        **basics(reader, training, fighter_id, side),
        **frame,
        base_attack=base_attack,
        grapple=grapple,
        touch_attack=melee,
        armor_class=armor_class,
        touch_ac=touch_ac,
        dexterity=dexterity,
        weapons=tuple(_read_weapons(reader, body, melee, strength)),
        natural=tuple(_read_natural(reader, melee, grabs="Improved Grab" in feats)),
        unarmed=Strike("unarmed strike", melee, fist, nonzero(strength)),
        feats=feats,
        is_monk=is_monk,
        escape_artist=Modifier(escape_artist, "Escape Artist"),
        climb=Modifier(climb, "Climb"),
        concentration=Modifier(concentration, "Concentration"),
        rake=_read_rake(reader, melee),
        has_locked_gauntlet=reader.given(sheet.SECURED) == "locked",
        legs=read_legs(reader, body),
        gear=tuple(read_gear(reader, body.size)),
        grabs_up_to=reader.derive(
            sheet.GRABS_UP_TO,
            size_from(body.size, 0 if grabs_own_size else -1),
            "its own size" if grabs_own_size else "one size smaller than itself",
        ),
        stats=(),
    )


def computed_grapple(values: Values) -> int | None:
    """Return the grapple bonus by the rules, if the sheet gives all that it rests on."""
    needed = (sheet.BASE_ATTACK.name, sheet.STRENGTH.name, sheet.SIZE.name)
    if any(name not in values for name in needed):
        return None
    parts = {name: values.get(name) for name in (sheet.NAME.name, sheet.FEATS.name, *needed)}
    return total(d20_fighter(parts, "", "a").grapple)


def grappling_feats(names: Sequence[str]) -> list[str]:
    """Return the feats that the rules use, however they are marked: `Improved Grab (Ex)`."""
    spelled = [folded(name[:80]) for name in names]
    found = [feat for feat in FEATS if any(each.startswith(folded(feat)) for each in spelled)]
    # These match whole, since Improved Stealth is not Improved Steal. A `B` marks a bonus feat.
    whole = {folded(name[:80].partition("(")[0]).removesuffix("b") for name in names}
    return found + [feat for feat in MANEUVER_FEATS if folded(feat) in whole]


def _read_base_attack(reader: SheetReader, training: Training) -> int:
    def brief(value: int) -> str:
        return f"base {signed(value)}"

    if training.hit_dice:
        likely = int(0.75 * training.hit_dice.count)
        return reader.estimate(sheet.BASE_ATTACK, likely, "three quarters of its Hit Dice", brief)
    from_table = d20.base_attack(training.character_class, training.level)
    return training.derive(reader, sheet.BASE_ATTACK, from_table, brief)


def _read_grapple(reader: SheetReader, terms: tuple[Modifier, ...]) -> tuple[Modifier, ...]:
    computed = total(terms)
    bonus = reader.derive(
        sheet.GRAPPLE_BONUS,
        computed,
        "base attack, Strength and size",
        lambda value: f"grapple {signed(value)}",
        from_estimate=reader.is_estimated(sheet.BASE_ATTACK, sheet.STRENGTH),
    )
    if bonus == computed:
        return terms
    if not reader.is_estimated(sheet.BASE_ATTACK, sheet.STRENGTH):
        why = f"base attack, Strength, size and feats give {signed(computed)}"
        brief = f"grapple {signed(bonus)} (by the rules {signed(computed)})"
        reader.record(replace(reader.stats[sheet.GRAPPLE_BONUS.name], why=why, brief=brief))
    return (Modifier(bonus, "Grapple bonus, as given", base_rules.B1),)


def _read_armor(reader: SheetReader, body: Build, dexterity: int) -> tuple[int, int]:
    touch_ac = reader.derive(
        sheet.TOUCH_AC,
        10 + dexterity + d20.size_to_ac(body.size) + (reader.given(sheet.PROTECTION) or 0),
        "from Dexterity and size",
        "touch {}".format,
        from_estimate=reader.is_estimated(sheet.DEXTERITY),
    )
    worn = d20.ARMOR_BONUS[reader.given(sheet.ARMOR) or "none"]
    worn += (reader.given(sheet.ARMOR_PLUS) or 0) + 2 * bool(reader.given(sheet.SHIELD))
    likely = ArmorClass(touch_ac + worn, Source.ESTIMATED, "touch AC plus armor")
    found = stated_armor_class(reader, ascending=True) or likely
    reader.record(found.as_stat(sheet.ASCENDING_AC))
    return found.value, touch_ac


def _read_weapons(
    reader: SheetReader, body: Build, melee: tuple[Modifier, ...], strength: Modifier
) -> Iterator[Strike]:
    for index, item in enumerate(carried_weapons(reader)):
        listed = d20.weapon(item.name)
        dice, two_handed = listed or (Dice(1, 6), False)
        dice, two_handed = item.dice or dice, two_handed or item.sounds_two_handed
        is_light = d20.is_light(item.name)
        if index == 0 and reader.given(sheet.WEAPON) is not None:
            is_light = reader.derive(sheet.LIGHT_WEAPON, is_light, "from the weapon table")
            two_handed = reader.derive(sheet.TWO_HANDED, two_handed, "from the weapon table")
            is_known = item.dice or (listed and body.size == "medium")
            source = Source.GIVEN if is_known else Source.ESTIMATED
            why = "write its dice after its name to change them"
            reader.record(Stat(sheet.WEAPON.name, item.text, source, why, f"{item.name} {dice}"))
        magic = Modifier(item.plus, "Magic weapon", type="enhancement")
        extra = Modifier(max(0, strength.value // 2) * two_handed, "Two hands", base_rules.B3)
        # Dice written with a plus are as a stat block prints them, with everything counted.
        to_damage = () if dice.plus else nonzero(strength, extra, magic)
        heft = Heft.TWO_HANDED if two_handed else Heft.LIGHT if is_light else Heft.ONE_HANDED
        yield Strike(item.name, melee + nonzero(magic), dice, to_damage, heft=heft, item=item)


def _read_rake(reader: SheetReader, melee: tuple[Modifier, ...]) -> Strike | None:
    dice, bonus = reader.given(sheet.RAKE), reader.given(sheet.RAKE_BONUS)
    to_hit = melee if bonus is None else (Modifier(bonus, "Attack bonus, as given"),)
    return Strike("rake", to_hit, dice) if dice else None


def _read_natural(
    reader: SheetReader, melee: tuple[Modifier, ...], *, grabs: bool
) -> Iterator[Strike]:
    """Improved Grab among the feats marks the first attack, if no attack is marked."""
    attacks = read_attacks(reader)
    if grabs and attacks and all(each.hold is OnHit.NONE for each in attacks):
        attacks = (replace(attacks[0], hold=OnHit.GRABS), *attacks[1:])
    for index, attack in enumerate(attacks):
        to_hit = melee + nonzero(Modifier(-5 * (index > 0), "Secondary attack", base_rules.B2))
        if attack.bonus is not None:
            to_hit = (Modifier(attack.bonus, "Attack bonus, as given"),)
        yield Strike(attack.name, to_hit, attack.damage, natural=attack)
