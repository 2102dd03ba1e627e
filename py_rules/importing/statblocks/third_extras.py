"""The parts of a 3.5 or Pathfinder block that only the published grapple rules use."""

import re
from collections import defaultdict
from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.blocks import Block
from py_rules.importing.statblocks.shared import defences, entries, kind_line
from py_rules.sheets import sheet
from py_rules.sheets.resistances import RESISTANCES

_BONUS = r"\b{} ([+-]\d{{1,3}})\b"
_SKILLS = {sheet.ESCAPE_ARTIST_BONUS: "Escape Artist", sheet.CLIMB: "Climb"}
_SAVES = {sheet.FORTITUDE: "Fort(?:itude)?:?", sheet.REFLEX: "Ref(?:lex)?:?"}
# A raised letter marks a bonus or mythic feat.
_MARK = re.compile(r"(?:(?<=[a-z)]) ?|(?<=[a-z]B),? ?)[BM](?= ?\(|$)")
_FEAT = re.compile(r"[A-Za-z][A-Za-z' -]{1,45}(?:\([^()]{1,30}\))?")
_IMMUNITY = re.compile(
    r"\bimmun(?:e|ity|ities)\b((?:(?!\w+ resistance \d|resist|vulnerab|weakness)[^;]){0,200})"
)
_ENERGIES = ("acid", "cold", "electricity", "fire", "sonic")
_NEVER_PARALYZED = re.compile(r"\b(?:undead|construct|ooze|plant|elemental) traits", re.IGNORECASE)


def put_extras(block: Block, draft: Draft) -> None:
    is_one_list = "Skills and Feats" in block.prose
    skills = block.prose if is_one_list else block.value("skills") or block.prose
    for field, name in _SKILLS.items():
        draft.put(field, _bonus(name, skills))
    draft.put(sheet.CONCENTRATION, _bonus("[Cc]oncentration", f"{skills} {block.prose}"))
    if sheet.CONCENTRATION.name in draft.sheet:
        draft.put(sheet.CASTS_SPELLS, raw=True, origin="Concentration")
    for field, name in _SAVES.items():
        draft.put(field, _bonus(name, block.value("saves") or block.prose))
    natural = re.search(r"\+(\d{1,2}) natural", block.value("ac"), re.IGNORECASE | re.ASCII)
    draft.put(sheet.NATURAL_ARMOR, natural and natural[1])
    listed = entries(block.value("feats"))
    if is_one_list:
        listed = [each for each in listed if not re.search(r"[+-]\d", each)]
    feats = (_FEAT.match(_MARK.sub("", each)) for each in listed)
    names = dict.fromkeys(
        each[0].strip(" -") for each in feats if each and each[0].lower() != "none"
    )
    draft.put(sheet.FEATS, list(names)[: sheet.FEATS.most] or None)
    _put_immunities(block, draft)


def _bonus(name: str, text: str) -> str | None:
    found = re.search(_BONUS.format(name), text, re.ASCII)
    return found[1] if found else None


def _put_immunities(block: Block, draft: Draft) -> None:
    if bodiless := re.search(r"\bswarm\b|incorporeal", kind_line(block).lower()):
        draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=bodiless[0])
    qualities = defences(block)
    if steady := re.search(r"can(?:no|')t be tripped", qualities, re.IGNORECASE):
        draft.put(sheet.LEGS, 0, steady[0])
    listed = " ".join(_IMMUNITY.findall(qualities.lower()))
    draft.put(RESISTANCES, list(_resistances(listed, qualities.lower())) or None)
    immune = {
        "no-air": re.search(r"no breath|breathless|(?:undead|construct) traits", qualities.lower()),
        "paralyzed": "paralysis" in listed or _NEVER_PARALYZED.search(qualities),
    }
    draft.put(sheet.IMMUNE, [name for name, found in immune.items() if found] or None)


def _resistances(immunities: str, qualities: str) -> Iterator[Json]:
    """Yield its defences against energy, such as the acid in a swallower's stomach."""
    immune = [each for each in _ENERGIES if re.search(rf"\b{each}\b(?! iron| \d)", immunities)]
    if immune:
        yield {"types": immune, "times": 0}
    by_amount = defaultdict(list)
    for energy in _ENERGIES:
        if amount := re.search(
            rf"\b{energy} (?:resistance )?(\d{{1,2}})(?=[ ,;]|$)", qualities, re.ASCII
        ):
            by_amount[int(amount[1])].append(energy)
    yield from ({"types": types, "less": less} for less, types in by_amount.items())
