"""Writes each ruleset's reference page from the text that the product shows: `make docs`."""

import sys
from pathlib import Path

from py_rules.cli.listing import settings
from py_rules.games.comparisons import READY_COMPARISON
from py_rules.games.registry import RULESETS
from py_rules.lab.comparison import ready_comparison
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.work import finished


def reference_page(ruleset: AnyRuleset) -> str:
    credit = ruleset.credit
    work = f"[{credit.work}]({credit.url})" if credit.url else credit.work
    lines = [
        "<!-- Written by `make docs` from the ruleset's reference.py. -->",
        f"# `{ruleset.id}`: {ruleset.title}",
        "",
        f"After {work} by {credit.author}. {ruleset.summary}",
        "",
        "The rules are restated in our words. The last column is Tussle's own: what we decided",
        "where the source is silent or unclear.",
        *_options(ruleset),
    ]
    for section in ruleset.reference:
        whose = f"After {section.source or credit.author}"
        lines += [
            "",
            f"## {section.title}",
            "",
            f"| Rule | {whose} | Our ruling |",
            "|---|---|---|",
        ]
        lines += (f"| **{r.id}** {r.title} | {r.text} | {r.ours} |" for r in section.rules)
    if ruleset.id == next(iter(READY_COMPARISON.rulesets)):
        lines += _comparison()
    if credit.notice:
        lines += ["", "## Licence", "", credit.notice]
    return "\n".join(lines) + "\n"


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


if __name__ == "__main__":
    for each in RULESETS.values():
        Path(sys.argv[1], f"{each.id}.md").write_text(reference_page(each), encoding="utf-8")
