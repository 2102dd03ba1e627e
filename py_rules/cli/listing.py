"""`tussle rulesets`"""

from py_rules.engine.fields import Select
from py_rules.rulesets import RULESETS


def list_rulesets() -> str:
    lines = []
    for ruleset in RULESETS.values():
        lines.append(f"{ruleset.id}: {ruleset.title}, by {ruleset.credit.author}")
        for option in ruleset.options:
            choices = option.choices if isinstance(option, Select) else (("VALUE", option.label),)
            for value, label in choices:
                setting = f"{option.name}={value}"
                lines.append(f"  {setting:<28}{label}{' (default)' * (value == option.default)}")
    return "\n".join(lines)
