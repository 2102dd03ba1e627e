"""The tables that we reconstructed. They are options, so each bout stores the ones it used."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple, cast

from py_rules.engine.fields import Flag, Json, Record, Rows, Text, Values, Whole


@dataclass(frozen=True)
class _Bands(Rows):
    """A table whose rows each name their lowest roll. The first row also takes any lower roll."""

    def parse(self, raw: object) -> list[Json]:
        rows = sorted(super().parse(raw), key=lambda row: row["from"])
        if not rows:
            raise ValueError("needs at least one row")
        for earlier, later in pairwise(rows):
            if later["from"] == earlier["from"]:
                raise ValueError(f"has two rows that start from {later['from']}")
        return rows


_FROM = Whole("from", "Roll from", -999, 999, required=True)
RESULTS = _Bands(
    "results",
    "Result table",
    (_FROM, Whole("degrees", "Degrees", 0, 180, required=True), Flag("stuns", "Stuns")),
    default=[
        {"from": 1, "degrees": 0},
        {"from": 21, "degrees": 15},
        {"from": 41, "degrees": 30},
        {"from": 56, "degrees": 45},
        {"from": 71, "degrees": 60},
        {"from": 86, "degrees": 75},
        {"from": 96, "degrees": 90, "stuns": True},
    ],
)
_REACTIONS = {
    1: "violent",
    6: "hostile",
    26: "wary",
    46: "neutral",
    56: "well disposed",
    76: "friendly",
    96: "enthusiastic",
}
REACTIONS = _Bands(
    "reactions",
    "Reaction table",
    (_FROM, Text("reaction", "Reaction", 40, required=True)),
    default=[{"from": start, "reaction": word} for start, word in _REACTIONS.items()],
)


def _factor(name: str, label: str, default: int) -> Whole:
    return Whole(name, label, -100, 100, default=default)


_FACTORS = (
    _factor("own_strength", "Each point of own Strength", 1),
    _factor("own_exceptional", "Each 10% of own exceptional", 1),
    _factor("others_strength", "Each point of theirs, over the limit", -1),
    _factor("others_limit", "That limit", 12),
    _factor("others_exceptional", "Each 10% of their exceptional", -1),
    _factor("height", "Each 10% taller", 5),
    _factor("slowed", "They are slowed", 10),
    _factor("stunned", "They are stunned", 20),
)


class _Factors(Record):
    def parse(self, raw: object) -> Json:
        return {each.name: each.default for each in _FACTORS} | super().parse(raw)


MODIFIERS = _Factors("modifiers", "Modifiers", _FACTORS, default={})


class Push(NamedTuple):
    degrees: int
    stuns: bool


def result_table(options: Values) -> tuple[tuple[int, Push], ...]:
    return tuple(
        (row["from"], Push(row["degrees"], row.get("stuns", False)))
        for row in _rows(options, RESULTS)
    )


def reaction_table(options: Values) -> tuple[tuple[int, str], ...]:
    return tuple((row["from"], row["reaction"]) for row in _rows(options, REACTIONS))


def factors(options: Values) -> dict[str, int]:
    return cast("dict[str, int]", options[MODIFIERS.name])


def _rows(options: Values, table: Rows) -> list[Json]:
    # A bout's options were checked as it began, and checking them for each push would be slow.
    return cast("list[Json]", options[table.name])
