"""Turning down a whole file."""

from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_FIGHTERS

FILE = "file"


def refusal(problem: str) -> TussleError:
    return TussleError(FILE, problem)


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise refusal(f"holds more than {MOST_FIGHTERS:,} fighters; split it up")
