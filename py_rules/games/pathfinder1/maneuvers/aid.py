"""Helping someone to hold or to escape (G8)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import with_naturals
from py_rules.games.d20.conditions import PLAIN_ATTACK, lost_finesse
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.conditions import ATTACK_ROLL
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import allies
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.conditions import AIDED
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.position import condition_modifiers


def _offers(state: Fight, _: PathfinderFighter, ally: PathfinderFighter) -> Iterator[Action]:
    if state.position.grapples.involving(ally.id) or state.position.is_grappled(ally.id):
        yield Action(
            "aid", "Aid", "Hit AC 10 to add 2 to their check.", _resolve, f"help {ally.name}"
        )


def _resolve(
    state: Fight, actor: PathfinderFighter, ally: PathfinderFighter, context: RuleContext
) -> Fight:
    terms = (hands.weapon_in_hand(state, actor) or (*actor.natural, actor.unarmed)[0]).to_hit
    terms += lost_finesse(state, actor.id, terms)
    terms += condition_modifiers(state, actor.id, PLAIN_ATTACK)
    terms += condition_modifiers(state, actor.id, ATTACK_ROLL, ally.id)
    terms += state.referee_modifiers("attack", actor.id)
    needed = Sum("To be of help", (Modifier(10, "Aid another", rules.G8),))
    dice_roll = check(state, actor, "aid", terms, needed, name="roll to help")
    if not context.ask(with_naturals(dice_roll)):
        context.tell(Line(f"{actor.name} is no help.", rules.G8))
        return state
    succeed(context, actor, f"gives {ally.name} +2 on the next check", rules.G8)
    aided = Condition(AIDED, ally.id, actor.id, ends=Ends.SOURCE_TURN_STARTS)
    return state.at(state.position.adding(aided))


AID_ANOTHER = TurnManeuver("aid", rules.G8, allies, _offers, Cost.STANDARD)
