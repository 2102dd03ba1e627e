"""What the rulesets of D&D 3.5 and Pathfinder have alike."""

from py_rules.engine.modifiers import BestOfEachType
from py_rules.games.d20.ready_made import FIGHTERS
from py_rules.games.d20.turns.position import C, T
from py_rules.games.d20.turns.ruleset import TurnRuleset
from py_rules.melee.holds import HoldKind


class D20Ruleset(TurnRuleset[C, T]):
    ready_made = (FIGHTERS, FIGHTERS)
    hold_kinds = tuple(HoldKind)
    stacking = BestOfEachType(always_stack=frozenset({"circumstance", "dodge", "racial"}))
    modifier_types = (
        "alchemical", "circumstance", "competence", "deflection", "dodge", "enhancement",
        "insight", "luck", "morale", "profane", "racial", "sacred", "size",
    )  # fmt: skip
