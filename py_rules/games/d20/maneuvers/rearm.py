"""Drawing a weapon, picking one up and dropping one."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, TypeAlias

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20.effect_rules import E15
from py_rules.games.d20.monster_rules import HG16
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Arm, C, Cost, T
from py_rules.melee.maneuvers import no_target
from py_rules.melee.procedure import AnyState

Adjust: TypeAlias = Callable[[AnyState, Any, Action], Action]
"""Given the actor, fits an action to a game's own limits."""


def _as_it_is(_state: AnyState, _actor: object, action: Action) -> Action:
    return action


def draw(cost: Cost, effect: str, rule: Rule, adjust: Adjust = _as_it_is) -> TurnManeuver:
    def offers(state: State[C, T], actor: C, _: None) -> Iterator[Action]:
        for name, arm in hands.by_name(state, hands.sheathed(state, actor)).items():
            play = partial(_wield, arm, f"draws the {name}", rule)
            action = adjust(state, actor, Action(f"draw:{name}", f"Draw {name}", effect, play))
            yield action._replace(refusal=_locked_refusal(state, actor) or action.refusal)

    return TurnManeuver("draw", rule, no_target, offers, cost)


def pick_up(cost: Cost, effect: str, rule: Rule, adjust: Adjust = _as_it_is) -> TurnManeuver:
    def offers(state: State[C, T], actor: C, _: None) -> Iterator[Action]:
        for name, arm in hands.by_name(state, hands.on_the_ground(state)).items():
            play = partial(_wield, arm, f"picks up the {name}", rule)
            action = adjust(
                state, actor, Action(f"pick-up:{name}", f"Pick up {name}", effect, play)
            )
            refusal = _locked_refusal(state, actor) or _stuck_refusal(state, arm) or action.refusal
            yield action._replace(refusal=refusal)

    return TurnManeuver("pick-up", rule, no_target, offers, cost)


def drop(rule: Rule) -> TurnManeuver:
    def offers(state: State[C, T], actor: C, _: None) -> Iterator[Action]:
        if weapon := hands.weapon_in_hand(state, actor):
            play = partial(_drop, f"drops the {weapon.name}", rule)
            yield Action(
                "drop",
                f"Drop {weapon.name}",
                "Frees a hand.",
                play,
                refusal=_locked_refusal(state, actor),
            )

    return TurnManeuver("drop", rule, no_target, offers, Cost.FREE)


def _locked_refusal(state: State[C, T], actor: C) -> Refusal | None:
    is_free = not hands.is_locked_in(state, actor)
    return unless(is_free, f"{actor.name} must unlock the gauntlet first", E15)


def _stuck_refusal(state: State[C, T], arm: Arm) -> Refusal | None:
    monster = hands.stuck_to(state, arm)
    if monster is None or state.position.is_out(monster.id):
        return None
    return Refusal(f"It is glued to {monster.name}", HG16)


def _wield(
    arm: Arm, says: str, rule: Rule, state: State[C, T], actor: C, _: None, context: RuleContext
) -> State[C, T]:
    succeed(context, actor, says, rule)
    return hands.wielding(state, actor, arm)


def _drop(
    says: str, rule: Rule, state: State[C, T], actor: C, _: None, context: RuleContext
) -> State[C, T]:
    succeed(context, actor, says, rule)
    return hands.dropping(state, actor)
