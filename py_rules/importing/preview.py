"""One imported fighter as the preview shows it: what was read, estimated and missing."""

from collections.abc import Callable
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json
from py_rules.engine.prose import number, quoted, signed
from py_rules.engine.state import Fighter, Source
from py_rules.games.adnd.fighter import adnd_fighter
from py_rules.games.d20.fighter import computed_grapple
from py_rules.games.pathfinder1.fighter import computed_maneuvers
from py_rules.games.registry import RULESETS
from py_rules.importing.found import D20_RULES, FIFTH_RULES, OLD_RULES, PATHFINDER_RULES, Found
from py_rules.importing.reading.draft import Draft
from py_rules.importing.shapes import Fact, PreviewedFighter
from py_rules.sheets import sheet
from py_rules.sheets.body import feet_and_inches

_FIELDS = {field.name: field for field in sheet.FIELDS}
_LABELS = {name: field.label for name, field in _FIELDS.items()} | {
    sheet.AC.name: "Armor class",
    sheet.ASCENDING_AC.name: "Armor class (ascending)",
    sheet.WEIGHT.name: "Weight",
    sheet.HEIGHT.name: "Height or length",
}
_BONUSES = (
    *(sheet.BASE_ATTACK, sheet.GRAPPLE_BONUS, sheet.CMB, sheet.GRAPPLE_CMB, sheet.RAKE_BONUS),
    *(sheet.ESCAPE_ARTIST_BONUS, sheet.CONCENTRATION, sheet.PROFICIENCY),
    *(sheet.ATHLETICS, sheet.ACROBATICS, sheet.STRENGTH_SAVE, sheet.DEXTERITY_SAVE),
)
_WORDING: dict[str, Callable[[Any], str]] = {
    sheet.WEIGHT.name: lambda pounds: f"{number(pounds)} lb",
    sheet.HEIGHT.name: feet_and_inches,
    **{field.name: signed for field in _BONUSES},
    sheet.ATTACKS.name: lambda rows: "; ".join(map(_attack, rows)),
}
_ALWAYS: dict[str, tuple[Field[Any], ...]] = {
    "Level or Hit Dice": (sheet.LEVEL, sheet.HIT_DICE),
    "Hit points": (sheet.HIT_POINTS, sheet.MAX_HIT_POINTS),
    "Armor class": (sheet.AC, sheet.ASCENDING_AC, sheet.ARMOR, sheet.TOUCH_AC),
    "Strength": (sheet.STRENGTH,),
    "Dexterity": (sheet.DEXTERITY,),
    "A weapon or natural attack": (sheet.WEAPON, sheet.SHEATHED, sheet.ATTACKS),
}
_SINCE_THIRD = _ALWAYS | {"Size": (sheet.SIZE,), "Base attack": (sheet.BASE_ATTACK, sheet.CLASS)}
_WANTED = {
    OLD_RULES: _ALWAYS | {"Weight": (sheet.WEIGHT,), "Height or length": (sheet.HEIGHT,)},
    D20_RULES: _SINCE_THIRD,
    PATHFINDER_RULES: _SINCE_THIRD,
    FIFTH_RULES: _ALWAYS | {"Size": (sheet.SIZE,)},
}


def preview(found: Found) -> PreviewedFighter:
    draft = found.draft
    fighter = _playable(draft)
    values = {name: draft.sheet[name] for name in _FIELDS if name in draft.sheet}
    if found.ruleset != OLD_RULES:
        fighter = RULESETS[found.ruleset].fighter(values, "", "a", {})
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
        "missing": [
            label
            for label, fields in _WANTED[found.ruleset].items()
            if not any(field.name in values for field in fields)
        ],
        "differences": _differences(values) + _maneuver_differences(values),
        "notes": draft.notes,
    }


def _playable(draft: Draft) -> Fighter:
    """Drop each value that contradicts another. AD&D reads the most, so it finds them all."""
    while True:
        try:
            return adnd_fighter(draft.sheet, "", "a", ())
        except TussleError as error:
            del draft.sheet[error.field]
            draft.leave_out(error.label, f"conflicts with another value ({error.problem})")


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


def _attack(row: Json) -> str:
    count = f"{row['count']} \N{MULTIPLICATION SIGN} " if "count" in row else ""
    bonus = f" {signed(row['bonus'])}" if "bonus" in row else ""
    hold = f", {row['hold']}" if row.get("hold", "none") != "none" else ""
    squeeze = f" for {row['squeeze']}" if "squeeze" in row else ""
    save = f", Strength save DC {row['save_dc']}" if "save_dc" in row else ""
    escape = f", escape DC {row['escape_dc']}" if "escape_dc" in row else ""
    restrains = ", restrains" if row.get("restrains") else ""
    return f"{count}{row['name']}{bonus} ({row['damage']}{save}{hold}{squeeze}{restrains}{escape})"


def _maneuver_differences(values: Json) -> list[str]:
    """A figure for grapples is flagged only if it is out by another amount than the plain one."""
    computed, found = computed_maneuvers(values), []
    for pair in ((sheet.CMB, sheet.GRAPPLE_CMB), (sheet.CMD, sheet.GRAPPLE_CMD)):
        explained = 0
        for name in (field.name for field in pair if field.name in values and computed):
            if values[name] - computed[name] != explained:
                explained = values[name] - computed[name]
                printed, ours = (_text(name, each[name]) for each in (values, computed))
                used = f"The printed {_LABELS[name]}, {printed}, is used."
                found.append(f"{used} Its other numbers give {ours}.")
    return found


def _differences(values: Json) -> list[str]:
    printed = sheet.GRAPPLE_BONUS.find(values)
    computed = None if printed is None else computed_grapple(values)
    if printed is None or computed is None or computed == printed:
        return []
    ours = f"Base attack, Strength, size and feats give {signed(computed)}."
    return [f"The printed grapple bonus, {signed(printed)}, is used. {ours}"]
