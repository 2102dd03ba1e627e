"""Breaking a pin (A8)."""

from collections.abc import Iterator

from py_rules.engine.questions import Option, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round, Stage
from py_rules.games.adnd.revised.conditions import PINS
from py_rules.games.adnd.revised.maneuvers.escape import free_action
from py_rules.games.adnd.revised.position import Fight, grapple_of
from py_rules.games.adnd.revised.targets import in_the_hold


def _offers(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
    is_pinned = grapple_of(state, actor, foe).is_pinned(actor.id)
    refusal = unless(is_pinned, f"{actor.name} is not pinned", rules.A8)
    effect = "Ends the pin, but not the grapple."
    yield Offer(Option("escape-pin", "Break the pin", effect, rules.A8, refusal=refusal))


def _change(round_: Round, state: Fight, action: Action) -> Fight:
    actor, context = action.actor, round_.context
    if state.hit_points[actor.id] <= 0:
        context.tell(Line(f"{actor.name} collapses before breaking the pin.", rules.A8))
        return state
    grapple = grapple_of(state, actor, action.target)
    pins = [pin for pin in grapple.riders(*PINS) if pin.fighter == actor.id]
    if pins:
        context.worked(actor.id)
        context.tell(Line(f"{actor.name} breaks the pin, but is still held.", rules.A8))
    return state.at(state.position.lifting(pins))


ESCAPE_PIN = HoldManeuver(
    "escape-pin",
    rules.A8,
    in_the_hold,
    _offers,
    "break the pin",
    is_aimed=False,
    is_escape=True,
    is_in_doubt=True,
    term=free_action,
    change=_change,
    stage=Stage.BREAKING_PINS,
)
