"""A 3.5 grapple on a map, and under a combat tracker."""

from collections.abc import Sequence

from py_rules.engine.plight import Mark, Order, Plight
from py_rules.fighters.d20 import D20Fighter
from py_rules.rulesets.d20_streamlined.position import Melee


def plight(state: Melee, fighter: D20Fighter) -> Plight:
    position, who = state.position, {"fighter": fighter.id}
    marks: dict[Mark, Order | None] = {}
    if position.is_grappled(fighter.id):
        marks[Mark.GRAPPLED] = Order("leave", who)
    if position.is_pinned(fighter.id):
        marks[Mark.PINNED] = Order("unpin", who)
    if fighter.id in position.down and state.hit_points[fighter.id] >= 0:
        marks[Mark.UNCONSCIOUS] = None
    grapple = position.grapple_of(fighter.id) or (fighter.id,)
    riders = (each for each in position.order if position.grabbed_by(each) in grapple)
    return Plight(
        marks, held_with=tuple(each for each in (*grapple, *riders) if each != fighter.id)
    )


def cue(state: Melee, order: Sequence[str], fighter: str, *, is_next: bool) -> Order | str | None:
    position = state.position
    if [each for each in position.order if each in order] != list(order):
        return Order("initiative", {"order": list(order)})
    if position.turn.fighter == fighter or fighter in position.down:
        return None
    # With no hold, the end of a turn would end a bout that has not begun.
    return (
        "end-turn" if is_next and position.has_holds else Order("take-turn", {"fighter": fighter})
    )
