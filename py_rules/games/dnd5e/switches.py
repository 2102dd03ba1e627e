"""The conditions and effects that the referee turns on and off."""

from py_rules.games.dnd5e.conditions import (
    ADVANTAGE,
    DISADVANTAGE,
    INCAPACITATED,
    PRONE,
    switch_condition,
)
from py_rules.games.dnd5e.effects import EFFECTS
from py_rules.melee.switches import ConditionSwitches

SWITCHES = ConditionSwitches(
    (ADVANTAGE, DISADVANTAGE, PRONE, INCAPACITATED, *EFFECTS), switch_condition
)
