"""Moving, which in a grapple drags everyone along (B4, A5)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier
from py_rules.games.d20 import base_rules
from py_rules.games.d20.entangled import speed_of
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.move import walking
from py_rules.games.d20.turns.action import Action, TurnManeuver, moved
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import against_all
from py_rules.games.dnd35.srd.position import Fight
from py_rules.melee.maneuvers import no_target


def _offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    if not (others := state.position.moving_with(actor.id)):
        yield walking(state, actor)
        return
    feet = speed_of(state, actor) // 2
    is_easy = others == state.position.pinned_by(actor.id)
    extra = (Modifier(4, "The only foe is pinned", rules.A5),) if is_easy else ()
    play = against_all(extra, rules.A5, moved("drags the grapple", rules.A5, feet))
    effect = f"Beat everyone, and drag them {feet} ft."
    yield Action(
        "move", "Move", effect, play, "move the grapple", rule=rules.A5, cost=Cost.STANDARD
    )


MOVE = TurnManeuver("move", base_rules.B4, no_target, _offers, Cost.MOVE)
