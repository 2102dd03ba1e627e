"""What each package's module hands back."""

from typing import NamedTuple


class Monster(NamedTuple):
    name: str
    block: str
    """Its stat block, as a person would paste it."""
    words: str = ""
    """Its type or family, to search by."""
    source: str = ""
    """Its book, where a package holds several."""
