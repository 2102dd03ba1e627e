"""What the rest of Tussle knows of a house rule: its file and its faults."""

from collections.abc import Sequence
from typing import NamedTuple

from py_rules.engine.errors import ReplayError


class HouseRuleFile(NamedTuple):
    file: str
    hash: str
    """The SHA-256 of its contents."""


class HouseRuleError(Exception):
    """A fault in a house rule, at a `line` of a `file` if it has one. Any fight is unchanged.

    It is no `TussleError`, which replay takes to mean that an entry of the log no longer fits.
    """

    hash = ""
    """That of the rule, once it has been run."""

    def __init__(self, file: str, line: int | None, problem: str) -> None:
        super().__init__(file, line, problem)
        self.file, self.line, self.problem = file, line, problem

    def __str__(self) -> str:
        return f"{self.file}{f', line {self.line}' if self.line else ''}: {self.problem}"


class SwitchedOffError(HouseRuleError):
    """The house rule is no longer loaded."""


class MissingRuleError(ReplayError):
    """A save was played under a house rule that is not loaded, or has since changed."""

    def __init__(
        self, needed: HouseRuleFile, problem: str, story: Sequence[str], *, is_changed: bool
    ) -> None:
        super().__init__("house_rule", problem, story)
        self.label, self.needed, self.is_changed = "House rule", needed, is_changed
