"""The list that `tussle rulesets` prints."""

from collections.abc import Iterator

from py_rules.engine.fields import Flag, Notation, Select, Whole
from py_rules.engine.prose import listed
from py_rules.games.registry import RULESETS
from py_rules.melee.ruleset import AnyRuleset


def settings(ruleset: AnyRuleset) -> Iterator[tuple[str, str]]:
    """Yield each way to set each option, and what it means."""
    for option in ruleset.options:
        if isinstance(option, Select):
            for value, label in option.choices:
                meaning = label if ":" in label else f"{option.label}: {label}"
                note = " (default)" if value == option.default else ""
                yield f"{option.name}={value}", meaning + note
        elif isinstance(option, Flag):
            default = "on" if option.default else "off"
            yield f"{option.name}=on or off", f"{option.label} (default {default})"
        elif isinstance(option, Whole):
            yield f"{option.name}=N", f"{option.label} (default {option.default})"
        elif isinstance(option, Notation):
            yield f"{option.name}=DICE", f"{option.label} (default {option.default})"
        else:
            yield f"{option.name}=TABLE", option.label


def list_rulesets() -> str:
    lines = []
    for ruleset in RULESETS.values():
        lines.append(f"{ruleset.id}: {ruleset.title}, by {ruleset.credit.author}")
        if source := ruleset.house_rule:
            rules = listed(each.title for each in ruleset.reference[0].rules) or "none yet"
            lines.append(f"  House rules from {source.file} ({source.hash[:8]}): {rules}")
        lines += (f"  {setting:<32}{meaning}" for setting, meaning in settings(ruleset))
    return "\n".join(lines)
