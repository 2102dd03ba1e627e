"""Dropping off a carrier (HC2)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(_state: Fight, _actor: AdndFighter, carrier: AdndFighter) -> Iterator[Offer]:
    yield Offer(Option("let-go", "Let go", f"Drop off {carrier.name}, with no roll.", rules.HC2))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, position = action.actor, state.position
    round_.context.tell(Line(f"{actor.name} lets go of {action.target.name}.", rules.HC2))
    return state.at(position.ending(filter(None, [position.clinging(actor.id)])))


LET_GO = HoldManeuver(
    "let-go",
    rules.HC2,
    in_the_hold,
    _offers,
    "let go",
    in_a_grapple=False,
    while_clinging=True,
    is_aimed=False,
    change=_change,
    ending=("released", "{actor} has let go."),
)
