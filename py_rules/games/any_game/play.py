"""One attempt, which is a melee's whole step, and a bout's turn."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.fields import Values, Whole
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.any_game import rules
from py_rules.games.any_game.contest import Action, PlainManeuver, wins
from py_rules.games.any_game.position import Fight, PlainFighter
from py_rules.games.dials import wins_the_rest, with_wins_needed
from py_rules.melee.maneuvers import aimed
from py_rules.melee.position import condition_refusal

_BONUS = Whole("bonus", "New bonus", -99, 199, hint="Empty keeps the last")
THEIR_BONUS = Whole("their_bonus", "New bonus for the foe", -99, 199)
_END_TURN = Option("end-turn", "End turn")


class Outcome(NamedTuple):
    sentence: str
    is_free: bool = False
    """Whether a bout's turn goes on after it."""


def attempt(
    maneuvers: Sequence[PlainManeuver],
    state: Fight,
    actor: PlainFighter,
    named: PlainFighter | None,
    context: RuleContext,
) -> tuple[Fight, Outcome]:
    """Return the state after the actor's pick, and how it came out."""
    menu: dict[Option, Action] = {}
    for maneuver, target in aimed(maneuvers, state, actor, named):
        for action in maneuver.offers(state, actor, target):
            refusal = condition_refusal(state, actor.id, maneuver.id) or action.refusal
            refusal = maneuver.switched_off(state.options) or refusal
            effect = f"If it works, {action.result}" if action.aim else "No roll."
            if maneuver.id == "pin":
                effect = with_wins_needed(state.options, effect)
            effect = action.result if action.play else effect
            whom = target.id if target else None
            menu[Option(maneuver.id, action.label, effect, maneuver.rule, whom, refusal)] = action
    options = (*menu, *(() if state.is_melee else (_END_TURN,)))
    prompt, fields = f"What does {actor.name} try?", (_BONUS, THEIR_BONUS)
    pick = context.ask(Choice(f"action/{actor.id}", actor.id, prompt, options, fields))
    state = _remembering(state, actor.id, pick.option.target, pick.values)
    if pick.option == _END_TURN:
        return state, Outcome("Nobody has a hold.")
    action = menu[pick.option]
    if action.play:
        return action.play(state, context), Outcome("Nobody has a hold.")
    if action.aim:
        foe = state.fighters[str(pick.option.target)]
        context.tell(Line(f"{actor.name} tries to {action.aim}."))
        if not wins(state, actor, foe, context):
            result = f"{foe.name} wins the roll, and nothing changes."
            context.tell(Line(result, rules.Z1))
            return state, Outcome(result)
        again = partial(wins, state, actor, foe, context)
        if pick.option.id == "pin" and not wins_the_rest(state.options, actor, context, again):
            return state, Outcome(f"{actor.name} does not get the pin.")
    context.worked(actor.id)
    context.tell(Line(action.result, pick.option.rule))
    outcome = Outcome(action.result, is_free=pick.option.id == "release")
    return state.at(action.change(state.position)), outcome


def _remembering(state: Fight, actor: str, target: str | None, values: Values) -> Fight:
    typed = ((actor, _BONUS.find(values)), (target, THEIR_BONUS.find(values)))
    new = {fighter: bonus for fighter, bonus in typed if fighter and bonus is not None}
    if not new:
        return state
    bonuses = frozenset((dict(state.position.typed_bonuses) | new).items())
    return state.at(replace(state.position, typed_bonuses=bonuses))


def play_turn(maneuvers: Sequence[PlainManeuver], state: Fight, context: RuleContext) -> Fight:
    """Play one turn of a bout. The two take turns for as long as either has a hold."""
    actor = state.fighters[state.position.turn]
    state, outcome = attempt(maneuvers, state, actor, None, context)
    if outcome.is_free and state.position.holds:
        return state
    state = state.at(replace(state.position, turn=state.foe_of(actor).id))
    if actor is state.pair()[1]:
        state = state.next_round()
    return state if state.position.holds else state.ended("no-hold", outcome.sentence)
