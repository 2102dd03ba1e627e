"""A monster from D&D Beyond, whose traits and actions are HTML."""

import re

from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e.tables import proficiency
from py_rules.importing.actors.document import Document
from py_rules.importing.markup import html_text
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import Section
from py_rules.importing.reading.printed import number_in, plain
from py_rules.importing.statblocks.fifth_entries import abilities_in
from py_rules.importing.tools.creature import Creature, put_creature

STATS = {1: "str", 2: "dex", 3: "con", 4: "int", 5: "wis", 6: "cha"}
SIZES = {2: "tiny", 3: "small", 4: "medium", 5: "large", 6: "huge", 7: "gargantuan"}
_CONDITIONS = {
    1: "blinded",
    6: "grappled",
    9: "paralyzed",
    11: "poisoned",
    12: "prone",
    13: "restrained",
}
_SECTIONS = {
    "specialTraitsDescription": Section.ACTION,
    "actionsDescription": Section.ACTION,
    "bonusActionsDescription": Section.BONUS,
    "reactionsDescription": Section.REACTION,
    "legendaryActionsDescription": Section.LEGENDARY,
}
_RATINGS_BELOW_ONE = 4
_FRACTIONS: dict[int | None, str] = {2: "1/8", 3: "1/4", 4: "1/2"}
_WALKING = 1
_TAGS = re.compile(r"\[/?[a-z]{3,12}\]|;\{[^{}]{0,400}\}")
"""D&D Beyond's own markup, as in `[rollable]+4;{"diceNotation":"1d20+4"}[/rollable]`."""


def is_monster(entry: Document) -> bool:
    return entry.at("averageHitPoints") is not None


def read_monster(entry: Document) -> Draft:
    draft = Draft(entry.name)
    rating = max(0, (entry.whole("challengeRatingId") or 0) - _RATINGS_BELOW_ONE)
    scores = {_stat(each): each.whole("value") for each in entry.entries("stats")}
    skills = _text(entry, "skillsHtml").lower()
    bonuses = {
        key: number_in(rf"{key} ?([+-]\d\d?)", skills) for key in ("athletics", "acrobatics")
    }
    for save in entry.entries("savingThrows"):
        trained = ability_modifier(scores.get(_stat(save)) or 10) + proficiency(rating)
        bonuses[_stat(save)] = trained + (save.whole("bonusModifier") or 0)
    immunities = [each.data for each in entry.entries("conditionImmunities")]
    conditions = (name for key, name in _CONDITIONS.items() if key in immunities)
    walks = (each for each in entry.entries("movements") if each.whole("movementId") == _WALKING)
    creature = Creature(
        size=SIZES.get(entry.whole("sizeId") or 0, ""),
        armor_class=entry.at("armorClass"),
        armor=entry.text("armorClassDescription"),
        hit_points=entry.at("averageHitPoints"),
        hit_dice=entry.text("hitPointDice.diceString"),
        speed=" ".join(str(each.whole("speed")) for each in walks),
        rating=_FRACTIONS.get(entry.whole("challengeRatingId"), str(rating)),
        scores=scores,
        bonuses=bonuses,
        conditions=" ".join([_text(entry, "conditionImmunitiesHtml"), *conditions]),
        abilities=[
            ability
            for path, section in _SECTIONS.items()
            for ability in abilities_in(_text(entry, path), section)
        ],
    )
    put_creature(draft, creature)
    # The file gives each resistance only as an id, in a table that it does not include.
    if entry.entries("damageAdjustments"):
        draft.put_unplayed("Damage resistances")
    return draft


def _stat(entry: Document) -> str:
    return STATS.get(entry.whole("statId") or 0, "")


def _text(entry: Document, path: str) -> str:
    return plain(_TAGS.sub("", html_text(entry.long_text(path))))
