"""The rows of a roster, whether from a spreadsheet or from JSON."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Measure, is_blank
from py_rules.engine.prose import listed, quoted
from py_rules.importing.armor_column import why_ascending
from py_rules.importing.cells import NOTHING, read_cell
from py_rules.importing.columns import DAMAGE, PERCENTILE, Column, column_named
from py_rules.importing.editions import D20_FIELDS, suited_ruleset
from py_rules.importing.found import Found
from py_rules.importing.reading.blows import is_weapon, put_weapons
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.measures import INCHES
from py_rules.importing.reading.old_school import armor_named
from py_rules.importing.reading.printed import plain
from py_rules.importing.refusals import refusal
from py_rules.importing.statblocks.old_attacks import put_old_attacks
from py_rules.sheets import sheet

_METRIC = re.compile(r"(?:\b|\d)(?:c?m|(?:centi)?met(?:er|re)s?)(?![a-z])")
Cells = dict[str, tuple[Column, object]]


class Row(NamedTuple):
    source: str
    cells: Sequence[tuple[str, object]]
    """Each heading, and what is under it."""
    table: int = 0
    """Tells apart the tables of one sheet."""


def read_rows(rows: Sequence[Row], usual_mark: str) -> tuple[list[Found], list[str]]:
    """Read a fighter from each row. `usual_mark` is the decimal mark if no number shows one."""
    unread: dict[str, None] = {}
    known = [_by_field(row, unread) for row in rows]
    _check_not_sideways(known)
    shown = _decimal_marks(known)
    armor_notes = list(dict.fromkeys(_turn_armor_classes(rows, known)))
    fighters = []
    for row, cells in zip(rows, known, strict=True):
        draft = _read_row(cells, shown, usual_mark)
        ruleset = suited_ruleset(draft.sheet)
        fighters.append(Found(draft, row.source, ruleset, is_typed=True))
    names = [quoted(heading) if heading.strip() else "one with no heading" for heading in unread]
    if len(names) > 12:
        names[12:] = [f"{len(names) - 12:,} more"]
    notes = [f"These are not fields, and are not read: {listed(names)}."] if names else []
    return fighters, armor_notes + notes


def _turn_armor_classes(rows: Sequence[Row], known: Sequence[Cells]) -> Iterator[str]:
    """Move each table's armor classes to the ascending field if they ascend, and yield a note."""
    for _, group in groupby(zip(rows, known, strict=True), lambda each: each[0].table):
        table = list(group)
        headings = dict.fromkeys(heading for row, _ in table for heading, _ in row.cells)
        armored = [cells for _, cells in table if sheet.AC.name in cells]
        if why := why_ascending(headings, [cells[sheet.AC.name][1] for cells in armored]):
            for cells in armored:
                _, raw = cells.pop(sheet.AC.name)
                cells[sheet.ASCENDING_AC.name] = Column(sheet.ASCENDING_AC), raw
            yield (
                f"Armor class is read as ascending, since {why}. "
                "If it is descending, head the column “Descending AC”."
            )


def _by_field(row: Row, unread: dict[str, None]) -> Cells:
    cells: Cells = {}
    headed = [(column_named(heading), heading, raw) for heading, raw in row.cells]
    for column, heading, raw in sorted(headed, key=lambda each: bool(each[0] and each[0][2])):
        if is_blank(raw):
            continue
        if column is None or (column.is_fallback and column.field.name in cells):
            unread[heading] = None
        elif column.field.name not in cells:
            cells[column.field.name] = column, raw
        elif both := _feet_and_inches(cells[column.field.name], (column, raw)):
            cells[column.field.name] = Column(column.field), both
        elif cells[column.field.name][1] != raw:
            raise refusal(
                f"{row.source.lower()} gives {column.field.label} twice, "
                f"the second time as {quoted(heading)}; keep only one"
            )
    return cells


def _feet_and_inches(first: tuple[Column, object], second: tuple[Column, object]) -> str:
    """Join a length that is spread over a column of feet and one of inches."""
    is_pair = (INCHES.get(first[0].unit), INCHES.get(second[0].unit)) == (12, 1)
    return f"{first[1]} ft {second[1]} in" if is_pair else ""


def _join_strength(cells: Cells) -> None:
    _, percent = cells.pop(PERCENTILE.name, (None, None))
    column, score = cells.get(sheet.STRENGTH.name, (Column(sheet.STRENGTH), ""))
    # A plain 0 is a spreadsheet's "none", where 00 is the best there is.
    if percent is not None and str(percent) != "0":
        cells[sheet.STRENGTH.name] = column, f"{score}/{str(percent).strip('%/ ')}"


def _check_not_sideways(rows: Sequence[Cells]) -> None:
    names = (cells[sheet.NAME.name][1] for cells in rows[:50] if set(cells) == {sheet.NAME.name})
    columns = (column_named(name) for name in names if isinstance(name, str))
    if len({each.field.name for each in columns if each and not each.is_fallback}) > 1:
        raise refusal("has its headings down the side; put each fighter on a row of its own")


def _decimal_marks(rows: Sequence[Cells]) -> set[str]:
    """Return the marks that some weight or length shows to be decimal."""
    return {
        match[1] or match[2]
        for cells in rows
        for column, raw in cells.values()
        if isinstance(column.field, Measure) and isinstance(raw, str)
        if (match := re.search(r"\d([.,])(?:\d{1,2}|\d{4,})(?!\d)|\b0([.,])\d", raw[:80]))
    }


def _read_row(cells: Cells, shown: set[str], usual_mark: str) -> Draft:
    _, name = cells.pop(sheet.NAME.name, (None, None))
    draft = Draft(name)
    cells = {key: cell for key, cell in cells.items() if not _says_nothing(cell[1])}
    _join_strength(cells)
    _read_training(draft, cells)
    _check_weight_unit(draft, cells)
    _read_damage(draft, cells)
    for column, raw in cells.values():
        mark = next(iter(shown)) if len(shown) == 1 else ""
        # In English, 1,500 is everyday writing, but 1.500 is not.
        if not shown and isinstance(raw, str) and "," in raw:
            mark = usual_mark
        try:
            _put(draft, column, raw, mark)
        except ValueError as error:
            draft.leave_out(column.field.label, str(error))
    draft.put_health(draft.sheet.get("hit_points"), draft.sheet.get("max_hit_points"))
    armor_class = draft.get(sheet.AC) or 0
    if 10 < armor_class < 15 and not (D20_FIELDS | {"ascending_ac"}) & draft.sheet.keys():
        draft.note(
            f"Armor class {armor_class} could run either way. The old-school rules take it as "
            "descending; if it is ascending, head the column “Ascending AC”."
        )
    return draft


def _says_nothing(raw: object) -> bool:
    return isinstance(raw, str) and plain(raw[:20]).strip().lower() in NOTHING


def _put(draft: Draft, column: Column, raw: object, mark: str) -> None:
    field = column.field
    text = raw.strip() if isinstance(raw, str) else ""
    if field is sheet.ATTACKS and text and not text.startswith("[{") and text != "[]":
        if not put_old_attacks(draft, plain(text[:600]), "", ()):
            raise ValueError(f"must be like 2 claws (1d4), bite (1d8), not {quoted(text)}")
    elif field is sheet.HIT_POINTS and (both := re.fullmatch(r"(\d{1,4}) ?/ ?(\d{1,4})", text)):
        draft.put_health(*both.groups())
    elif field is sheet.AC and (both := re.fullmatch(r"(-?\d) ?\[(\d\d)\]", plain(text[:20]))):
        draft.put(sheet.AC, both[1])
        draft.put(sheet.ASCENDING_AC, both[2])
    elif field is sheet.ARMOR and text:
        _put_armor(draft, text[:200].lower())
    elif field is sheet.WEAPON and text.lower() in {"none", "unarmed"}:
        return
    elif field is sheet.WEAPON and (weapons := _several_weapons(text)):
        put_weapons(draft, weapons)
    else:
        value = read_cell(column, raw, mark)
        is_converted = isinstance(field, Measure) and str(value) not in {str(raw), f"{raw}.0"}
        draft.put(field, value, f"{raw} {column.unit}".strip()[:80] if is_converted else "")


def _read_damage(draft: Draft, cells: Cells) -> None:
    """Read attacks and damage from separate columns, as a table of monsters gives them."""
    if DAMAGE.name not in cells:
        return
    damage = plain(str(cells.pop(DAMAGE.name)[1])[:600])
    _, attacks = cells.get(sheet.ATTACKS.name, (None, ""))
    if sheet.WEAPON.name in cells or not isinstance(attacks, str | int):
        draft.note(f"The damage {quoted(damage)} is not read: the weapon or attack has its own.")
        return
    cells.pop(sheet.ATTACKS.name, None)
    if not put_old_attacks(draft, plain(str(attacks)[:600]), damage, ()):
        draft.leave_out(DAMAGE.label, f"must be dice such as 1d6/1d6/2d4, not {quoted(damage)}")


def _several_weapons(text: str) -> list[str]:
    """Split a list of weapons: `long sword, dagger` is two, but `sword, long` is one."""
    parts = [part.strip() for part in re.split(r"[,;]", text[:1000])]
    return parts if len(parts) > 1 and all(map(is_weapon, parts)) else []


def _put_armor(draft: Draft, text: str) -> None:
    is_bare = text in {"none", "no", "no armor", "no armour", "unarmored", "unarmoured"}
    if not draft.put(sheet.ARMOR, "none" if is_bare else armor_named(text)) and text != "shield":
        draft.note(f"The armor {quoted(text)} is not one that the rules list, and is left out.")
    if re.search(r"(?<!no )shield", text):
        draft.put(sheet.SHIELD, raw=True)
    if plus := re.search(r"\+(\d)\b", text.partition("shield")[0]):
        draft.put(sheet.ARMOR_PLUS, plus[1])


def _read_training(draft: Draft, cells: Cells) -> None:
    """Take the class and level out of `cells`, unless they are plain."""
    _, written = cells.get(sheet.CLASS.name, (None, None))
    try:
        sheet.CLASS.find({sheet.CLASS.name: written})
    except TussleError:
        if not isinstance(written, str):
            return
        del cells[sheet.CLASS.name]
        if sheet.HIT_DICE.name in cells:
            draft.note(f"The class {quoted(written)} is not read, since Hit Dice are given.")
            return
        names = [each for each in re.split(r"[/,&]", written[:200]) if re.search(r"[^\W\d]", each)]
        _, level = cells.get(sheet.LEVEL.name, (None, ""))
        levels = re.findall(r"\d+", written[:200]) or str(level)[:40].split("/")
        if len(levels) != len(names) or not all(each.strip().isdecimal() for each in levels):
            draft.put_classes([(written, None)])
            return
        if len(levels) > 1:
            cells.pop(sheet.LEVEL.name, None)
        bare = (re.sub(r"\d+", "", name).strip() for name in names)
        draft.put_classes(list(zip(bare, map(int, levels), strict=True)))


def _check_weight_unit(draft: Draft, cells: Cells) -> None:
    if sheet.WEIGHT.name not in cells or sheet.HEIGHT.name not in cells:
        return
    weights, weight = cells[sheet.WEIGHT.name]
    heights, height = cells[sheet.HEIGHT.name]
    is_bare = not weights.unit and re.fullmatch(r"[\d., ]+", str(weight))
    if is_bare and _METRIC.search(f"{str(height)[:80]} {heights.unit}".lower()):
        draft.note(f"The weight {quoted(weight)} has no unit, and is taken as pounds, not kg.")
