"""The commonest question: one fighter picks one option."""

from collections.abc import Iterable

from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.state import Fighter


def choose(
    context: RuleContext, fighter: Fighter, kind: str, prompt: str, options: Iterable[Option]
) -> Option:
    """Ask a fighter to pick an option. The question's key is `kind`, a slash and their id."""
    return context.ask(Choice(f"{kind}/{fighter.id}", fighter.id, prompt, tuple(options))).option
