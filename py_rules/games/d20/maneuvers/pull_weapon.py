"""Pulling a weapon off a gluey monster, in D&D 3.5 and Pathfinder (HG16)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.bodily_checks import slips_or_bursts
from py_rules.games.d20.economy import D
from py_rules.games.d20.monster_rules import HG16
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Arm, Cost, T
from py_rules.games.d20.turns.targets import foes


def _offers(state: State[D, T], _actor: D, monster: D) -> Iterator[Action]:
    if not monster.glue_dc:
        return
    stuck = (arm for arm in hands.on_the_ground(state) if hands.stuck_to(state, arm) is monster)
    for name, arm in hands.by_name(state, stuck).items():
        play, aim = partial(_resolve, arm, monster.glue_dc), f"pull the {name} free"
        yield Action(f"pull-weapon:{name}", f"Pull {name} free", "A Strength check.", play, aim)


def _resolve(
    arm: Arm, dc: int, state: State[D, T], actor: D, monster: D, context: RuleContext
) -> State[D, T]:
    name = hands.weapon_at(state, arm).name
    if not slips_or_bursts(state, actor, Modifier(dc, "Glue", HG16), context, by_skill=False):
        context.tell(Line(f"The {name} stays stuck to {monster.name}.", HG16))
        return state
    succeed(context, actor, f"pulls the {name} free", HG16)
    return hands.wielding(state, actor, arm)


PULL_WEAPON = TurnManeuver("pull-weapon", HG16, foes, _offers, Cost.STANDARD)
