"""A monster from Open5e's first API, or from the 5e-bits API, which names its fields alike."""

from py_rules.importing.actors.document import Document
from py_rules.importing.markup import plain_text
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import Ability, Section
from py_rules.importing.reading.fifth.scores import BONUSES, SCORES
from py_rules.importing.tools.creature import Creature, put_creature

_SECTIONS = {
    "special_abilities": Section.ACTION,
    "actions": Section.ACTION,
    "bonus_actions": Section.BONUS,
    "reactions": Section.REACTION,
    "legendary_actions": Section.LEGENDARY,
}


def is_monster(entry: Document) -> bool:
    has_figures = all(entry.at(key) is not None for key in ("challenge_rating", "armor_class"))
    return has_figures and entry.first("actions", "special_abilities") is not None


def read_monster(entry: Document) -> Draft:
    draft = Draft(entry.name)
    armor = next(iter(entry.entries("armor_class")), Document(None))
    trained = {
        each.text("proficiency.index").rpartition("-")[2]: each.whole("value")
        for each in entry.entries("proficiencies")
    }
    paths = {
        key: f"{SCORES[key].name}_save" if key in SCORES else f"skills.{key}" for key in BONUSES
    }
    conditions = (each.name for each in entry.entries("condition_immunities"))
    creature = Creature(
        size=entry.text("size"),
        armor_class=armor.at("value") or entry.at("armor_class"),
        armor=" ".join([entry.text("armor_desc"), *(each.name for each in armor.entries("armor"))]),
        hit_points=entry.at("hit_points"),
        hit_dice=entry.text("hit_dice"),
        speed=entry.text("speed.walk") or str(entry.whole("speed.walk")),
        rating=entry.text("challenge_rating") or str(entry.whole("challenge_rating") or 0),
        scores={key: entry.whole(field.name) for key, field in SCORES.items()},
        bonuses={key: entry.whole(path) for key, path in paths.items()} | trained,
        conditions=" ".join([entry.text("condition_immunities"), *conditions]),
        immune=_listed(entry, "damage_immunities"),
        resistant=_listed(entry, "damage_resistances"),
        vulnerable=_listed(entry, "damage_vulnerabilities"),
        abilities=[
            Ability(each.name, plain_text(each.long_text("desc")), section)
            for key, section in _SECTIONS.items()
            for each in entry.entries(key)
        ],
    )
    put_creature(draft, creature)
    return draft


def _listed(entry: Document, path: str) -> str:
    return ";".join([entry.text(path), *entry.texts(path)])
