"""The D&D 5e system. A live actor has its totals, and an export's are worked out."""

from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.games.dnd5e import tables as fifth
from py_rules.importing.actors import defences
from py_rules.importing.actors.d20 import SIZE_NAMES
from py_rules.importing.actors.dnd5e_attacks import EQUIPPED, read_arms
from py_rules.importing.actors.dnd5e_text import modifier_of, proficiency_of
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import is_equipped, put_armor, put_build
from py_rules.importing.actors.system import (
    ANY_GAME,
    HealthPaths,
    System,
    SystemCheck,
    Wielded,
    contests,
)
from py_rules.importing.reading.blows import dice_in
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.scores import BONUSES, SCORES, put_immunities, put_scores
from py_rules.sheets import sheet

_HEALTH = HealthPaths(
    "system.attributes.hp.value",
    "system.attributes.hp.max",
    0,
    temporary="system.attributes.hp.temp",
    ceiling="system.attributes.hp.effectiveMax",
)
_ARMOR_CLASS, _PROFICIENCY = "system.attributes.ac.value", "system.attributes.prof"
_SPEEDS = ("system.attributes.movement.speeds.walk", "system.attributes.movement.walk")
_STORED_SPEEDS = tuple(f"_source.{each}" for each in _SPEEDS)
"""A grappled actor's live speed is 0, so these stand in for it."""
_BONUSES = {
    "athletics": ("skills.ath.total", "skills.ath.value"),
    "acrobatics": ("skills.acr.total", "skills.acr.value"),
    "str": ("abilities.str.save.value", "abilities.str.proficient"),
    "dex": ("abilities.dex.save.value", "abilities.dex.proficient"),
    "con": ("abilities.con.save.value", "abilities.con.proficient"),
}
"""For each: its live total, and how many times proficiency counts."""
_UNARMORED = {"unarmoredBarb": "con", "unarmoredMonk": "wis"}
_MODES = {
    "Athletics check": ("skills.ath.roll.mode", "abilities.str.check.roll.mode"),
    "Acrobatics check": ("skills.acr.roll.mode", "abilities.dex.check.roll.mode"),
    "Strength check": ("abilities.str.check.roll.mode",),
    "Strength save": ("abilities.str.save.roll.mode",),
    "Dexterity save": ("abilities.dex.save.roll.mode",),
    "Constitution save": ("abilities.con.save.roll.mode",),
    "Wisdom save": ("abilities.wis.save.roll.mode",),
}
"""Each of these is 1 for advantage, and −1 for disadvantage."""
_CHECKS = {
    "Athletics check": SystemCheck("skill", "ath", ("system.skills.ath.total",)),
    "Acrobatics check": SystemCheck("skill", "acr", ("system.skills.acr.total",)),
    "Strength check": SystemCheck("ability", "str", ("system.abilities.str.mod",)),
    "Strength save": SystemCheck("save", "str", ("system.abilities.str.save.value",)),
    "Dexterity save": SystemCheck("save", "dex", ("system.abilities.dex.save.value",)),
    "Constitution save": SystemCheck("save", "con", ("system.abilities.con.save.value",)),
    "Wisdom save": SystemCheck("save", "wis", ("system.abilities.wis.save.value",)),
}
_FORMULAS = {
    "system.bonuses.abilities.check": "ability checks",
    "system.bonuses.abilities.skill": "skill checks",
    "system.bonuses.abilities.save": "saves",
    "system.abilities.str.bonuses.check": "Strength checks",
    "system.abilities.dex.bonuses.check": "Dexterity checks",
    "system.abilities.str.bonuses.save": "Strength saves",
    "system.abilities.dex.bonuses.save": "Dexterity saves",
    "system.skills.ath.bonuses.check": "Athletics",
    "system.skills.acr.bonuses.check": "Acrobatics",
}
"""Bonuses that may hold dice, which no total includes."""
_FEATURES = {"flags.dnd5e.reliableTalent": "Reliable Talent", "flags.dnd5e.halflingLucky": "luck"}
_EXHAUSTION, _RULES = "system.attributes.exhaustion", "settings.rulesVersion"
_TRAITS = {"dr": 0.5, "di": 0, "dv": 2}


def _read(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    _read_training(actor, draft)
    size, race = actor.text("system.traits.size"), next(iter(actor.items("race")), Document(None))
    draft.put(sheet.SIZE, SIZE_NAMES.get(size, size))
    draft.put(sheet.RACE, race.name)
    speeds = (
        *map(actor.whole, (*_SPEEDS, *_STORED_SPEEDS)),
        *map(race.whole, ("system.movement.speeds.walk", "system.movement.walk")),
    )
    draft.put(sheet.SPEED, next(filter(None, speeds), None))
    _read_bonuses(actor, draft)
    put_immunities(draft, " ".join(actor.texts("system.traits.ci.value")))
    worn = [item for item in actor.items("equipment") if is_equipped(item, EQUIPPED)]
    put_armor(draft, worn)
    draft.put(sheet.ASCENDING_AC, actor.whole(_ARMOR_CLASS) or _armor_class(actor, draft, worn))
    put_build(actor, draft, "system.details.biography.value")
    _read_rolls(actor, draft)
    defences.put_resistances(draft, _resistances(actor))
    return read_arms(actor, draft)


def _read_training(actor: Document, draft: Draft) -> None:
    levels = [(item.name, item.whole("system.levels") or 1) for item in actor.items("class")]
    rank = actor.whole("system.details.cr") or 0
    if levels and actor.is_character:
        draft.put_classes(levels)
        rank = sum(level for _, level in levels)
    elif dice := dice_in(actor.text("system.attributes.hp.formula")):
        draft.put(sheet.HIT_DICE, dice.count)
    draft.put(sheet.PROFICIENCY, actor.whole(_PROFICIENCY) or fifth.proficiency(rank))


def _read_bonuses(actor: Document, draft: Draft) -> None:
    """Store a live actor's skills and saves, or those of an export that play cannot derive."""
    scores = {key: actor.whole(f"system.abilities.{key}.value") or None for key in SCORES}
    stored = {}
    for key, (_, trained) in _BONUSES.items():
        times = actor.at(f"system.{trained}")
        share = times if isinstance(times, int | float) and 0 <= times <= 2 else 0
        stored[key] = modifier_of(actor, BONUSES[key][1]) + int(proficiency_of(draft) * share)
    put_scores(draft, scores, stored)
    for key, (live, _) in _BONUSES.items():
        draft.put(BONUSES[key][0], actor.whole(f"system.{live}"))
    draft.put(sheet.WISDOM_SAVE, actor.whole(_CHECKS["Wisdom save"].bonus[0]))


def _read_rolls(actor: Document, draft: Draft) -> None:
    for field, sign in ((sheet.ADVANTAGE, 1), (sheet.DISADVANTAGE, -1)):
        modes = {
            name: [actor.whole(f"system.{p}") for p in paths] for name, paths in _MODES.items()
        }
        draft.put(field, [name for name, each in modes.items() if sign in each] or None)


def _left_out(actor: Document) -> list[str]:
    dice = ((dice_in(actor.text(path)), rolls) for path, rolls in _FORMULAS.items())
    found = [f"{each.bare} on {rolls}" for each, rolls in dice if each and each.count]
    found += [name for path, name in _FEATURES.items() if actor.at(path) is True]
    # The older rules' exhaustion gives disadvantage, which is counted.
    is_exhausted = actor.whole(_EXHAUSTION) and actor.at(_RULES) != "legacy"
    return [*found, "exhaustion"] if is_exhausted else found


def _resistances(actor: Document) -> Iterator[Json]:
    for trait, times in _TRAITS.items():
        types, bypasses = (actor.texts(f"system.traits.{trait}.{p}") for p in ("value", "bypasses"))
        yield from defences.scaled(types, times, unless_magic="mgc" in bypasses)


def _armor_class(actor: Document, draft: Draft, worn: list[Document]) -> int | None:
    """Return the armor class, or `None` for a custom formula, which is left to be estimated."""
    stored = Document(actor.at("system.attributes.ac"))
    if way := stored.text("calc"):
        return _calculated(actor, draft, worn, way)
    # Version 6 takes the best of a list of calculations, whose name is not certain.
    lists = (stored.texts(key) for key in stored.data) if isinstance(stored.data, dict) else ()
    ways = [way for each in lists for way in each] or [
        "natural" if stored.whole("flat") else "armored"
    ]
    figures = (_calculated(actor, draft, worn, way) for way in ways)
    return stored.whole("override") or max(filter(None, figures), default=None)


def _calculated(actor: Document, draft: Draft, worn: list[Document], way: str) -> int | None:
    dexterity = modifier_of(actor, "dex")
    shield = 2 if draft.get(sheet.SHIELD) else 0
    if way in {"flat", "natural"}:
        flat = actor.whole("system.attributes.ac.flat")
        return flat + shield if flat and way == "natural" else flat
    if way in _UNARMORED:
        return 10 + dexterity + modifier_of(actor, _UNARMORED[way]) + shield
    if way in {"mage", "draconic"}:
        return 13 + dexterity + shield
    if way not in {"default", "armored", "unarmored"}:
        return None
    most = {"light": dexterity, "medium": min(dexterity, 2), "heavy": 0}
    for item in worn:
        if (kind := item.text("system.type.value")) in most:
            return (item.whole("system.armor.value") or 10) + most[kind] + shield
    return 10 + dexterity + shield


DND5E = System(
    "dnd5e",
    grapple="dnd-5e",
    settings={
        "rulesVersion": {
            "legacy": {"dnd-5e": {"edition": "2014"}},
            "modern": {"dnd-5e": {"edition": "2024"}},
        }
    },
    contests=contests(ANY_GAME),
    live_paths=(
        *(_ARMOR_CLASS, _PROFICIENCY, *_SPEEDS, *_STORED_SPEEDS, _EXHAUSTION, _RULES),
        *(f"system.abilities.{each}.value" for each in ("str", "dex", "con")),
        *("system.traits.size", "system.traits.ci.value", *_FORMULAS, *_FEATURES),
        *(f"system.traits.{each}.{part}" for each in _TRAITS for part in ("value", "bypasses")),
        *(f"system.{path}" for paths in _MODES.values() for path in paths),
    ),
    left_out=_left_out,
    checks=_CHECKS,
    assesses_damage=True,
    brings={"unconscious": "prone"},
    health=_HEALTH,
    equipped=EQUIPPED,
    read=_read,
    telltales=("system.skills.ath", "system.attributes.ac"),
)
