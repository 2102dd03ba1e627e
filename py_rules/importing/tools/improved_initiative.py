"""Improved Initiative: one stat block, an encounter, or the export of a whole library."""

import re
from dataclasses import replace

from py_rules.engine.fields import Json
from py_rules.importing.actors.document import Document
from py_rules.importing.json_text import parse_all
from py_rules.importing.markup import plain_text
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import Ability, Section
from py_rules.importing.reading.fifth.scores import SCORES
from py_rules.importing.tools.creature import Creature, put_creature
from py_rules.sheets import sheet
from py_rules.sheets.classes import CLASSES, RACE_CLASSES

_SHELVES = re.compile(r"(?:ImprovedInitiative\.)?(?:Creatures|(?:Persistent|Player)Characters)\.")
_SECTIONS = {
    "Traits": Section.ACTION,
    "Actions": Section.ACTION,
    "BonusActions": Section.BONUS,
    "Reactions": Section.REACTION,
    "LegendaryActions": Section.LEGENDARY,
    "MythicActions": Section.LEGENDARY,
}
_CLASS = re.compile(rf"\b(?:{'|'.join(sorted(CLASSES.keys() - RACE_CLASSES))}|warlock|artificer)\b")


def library(document: Json) -> list[object]:
    """Return the creatures and characters of an export. An older one has each as JSON text."""
    values = (value for key, value in document.items() if _SHELVES.match(key))
    return [each for v in values for each in (parse_all(v) if isinstance(v, str) else [v])]


def _block(entry: Document) -> Document:
    """Return the stat block, unwrapping it from a saved character or a combatant."""
    return Document(entry.at("StatBlock") or entry.data)


def is_creature(entry: Document) -> bool:
    return all(_block(entry).at(path) is not None for path in ("HP.Value", "AC.Value"))


def read(entry: Document) -> Draft:
    block = _block(entry)
    draft = Draft(entry.text("Alias") or entry.text("Name") or block.text("Name"))
    listed = (*block.entries("Saves"), *block.entries("Skills"))
    named = {each.text("Name").lower(): each.whole("Modifier") for each in listed}
    creature = Creature(
        size=block.text("Type"),
        armor_class=block.at("AC.Value"),
        armor=block.text("AC.Notes"),
        hit_points=block.at("HP.Value"),
        hit_dice=block.text("HP.Notes"),
        speed=" ".join(block.texts("Speed")),
        rating=block.text("Challenge") or str(block.whole("Challenge")),
        scores={key: block.whole(f"Abilities.{key.title()}") for key in SCORES},
        bonuses=named | {key: named[f.name] for key, f in SCORES.items() if f.name in named},
        conditions=" ".join(block.texts("ConditionImmunities")),
        immune=_damage_types(block, "DamageImmunities"),
        resistant=_damage_types(block, "DamageResistances"),
        vulnerable=_damage_types(block, "DamageVulnerabilities"),
        abilities=[
            Ability(each.text("Name"), plain_text(each.long_text("Content")), section)
            for key, section in _SECTIONS.items()
            for each in block.entries(key)
        ],
    )
    if block.text("Player") == "player":
        # A character's level is kept where a monster's challenge rating is.
        level = re.match(r"\d\d?", creature.rating)
        classes = _CLASS.findall(block.text("Type").lower())
        draft.put_classes([(name, level and level[0]) for name in classes or [""]])
        creature = replace(creature, hit_dice="")
        draft.put(sheet.NPC, raw=False)
    put_creature(draft, creature)
    if entry.at("CurrentHP") is not None:
        draft.put_health(entry.at("CurrentHP"), block.at("HP.Value"))
    return draft


def _damage_types(block: Document, path: str) -> str:
    """Rejoin `bludgeoning, piercing, and slashing from ...`, which the tool splits at commas."""
    return re.sub(r",(?= ?bludgeoning)", ";", ",".join(block.texts(path)).lower())
