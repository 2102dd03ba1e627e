'''All that a house rule imports. `docs/house-rules.md` is its manual.

from py_rules.authoring import Fight, Fighter, Ruleset

rules = Ruleset("my-rules", "Our rules", base="...")

@rules.maneuver("headbutt", "Headbutt", on="held")
def headbutt(fight: Fight, actor: Fighter, foe: Fighter) -> bool:
    """Win the contest to deal 1d4."""
    if not fight.contest():
        return False
    fight.hurt(foe, "1d4")
    return True
'''

import os
from pathlib import Path

from py_rules.engine.house_rules import HouseRuleError
from py_rules.house_rules.declaring import Ruleset
from py_rules.house_rules.files import RuleFile
from py_rules.house_rules.interfaces import Fight, Fighter
from py_rules.house_rules.loading import load_rule, loaded_rules

__all__ = ["Fight", "Fighter", "HouseRuleError", "Ruleset", "check", "load", "unload"]


def load(path: str | os.PathLike[str]) -> list[str]:
    """Run a `.py` file or a wheel, and return the ids of the rulesets that it adds.

    `Bout` and `Melee` then take those ids. It replaces a loaded file of the same name. The file can
    do all that your program can, so load only what you trust.
    """
    return [each.id for each in load_rule(RuleFile.at(Path(path))).rulesets]


def unload(ruleset: str) -> None:
    """Switch off the file that added a ruleset, if it is loaded."""
    for rule in loaded_rules():
        if any(each.id == ruleset for each in rule.rulesets):
            rule.unload()


def check(path: str | os.PathLike[str], *, games: int = 10) -> dict[str, int]:
    """Play a file's rulesets at random, with the checks that Tussle's own rulesets must pass.

    Each plays `games` bouts and as many melees. Return how often each of your maneuvers was picked,
    or raise `HouseRuleError` at the first fault. The file is not left loaded.
    """
    from py_rules.house_rules.checking import check_file  # noqa: PLC0415 (play does not need it)

    return check_file(RuleFile.at(Path(path)), games)
