"""Starting a grapple by hand (G1)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.combatant import Terms, sizes_larger
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import size_refusal
from py_rules.games.pathfinder1 import dials, rules
from py_rules.games.pathfinder1.checks import provoke
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import hold_refusal, is_apart, take_hold
from py_rules.games.pathfinder1.position import Fight


def full_hands(state: Fight, actor: PathfinderFighter) -> Terms:
    if actor.body.shape == "humanoid" and hands.free_hands(state, actor) < 2:
        return (Modifier(-4, "Without two free hands", rules.G1),)
    return ()


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    full = " At −4, without two free hands." if full_hands(state, actor) else ""
    effect, aim = f"A check against their CMD.{full}", f"grapple {foe.name}"
    refusal = hold_refusal(state, actor, foe) or size_refusal(
        dials.SIZE_LIMIT, state.options, foe, sizes_larger(foe, actor), rules.G1
    )
    yield Action("grab", "Grapple", effect, _resolve, aim, refusal)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    hurt: Terms = ()
    if "Improved Grapple" not in actor.feats:
        state, hurt = provoke(state, actor, foe, context)
    if is_down(state, actor.id):
        return state
    return take_hold(state, actor, foe, context, full_hands(state, actor) + hurt)


GRAB = TurnManeuver("grab", rules.G1, foes, _offers, Cost.STANDARD, is_apart)
