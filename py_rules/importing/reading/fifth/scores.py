"""A 5e creature's ability scores, skills, saves and immunities."""

import re
from collections.abc import Mapping
from typing import Any

from py_rules.engine.fields import Field
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.dnd5e import tables as fifth
from py_rules.importing.reading.attack_rows import filled
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import DAMAGE_TYPE
from py_rules.sheets import sheet
from py_rules.sheets.resistances import RESISTANCES

SCORES: dict[str, Field[Any]] = {
    "str": sheet.STRENGTH,
    "dex": sheet.DEXTERITY,
    "con": sheet.CONSTITUTION,
}
BONUSES = {
    "athletics": (sheet.ATHLETICS, "str"),
    "acrobatics": (sheet.ACROBATICS, "dex"),
    "str": (sheet.STRENGTH_SAVE, "str"),
    "dex": (sheet.DEXTERITY_SAVE, "dex"),
    "con": (sheet.CONSTITUTION_SAVE, "con"),
}
"""Each skill and save, with its field and its ability."""
_SAVERS = {
    "str": fifth.STRENGTH_SAVERS,
    "dex": fifth.DEXTERITY_SAVERS,
    "con": fifth.CONSTITUTION_SAVERS,
}
_IMMUNITIES = ("blinded", "paralyzed", "poisoned", "prone", "restrained")


def put_scores(
    draft: Draft, scores: Mapping[str, int | None], bonuses: Mapping[str, int | None]
) -> None:
    """Put the scores, and each skill or save that its ability and class would not give.

    The rest are left for play to work out, so that they follow an edited score.
    """
    for key, field in SCORES.items():
        draft.put(field, scores.get(key))
    known_proficiency = draft.get(sheet.PROFICIENCY) or fifth.proficiency(
        draft.get(sheet.LEVEL) or 1
    )
    for key, (bonus_field, ability) in BONUSES.items():
        score = scores.get(ability)
        trained = known_proficiency if draft.get(sheet.CLASS) in _SAVERS.get(key, ()) else 0
        if score is None or bonuses.get(key) != ability_modifier(score) + trained:
            draft.put(bonus_field, bonuses.get(key))


def put_rating(draft: Draft, rating: str) -> None:
    """Put the proficiency bonus that a challenge rating gives."""
    if found := re.match(r"(\d\d?)(/[248])?\b", rating, re.ASCII):
        draft.put(sheet.PROFICIENCY, fifth.proficiency(int(found[1])), f"Challenge {found[0]}")


def put_immunities(draft: Draft, conditions: str) -> None:
    words = set(re.findall(r"[a-z]+", conditions.lower().replace("paralysed", "paralyzed")))
    draft.put(sheet.UNGRAPPLEABLE, "grappled" in words or None)
    draft.put(sheet.IMMUNE, [each for each in _IMMUNITIES if each in words] or None)


def put_resistances(draft: Draft, *, immune: str, resistant: str, vulnerable: str) -> None:
    """Put lists of damage types such as `cold; slashing from nonmagical attacks`."""
    rows = [
        filled(types=types, times=times, unless_magic=bool(re.search("non-?magic", part)))
        for text, times in ((immune, 0), (resistant, 0.5), (vulnerable, 2))
        for part in text.lower().split(";")
        # A list for magic weapons alone is one that a sheet cannot say.
        if (types := DAMAGE_TYPE.findall(part)) and " from magic" not in part
    ]
    draft.put(RESISTANCES, rows or None)
