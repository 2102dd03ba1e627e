"""Pushing a foe back, and on into whoever is behind them (U6)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.charging import CHARGE_BONUS, at_a_charge
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.footing import swarm_refusal
from py_rules.games.d20.turns.action import Action, Offer, TurnManeuver, perform
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, distance, movement_refusal
from py_rules.games.pathfinder1.conditions import PUSHED
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U6
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.conditions import Condition, Ends

_RUSH = CombatManeuver("Bull Rush", U6, meets_stability=True)


def _refusal(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Refusal | None:
    return _RUSH.bulk_refusal(state, actor, foe) or swarm_refusal(foe, U6)


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    aim, refusal = f"bull rush {foe.name}", _refusal(state, actor, foe)
    effect = "A check pushes them back 5 ft or more."
    yield Action("bull-rush", "Bull rush", effect, partial(_resolve, ()), aim, refusal)
    if not state.position.is_grappled(actor.id):
        play, label = partial(_resolve, (CHARGE_BONUS,)), "Charge and bull rush"
        action = Action("charge-bull-rush", label, "A bull rush at +2.", play, aim, refusal)
        yield at_a_charge(state, actor, action)


def _pushed_by(state: Fight, actor: str) -> list[Condition]:
    return [each for each in state.position.conditions.of_type(PUSHED) if each.source == actor]


def _onward_offers(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter
) -> Iterator[Action]:
    pushed = _pushed_by(state, actor.id)
    if pushed and all(each.fighter != foe.id for each in pushed):
        penalty = Modifier(-4 * len(pushed), "Pushing more than one", U6)
        effect = f"If they are in the way of the bull rush: a check at −{-penalty.value}."
        play, aim = partial(_resolve, (penalty,), provokes=False), f"push on into {foe.name}"
        yield Action(
            "push-on", "Push on", effect, play, aim, _refusal(state, actor, foe), is_due=True
        )


def _resolve(
    extra: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
    *,
    provokes: bool | None = None,
) -> Fight:
    state, outcome = _RUSH.attempt(state, actor, foe, context, extra, provokes=provokes)
    if not outcome:
        return state
    if not outcome.succeeds:
        context.tell(Line(f"{foe.name} does not budge.", U6))
        return state.at(state.position.lifting(_pushed_by(state, actor.id)))
    if context.is_heard:
        follows = "" if movement_refusal(state, actor, U6) else ", and may follow"
        says = f"pushes {foe.name} back {distance(outcome)}{follows}"
        if _pushed_by(state, actor.id):
            says += ". They all stop at the shortest of these distances"
        _RUSH.tell_forced_move(actor, foe, says, context)
    pushed = Condition(PUSHED, foe.id, actor.id, ends=Ends.SOURCE_TURN_STARTS)
    return state.at(state.position.adding(pushed))


def perform_ending_rush(state: Fight, offer: Offer, context: RuleContext) -> Fight:
    """Play any action. Unless it is to push on, the actor's last bull rush is over."""
    if offer.maneuver.id != PUSH_ON.id and (over := _pushed_by(state, state.position.turn.fighter)):
        state = state.at(state.position.lifting(over))
    return perform(state, offer, context)


BULL_RUSH = TurnManeuver("bull-rush", U6, foes, _offers, Cost.STANDARD, prolongs_turn=False)
PUSH_ON = TurnManeuver("push-on", U6, foes, _onward_offers, Cost.FREE)
