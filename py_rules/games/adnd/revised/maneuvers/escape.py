"""Getting out of a grapple (A9)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Option
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import modes, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.conditions import OUT
from py_rules.games.adnd.revised.position import Fight, grapple_of
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(_state: Fight, _actor: AdndFighter, _foe: AdndFighter) -> Iterator[Offer]:
    yield Offer(Option("escape", "Escape", "Get out of the grapple.", rules.A9))


def free_action(roller: AdndFighter) -> Modifier:
    return Modifier(8 if roller.free_action else 0, "Ring of free action", rules.C7)


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, position = action.actor, state.position
    opposed = set(grapple_of(round_.start, actor, action.target).foes(actor.id))
    for grapple in position.grapples_of(actor.id):
        if opposed.intersection(grapple.foes(actor.id)):
            round_.context.tell(Line(f"{actor.name} breaks free.", rules.A9))
            position = position.leaving(grapple, actor.id)
            return state.at(position.marking(actor.id, OUT, on=modes.is_one_grapple(state)))
    return state


ESCAPE = HoldManeuver(
    "escape",
    rules.A9,
    in_the_hold,
    _offers,
    "escape",
    is_aimed=False,
    is_escape=True,
    term=free_action,
    change=_change,
    stage=Stage.ESCAPING,
    ending=("escaped", "{actor} has escaped."),
)
