"""Moving, with the whole grapple and anyone who hangs on (G4, H1, H3)."""

from collections.abc import Iterator

from py_rules.engine.questions import unless
from py_rules.games.d20.entangled import speed_of
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver, done, moved
from py_rules.games.d20.turns.position import Cost, names_of
from py_rules.games.dnd35.heap import is_in_a_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    position, feet = state.position, speed_of(state, actor) // 2
    riders = names_of(state.fighters, position.riders_of(actor.id))
    rule = rules.H3 if riders else rules.G4
    if is_in_a_grapple(state, actor):
        says = f"carries {riders} and drags the grapple" if riders else "drags the grapple"
        effect, play = f"Drag the grapple {feet} ft.", moved(says, rule, feet)
    else:
        says = f"moves, carrying {riders} along" if riders else "moves"
        effect, play = f"Up to {speed_of(state, actor)} ft.", done(says, rule)
    clings = unless(
        not position.carrier_of(actor.id), f"{actor.name} is hanging on, and cannot move", rules.H1
    )
    yield Action("move", "Move", effect, play, "move", clings)


MOVE = TurnManeuver("move", rules.G4, no_target, _offers, Cost.MOVE)
