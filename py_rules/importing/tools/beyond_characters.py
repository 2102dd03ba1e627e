"""A character from D&D Beyond. The file holds no totals, so they are worked out from its parts."""

from collections.abc import Iterator
from functools import cached_property

from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e import tables as fifth
from py_rules.importing.actors.document import Document
from py_rules.importing.reading.blows import Trait, dice_in, put_weapons, weapon_text
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.features import put_features
from py_rules.importing.reading.fifth.scores import (
    BONUSES,
    SCORES,
    put_immunities,
    put_resistances,
    put_scores,
)
from py_rules.importing.reading.measures import read_length, read_weight
from py_rules.importing.reading.old_school import armor_named
from py_rules.importing.tools.beyond_monsters import SIZES, STATS
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import ABILITIES

_NAMES = dict(zip(STATS.values(), ABILITIES, strict=True))
_LIGHT, _MEDIUM, _HEAVY, _SHIELD = 1, 2, 3, 4
_RANGED = 2
_OWN_ARMOR_CLASS, _OWN_ARMOR_BONUSES = {1}, {2, 3}
_OWN_ROLLS = {*range(23, 28), *range(38, 42)}
"""The kinds of value with which a player adjusts a skill or a save."""
_SHARES = {"half-proficiency": 0.5, "proficiency": 1, "expertise": 2}
_HIGHEST_SCORE = 20


class _Character:
    def __init__(self, entry: Document) -> None:
        self.entry = entry
        self.classes = [(each, each.whole("level") or 1) for each in entry.entries("classes")[:20]]
        self.level = sum(level for _, level in self.classes)
        self.equipped = [each for each in entry.entries("inventory") if each.at("equipped") is True]

    @cached_property
    def modifiers(self) -> list[Document]:
        """Those that apply now. An item must be equipped, and perhaps attuned."""
        groups = ("race", "class", "background", "feat")
        own = (each for group in groups for each in self.entry.entries(f"modifiers.{group}"))
        granted = (
            modifier
            for item in self.equipped
            if item.at("isAttuned") is True or item.at("definition.canAttune") is not True
            for modifier in item.entries("definition.grantedModifiers")
        )
        return [*filter(self._is_gained, own), *granted]

    @cached_property
    def _features(self) -> dict[int | None, tuple[Document, Document, int]]:
        """By its id, each class feature with its class and the level in that class."""
        return {
            feature.whole("definition.id"): (feature, each, level)
            for each, level in self.classes
            for feature in each.entries("classFeatures")
        }

    def _is_gained(self, modifier: Document) -> bool:
        source = modifier.whole("componentId")
        if source is None or source not in self._features:
            return True
        feature, of_class, level = self._features[source]
        is_second_class = len(self.classes) > 1 and of_class.at("isStartingClass") is False
        is_withheld = is_second_class and modifier.at("availableToMulticlass") is False
        return not is_withheld and (feature.whole("definition.requiredLevel") or 0) <= level

    def of(self, kind: str, *names: str) -> list[Document]:
        """Return the modifiers of a kind: all of them, or those for the named things."""
        same = (each for each in self.modifiers if each.at("type") == kind)
        return [each for each in same if not names or each.text("subType") in names]

    def bonus(self, *names: str) -> int:
        """Add up the bonuses that hold at all times."""
        always = (each for each in self.of("bonus", *names) if not each.text("restriction"))
        return sum(map(self.value, always))

    def value(self, modifier: Document) -> int:
        """Return a modifier's own number, plus that of any ability that it names."""
        stat = STATS.get(modifier.whole("statId") or 0)
        return _number(modifier) + (self.modifier(stat) if stat else 0)

    @cached_property
    def scores(self) -> dict[str, int]:
        return {key: self._score(stat, f"{_NAMES[key]}-score") for stat, key in STATS.items()}

    def _score(self, stat: int, name: str) -> int:
        base, extra, override = (
            next(
                (e.whole("value") for e in self.entry.entries(path) if e.whole("id") == stat), None
            )
            for path in ("stats", "bonusStats", "overrideStats")
        )
        raisers = self.of("bonus", "ability-score-maximum")
        most = _HIGHEST_SCORE + sum(
            _number(each) for each in raisers if each.whole("statId") == stat
        )
        raised = (base or 10) + sum(map(_number, self.of("bonus", name)))
        score = min(raised, max(most, base or 0)) + (extra or 0)
        return override or max([score, *map(_number, self.of("set", name))])

    def modifier(self, ability: str) -> int:
        return ability_modifier(self.scores[ability])

    def own_values(self, kinds: set[int]) -> list[int]:
        """Return what the player has typed into the sheet's boxes of these kinds."""
        values = self.entry.entries("characterValues")
        typed = (each.whole("value") for each in values if each.whole("typeId") in kinds)
        return [each for each in typed if each is not None]

    def hit_points(self) -> int:
        each_level = sum(
            _number(each) * self._level_for(each)
            for each in self.of("bonus", "hit-points-per-level")
        )
        rolled = (self.entry.whole("baseHitPoints") or 0) + self.modifier("con") * self.level
        extra = self.entry.whole("bonusHitPoints") or 0
        return self.entry.whole("overrideHitPoints") or rolled + each_level + extra

    def _level_for(self, modifier: Document) -> int:
        source = modifier.whole("componentId")
        return self._features[source][2] if source and source in self._features else self.level

    def worn(self, *kinds: int) -> Document | None:
        items = (Document(each.at("definition")) for each in self.equipped)
        fitting = (each for each in items if each.whole("armorTypeId") in kinds)
        return max(fitting, key=lambda each: each.whole("armorClass") or 0, default=None)

    def armor_class(self) -> int:
        armor, shield = self.worn(_LIGHT, _MEDIUM, _HEAVY), self.worn(_SHIELD)
        dexterity = self.modifier("dex")
        if armor:
            most = max([2, *map(_number, self.of("set", "ac-max-dex-armored-modifier"))])
            counted = {_MEDIUM: min(dexterity, most), _HEAVY: 0}
            total = (armor.whole("armorClass") or 10) + self.bonus("armored-armor-class")
            total += counted.get(armor.whole("armorTypeId") or 0, dexterity)
        else:
            # A monk's Wisdom counts only without a shield.
            ways = self.of("set", "unarmored-armor-class")
            ways = [
                each
                for each in ways
                if not (shield and STATS.get(each.whole("statId") or 0) == "wis")
            ]
            total = 10 + max([0, *map(self.value, ways)]) + self.bonus("unarmored-armor-class")
            total += 0 if self.of("ignore", "unarmored-dex-ac-bonus") else dexterity
        total += (shield.whole("armorClass") or 2) if shield else 0
        total += self.bonus("armor-class") + sum(self.own_values(_OWN_ARMOR_BONUSES))
        return next(iter(self.own_values(_OWN_ARMOR_CLASS)), total)

    def roll(self, key: str, ability: str) -> int:
        """Return the bonus of a skill or a save."""
        name = _NAMES[ability]
        if key in SCORES:
            names = [f"{name}-saving-throws", "saving-throws"]
        else:
            names = [key, f"{name}-ability-checks", "ability-checks"]
        share = max((part for kind, part in _SHARES.items() if self.of(kind, *names)), default=0)
        trained = int(share * fifth.proficiency(self.level))
        return self.modifier(ability) + trained + self.bonus(*names)

    def features(self) -> Iterator[Trait]:
        gained = (
            feature
            for each, level in self.classes
            for feature in each.entries("classFeatures")
            if (feature.whole("definition.requiredLevel") or 0) <= level
        )
        lists = ("feats", "options.class", "options.race", "race.racialTraits")
        for each in (*(each for path in lists for each in self.entry.entries(path)), *gained):
            if each.at("definition.hideInSheet") is not True and each.text("definition.name"):
                yield Trait(each.text("definition.name"), each.long_text("definition.description"))


def _number(modifier: Document) -> int:
    return modifier.whole("value") or modifier.whole("fixedValue") or 0


def is_character(entry: Document) -> bool:
    return entry.at("baseHitPoints") is not None and bool(entry.entries("stats"))


def read_character(entry: Document) -> Draft:
    character, draft = _Character(entry), Draft(entry.name)
    _put_training(draft, character)
    full = character.hit_points()
    draft.put_health(full - (entry.whole("removedHitPoints") or 0), full)
    bonuses = {key: character.roll(key, ability) for key, (_, ability) in BONUSES.items()}
    # Where a file names no trained save, the class gives them.
    if not character.of("proficiency", *(f"{name}-saving-throws" for name in ABILITIES)):
        bonuses = {key: bonus for key, bonus in bonuses.items() if key not in SCORES}
    put_scores(draft, character.scores, bonuses)
    if character.own_values(_OWN_ROLLS):
        draft.note("Adjustments typed into its skills and saves are not read.")
    _put_body(draft, character)
    _put_gear(draft, character)
    immune, resistant, vulnerable = (
        " ".join(
            each.text("subType") for each in character.of(kind) if not each.text("restriction")
        )
        for kind in ("immunity", "resistance", "vulnerability")
    )
    put_immunities(draft, immune)
    put_resistances(draft, immune=immune, resistant=resistant, vulnerable=vulnerable)
    casts_spells = any(each.entries("spells") for each in entry.entries("classSpells"))
    put_features(draft, character.features(), casts_spells=casts_spells)
    if entry.entries("creatures"):
        draft.note("The creatures on its sheet, such as a familiar, are not read.")
    return draft


def _put_training(draft: Draft, character: _Character) -> None:
    """Store the class and level, and any training that those two would not give."""
    draft.put_classes([(each.text("definition.name"), level) for each, level in character.classes])
    name = draft.get(sheet.CLASS) or ""
    level = draft.get(sheet.LEVEL) or 1
    if fifth.proficiency(character.level) != fifth.proficiency(level):
        draft.put(sheet.PROFICIENCY, fifth.proficiency(character.level), f"level {character.level}")
    attacks = 1 + max([0, *map(_number, character.of("set", "extra-attacks"))])
    # An artificer is taken as a fighter, but does not attack as often as one.
    is_named = any(each.text("definition.name").lower() == name for each, _ in character.classes)
    usual = fifth.attacks_per_action(name, level)
    if attacks > usual or (attacks < usual and not is_named):
        draft.put(sheet.ATTACKS_PER_ACTION, attacks)


def _put_body(draft: Draft, character: _Character) -> None:
    entry = character.entry
    chosen = (each.text("subType") for each in character.of("size", *SIZES.values()))
    size = next(chosen, SIZES.get(entry.whole("race.sizeId") or 0)) or entry.text("race.size")
    draft.put(sheet.RACE, entry.text("race.fullName"))
    draft.put(sheet.SIZE, size if size.lower() in SIZES.values() else None)
    draft.convert(sheet.HEIGHT, entry.at("height"), read_length)
    draft.convert(sheet.WEIGHT, entry.at("weight") or None, read_weight)
    if walk := entry.whole("race.weightSpeeds.normal.walk"):
        is_bare = not character.worn(_LIGHT, _MEDIUM, _HEAVY, _SHIELD)
        gains = character.of("bonus", "speed", *(["unarmored-movement"] if is_bare else ()))
        draft.put(sheet.SPEED, walk + sum(map(_number, gains)))


def _put_gear(draft: Draft, character: _Character) -> None:
    draft.put(sheet.ASCENDING_AC, character.armor_class(), "its armor, Dexterity and magic")
    draft.put(sheet.SHIELD, bool(character.worn(_SHIELD)) or None)
    if armor := character.worn(_LIGHT, _MEDIUM, _HEAVY):
        # A chain shirt is not the heavy armor that its name suggests.
        named = armor_named(armor.text("baseArmorName") or armor.name)
        draft.put(sheet.ARMOR, "scale" if armor.whole("armorTypeId") == _MEDIUM else named)
    items = (Document(each.at("definition")) for each in character.equipped)
    weapons = [each for each in items if each.at("filterType") == "Weapon"]
    melee = [each for each in weapons if each.whole("attackType") != _RANGED]
    put_weapons(draft, [_weapon(each) for each in melee or weapons])


def _weapon(item: Document) -> str:
    magic = (each for each in item.entries("grantedModifiers") if each.at("subType") == "magic")
    # A magic weapon has a name of its own, and its `type` says what it is.
    name = item.text("type") or item.name
    return weapon_text(name, dice_in(item.text("damage.diceString")), sum(map(_number, magic)))
