"""The bull rush, and the attacks that it gives to bystanders (T6, T7, T11)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.dice import D100
from py_rules.engine.questions import AtMost, DiceRoll, Narrator, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import Swing, is_shot, opportunity, swing_effect, swings
from py_rules.games.d20.charging import CHARGE_BONUS, at_a_charge
from py_rules.games.d20.entangled import speed_of
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import swarm_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down, standing
from py_rules.games.d20.turns.targets import among, foes
from py_rules.games.dnd35.contest import (
    Contests,
    contest,
    improved,
    rooted_refusal,
    stability,
    strength,
)
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T1, T6, T7
from py_rules.melee.conditions import Condition, ConditionType, Ends

RUSHED = ConditionType("rushed", "Was bull rushed", T7, is_bookkeeping=True)
"""In a melee, it names the two fighters of the last bull rush. Its source is the rusher."""

_STRAY_PERCENT = 25
_STRAY_EFFECTS = ("One in four goes at the wrong fighter.", "Enter the damage as a ruling.")


def bull_rush(contests: Contests) -> tuple[TurnManeuver, TurnManeuver]:
    """Return the maneuver, and a bystander's attack in a melee."""
    rushes, strikes = partial(_offers, contests), partial(_bystander_offers, contests)
    return (
        TurnManeuver("bull-rush", T6, foes, rushes, Cost.STANDARD, prolongs_turn=False),
        TurnManeuver("strike-in-passing", T7, _rushed_pair, strikes, Cost.FREE),
    )


def _offers(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    refusal = (
        contests.refusal(state, actor, foe)
        or swarm_refusal(foe, T1)
        or rooted_refusal(state, actor)
    )
    effect, aim = "A contest of Strength, to push 5 ft or more.", f"push {foe.name} back"
    play = partial(_resolve, contests, is_charge=False)
    yield Action("bull-rush", "Bull rush", effect, play, aim, refusal)
    if not state.position.is_grappled(actor.id):
        play, aim = partial(_resolve, contests, is_charge=True), f"charge and {aim}"
        action = Action("charge-bull-rush", "Charging bull rush", "At +2.", play, aim, refusal)
        yield at_a_charge(state, actor, action)


def _resolve(
    contests: Contests,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    is_charge: bool,
) -> Heap[G]:
    feat = improved(actor, "Bull Rush")
    provoked = [foe] if state.is_melee else foes(state, actor, None)
    provoked = [each for each in provoked if not (feat and each.id == foe.id)]
    state, arrives = contests.run_in(state, actor, provoked, context, T6)
    if not arrives:
        return state
    terms, movement_ft = strength(actor) + feat, speed_of(state, actor)
    if is_charge:
        terms, movement_ft = (*terms, CHARGE_BONUS), 2 * movement_ft
    sides = (actor, terms), (foe, strength(foe) + stability(foe))
    fives = contest(state, "bull-rush", *sides, context, max(0, movement_ft // 5 - 1))
    if fives is None:
        tell_of_rebound(actor, foe, context, T6)
    else:
        context.worked(actor.id)
        further = f", or up to {5 + 5 * fives} ft by following" if fives else ""
        context.tell(Line(f"{actor.name} pushes {foe.name} back 5 ft{further}.", T6))
    return _offer_to_bystanders(contests, state, actor, foe, context, has_pushed=fives is not None)


def tell_of_rebound(actor: D20Fighter, foe: D20Fighter, narrator: Narrator, rule: Rule) -> None:
    back = f"{actor.name} goes back 5 ft, and falls if that space is taken"
    narrator.tell(Line(f"{foe.name} stands firm. {back}.", rule))


def _offer_to_bystanders(
    contests: Contests,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    has_pushed: bool,
) -> Heap[G]:
    if state.is_melee:
        position = state.position.lifting(state.position.conditions.of_type(RUSHED))
        rushed = Condition(RUSHED, foe.id, actor.id, ends=Ends.SOURCE_TURN_STARTS)
        return state.at(position.adding(rushed))
    for each in standing(state):
        aimed, other = (foe, actor) if each.side == actor.side else (actor, foe)
        has_moved = has_pushed or aimed is actor
        if each.id in {actor.id, foe.id} or not has_moved or is_down(state, aimed.id):
            continue
        if contests.opportunities.can_strike(state, each):
            state, swing = opportunity(state, each, context, _STRAY_EFFECTS, T7, "in-passing")
            if isinstance(swing, Swing):
                state = _strike(contests, swing, state, each, aimed, context, other=other.id)
    return state


def _rushed_pair(state: Heap[G], actor: D20Fighter, named: D20Fighter | None) -> list[D20Fighter]:
    for rushed in state.position.conditions.of_type(RUSHED):
        pair = (rushed.source, rushed.fighter)
        if actor.id not in pair and all(each in state.fighters for each in pair):
            return among(state, pair, named)
    return []


def _bystander_offers(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    if not contests.opportunities.can_strike(state, actor):
        return
    (other,) = (each for each in _rushed_pair(state, actor, None) if each.id != foe.id)
    ways = [each for each in swings(state, actor) if each.is_lethal and not is_shot(each.strike)]
    if not ways:
        return
    swing = next((each for each in ways if each.id == "weapon"), ways[0])
    effect = f"{swing_effect(state, actor, foe, swing)} One in four goes at {other.name}."
    play = partial(_strike, contests, swing, other=other.id)
    yield Action("strike-in-passing", "Strike during the bull rush", effect, play)


def _strike(
    contests: Contests,
    swing: Swing,
    state: Heap[G],
    striker: D20Fighter,
    aimed: D20Fighter,
    context: RuleContext,
    *,
    other: str,
) -> Heap[G]:
    wrong = state.fighters[other]
    note = f"On {_STRAY_PERCENT} or less it goes at {wrong.name}."
    stray = DiceRoll(f"stray/{striker.id}", striker.id, f"{striker.name}'s aim", D100, note=note)
    if context.ask(Roll((stray,), AtMost(_STRAY_PERCENT))):
        context.tell(Line(f"{striker.name}'s attack goes at {wrong.name} instead.", T7))
        aimed = wrong
    blows = contests.opportunities.blows
    return blows.attack(state, striker, aimed, swing, context, "passing-attack")[0]
