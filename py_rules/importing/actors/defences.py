"""An actor's resistances, as rows for its sheet."""

from collections.abc import Iterable, Iterator, Sequence

from py_rules.engine.fields import Json
from py_rules.importing.reading.draft import Draft
from py_rules.sheets.resistances import PHYSICAL, RESISTANCES

_ENERGY = {"electric": "electricity"}


def scaled(types: Iterable[str], times: float, *, unless_magic: bool = False) -> Iterator[Json]:
    """Yield rows for resistance, immunity or vulnerability. Magic gets past only physical ones."""
    names = [_ENERGY.get(each, each)[:20] for each in types][:30]
    physical = [each for each in names if each in PHYSICAL and unless_magic]
    if physical:
        yield {"types": physical, "times": times, "unless_magic": True}
    if others := [each for each in names if each not in physical]:
        yield {"types": others, "times": times}


def energy_resistance(types: Iterable[str], amount: int | None) -> Iterator[Json]:
    names = [_ENERGY.get(each, each)[:20] for each in types if each][:30]
    if names and amount and amount > 0:
        yield {"types": names, "less": amount}


def damage_reduction(amount: int | None, bypassed_by: Sequence[str]) -> Iterator[Json]:
    """List the resistances that stand for damage reduction.

    Of the things that get past it, Tussle knows only types of damage and magic weapons.
    """
    types = [each for each in PHYSICAL if each not in bypassed_by]
    if amount and amount > 0 and types:
        is_magic_enough = "magic" in bypassed_by
        yield {"types": types, "less": amount} | ({"unless_magic": True} if is_magic_enough else {})


def put_resistances(draft: Draft, rows: Iterable[Json]) -> None:
    draft.put(RESISTANCES, list(rows)[: RESISTANCES.most] or None)
