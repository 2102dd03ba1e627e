"""Going through a foe who is in the way (T8, T11)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import knock_down
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.contest import (
    Contests,
    balance,
    contest,
    improved,
    rooted_refusal,
    strength,
)
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T8
from py_rules.games.dnd35.maneuvers.bull_rush import tell_of_rebound
from py_rules.games.dnd35.tripping import footing_terms, is_tripped_back
from py_rules.melee.position import condition_refusal

_TRIED = "tried an overrun"
_BLOCK = Option("block", "Block", "A contest. The loser may fall prone.", T8)
_STEP_ASIDE = Option("step-aside", "Step aside", "They pass, and keep their action.", T8)


def overrun(contests: Contests) -> TurnManeuver:
    offers = partial(_offers, contests)
    return TurnManeuver("overrun", T8, foes, offers, Cost.STANDARD, prolongs_turn=False)


def _offers(
    contests: Contests, state: Heap[G], actor: D20Fighter, foe: D20Fighter
) -> Iterator[Action]:
    turn = state.position.turn
    refusal = (
        contests.refusal(state, actor, foe)
        or rooted_refusal(state, actor)
        or unless(_TRIED not in turn.notes, f"{actor.name} has tried one this round", T8)
    )
    effect = "A contest, to floor them and move on."
    play = partial(_resolve, contests, had_acted=turn.standard_used)
    yield Action("overrun", "Overrun", effect, play, f"overrun {foe.name}", refusal)


def _resolve(
    contests: Contests,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    *,
    had_acted: bool,
) -> Heap[G]:
    state = state.at(state.position.noting(_TRIED))
    state, arrives = contests.run_in(state, actor, [foe], context, T8)
    if not arrives:
        return state
    feat = improved(actor, "Overrun")
    if not feat and _steps_aside(state, actor, foe, context):
        context.tell(Line(f"{foe.name} steps aside. {actor.name} passes, and can still act.", T8))
        turn = state.position.turn._replace(standard_used=had_acted)
        return state.at(state.position.with_turn(turn))
    sides = (actor, strength(actor) + feat), (foe, footing_terms(state, foe))
    if contest(state, "overrun", *sides, context) is not None:
        context.worked(actor.id)
        context.tell(Line(f"{actor.name} runs over {foe.name}, and moves on.", T8))
        return knock_down(state, foe, actor, context, T8)
    tell_of_rebound(actor, foe, context, T8)
    sides = (foe, strength(foe)), (actor, balance(state, actor))
    if is_tripped_back(contests, state, *sides, context):
        return knock_down(state, actor, foe, context, T8)
    return state


def _steps_aside(state: Heap[G], actor: D20Fighter, foe: D20Fighter, context: RuleContext) -> bool:
    if state.position.is_grappled(foe.id) or condition_refusal(state, foe.id, "step-aside"):
        return False
    prompt = f"Does {foe.name} block {actor.name}?"
    return choose(context, foe, "block", prompt, (_BLOCK, _STEP_ASIDE)) == _STEP_ASIDE
