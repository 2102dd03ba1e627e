"""Rules, their tests and their reference pages stay in step."""

import re
from pathlib import Path

import pytest

from py_rules.cli.reference import reference_page
from py_rules.games.registry import RULESETS

ROOT = Path(__file__).parents[2]
RULES_PAGES = ROOT.parent / "shared" / "rules"

pytestmark = pytest.mark.parametrize("ruleset", RULESETS.values(), ids=list(RULESETS))


def rule_ids(ruleset):
    return {rule.id for section in ruleset.reference for rule in section.rules}


def rules_tested_under(ruleset):
    folder = Path(__file__).with_name(ruleset.id.replace("-", "_"))
    source = "".join(path.read_text("utf-8") for path in folder.glob("test_*.py"))
    return {name.upper() for name in re.findall(r"^def test_([a-z]+\d+)_", source, re.MULTILINE)}


def test_every_rule_has_a_test_named_for_it(ruleset):
    for section in ruleset.reference:
        sharing = [each for each in RULESETS.values() if section in each.reference]
        tested = set().union(*map(rules_tested_under, sharing))
        assert {rule.id for rule in section.rules} - tested == set()


def test_the_reference_has_every_numbered_rule_and_marks_every_ruling_as_ours(ruleset):
    page = RULES_PAGES / f"{ruleset.id}.md"
    if not page.exists():
        pytest.skip("there is no rules page for it beside this checkout")
    rows = dict(re.findall(r"^\| ([A-Z]\d+) \|(.*)", page.read_text("utf-8"), re.MULTILINE))
    numbered = rows.keys()
    assert numbered
    assert numbered - rule_ids(ruleset) == set()
    ours = {rule.id for section in ruleset.reference for rule in section.rules if rule.ours}
    assert {name for name in numbered if "[ruling]" in rows[name]} - ours == set()


def test_the_reference_page_is_current(ruleset):
    page = ROOT / "docs" / "rulesets" / f"{ruleset.id}.md"
    assert page.read_text("utf-8") == reference_page(ruleset), "run `make docs`"
