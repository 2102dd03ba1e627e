"""What every reader hands back."""

from dataclasses import dataclass, field

from py_rules.importing.reading.draft import Draft


@dataclass(frozen=True)
class Found:
    draft: Draft
    source: str
    """Where it was, or what it was: `Line 4`, `3.5 stat block`."""
    ruleset: str
    is_typed: bool = False
    """Whether it is in the user's own roster, where a bad value is theirs to correct."""


@dataclass
class ImportResult:
    kind: str
    fighters: list[Found]
    notes: list[str] = field(default_factory=list)
    """About the file as a whole."""
