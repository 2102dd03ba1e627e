"""Labelled numbers. Every total and its explanation come from the same terms."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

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
    type: str = ""
    """Such as `size` or `morale`. The game's `Stacking` says how those of one type add up."""


@dataclass(frozen=True)
class Sum:
    label: str
    terms: tuple[Modifier, ...] = ()
    reveals: tuple[str, ...] = ()

    @property
    def total(self) -> int:
        return total(self.terms)


Stacking: TypeAlias = Callable[[Sequence[Modifier]], tuple[Modifier, ...]]
"""Takes all the terms of one roll, and returns them as they count."""


def all_stack(terms: Sequence[Modifier]) -> tuple[Modifier, ...]:
    return tuple(terms)


@dataclass(frozen=True)
class BestOfEachType:
    """Of one type, only the best bonus and the worst penalty count. Untyped terms all do."""

    always_stack: frozenset[str] = frozenset()

    def __call__(self, terms: Sequence[Modifier]) -> tuple[Modifier, ...]:
        exempt = {"", *self.always_stack}
        typed = [at for at, term in enumerate(terms) if term.value and term.type not in exempt]
        if len(typed) < 2:
            return tuple(terms)
        counted, seen = list(terms), set()
        for at in sorted(typed, key=lambda at: -abs(terms[at].value)):
            term = terms[at]
            if (term.type, term.value > 0) in seen:
                # It stays in the list, so that the table can see why it does not count.
                counted[at] = replace(term, value=0, label=f"{term.label}: does not stack")
            seen.add((term.type, term.value > 0))
        return tuple(counted)


def nonzero(*modifiers: Modifier) -> tuple[Modifier, ...]:
    return tuple([modifier for modifier in modifiers if modifier.value])


def total(modifiers: Iterable[Modifier]) -> int:
    return sum([modifier.value for modifier in modifiers])
