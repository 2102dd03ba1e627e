"""The weapons, natural attacks and features of a D&D 5e actor."""

import re

from py_rules.engine.fields import Json
from py_rules.games.dnd5e.tables import damage_type
from py_rules.importing.actors.dnd5e_text import ItemText, dice_of
from py_rules.importing.actors.document import Document
from py_rules.importing.actors.items import Arm, wield
from py_rules.importing.actors.system import Equipped, Wielded
from py_rules.importing.reading.attack_rows import filled
from py_rules.importing.reading.blows import Trait
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.abilities import put_abilities
from py_rules.importing.reading.fifth.attacks import begins_hold
from py_rules.importing.reading.fifth.features import put_features
from py_rules.importing.reading.fifth.phrases import Ability, Section, saves

EQUIPPED = Equipped("system.equipped", on=True, off=False)
_MOST_ITEMS = 100
_SECTIONS = {
    "bonus": Section.BONUS,
    "reaction": Section.REACTION,
    **dict.fromkeys(("legendary", "mythic", "lair"), Section.LEGENDARY),
}


def read_arms(actor: Document, draft: Draft) -> tuple[Wielded, ...]:
    figures: dict[Ability, Json] = {}
    weapons, features = [], []
    for item in actor.items("weapon", "feat")[:_MOST_ITEMS]:
        is_feat = item.at("type") == "feat"
        text = ItemText(actor, item, draft)
        if actor.is_character and is_feat and "grappled" not in _statuses(item):
            features.append(Trait(item.name, item.long_text("system.description.value")))
        elif not (actor.is_character and item.name.lower() == "unarmed strike"):
            ability = _ability(text)
            is_natural = is_feat or item.at("system.type.value") == "natural"
            if is_natural or (not actor.is_character and begins_hold(ability.text)):
                figures[ability] = _figures(text)
            else:
                weapons.append(_arm(item))
    put_abilities(draft, list(figures), figures)
    put_features(draft, features, casts_spells=actor.is_character and bool(actor.items("spell")))
    return wield(actor, draft, weapons, EQUIPPED)


def _arm(item: Document) -> Arm:
    is_melee = not item.text("system.type.value").endswith("R")
    dice = dice_of(Document(item.at("system.damage.base")))
    return Arm(item, item.name, dice, is_melee, item.whole("system.magicalBonus") or 0)


def _statuses(item: Document) -> list[str]:
    return [each for effect in item.entries("effects") for each in effect.texts("statuses")]


def _ability(text: ItemText) -> Ability:
    """Return an item as a stat block's entry, with what its description leaves unsaid."""
    words, statuses = text.description(), _statuses(text.item)
    attack, save = text.activity("attack"), text.activity("save")
    if "grappled" in statuses and not begins_hold(words.lower()):
        limit = (attack or save or text.item).text("target.affects.special")
        held = "grappled and restrained" if "restrained" in statuses else "grappled"
        words = f"The target is {held} if it is {limit or 'a creature'}. {words}"
    if attack and not re.match(r"(?i)(?:melee|ranged)[a-z ]{0,30}attack", words):
        words = f"{text.attack_roll(attack)}. Hit: {text.damage_in_words(attack)} damage. {words}"
    elif save and not attack and "grappled" in statuses and not saves(words.lower()):
        words = f"{text.save(save)}. Failure: {text.damage_in_words(save)} damage. {words}"
    first = next(iter(text.item.entries("system.activities")), text.item)
    return Ability(
        text.item.name, words, _SECTIONS.get(first.text("activation.type"), Section.ACTION)
    )


def _figures(text: ItemText) -> Json:
    """Return what the activities roll, which wins over figures typed into the description."""
    attack, escape = text.activity("attack"), text.activity("check")
    is_escape = escape and "grappled" in _statuses(text.item)
    found = filled(escape_dc=text.difficulty(escape)) if escape and is_escape else {}
    if attack:
        dice, kind = next(iter(text.damage(attack)), (None, ""))
        is_usual = kind == damage_type(text.item.name.lower())
        found |= filled(bonus=text.attack_bonus(attack), damage=dice)
        found |= filled(damage_type=not is_usual and kind)
    return found
