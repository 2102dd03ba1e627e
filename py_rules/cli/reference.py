"""Writes each ruleset's reference page from the text that the product shows: `make docs`."""

import sys
from pathlib import Path

from py_rules.cli.listing import settings
from py_rules.engine.citations import Section
from py_rules.engine.fields import Field, Select, Whole
from py_rules.games.comparisons import READY_COMPARISON
from py_rules.games.registry import RULESETS
from py_rules.lab.comparison import ready_comparison
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.work import finished
from py_rules.play.table_rules import worded


def reference_page(ruleset: AnyRuleset) -> str:
    credit = ruleset.credit
    work = f"[{credit.work}]({credit.url})" if credit.url else credit.work
    lines = [
        "<!-- Written by `make docs` from the ruleset's own text. -->",
        f"# `{ruleset.id}`: {ruleset.title}",
        "",
        ruleset.summary,
    ]
    if any(rule.text for section in ruleset.reference for rule in section.rules):
        lines += [
            "",
            f"The source is {work}, by {credit.author}.",
            "The rules are restated in our words. “Our ruling” is what we decided where the source",
            "is silent or unclear.",
        ]
    lines += [*_options(ruleset), *_table_rules(ruleset)]
    for section in ruleset.reference:
        lines += ["", f"## {section.title}", "", *_rules(section, credit.author)]
    if ruleset.id == next(iter(READY_COMPARISON.rulesets)):
        lines += _comparison()
    if credit.notice:
        lines += ["", "## Licence", "", credit.notice]
    return "\n".join(lines) + "\n"


def _rules(section: Section, author: str) -> list[str]:
    """Return a section's table, which has no column for a source if every rule is ours."""
    if not any(rule.text for rule in section.rules):
        rows = (f"| **{rule.id}** {rule.title} | {rule.ours} |" for rule in section.rules)
        return ["| Rule | Our ruling |", "|---|---|", *rows]
    rows = (f"| **{r.id}** {r.title} | {r.text} | {r.ours} |" for r in section.rules)
    return [f"| Rule | After {section.source or author} | Our ruling |", "|---|---|---|", *rows]


def _comparison() -> list[str]:
    comparison = finished(ready_comparison())
    source = "`tussle compare` prints these exact figures, for the ready-made fighters."
    lines = ["", f"## {comparison['title']}", "", comparison["text"], "", source]
    for table in comparison["tables"]:
        rows = [table["headings"], ["---"] * len(table["headings"]), *table["rows"]]
        lines += ["", f"### {table['title']}", "", table["text"], ""]
        lines += (f"| {' | '.join(row)} |" for row in rows)
    return lines


def _options(ruleset: AnyRuleset) -> list[str]:
    rows = [f"| `{setting}` | {meaning} |" for setting, meaning in settings(ruleset)]
    return ["", "## Options", "", "| Option | Meaning |", "|---|---|", *rows] if rows else []


def _table_rules(ruleset: AnyRuleset) -> list[str]:
    def named(pairs: tuple[tuple[str, str], ...]) -> str:
        return ", ".join(f"`{name}` ({label})" for name, label in pairs)

    return [
        "",
        "## Table rules",
        "",
        "These are what [table rules](../table-rules.md) can change.",
        "",
        f"- **Kinds of roll:** {named(ruleset.rolls)}.",
        f"- **Maneuvers to switch off:** {named(ruleset.switchable)}.",
        "",
        "| Dial | Meaning | Values | Usually | Rules |",
        "|---|---|---|---|---|",
        *(
            f"| `{dial.field.name}` | {_meaning(dial.field)} "
            f"| {_values(dial.field)} | {worded(dial.field, dial.field.default)} "
            f"| {', '.join(dict.fromkeys(each.rule.id for each in dial.rewordings))} |"
            for dial in ruleset.dials
        ),
    ]


def _meaning(field: Field[object]) -> str:
    return f"{field.label}. {field.hint}" if field.hint else field.label


def _values(field: Field[object]) -> str:
    if isinstance(field, Select):
        return ", ".join(f"`{value}`" for value, _ in field.choices)
    return f"{field.low} to {field.high}" if isinstance(field, Whole) else "`true`, `false`"


if __name__ == "__main__":
    for each in RULESETS.values():
        Path(sys.argv[1], f"{each.id}.md").write_text(reference_page(each), encoding="utf-8")
