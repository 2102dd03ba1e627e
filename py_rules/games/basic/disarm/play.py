"""A bout: one attempt, and then what the disarmed foe does next (D7)."""

from collections.abc import Sequence

from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.basic.disarm.actions import DisarmManeuver, menu, picked
from py_rules.games.basic.disarm.position import Duel


def play_attempt(state: Duel, maneuvers: Sequence[DisarmManeuver], context: RuleContext) -> Duel:
    attacker, foe = state.pair()
    offers = menu(state, [each for each in maneuvers if each.is_attempt], attacker, foe)
    offer = offers[0]
    is_refused = all(each.option.refusal for each in offers)
    # With one way to try and nothing against it, the first thing asked for is the die.
    if is_refused or len(offers) > 1:
        options = (*(each.option for each in offers), Option("hold-back", "Leave it"))
        prompt = f"What does {attacker.name} try?"
        if is_refused:
            prompt = f"{attacker.name} cannot disarm by the rules"
        pick = context.ask(Choice("attempt", attacker.id, prompt, options))
        if pick.option.id == "hold-back":
            context.tell(Line(f"{attacker.name} makes no attempt."))
            return state.ended("declined", f"{foe.name} keeps the {foe.weapon.name}.").next_round()
        offer = picked(offers, pick)
    state, summary = offer.resolve(context)
    return state if state.position.is_disarmed else state.ended("kept", summary).next_round()


def play_aftermath(state: Duel, maneuvers: Sequence[DisarmManeuver], context: RuleContext) -> Duel:
    foe = state.pair()[1]
    offers = menu(state, [each for each in maneuvers if not each.is_attempt], foe, None)
    options = tuple(each.option for each in offers)
    pick = context.ask(Choice("aftermath", None, f"What does {foe.name} do next?", options))
    state, summary = picked(offers, pick).resolve(context)
    return state.ended("disarmed", f"Disarmed. {summary}").next_round()
