"""Pinning a foe for a round (P1, P3)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext, unless
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import wins_the_rest, with_wins_needed
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import crush, grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    pinned = state.position.pinned_by(actor.id)
    label = "Keep the pin" if foe.id in pinned else "Pin"
    busy = unless(not pinned or foe.id in pinned, f"{actor.name} cannot pin a second foe", rules.P3)
    effect = "An opposed check holds them still for a round."
    play = partial(_resolve, iterative_penalty(state))
    yield Action(
        "pin", label, with_wins_needed(state.options, effect), play, f"pin {foe.name}", busy
    )


def _resolve(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    def wins_one(key: str) -> bool:
        return wins(state, grapple_check(state, actor, iterative, key), [foe], context, rules.P1)

    if not (wins_one("check") and wins_the_rest(state.options, actor, context, wins_one)):
        return state
    succeed(context, actor, f"pins {foe.name}", rules.P1)
    return crush(state.at(state.position.pinning(actor.id, foe.id)), actor, foe, context)


PIN = TurnManeuver("pin", rules.P1, foes, _offers, Cost.ATTACK, in_one_grapple)
