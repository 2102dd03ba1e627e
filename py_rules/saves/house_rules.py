"""How a save names the house rule that it was played under. It never holds any of its code."""

from collections.abc import Callable, Iterable
from typing import Any

from py_rules.engine.fields import Json, Record, Text, Values
from py_rules.engine.house_rules import HouseRuleFile, MissingRuleError
from py_rules.games.registry import RULESETS
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.setup import RULESET
from py_rules.saves.stored import reading_intact

_PARTS = (Text("file", "file", 255, required=True), Text("hash", "hash", 64, required=True))
HOUSE_RULE = Record("house_rule", "house_rule", _PARTS)


def naming(ruleset: AnyRuleset) -> Json:
    """Return what a save adds to name its ruleset's file. A built-in ruleset adds nothing."""
    return {HOUSE_RULE.name: ruleset.house_rule._asdict()} if ruleset.house_rule else {}


def check_loaded(document: Values, story: Callable[[Any], Iterable[object]]) -> None:
    """Raise `MissingRuleError` unless the very file that a save names is loaded."""
    named = HOUSE_RULE.find(document)
    if named is None:
        return
    needed, ruleset = HouseRuleFile(**named), RULESETS.get(RULESET.get(document))
    loaded = ruleset.house_rule if ruleset else None
    if loaded and loaded.hash == needed.hash:
        return
    why = (
        f"which has changed since (it is now {loaded.hash[:8]})"
        if loaded
        else "which is not loaded"
    )
    problem = (
        f"this was played under {needed.file} ({needed.hash[:8]}), {why}. "
        "It can be read as it is; load that file to play on"
    )
    with reading_intact():
        lines = [str(each) for each in story(document)]
    raise MissingRuleError(needed, problem, lines, is_changed=loaded is not None)
