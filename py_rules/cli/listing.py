"""`tussle rulesets`"""

from collections.abc import Iterator

from py_rules.engine.fields import Select
from py_rules.engine.ruleset import AnyRuleset
from py_rules.rulesets import RULESETS


def settings(ruleset: AnyRuleset) -> Iterator[tuple[str, str]]:
    """Each way to set each option, and what it means."""
    for option in ruleset.options:
        choices = option.choices if isinstance(option, Select) else (("VALUE", option.label),)
        for value, label in choices:
            yield f"{option.name}={value}", label + " (default)" * (value == option.default)


def list_rulesets() -> str:
    lines = []
    for ruleset in RULESETS.values():
        lines.append(f"{ruleset.id}: {ruleset.title}, by {ruleset.credit.author}")
        lines += (f"  {setting:<28}{meaning}" for setting, meaning in settings(ruleset))
    return "\n".join(lines)
