"""The last words of a bout that was one maneuver, such as a trip, and never a grapple."""

from collections.abc import Sequence
from dataclasses import replace

from py_rules.engine.odds_model import kind_of
from py_rules.engine.state import Ending
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Chosen, Log, Ruled
from py_rules.play.steps import Passage

_OPENING_QUESTIONS = {"no-hold": "action", "over": "approach"}
"""The kinds of ending that only say that no hold formed, and the choice that leads to each."""


def with_result(
    ruleset: AnyRuleset, state: AnyState, log: Log, passages: Sequence[Passage]
) -> AnyState:
    """If a bout has just ended for want of a hold that nobody sought, say what did happen."""
    if not (state.ending and state.ending.kind in _OPENING_QUESTIONS):
        return state
    for entry in reversed(log):
        is_restart = isinstance(entry, Ruled) and entry.ruling == "again"
        if is_restart or entry.at.round != log[-1].at.round:
            break
        if isinstance(entry, Chosen) and _stands_alone(ruleset, entry, state.ending):
            lines = next(each.lines for each in reversed(passages) if each.at == entry.at)
            # Every seat sees the ending.
            told = (e.redacted if e.reveals else e.text for e in lines[::-1] if not e.by_referee)
            if text := next(filter(None, told), None):
                return replace(state, ending=replace(state.ending, result=text))
    return state


def _stands_alone(ruleset: AnyRuleset, entry: Chosen, ending: Ending) -> bool:
    is_own = entry.option in ruleset.house_maneuvers
    is_lone = is_own or entry.option.startswith(ruleset.lone_maneuvers)
    return is_lone and kind_of(entry.question) == _OPENING_QUESTIONS[ending.kind]
