"""One imported fighter as the preview shows it: what was read, estimated and missing."""

from collections.abc import Callable
from typing import Any

from py_rules.engine.fields import Json
from py_rules.engine.prose import number, quoted, signed
from py_rules.engine.state import Source
from py_rules.importing.editions import differences, missing, playable
from py_rules.importing.found import Found
from py_rules.importing.hold_wording import attack_in_words, swallow_in_words
from py_rules.importing.shapes import Fact, PreviewedFighter
from py_rules.sheets import resistances, sheet
from py_rules.sheets.body import feet_and_inches

_FIELDS = {field.name: field for field in sheet.FIELDS}
_LABELS = {name: field.label for name, field in _FIELDS.items()} | {
    sheet.AC.name: "Armor class",
    sheet.ASCENDING_AC.name: "Armor class (ascending)",
    sheet.UNPLAYED.name: "Not played",
    sheet.WEIGHT.name: "Weight",
    sheet.HEIGHT.name: "Height or length",
}
_BONUSES = (
    sheet.BASE_ATTACK, sheet.GRAPPLE_BONUS, sheet.CMB, sheet.GRAPPLE_CMB, sheet.RAKE_BONUS,
    sheet.ESCAPE_ARTIST_BONUS, sheet.CONCENTRATION, sheet.PROFICIENCY,
    sheet.ATHLETICS, sheet.ACROBATICS, sheet.STRENGTH_SAVE, sheet.DEXTERITY_SAVE,
    sheet.CONSTITUTION_SAVE, sheet.WISDOM_SAVE, sheet.FORTITUDE, sheet.REFLEX, sheet.CLIMB,
)  # fmt: skip
_WORDING: dict[str, Callable[[Any], str]] = {
    sheet.WEIGHT.name: lambda pounds: f"{number(pounds)} lb",
    sheet.HEIGHT.name: feet_and_inches,
    **{field.name: signed for field in _BONUSES},
    sheet.ATTACKS.name: lambda rows: "; ".join(map(attack_in_words, rows)),
    sheet.SWALLOW.name: swallow_in_words,
    resistances.RESISTANCES.name: lambda rows: "; ".join(map(resistances.in_words, rows)),
}


def preview(found: Found) -> PreviewedFighter:
    draft = found.draft
    fighter = playable(draft, found.ruleset)
    values = {name: draft.sheet[name] for name in _FIELDS if name in draft.sheet}
    return {
        "name": values[sheet.NAME.name],
        "source": found.source,
        "sheet": values,
        "ruleset": found.ruleset,
        "read": [
            _line(
                name, value, f"from {quoted(origin)}" if (origin := draft.origins.get(name)) else ""
            )
            for name, value in values.items()
            if name != sheet.NAME.name
        ],
        "estimated": [
            _line(stat.field, stat.value, stat.why)
            for stat in fighter.stats
            if stat.source is Source.ESTIMATED and stat.field not in values
        ],
        "missing": missing(values, found.ruleset),
        "differences": differences(values),
        "notes": draft.notes,
    }


def changes_in_words(old: Json, new: Json) -> str:
    """Say how one sheet differs from another, as in `Level: 3 → 4; Weapon in hand: none → mace`."""
    return "; ".join(
        f"{label}: "
        + " → ".join(_text(name, each[name]) if name in each else "none" for each in (old, new))
        for name, label in _LABELS.items()
        if old.get(name) != new.get(name)
    )


def _line(name: str, value: object, why: str) -> Fact:
    return {"field": name, "label": _LABELS[name], "text": _text(name, value), "why": why}


def _text(name: str, value: object) -> str:
    if name in _WORDING:
        return _WORDING[name](value)
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(value)
    return number(value) if isinstance(value, int | float) else str(value)
