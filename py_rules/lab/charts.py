"""The odds lab: one pair's headline figures as a number varies, under several sets of rules."""

from collections.abc import Sequence
from math import isinf
from typing import NamedTuple, TypedDict

from py_rules.engine.errors import inside
from py_rules.engine.fields import FormField, Json, Rows, Select, Text, Values, check
from py_rules.engine.prose import number
from py_rules.engine.state import SIDES
from py_rules.engine.table_rules import table_rules
from py_rules.games.registry import RULESETS
from py_rules.lab import spreadsheet
from py_rules.lab.house_rules import ManeuverLine, Variant, maneuver_lines, with_their_bases
from py_rules.lab.notes import length_notes, line_notes, set_aside_note, why_zero
from py_rules.lab.sweeps import VARY, Point, Sweep, sweep
from py_rules.odds.headline import chance_and_length
from py_rules.odds.wording import percent
from py_rules.odds.work import Job, spanning
from py_rules.play.setup import OPTIONS, Setup, read_options
from py_rules.sheets import sheet
from py_rules.sheets.abilities import EXCEPTIONAL_SCORES

_FIGHTERS = (
    sheet.SheetField("a", "The one who starts", required=True),
    sheet.SheetField("b", "The other", required=True),
)
_WHOSE = Select("whose", "Whose", (("a", "The one who starts"), ("b", "The other")), default="a")


class Axis(TypedDict):
    label: str
    ticks: list[str]


class Series(TypedDict):
    label: str
    values: list[float | None]
    texts: list[str]


class Chart(TypedDict):
    id: str
    title: str
    series: list[Series]


class ComparedRules(TypedDict):
    """One variant's figures for the pair as they are."""

    label: str
    chance: float
    chance_text: str
    chance_means: str
    rounds: float | None
    rounds_text: str
    rounds_means: str


class LabResult(TypedDict):
    title: str
    axis: Axis
    charts: list[Chart]
    comparison: list[ComparedRules]
    notes: list[str]
    """Why a line is flat, at zero or broken, and which given figures were set aside."""
    csv: str


class _Figures(NamedTuple):
    chance: float
    rounds: float | None
    why_zero: str


def _variants_field() -> Rows:
    """Make the field that lists the rules to compare.

    House rules come and go, so it is not kept.
    """
    titles = tuple((each.id, each.title) for each in RULESETS.values())
    ruleset = Select("ruleset", "Ruleset", titles, required=True)
    columns = (ruleset, OPTIONS, Text("label", "Name on the chart", 60))
    return Rows("variants", "Rules to compare", columns, 6, default=[{"ruleset": titles[0][0]}])


def lab_form() -> list[FormField]:
    """Describe the lab's form. The page fills in each variant's `options` from its ruleset."""
    return [field.describe() for field in (*_FIGHTERS, VARY, _WHOSE, _variants_field())]


def odds_lab(values: Values) -> Job[LabResult]:
    compared = _variants_field()
    check((*_FIGHTERS, VARY, _WHOSE, compared), values)
    sheets = {field.name: field.get(values) for field in _FIGHTERS}
    if sheets["a"]["name"] == sheets["b"]["name"]:
        sheets = {
            side: each | {"name": f"{each['name'][:50]} {side.upper()}"}
            for side, each in sheets.items()
        }
    variants: list[Variant] = []
    for index, row in with_their_bases(compared.get(values)):
        with inside(f"variants[{index}]"):
            variants.append(_variant(row, [each.label for each in variants]))
        Setup.read(variants[-1].ruleset.id, sheets, variants[-1].options)
    if not variants:
        raise compared.error("needs at least one ruleset")
    whose = _WHOSE.get(values)
    return spanning(_run(variants, sheets, whose, sweep(VARY.get(values), sheets[whose])), 0, 1)


def _variant(row: Json, taken: Sequence[str]) -> Variant:
    ruleset = RULESETS[row["ruleset"]]
    options, usual = read_options(ruleset, OPTIONS.get(row)), read_options(ruleset, {})
    changes = []
    for field in ruleset.options:
        if (value := options[field.name]) != usual[field.name]:
            setting = dict(field.choices)[value] if isinstance(field, Select) else _plain(value)
            changes.append(f"{field.label}: {setting}")
    if own := table_rules(options):
        changes.append(f"table rules: {own['name']}")
    title = f"{ruleset.title} ({'; '.join(changes)})" if changes else ruleset.title
    label = row.get("label") or title
    return Variant(f"{label} {len(taken) + 1}" if label in taken else label, ruleset, options)


def _plain(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value) if isinstance(value, int) else "edited"


def _run(variants: Sequence[Variant], sheets: Json, whose: str, swept: Sweep) -> Job[LabResult]:
    axis, points = f"{sheets[whose]['name']}'s {swept.label}", swept.points
    # The first of each variant's figures is for the pair as they are.
    pairs = [sheets, *(sheets | {whose: point.sheet} for point in points)]
    figures: list[list[_Figures]] = []
    share = 0.7 if any(each.ruleset.house_maneuvers for each in variants) else 1
    step, done = share / (len(variants) * len(pairs)), 0.0
    for variant in variants:
        figures.append([])
        odds_model = variant.ruleset.odds_model()
        for pair in pairs:
            setup = Setup.read(variant.ruleset.id, pair, variant.options)
            chance, rounds = yield from spanning(
                chance_and_length(setup, odds_model), done, done + step
            )
            figures[-1].append(_Figures(chance, rounds, "" if chance else why_zero(setup)))
            done += step
    kept = _worth_charting(points, [row[1:] for row in figures])
    points = [points[index] for index in kept]
    figures = [[row[0], *(row[1 + index] for index in kept)] for row in figures]
    charted = [sheets | {whose: point.sheet} for point in points]
    lines = yield from spanning(maneuver_lines(variants, charted), share, 1)
    notes = set_aside_note(sheets[whose]["name"], swept)
    for variant, (_, *line) in zip(variants, figures, strict=True):
        found = line_notes(axis, points, [e.chance for e in line], [e.why_zero for e in line])
        if variant.ruleset.odds_model().length_means:
            found += length_notes(axis, points, [each.rounds for each in line])
        notes += (f"{variant.label}: {each}" if len(variants) > 1 else each for each in found)
    names = {side: sheets[side]["name"] for side in SIDES}
    rows: list[list[object]] = [["A", "B", "Rules", axis, "Chance", "Rounds"]]
    for variant, row in zip(variants, figures, strict=True):
        for tick, (chance, rounds, _) in zip(
            ["as given", *(p.cell for p in points)], row, strict=True
        ):
            length = "endless" if rounds and isinf(rounds) else rounds
            rows.append([*names.values(), variant.label, tick, float(chance), length])
    for line_of in lines:
        for point, value in zip(points, line_of.chances, strict=True):
            rows.append(
                [*names.values(), f"{line_of.label}: {line_of.title}", point.cell, value, None]
            )
    return {
        "title": f"{names['a']} against {names['b']}",
        "axis": {"label": axis, "ticks": [point.label for point in points]},
        "charts": [
            _chart("chance", variants, [[each.chance for each in row[1:]] for row in figures]),
            _chart("length", variants, [[each.rounds for each in row[1:]] for row in figures]),
            *_maneuver_charts(lines),
        ],
        "comparison": [
            _compared(variant, names, *row[0])
            for variant, row in zip(variants, figures, strict=True)
        ],
        "notes": notes,
        "csv": spreadsheet.as_csv(rows),
    }


def _worth_charting(points: Sequence[Point], lines: Sequence[Sequence[_Figures]]) -> list[int]:
    """Return the points' indexes, without 18/01 to 18/00 if every line takes those as 18."""
    exceptional = [index for index, each in enumerate(points) if each.label in EXCEPTIONAL_SCORES]
    counts = any(line[index] != line[index - 1] for line in lines for index in exceptional)
    return [index for index in range(len(points)) if counts or index not in exceptional]


def _rounds(rounds: float | None) -> str:
    if rounds is None:
        return ""
    if isinf(rounds):
        return "may never end"
    count = number(round(rounds, 1))
    return "1 round" if count == "1" else f"{count} rounds"


def _finite(value: float | None) -> float | None:
    return None if value is None or isinf(value) else value


def _chart(kind: str, variants: Sequence[Variant], rows: Sequence[Sequence[float | None]]) -> Chart:
    labels = {each.ruleset.odds_model().chance_label for each in variants}
    title = labels.pop() if len(labels) == 1 else "Chance of success"
    is_chance = kind == "chance"
    return {
        "id": kind,
        "title": title if is_chance else "Length of the bout, in rounds",
        "series": [
            {
                "label": variant.label,
                "values": [_finite(value) for value in row],
                "texts": [_percent(value) if is_chance else _rounds(value) for value in row],
            }
            for variant, row in zip(variants, rows, strict=True)
            if any(_finite(value) is not None for value in row)
        ],
    }


def _maneuver_charts(lines: Sequence[ManeuverLine]) -> list[Chart]:
    charts: dict[str, Chart] = {}
    for maneuver, title, label, chances in lines:
        empty: Chart = {"id": f"maneuver/{maneuver}", "title": f"Chance of “{title}”", "series": []}
        texts = ["" if each is None else _percent(each) for each in chances]
        series: Series = {"label": label, "values": chances, "texts": texts}
        charts.setdefault(maneuver, empty)["series"].append(series)
    return list(charts.values())


def _percent(chance: float | None) -> str:
    return percent(min(1, chance or 0), 1)


def _compared(
    variant: Variant, names: Json, chance: float, rounds: float | None, reason: str
) -> ComparedRules:
    odds_model = variant.ruleset.odds_model()
    return {
        "label": variant.label,
        "chance": chance,
        "chance_text": _percent(chance),
        "chance_means": reason or odds_model.chance_means.format(**names),
        "rounds": _finite(rounds),
        "rounds_text": _rounds(rounds),
        "rounds_means": odds_model.length_means.format(**names),
    }
