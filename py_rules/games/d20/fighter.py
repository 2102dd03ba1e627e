"""A fighter's D&D 3.5 numbers."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Values, folded
from py_rules.engine.modifiers import Modifier, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.state import Source
from py_rules.games.corrections import D20_MONKS, D20_TRAITS, D20_WEAPONS, WEAPON_FOCUS
from py_rules.games.d20 import base_rules, traits
from py_rules.games.d20 import tables as d20
from py_rules.games.d20.changes import UNCHANGED, Changes
from py_rules.games.d20.combatant import Combatant, Strike, Terms, read_frame
from py_rules.games.d20.effect_rules import E16
from py_rules.games.d20.item_tables import Gear, read_gear
from py_rules.games.d20.strikes import (
    AS_GIVEN,
    damage_terms,
    quality,
    read_natural,
    read_rake,
    read_weapons,
)
from py_rules.sheets import sheet
from py_rules.sheets.armor import ArmorClass, stated_armor_class
from py_rules.sheets.body import read_body, read_legs
from py_rules.sheets.creatures import Build, size_from
from py_rules.sheets.reader import SheetReader, showing
from py_rules.sheets.training import Training, basics, read_training

FEATS = (
    "Improved Grapple", "Improved Grab", "Improved Disarm", "Improved Unarmed Strike",
    "Greater Grapple", "Greater Disarm",
    *traits.TRAIT_FEATS,
)  # fmt: skip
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
    escape_artist: Terms
    climb: Terms
    concentration: Terms
    rake: Strike | None
    rakes: int
    glue_dc: int | None
    """The DC of the adhesive that catches a weapon."""
    scores: tuple[tuple[str, int], ...]
    """Its Strength, Dexterity and Constitution by name, with no effect on and nothing lost."""
    is_pathfinder: bool
    focused: frozenset[str]
    """What it has Weapon Focus with."""
    gains_from_taken_weapons: bool
    """Whether another's weapon keeps its own bonuses in its hands, as it did not in old logs."""
    has_locked_gauntlet: bool
    legs: int
    gear: tuple[Gear, ...]
    """What can be sundered, besides its weapons."""
    level: int
    """It is 0 for a monster."""
    hit_dice: int
    stability: Terms
    """What it has against a bull rush or a trip for being a dwarf."""
    monk_armor: Terms
    moves_freely: bool
    grease: Terms
    changes: Changes
    """Its scores, size, attacks and bonuses have these in them already. Its two ACs do not."""

    @property
    def fists_are_weapons(self) -> bool:
        return self.is_monk or "Improved Unarmed Strike" in self.feats

    @property
    def has_powerful_build(self) -> bool:
        return "Powerful Build" in self.feats

    @property
    def locks_its_weapon(self) -> bool:
        return self.has_locked_gauntlet

    @property
    def dead_at(self) -> int:
        return -dict(self.scores)["constitution"] if self.is_pathfinder else -10

    @property
    def aim(self) -> Terms:
        """The attack bonus of a shot or a throw."""
        return _aim(self.base_attack, self.dexterity_terms, self.body.size)

    @property
    def grab_focus(self) -> Terms:
        return traits.focus(self.focused, "grapple")

    @property
    def strength_terms(self) -> Terms:
        modifier = d20.ability_modifier(self.body.strength.score)
        return _itemised(modifier, "Strength", self.changes.strength)

    @property
    def dexterity_terms(self) -> Terms:
        return _itemised(d20.ability_modifier(self.dexterity), "Dexterity", self.changes.dexterity)

    @property
    def size_terms(self) -> Terms:
        """The size modifier of an opposed check in D&D 3.5."""
        size = _itemised(d20.size_to_grapple(self.body.size), "Size", self.changes.size_to_grapple)
        return (*size, traits.POWERFUL_BUILD) if self.has_powerful_build else size

    def finesse(self, strike: Strike) -> Terms:
        """Return what Weapon Finesse adds to an attack that is worked out with Strength."""
        if "Weapon Finesse" not in self.feats or not traits.can_finesse(strike):
            return ()
        strength, dexterity = total(self.strength_terms), total(self.dexterity_terms)
        return traits.finesse_term(strength, dexterity, has_shield=self.has_shield)

    def to_hit_with(self, weapon: Strike) -> Terms:
        bare = (
            each for each in traits.without_finesse(self.unarmed.to_hit) if each.rule is not E16
        )
        skill = self.aim if weapon.is_aimed else (*bare, *self.finesse(weapon))
        own = quality(weapon.item) if self.gains_from_taken_weapons else ()
        return (*skill, *own, *traits.focus(self.focused, weapon.name))

    def borrowing(self, weapon: Strike) -> Strike:
        plain = super().borrowing(weapon)
        if not self.gains_from_taken_weapons:
            return plain
        return replace(plain, to_damage=damage_terms(weapon, plain.to_damage))


def _aim(base_attack: int, dexterity: Terms, size: str) -> Terms:
    by_size = Modifier(d20.size_to_ac(size), "Size", base_rules.B2, type="size")
    return (Modifier(base_attack, "Base attack", base_rules.B2), *nonzero(*dexterity, by_size))


def _itemised(modifier: int, label: str, changes: Terms) -> Terms:
    return nonzero(Modifier(modifier - total(changes), label), *changes)


def d20_fighter(
    values: Values, fighter_id: str, side: str, options: Values | None = None
) -> D20Fighter:
    reader = SheetReader(values)
    fighter = read_d20(reader, fighter_id, side, options or {})
    return replace(fighter, stats=showing(reader.stats.values(), *_ON_THE_CARD))


def read_d20(
    reader: SheetReader, fighter_id: str, side: str, options: Values, *, is_pathfinder: bool = False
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
    counts_traits = D20_TRAITS.applies_to_fighter(options)
    if not counts_traits:
        feats -= set(traits.TRAIT_FEATS)
    if is_pathfinder:
        feats -= {"Powerful Build"}
    computed = (
        base,
        *nonzero(
            strength,
            Modifier(d20.size_to_grapple(body.size), "Size", base_rules.B1, type="size"),
            Modifier(4 * ("Improved Grapple" in feats), "Improved Grapple", base_rules.B5),
        ),
        *([traits.POWERFUL_BUILD] if "Powerful Build" in feats else []),
    )
    grapple = _read_grapple(reader, computed)
    is_monk = training.character_class == "monk"
    fist, monk_armor = _read_monk(reader, training, body, options, 4 if is_pathfinder else 5)
    untrained = d20.ability_modifier(dexterity)
    armor_class, touch_ac = _read_armor(reader, body, untrained + total(monk_armor))
    escape_artist = reader.estimate(sheet.ESCAPE_ARTIST_BONUS, untrained, "Dexterity alone")
    climb = reader.estimate(sheet.CLIMB, strength.value, "Strength alone")
    frame = read_frame(reader, body, training.character_class)
    levels = int(training.hit_dice.count) if training.hit_dice else training.level
    likely = (levels + 3) * frame["casts_spells"]
    concentration = reader.estimate(sheet.CONCENTRATION, likely, "a caster's level plus 3")
    natural = tuple(read_natural(reader, melee, grabs="Improved Grab" in feats))
    glues = (each.natural.adhesive_dc for each in natural if each.natural)
    aim = _aim(base_attack, (Modifier(untrained, "Dexterity"),), body.size)
    has_focus = WEAPON_FOCUS.applies_to_fighter(options)
    fighter = D20Fighter(
        **basics(reader, training, fighter_id, side),
        **frame,
        base_attack=base_attack,
        grapple=grapple,
        touch_attack=melee,
        armor_class=armor_class,
        touch_ac=touch_ac,
        dexterity=dexterity,
        weapons=tuple(read_weapons(reader, body, melee, strength, aim, options)),
        natural=natural,
        unarmed=Strike("unarmed strike", melee, fist, nonzero(strength)),
        feats=feats,
        is_monk=is_monk,
        escape_artist=(Modifier(escape_artist, "Escape Artist"),),
        climb=(Modifier(climb, "Climb"),),
        concentration=(Modifier(concentration, "Concentration"),),
        rake=read_rake(reader, melee),
        rakes=reader.given(sheet.RAKE_COUNT) or 2,
        glue_dc=next(filter(None, glues), None),
        scores=(
            ("strength", body.strength.score),
            ("dexterity", dexterity),
            ("constitution", frame["constitution"]),
        ),
        is_pathfinder=is_pathfinder,
        gains_from_taken_weapons=D20_WEAPONS.applies_to_fighter(options),
        focused=traits.focused_weapons(reader.sheet) if has_focus else frozenset(),
        has_locked_gauntlet=reader.given(sheet.SECURED) == "locked",
        legs=read_legs(reader, body),
        gear=tuple(read_gear(reader, body.size)),
        grabs_up_to=reader.derive(
            sheet.GRABS_UP_TO,
            size_from(body.size, 0 if is_pathfinder else -1),
            "its own size" if is_pathfinder else "one size smaller than itself",
        ),
        level=training.level,
        hit_dice=max(1, levels),
        stability=traits.read_stability(reader, training, feats),
        monk_armor=monk_armor,
        moves_freely=counts_traits and bool(reader.given(sheet.FREE_ACTION)),
        grease=(),
        changes=UNCHANGED,
        stats=(),
    )
    return _with_feats(fighter) if "Weapon Finesse" in feats or fighter.focused else fighter


def _with_feats(fighter: D20Fighter) -> D20Fighter:
    def finessed(strike: Strike) -> Strike:
        to_hit, gain = strike.to_hit, fighter.finesse(strike)
        # A printed bonus has both feats in it. Finesse is set apart, since effects change it.
        if to_hit[0].label != AS_GIVEN:
            to_hit += traits.focus(fighter.focused, strike.name)
        elif gain:
            to_hit = (Modifier(total(to_hit) - total(gain), f"{AS_GIVEN}, less Weapon Finesse"),)
        return replace(strike, to_hit=to_hit + gain)

    return replace(
        fighter,
        touch_attack=fighter.touch_attack + fighter.finesse(fighter.unarmed),
        unarmed=finessed(fighter.unarmed),
        weapons=tuple(map(finessed, fighter.weapons)),
        natural=tuple(map(finessed, fighter.natural)),
        rake=fighter.rake and finessed(fighter.rake),
    )


def _read_monk(
    reader: SheetReader, training: Training, body: Build, options: Values, levels_per_point: int
) -> tuple[Dice, Terms]:
    """Return anyone's unarmed damage, and what being a monk adds to their AC."""
    level = training.level if training.character_class == "monk" else 0
    if not level:
        return d20.unarmed_damage(body.size, 0), ()
    if not D20_MONKS.applies_to_fighter(options):
        return d20.unarmed_damage("medium", level), ()
    armor = traits.read_monk_armor(reader, level, levels_per_point)
    return d20.unarmed_damage(body.size, level), armor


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


def _read_armor(reader: SheetReader, body: Build, agility: int) -> tuple[int, int]:
    """Return AC and touch AC. `agility` is the Dexterity modifier, with a monk's bonus."""
    touch_ac = reader.derive(
        sheet.TOUCH_AC,
        10 + agility + d20.size_to_ac(body.size) + (reader.given(sheet.PROTECTION) or 0),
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
