"""The parts from which each game makes its form for natural attacks and special holds.

A game's form has the fields that it plays and no others, so `unplayed` reads it as that list.
"""

from dataclasses import replace
from typing import Any, TypeVar

from py_rules.engine.fields import Checklist, Field, Record, Rows, Select
from py_rules.sheets import attack_fields as a
from py_rules.sheets import sheet

_Choosing = TypeVar("_Choosing", Select, Checklist)

_HEADINGS = {
    "How it takes hold": (
        a.COUNT, a.STARTS, a.SAVE, a.SAVE_DC, a.ADHESIVE_DC, a.UP_TO, a.LIMBS, a.SMALLER,
        a.ATTACHES, a.TETHERS, a.ENGULFS, a.HALF_ON_SAVE,
        a.REPLACES_DAMAGE, a.NEEDS_HELD, a.IS_EXTRA,
    ),
    "What it does": (
        a.SQUEEZE, a.DAMAGE_TYPE, a.TRIP_BONUS, a.PULL, a.HOLD_BONUS, a.ATTACK_PENALTY,
        a.TRIPS, a.RESTRAINS, a.STAYS_FREE, a.BLOCKS_ATTACK, a.COVERS_WITH_ADVANTAGE,
        a.RIDERS, a.HARMS,
    ),
    "Ways out": (
        a.ESCAPE_DC, a.ESCAPE_BY, a.BREAK_DC, a.RESCUE_DC, a.RESCUE_DAMAGE,
        a.SEVER_DAMAGE, a.LIMB_HIT_POINTS, a.LIMB_AC, a.SEVER_COST, a.REGROWS, a.UNTIL_DEATH,
    ),
}  # fmt: skip
_FOLDS = [(each.name, heading) for heading, fields in _HEADINGS.items() for each in fields]


def only(field: _Choosing, *values: str) -> _Choosing:
    """Return a field with only the choices that one game plays."""
    if isinstance(field, Checklist):
        return replace(field, each=only(field.each, *values))
    return replace(field, choices=tuple(each for each in field.choices if each[0] in values))


def harms(*fields: Field[Any]) -> Rows:
    return replace(a.HARMS, fields=fields)


def attacks(usual: tuple[Field[Any], ...], rare: tuple[Field[Any], ...] = ()) -> Rows:
    """Return the rows of natural attacks. The `rare` fields of each are folded away."""
    given = {each.name: each for each in rare}
    folded = (replace(given[name], fold=heading) for name, heading in _FOLDS if name in given)
    return replace(sheet.ATTACKS, fields=(*usual, *folded))


def swallow(*fields: Field[Any]) -> Record:
    attack = replace(a.SWALLOW_ATTACK, hint="Name it, if it swallows at all")
    return replace(sheet.SWALLOW, label="", fields=(attack, *fields))
