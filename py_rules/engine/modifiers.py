"""Labelled numbers. Every total and its explanation come from the same terms."""

from collections.abc import Iterable
from dataclasses import dataclass

from py_rules.engine.citations import UNCITED, Rule


@dataclass(frozen=True)
class Modifier:
    value: int
    label: str
    rule: Rule = UNCITED
    reveals: tuple[str, ...] = ()
    """The fighters whose numbers can be read from it."""
    secret_of: str | None = None
    """The fighter whose secret die is in it. No other player sees it."""


@dataclass(frozen=True)
class Sum:
    label: str
    terms: tuple[Modifier, ...] = ()
    reveals: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return total(self.terms)


def nonzero(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple(modifier for modifier in modifiers if modifier.value)


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)
