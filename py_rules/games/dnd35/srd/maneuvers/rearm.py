"""Getting at a weapon, which in a grapple takes a check (A6)."""

from collections.abc import Callable, Iterable

from py_rules.engine.copying import replace
from py_rules.engine.questions import unless
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Heft
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.rearm import draw, pick_up
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import against_all
from py_rules.games.dnd35.srd.position import Fight


def _in_a_grapple(_state: Fight, actor: D20Fighter, action: Action) -> Action:
    light = {f"draw:{each.name}" for each in actor.weapons if each.heft is Heft.LIGHT}
    return action._replace(
        play=against_all((), rules.A6, action.play),
        aim="get at a weapon",
        rule=rules.A6,
        refusal=unless(action.id in light, "A grappler can only draw a light weapon", rules.A6),
    )


def _either_way(make: Callable[..., TurnManeuver]) -> TurnManeuver:
    free = make(Cost.MOVE, "A move action.", base_rules.B4)
    held = make(Cost.MOVE, "A move action, and an opposed check.", rules.A6, _in_a_grapple)

    def offers(state: Fight, actor: D20Fighter, _: None) -> Iterable[Action]:
        return (held if state.position.is_grappled(actor.id) else free).offers(state, actor, None)

    return replace(free, offers=offers)


DRAW, PICK_UP = _either_way(draw), _either_way(pick_up)
