"""Running Tussle's random-play checks on a house rule."""

from collections import Counter
from random import Random

from py_rules.checks import bouts, melees
from py_rules.checks.choices import Cast
from py_rules.engine.errors import TussleError
from py_rules.engine.house_rules import HouseRuleError
from py_rules.games.registry import HouseRules, using
from py_rules.house_rules.files import RuleFile
from py_rules.house_rules.loading import load_rule
from py_rules.melee.ruleset import AnyRuleset


def check_file(file: RuleFile, games: int) -> dict[str, int]:
    if not isinstance(games, int) or games < 1:
        raise TussleError("games", "must be a whole number from 1 up")
    with using(HouseRules()):
        rule, picked = load_rule(file), Counter[str]()
        try:
            for ruleset in rule.rulesets:
                picked.update(_check(ruleset, games, file.source.file))
        finally:
            rule.unload()
    return dict(picked)


def _check(ruleset: AnyRuleset, games: int, file: str) -> dict[str, int]:
    own = tuple(ruleset.house_maneuvers)
    sheets = [each.sheet for side in ruleset.ready_made for each in side]
    cast = Cast(sheets, sheets, own)
    for seed in range(games):
        try:
            bouts.check_bout(Random(seed), ruleset, cast, with_odds=True)  # noqa: S311
            melees.check_melee(Random(seed), ruleset, cast)  # noqa: S311
        except (AssertionError, TussleError) as error:
            problem = f"random game {seed + 1} of {ruleset.id} failed a check: {error}"
            raise HouseRuleError(file, None, problem) from error
    return {each: cast.picked[each] for each in own}
