"""Pinning a foe for a round (P1)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dials import wins_the_rest, with_wins_needed
from py_rules.games.dnd35.heap import in_one_grapple, struggling_with
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.checks import wins_check
from py_rules.games.dnd35.streamlined.position import Fight


def _offers(state: Fight, _: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    effect = with_wins_needed(state.options, "For a round, they can only break the pin.")
    yield Action(
        "pin", "Pin", effect, partial(_resolve, iterative_penalty(state)), f"pin {foe.name}"
    )


def _resolve(
    iterative: Terms, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    """Play the rest of a pin. Its first win, the check of G4, has been made by now."""

    def wins_again(key: str) -> bool:
        others = struggling_with(state, actor)
        return wins_check(
            state, actor, others, context, rules.P1, *iterative, aimed_at=foe, key=key
        )

    if not wins_the_rest(state.options, actor, context, wins_again):
        return state
    succeed(context, actor, f"pins {foe.name}", rules.P1)
    return state.at(state.position.pinning(actor.id, foe.id))


PIN = TurnManeuver("pin", rules.P1, foes, _offers, Cost.ATTACK, in_one_grapple)
