"""What a grapple does to an attack, and the attack that grabs (K1, M1, M2, HG1)."""

from py_rules.engine.questions import Refusal
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.limbs import can_take_another, limb_refusal
from py_rules.games.d20.maneuvers.attack import attack
from py_rules.games.d20.maneuvers.seize import Seizing
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import hold_refusal, is_apart, take_hold, two_hands_refusal
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.tripping import TRIPPING_BLOWS


def _limit(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, strike: Strike
) -> Refusal | None:
    light = filter(state.position.is_light, state.position.grapples.by(actor.id))
    return two_hands_refusal(state, actor, strike) or limb_refusal(
        state, actor, foe, strike, light, rules.M2
    )


def _hold_refusal(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Refusal | None:
    return hold_refusal(state, actor, foe, has_room=can_take_another(state, actor))


ATTACK = attack(_limit, base_rules.B2, TRIPPING_BLOWS)
SEIZE = Seizing(TRIPPING_BLOWS, rules.M1, rules.M2, _hold_refusal, take_hold).maneuver(is_apart)
