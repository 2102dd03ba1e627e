"""Swallowing a victim. The check of G4 is its only check (HG9)."""

from collections.abc import Iterator
from functools import partial

from py_rules.games.d20 import swallowing
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.monster_rules import HG9
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.games.dnd35.tripping import HOLDING


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    play = partial(swallowing.gulp, HOLDING)
    yield swallowing.swallow_action(state, actor, foe, "The opposed check", play)


SWALLOW = TurnManeuver("swallow", HG9, foes, _offers, Cost.ATTACK, swallowing.can_swallow)
