"""Keeping a hold, and rolling over with the victim (M4)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.dice import Dice
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import sizes_larger
from py_rules.games.d20.damage import deal
from py_rules.games.d20.footing import is_prone, knock_down
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, upkeep
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.damage import damage_roll
from py_rules.sheets import sheet


def _offers(_: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    if dice := sheet.DEATH_ROLL.find(actor.sheet):
        effect = f"A check keeps the hold, deals {dice} and knocks them prone."
        action = upkeep(actor, foe, "death-roll", "Death roll", effect, partial(_roll, dice))
        refusal = unless(sizes_larger(foe, actor) <= 0, f"{foe.name} is too large", rules.M4)
        yield action._replace(refusal=refusal)


def _roll(
    dice: Dice, state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    context.tell(Line(f"{actor.name} rolls over with {foe.name}.", rules.M4))
    roll = damage_roll(state, actor, "death-roll", "death roll", dice, *actor.changes.strength)
    state = deal(state, foe, roll, context, lethal=True)
    return state if is_prone(state, foe) else knock_down(state, foe, actor, context, rules.M4)


DEATH_ROLL = TurnManeuver("death-roll", rules.M4, foes, _offers, Cost.STANDARD, is_holding)
