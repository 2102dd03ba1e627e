"""How much a file may hold. Below these, time and memory grow in step with its size."""

from py_rules.engine.errors import TussleError

MOST_BYTES = 20 * 1024 * 1024
MOST_NESTING = 64
MOST_FIGHTERS = 10_000
MOST_COLUMNS = 500


def refusal(problem: str) -> TussleError:
    """An error about the whole of what was given."""
    return TussleError("file", problem)


def check_count(fighters: int) -> None:
    if fighters > MOST_FIGHTERS:
        raise refusal(f"holds more than {MOST_FIGHTERS:,} fighters; split it up")
