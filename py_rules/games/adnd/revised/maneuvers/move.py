"""Dragging the grapple about (A11, HL4)."""

from collections.abc import Iterator, Sequence
from math import atan2, cos, hypot, pi, sin

from py_rules.engine.fields import Measure
from py_rules.engine.prose import number
from py_rules.engine.questions import Choice, InSecret, Option
from py_rules.engine.story import Line, Shift
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import limbs, rules
from py_rules.games.adnd.revised.action import Action, HoldManeuver, Offer, Round
from py_rules.games.adnd.revised.leads import Lead
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.games.adnd.revised.targets import in_the_hold
from py_rules.games.corrections import CARRY_ESTIMATE

_COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
_POINT = 2 * pi / len(_COMPASS)
_LONGEST_CARRY_FT = 10_000


def move_distance_ft(mover: AdndFighter, lead: Lead = Lead.LEVEL) -> float:
    height_ft = mover.body.height_in / 12
    return round(height_ft if lead >= Lead.OVER_FIVE else height_ft / 2, 1)


def _offers(_state: Fight, actor: AdndFighter, _foe: AdndFighter) -> Iterator[Offer]:
    effect = f"Drag the grapple {number(move_distance_ft(actor))} ft; further on a big win."
    yield Offer(Option("move", "Move", effect, rules.A11))


def _is_stopped_by(move: Action, defence: Action) -> bool:
    """Return whether a defence stops a move. Any foe's does, since the whole grapple shifts."""
    return defence.side != move.side


def _narrate(round_: Round, moves: Sequence[Action]) -> None:
    start, context = round_.start, round_.context
    anchors = [
        each for each in fighters(start, round_.members) if limbs.is_many_limbed(start, each)
    ]
    held = tuple(each for each in round_.members if start.fighters[each] not in anchors)
    anchor = anchors[0] if anchors and held else None
    distances = [
        _distance_field(start, each, round_.results[each.side].lead, anchor) for each in moves
    ]
    options = tuple(Option(point, point.capitalize(), rule=rules.A11) for point in _COMPASS)
    choices = tuple(
        Choice(
            f"move/{action.actor.id}",
            action.actor.id,
            f"Which way does {action.actor.name} move the grapple?",
            options,
            (distance,),
        )
        for action, distance in zip(moves, distances, strict=True)
    )
    north = east = 0.0
    picks = context.ask(InSecret(choices))
    for action, distance, pick in zip(moves, distances, picks, strict=True):
        feet, bearing = distance.get(pick.values), _COMPASS.index(pick.option.id) * _POINT
        shift = Shift(held or round_.members, feet * sin(bearing), feet * cos(bearing))
        north, east = north + shift.north_ft, east + shift.east_ft
        verb = "pulls" if len(moves) > 1 else "moves the grapple"
        text = f"{action.actor.name} {verb} {number(feet)} ft {pick.option.id}."
        context.tell(Line(text, rules.A11, shift=shift))
    if len(moves) > 1:
        context.tell(Line(_resultant(north, east), rules.A11))
    if anchor:
        context.tell(Line(f"{anchor.name} stays put, with its victim in reach.", rules.HL4))


def _carry_ft(mover: AdndFighter, foe: AdndFighter) -> float:
    """Estimate a round's walk under the load, at 10 ft to each inch of move."""
    is_light = foe.body.weight_lb <= mover.body.strength.ordinary_load_lb
    return 10 * mover.move if is_light else 2.5 * mover.move


def _distance_field(
    state: Fight, action: Action, lead: Lead, anchor: AdndFighter | None
) -> Measure:
    feet = move_distance_ft(action.actor, lead)
    can_carry = action.target.body.weight_lb <= action.actor.body.strength.greatest_load_lb
    if lead is Lead.TEN_OR_MORE and can_carry:
        most = max(feet, _LONGEST_CARRY_FT)
        hint = f"Our estimate of how far {action.actor.name} could carry {action.target.name}"
        if CARRY_ESTIMATE.applies(state):
            feet = max(feet, _carry_ft(action.actor, action.target))
    else:
        most, hint = feet, f"Up to {number(feet)} ft"
    if anchor:
        # At most, the victim goes from one end of the limb's reach to the other.
        reach_ft = round(anchor.arm_length_in / 12, 1)
        most, feet = min(most, 2 * reach_ft), min(feet, 2 * reach_ft)
        hint = f"Up to {number(most)} ft, ending within {number(reach_ft)} ft of {anchor.name}"
    return Measure("distance_ft", "Distance (ft)", 0, most, default=feet, hint=hint)


def _resultant(north: float, east: float) -> str:
    feet = round(hypot(north, east), 1)
    if not feet:
        return "The pulls cancel out, and the grapple stays where it is."
    points = atan2(east, north) / _POINT
    direction = _COMPASS[round(points) % len(_COMPASS)]
    if abs(points - round(points)) > 0.01:
        direction = f"on a bearing of {round(points * 45) % 360}°, roughly {direction}"
    return f"In all, the grapple moves {number(feet)} ft {direction}."


MOVE = HoldManeuver(
    "move",
    rules.A11,
    in_the_hold,
    _offers,
    "drag {target}",
    opens=True,
    replies=True,
    is_stopped_by=_is_stopped_by,
    narrate=_narrate,
)
