"""The parts of a 3.5 or Pathfinder block that only the published grapple rules use."""

import re

from py_rules.importing.reading.blows import dice_in
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.blocks import Block
from py_rules.sheets import sheet

_SKILLS = {
    sheet.ESCAPE_ARTIST_BONUS: re.compile(r"\bEscape Artist ([+-]\d{1,3})\b", re.ASCII),
    sheet.CONCENTRATION: re.compile(r"\b[Cc]oncentration ([+-]\d{1,3})\b", re.ASCII),
}
_RAKE = re.compile(r"\brakes?\b ?(\([^()]{1,60}\)|[^,;]{0,20})", re.IGNORECASE)
_RAKE_BONUS = re.compile(r"(?<![\dd])([+-]\d{1,2})(?: melee|,)", re.ASCII)


def put_extras(block: Block, draft: Draft) -> None:
    for field, pattern in _SKILLS.items():
        found = pattern.search(block.prose)
        draft.put(field, found and found[1])
    if sheet.CONCENTRATION.name in draft.sheet:
        draft.put(sheet.CASTS_SPELLS, raw=True, origin="Concentration")
    if bodiless := re.search(r"swarm|incorporeal", (block.value("size") or block.heading).lower()):
        draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=bodiless[0])
    if rake := _RAKE.search(block.value("special")):
        _put_rake(block, draft, rake[1])


def _put_rake(block: Block, draft: Draft, listed: str) -> None:
    described = next((each.text for each in block.traits if each.title.lower() == "rake"), "")
    text = f"{listed} {described}"
    if dice := dice_in(text):
        draft.put(sheet.RAKE, str(dice))
        bonus = _RAKE_BONUS.search(text)
        draft.put(sheet.RAKE_BONUS, bonus and bonus[1])
    else:
        draft.note("Its rake is left out: no damage is given for it.")
