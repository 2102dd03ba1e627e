"""What random bouts and random melees have in common."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from py_rules.engine.fields import Json
from py_rules.melee.ruleset import AnyRuleset

T = TypeVar("T")
MOVES = 50


@dataclass(frozen=True)
class Cast:
    """Whom random play draws on, besides a ruleset's own ready-made fighters."""

    sheets: Sequence[Json]
    holders: Sequence[Json]
    """Those who often start a fight, since they have the rarer holds."""
    favoured: tuple[str, ...]
    """How the ids begin of the options that are picked more often."""
    picked: Counter[str] = field(default_factory=Counter)

    def values(self, rng: Random, fields: Sequence[Any]) -> Json:
        """Fill in a form, as a view describes it."""
        return {each["name"]: self._value(rng, each) for each in fields}

    def options(self, rng: Random, ruleset: AnyRuleset) -> Json:
        return self.values(rng, [each.describe() for each in ruleset.options])

    def _value(self, rng: Random, form: Json) -> object:
        if form["control"] == "select":
            return rng.choice(form["choices"])["value"]
        if form["control"] == "flag":
            return rng.random() < 0.5
        if form["control"] == "fighter":
            return rng.choice(self.sheets)
        if form["default"] is not None or not form["required"]:
            return form["default"]
        return max(form["low"], rng.randint(0, 9)) if form["control"] == "number" else "luck"


def expect(holds: object, claim: str) -> None:
    if not holds:
        raise AssertionError(f"it is not so that {claim}")


def every_tenth(move: int) -> bool:
    return move % 10 == 0


def unless(error: type[Exception], move: Callable[[T], object]) -> Callable[[T], None]:
    def attempt(fight: T) -> None:
        with suppress(error):
            move(fight)

    return attempt


def cards(view: Json) -> list[Json]:
    return [card for side in view["sides"] for card in side["fighters"]]


def check_citations(view: Json, ruleset: AnyRuleset) -> None:
    known = {"", *(rule.id for section in ruleset.reference for rule in section.rules)}
    unknown = set(_rules_cited(view)) - known
    expect(not unknown, f"the reference has each rule that is cited, such as {unknown}")


def _rules_cited(value: object) -> Iterator[str]:
    if isinstance(value, dict):
        yield value.get("rule", "")
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from _rules_cited(each)
