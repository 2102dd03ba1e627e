"""What feats, race and a monk's training add, in D&D 3.5 and Pathfinder (E9 to E13)."""

from collections.abc import Collection

from py_rules.engine.bands import by_ending
from py_rules.engine.citations import Rule
from py_rules.engine.fields import Values, folded
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.games.d20 import effect_rules as rules
from py_rules.games.d20.combatant import Combatant, Heft, Strike, Terms
from py_rules.games.d20.tables import ability_modifier
from py_rules.sheets import sheet
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.training import Training

TRAIT_FEATS = (
    "Agile Maneuvers", "Combat Casting", "Defensive Combat Training", "Powerful Build",
    "Stability", "Weapon Finesse",
)  # fmt: skip
POWERFUL_BUILD = Modifier(4, "Powerful Build", rules.E9)

_STABILITY = Modifier(4, "Stability", rules.E10, type="racial")
_FOCUS = Modifier(1, "Weapon Focus", rules.E16)
_SHIELD_PENALTY = 2
_NIMBLE_WEAPONS = dict.fromkeys(("rapier", "spiked chain", "whip"), True)
_DWARVES = {"dwarf", "dwarven", "duergar"}


def read_stability(reader: SheetReader, training: Training, feats: Collection[str]) -> Terms:
    # A character's name says nothing about their race.
    name = sheet.NAME.get(reader.sheet) if training.hit_dice else ""
    race = reader.given(sheet.RACE) or name
    words = f"{race} {training.character_class}".lower().replace(",", " ").split()
    return (_STABILITY,) if "Stability" in feats or _DWARVES.intersection(words) else ()


def read_monk_armor(reader: SheetReader, level: int, levels_per_point: int) -> Terms:
    if reader.given(sheet.ARMOR) not in {None, "none"} or reader.given(sheet.SHIELD):
        return ()
    wisdom = ability_modifier(reader.estimate(sheet.WISDOM, 10, "average"))
    return nonzero(
        Modifier(max(0, wisdom), "Monk: Wisdom", rules.E11),
        Modifier(level // levels_per_point, "Monk: level", rules.E11),
    )


def focused_weapons(values: Values) -> frozenset[str]:
    """Return what each Weapon Focus among a sheet's feats is for, with its spelling folded."""
    feats = (each.partition("(") for each in sheet.FEATS.find(values) or ())
    spelled = (folded(name).removesuffix("b") + folded(rest) for name, _, rest in feats)
    chosen = (
        each.removeprefix("weaponfocus") for each in spelled if each.startswith("weaponfocus")
    )
    return frozenset(filter(None, chosen))


def focus(chosen: Collection[str], weapon: str) -> Terms:
    name = folded(weapon).removesuffix("s") if chosen else ""
    return (_FOCUS,) if any(name.endswith(each.removesuffix("s")) for each in chosen) else ()


def can_finesse(strike: Strike) -> bool:
    return strike.heft is Heft.LIGHT or bool(by_ending(_NIMBLE_WEAPONS, strike.name))


def finesse_term(strength: int, dexterity: int, *, has_shield: bool) -> Terms:
    """Return what Weapon Finesse adds to a roll that has Strength in it, given both modifiers."""
    gain = dexterity - strength - (_SHIELD_PENALTY if has_shield else 0)
    return nonzero(Modifier(max(0, gain), "Weapon Finesse: Dexterity over Strength", rules.E13))


def without_finesse(terms: Terms) -> Terms:
    return tuple(each for each in terms if each.rule is not rules.E13)


def size_advantage(fighter: Combatant, foe: Combatant, rule: Rule) -> Terms:
    """Return the 4 for each size that the larger side adds to a disarm or a sunder."""
    steps = max(0, fighter.opposed_size - foe.opposed_size)
    build = (POWERFUL_BUILD,) if steps and fighter.has_powerful_build else ()
    return nonzero(Modifier(4 * (steps - len(build)), "Larger", rule), *build)
