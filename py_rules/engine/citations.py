"""Rules as they are cited, in the story and in the reference."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Rule:
    """A numbered rule. Views cite it by `id`, which names one rule within a ruleset."""

    id: str
    title: str
    text: str
    """The published rule, in our words. Empty if the whole rule is ours."""
    ours: str = ""
    """What we decided where the source is silent or unclear."""


UNCITED = Rule("", "", "")


@dataclass(frozen=True)
class Section:
    title: str
    rules: tuple[Rule, ...]
    source: str = ""
    """Whose rules these are, if not the ruleset's author's."""


@dataclass(frozen=True)
class Credit:
    author: str
    work: str
    url: str = ""
    notice: str = ""
    """What the source's licence asks to have shown with it."""
