"""The attack of opportunity that striking with a whip provokes (N6)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.questions import RuleContext
from py_rules.engine.state import State
from py_rules.games.d20.economy import D
from py_rules.games.d20.net_rules import N6
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.special_weapons import is_whip
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver
from py_rules.games.d20.turns.position import T, is_down


def with_whips(attack: TurnManeuver, opportunities: Opportunities) -> TurnManeuver:
    """Return a game's plain attack, changed so that it provokes when it is made with a whip."""

    def lash(then: Play, state: State[D, T], actor: D, foe: D, context: RuleContext) -> State[D, T]:
        state = opportunities.provoke(state, actor, [foe], context, N6)
        return state if is_down(state, actor.id) else then(state, actor, foe, context)

    def offers(state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        weapon = hands.weapon_in_hand(state, actor)
        has_whip = weapon and is_whip(state, weapon)
        for action in attack.offers(state, actor, foe):
            if has_whip and action.id == "weapon":
                effect = f"{action.effect} It provokes, and armor stops it."
                yield action._replace(effect=effect, play=partial(lash, action.play), rule=N6)
            else:
                yield action

    return replace(attack, offers=offers)
