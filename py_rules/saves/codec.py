"""Frozen values as JSON, and back again by their type annotations.

A field that holds its default is left out, so a field with a default can be added to a saved
type without a migration. Any other change to a saved type needs one.
"""

import dataclasses
from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from py_rules.engine.citations import UNCITED, Rule
from py_rules.engine.errors import TussleError
from py_rules.melee.conditions import Condition, Conditions, ConditionType
from py_rules.melee.holds import Hold, Holds
from py_rules.melee.presence import LEFT
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import canonical

T = TypeVar("T")
_ELEMENTS: dict[object, object] = {Holds: Hold, Conditions: Condition}


@cache
def defaults_of(kind: type) -> Mapping[str, object]:
    """Return each field of a dataclass or a named tuple, with its default or `MISSING`."""
    if dataclasses.is_dataclass(kind):
        return {field.name: field.default for field in dataclasses.fields(kind)}
    names, defaults = kind._fields, kind._field_defaults  # type: ignore[attr-defined]
    return {name: defaults.get(name, dataclasses.MISSING) for name in names}


def _is_record(kind: object) -> bool:
    return dataclasses.is_dataclass(kind) or hasattr(kind, "_fields")


def encode(value: object) -> Any:  # noqa: ANN401 (JSON)
    if isinstance(value, Rule | ConditionType):
        return value.id if isinstance(value, Rule) else value.name
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str | int) else value.name
    if _is_record(type(value)):
        fields = ((n, getattr(value, n), d) for n, d in defaults_of(type(value)).items())  # type: ignore[arg-type]
        return {name: encode(held) for name, held, default in fields if held != default}
    if isinstance(value, frozenset | tuple):
        parts = [encode(each) for each in value]
        return sorted(parts, key=canonical) if isinstance(value, frozenset) else parts
    # JavaScript writes 5.0 as 5, which would spoil the checksum of a file that passed through it.
    return int(value) if isinstance(value, float) and value.is_integer() else value


_hints = cache(get_type_hints)


class Decoder:
    """Reads values whose rules and conditions are those of one ruleset."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._ruleset = ruleset
        self._rules = {rule.id: rule for section in ruleset.reference for rule in section.rules}

    def read(self, kind: type[T], raw: object) -> T:
        try:
            value: T = self._read(kind, raw)
        except (KeyError, TypeError, ValueError) as error:
            raise TussleError("saved", f"its stored state cannot be read ({error})") from None
        return value

    def _read(self, kind: Any, raw: Any) -> Any:  # noqa: ANN401
        origin, parts = get_origin(kind), get_args(kind)
        if origin in {Union, UnionType}:
            return None if raw is None else self._read(_without_none(parts), raw)
        if kind in _ELEMENTS or origin is frozenset or parts[1:] == (...,):
            element = _ELEMENTS.get(kind) or parts[0]
            return (origin or kind)(self._read(element, each) for each in _expect(raw, list))
        if origin is tuple:
            return tuple(self._read(*pair) for pair in zip(parts, _expect(raw, list), strict=True))
        if _is_record(kind) and kind not in {Rule, ConditionType}:
            hints = _hints(kind)
            return kind(**{n: self._read(hints[n], v) for n, v in _expect(raw, dict).items()})
        return self._read_single(kind, raw)

    def _read_single(self, kind: type, raw: Any) -> object:  # noqa: ANN401
        if kind is Rule:
            # A rule that is gone is still cited as it was.
            return self._rules.get(raw) or (Rule(_expect(raw, str), "", "") if raw else UNCITED)
        if kind is ConditionType:
            return {each.name: each for each in (LEFT, *self._ruleset.condition_types)}[raw]
        if issubclass(kind, Enum):
            return next((each for each in kind if encode(each) == raw), None) or kind(raw)
        return _expect(raw, int | float if kind is float else kind)


def _without_none(kinds: tuple[object, ...]) -> object:
    (kind,) = (each for each in kinds if each is not NoneType)
    return kind


def _expect(raw: Any, kind: Any) -> Any:  # noqa: ANN401
    if not isinstance(raw, kind):
        raise TypeError(f"{type(raw).__name__} in place of {getattr(kind, '__name__', kind)}")
    return raw
