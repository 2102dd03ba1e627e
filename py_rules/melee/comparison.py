"""What a game supplies to have the odds lab compare its rulesets, one action at a time."""

from collections.abc import Callable
from typing import Any, NamedTuple

from py_rules.engine.fields import Json
from py_rules.engine.questions import Answers
from py_rules.engine.state import State


class Trial(NamedTuple):
    """One action of the first fighter's. It makes one row of a table."""

    label: str
    options: tuple[tuple[str, ...], ...]
    """For each ruleset, the ids of the options that would do it. The best of them is taken."""
    arrange: Callable[[State[Any, Any]], State[Any, Any]]
    """Sets up a new bout so that the action comes next."""
    is_damage: bool = False
    """Whether the figure is the mean damage, rather than the chance."""


class Matchup(NamedTuple):
    """Two fighters and their trials. It makes one table."""

    title: str
    actor: Json
    foe: Json
    trials: tuple[Trial, ...]
    premises: Callable[[State[Any, Any]], str]
    """Says what the figures assume, given a new bout under the last of the rulesets."""


class Comparison(NamedTuple):
    title: str
    findings: str
    rulesets: dict[str, str]
    """Each column's heading, by ruleset id. The first ruleset's reference page shows the tables."""
    matchups: tuple[Matchup, ...]
    answers: Callable[[str], Answers]
    """Given the actor's id, returns the answers to the questions that follow an action."""
    preferred: tuple[str, ...]
    """The kinds of option to pick in any other choice."""
