"""The trip maneuver (U3, U4, N5)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import is_shot
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.footing import is_prone, is_tripping_weapon, knock_down
from py_rules.games.d20.net_rules import N5
from py_rules.games.d20.special_weapons import bolas_in_hand, is_whip, striking_weapon
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import tripping
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import two_hands_refusal
from py_rules.games.pathfinder1.maneuver_rules import U3, U4
from py_rules.games.pathfinder1.position import Fight


def _means(state: Fight, actor: PathfinderFighter) -> Strike:
    weapon = striking_weapon(state, actor)
    if weapon and not is_shot(weapon) and not two_hands_refusal(state, actor, weapon):
        return weapon
    return actor.unarmed


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    effect = "A check knocks them prone. Fail by 10, and you fall."
    play = partial(_resolve, iterative_penalty(state))
    refusal = tripping.trip_refusal(state, actor, foe)
    action = Action("trip", "Trip", effect, play, f"trip {foe.name}", refusal)
    bolas = bolas_in_hand(state, actor)
    if bolas and not state.position.is_grappled(actor.id) and not is_prone(state, actor):
        effect = "A check at range knocks them prone."
        play = partial(_throw, iterative_penalty(state))
        action = action._replace(label=f"Trip with {bolas.name}", effect=effect, play=play, rule=N5)
    elif jaws := actor.tripping_attack:
        effect = f"The free check, once the {jaws.name} has hit at the table."
        play, aim = partial(tripping.free_trip, jaws), action.aim
        action = Action(
            "trip", "Trip after a hit", effect, play, aim, refusal, U4, natural=jaws.natural
        )
    yield action


def _throw(
    iterative: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    cmd = tripping.trip_cmd(foe)
    state, outcome = tripping.TRIPPING.attempt(
        state, actor, foe, context, iterative, cmd=cmd, provokes=True
    )
    if not outcome:
        return state
    state = hands.dropping(state, actor)
    if outcome.succeeds:
        return tripping.floor(tripping.TRIPPING, state, actor, foe, context)
    context.tell(Line(f"{foe.name} stays standing.", N5))
    return state


def _resolve(
    iterative: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    means = _means(state, actor)
    cmb, cmd = tripping.trip_cmb(state, actor, means), tripping.trip_cmd(foe)
    provokes = True if is_whip(state, means) else None
    state, outcome = tripping.TRIPPING.attempt(
        state, actor, foe, context, iterative, cmb=cmb, cmd=cmd, provokes=provokes
    )
    if not outcome:
        return state
    if outcome.succeeds:
        return tripping.floor(tripping.TRIPPING, state, actor, foe, context)
    context.tell(Line(f"{foe.name} stays standing.", U3))
    if not (context.plays_on and outcome.fails_by_ten) or tripping.footing_refusal(state, actor):
        return state
    if _drops_instead(actor, means, context):
        context.tell(Line(f"{actor.name} drops the {means.name}, and does not fall.", U3))
        return hands.dropping(state, actor)
    return knock_down(state, actor, foe, context, U3)


def _drops_instead(actor: PathfinderFighter, means: Strike, context: RuleContext) -> bool:
    if not means.item or not is_tripping_weapon(means.name) or actor.has_locked_gauntlet:
        return False
    drop = Option("drop", f"Drop the {means.name}", "You stay standing.", U3)
    fall = Option("fall", "Fall prone", "You keep the weapon.", U3)
    prompt = f"{actor.name} fails by 10 or more"
    return choose(context, actor, "tripped", prompt, (drop, fall)) == drop


TRIP = TurnManeuver("trip", U3, foes, _offers, Cost.ATTACK, prolongs_turn=False)
