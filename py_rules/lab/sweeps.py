"""A fighter's sheet, over and over, with one number changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from py_rules.engine.fields import Field, Json, Select
from py_rules.engine.prose import number
from py_rules.sheets import attack_fields
from py_rules.sheets import sheet as s
from py_rules.sheets.abilities import EXCEPTIONAL_SCORES
from py_rules.sheets.body import read_body
from py_rules.sheets.classes import EXCEPTIONALLY_STRONG
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.training import read_training

VARY = Select(
    "vary",
    "Vary",
    (("strength", "Strength"), ("weight", "Weight"), ("level", "Level or Hit Dice")),
    default="strength",
)
_WEIGHT_RATIOS = (0.125, 0.25, 0.35, 0.5, 0.7, 0.85, 1, 1.2, 1.4, 2, 3, 4, 8)
_LEVELS = 20
# A number that is given would otherwise override what the sweep is meant to change.
_FROM_BOTH = (
    s.GRAPPLE_BONUS, s.CMB, s.CMD, s.GRAPPLE_CMB, s.GRAPPLE_CMD, s.TRIP_CMD,
    s.ATHLETICS, s.STRENGTH_SAVE, s.GRAPPLE_DC,
)  # fmt: skip
_RESTING_ON: dict[str, tuple[Field[Any], ...]] = {
    "weight": (),
    "strength": (*_FROM_BOTH, s.LIFT),
    "level": (
        *_FROM_BOTH, s.THAC0, s.TO_HIT_AC10, s.BASE_ATTACK, s.COLUMN, s.PROFICIENCY,
        s.SAVE_WANDS, s.SAVE_PARALYSIS, s.ACROBATICS, s.DEXTERITY_SAVE,
    ),
}  # fmt: skip
_ON_AN_ATTACK = (attack_fields.BONUS, attack_fields.ESCAPE_DC)


class Point(NamedTuple):
    label: str
    cell: float | str
    """For a spreadsheet, where a number must be one, and 18/01 must not become a date."""
    sheet: Json


class Sweep(NamedTuple):
    label: str
    """What is varied, in words."""
    points: list[Point]
    set_aside: list[str]
    """The labels of the given figures that each point works out anew."""


def sweep(name: str, sheet: Json) -> Sweep:
    plain, set_aside = _without(sheet, _RESTING_ON[name])
    if name != "weight" and s.ATTACKS.name in sheet:
        rows = [_without(row, _ON_AN_ATTACK) for row in s.ATTACKS.get(sheet)]
        plain[s.ATTACKS.name] = [row for row, _ in rows]
        set_aside += dict.fromkeys(label for _, labels in rows for label in labels)
    return Sweep(*_points(name, sheet, plain), set_aside)


def _without(values: Json, fields: Sequence[Field[Any]]) -> tuple[Json, list[str]]:
    given = {field.name: field.label for field in fields if field.name in values}
    return {key: each for key, each in values.items() if key not in given}, list(given.values())


def _points(name: str, sheet: Json, plain: Json) -> tuple[str, list[Point]]:
    reader = SheetReader(sheet)
    training = read_training(reader)
    body = read_body(reader, training.hit_dice)
    # Estimates that rest on the number being varied are fixed, so that only it changes.
    fixed = {
        s.STRENGTH.name: str(body.strength),
        s.WEIGHT.name: body.weight_lb,
        s.HEIGHT.name: body.height_in,
        s.SIZE.name: body.size,
    } | plain
    if name == "weight":
        weights = (float(f"{body.weight_lb * ratio:.3g}") for ratio in _WEIGHT_RATIOS)
        within = [each for each in weights if s.WEIGHT.low <= each <= s.WEIGHT.high]
        return "weight (lb)", [Point(number(w), w, fixed | {s.WEIGHT.name: w}) for w in within]
    if name == "strength":
        top = max(25, body.strength.score)
        scores: list[int | str] = [*range(max(3, top - 22), top + 1)]
        if training.character_class in EXCEPTIONALLY_STRONG and 18 in scores:
            scores[(after := scores.index(18) + 1) : after] = EXCEPTIONAL_SCORES
        return "Strength", [
            Point(
                str(each),
                each if isinstance(each, int) else f"18 ({each[3:]})",
                fixed | {s.STRENGTH.name: str(each)},
            )
            for each in scores
        ]
    field, label = (s.LEVEL, "level") if training.hit_dice is None else (s.HIT_DICE, "Hit Dice")
    return label, [Point(str(n), n, fixed | {field.name: n}) for n in range(1, _LEVELS + 1)]
