"""Long work as generators: each yields its progress, from 0 to 1, and returns its result."""

from collections.abc import Generator
from typing import NamedTuple, TypeAlias, TypeVar

from py_rules.engine.errors import TussleError

T = TypeVar("T")


class Interim(NamedTuple):
    """A first figure, in the shape of the result. A job may yield one in place of its progress."""

    result: object


Job: TypeAlias = Generator[float | Interim, None, T]


class TooMuchError(TussleError):
    """The work would have no useful bound."""

    def __init__(self, what: str) -> None:
        super().__init__("odds", f"there are too many {what} to work out")


def finished(job: Job[T]) -> T:
    """Run a job to its end, without a pause."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


def spanning(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as one stretch of a longer one, with progress that never goes back."""
    most = 0.0
    while True:
        try:
            news = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        if isinstance(news, Interim):
            yield news
        else:
            most = max(most, news)
            yield start + (end - start) * min(1.0, most)
