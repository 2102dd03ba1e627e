"""Grappling by hand (G1)."""

from collections.abc import Iterator

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.overpowering import effect_of_test, overpowers, size_refusal
from py_rules.games.dnd5e.position import Fight, spare_hands
from py_rules.games.dnd5e.seizing import reach_refusal
from py_rules.melee.holds import Hold


def grab_refusal(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Refusal | None:
    is_held = state.position.grapples.find(actor.id, foe.id)
    return (
        unless(not foe.is_ungrappleable, f"{foe.name} cannot be grappled", rules.G1, foe)
        or size_refusal(state, actor, foe)
        or reach_refusal(state, Hold(actor.id, foe.id))
        or unless(not is_held, f"{foe.name} is held already", rules.G1)
        or unless(spare_hands(state, actor) > 0, f"{actor.name} has no free hand", rules.G1)
    )


def _offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    effect, refusal = effect_of_test(state, "hold them in place"), grab_refusal(state, actor, foe)
    yield Action("grab", "Grapple", effect, grapple, f"grapple {foe.name}", refusal)


def grapple(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    if not overpowers(state, actor, foe, context):
        return state
    context.tell(Line(f"{actor.name} has hold of {foe.name}, whose speed is 0.", rules.K1))
    position = state.position.letting_go(actor.id, foe.id)
    return state.at(position.recording(Hold(actor.id, foe.id), actor))


GRAB = TurnManeuver("grab", rules.G1, foes, _offers, Cost.ATTACK)
