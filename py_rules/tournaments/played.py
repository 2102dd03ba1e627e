"""The bouts that were played by hand. A tournament keeps each, whatever happens to its match."""

from typing import NamedTuple


class BoutKey(NamedTuple):
    """A bout's place in a tournament. The bout counts only while its match still fits this."""

    match: str
    cleared: int
    """How many times the match had been cleared."""
    entrants: tuple[int, int]
    number: int
    """Its number within the match, from 1."""


class PlayedBout(NamedTuple):
    saved: str
    """The text of a saved bout."""
    winner: str | None = None
    is_begun: bool = True
    """False for a bout that was only opened."""
