"""What Tussle raises when it turns something down. The bout is then unchanged."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from py_rules.engine.citations import Rule


class TussleError(ValueError):
    """Bad input. `field` is the path of the offending value, such as `a[0].weight_lb`."""

    def __init__(self, field: str, problem: str, *, label: str = "") -> None:
        super().__init__(field, problem)
        self.field = field
        self.problem = problem
        self.label = label or field

    def __str__(self) -> str:
        return f"{self.field}: {self.problem}"


class RefusedError(TussleError):
    """The rules forbid it, though the referee may allow it."""

    def __init__(self, field: str, reason: str, rule: Rule, reveals: Sequence[str] = ()) -> None:
        super().__init__(field, f"{reason} (rule {rule.id})" if rule.id else reason)
        self.rule = rule.id
        self.reveals = tuple(reveals)


class ReplayError(TussleError):
    """A saved bout no longer plays out. `story` is what was told when it was saved."""

    def __init__(self, field: str, problem: str, story: Sequence[str]) -> None:
        super().__init__(field, problem)
        self.story = list(story)


@contextmanager
def inside(path: str) -> Iterator[None]:
    """Say where a nested value sits, in any error about it."""
    try:
        yield
    except TussleError as error:
        if error.label == error.field:
            error.label = f"{path}.{error.field}"
        error.field = f"{path}.{error.field}"
        raise
