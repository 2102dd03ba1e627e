"""Doing nothing with a turn in a bout."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import endings, modes, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, _actor: AdndFighter, _: None) -> Iterator[Offer]:
    if not state.is_melee:
        effect = "Nothing more this round." if modes.is_brawl(state) else "No grapple after all."
        yield Offer(Option("hold-back", "Hold back", effect))


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    context.tell(Line(f"{attempt.actor.name} holds back."))
    return endings.no_hold(state, "declined", "No grapple is attempted.")


HOLD_BACK = FreeManeuver("hold-back", rules.HB2, no_target, _offers, _play)
