"""Locking and unlocking a gauntlet, in D&D 3.5 and Pathfinder (E15)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20.economy import D
from py_rules.games.d20.effect_rules import E15
from py_rules.games.d20.effects import UNLOCKED
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.hands import arm_in_hand
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.maneuvers import no_target
from py_rules.melee.switches import switched


def gauntlet(opportunities: Opportunities, *, in_a_grapple: bool = False) -> TurnManeuver:
    """Return the maneuver. `in_a_grapple` says whether the game lets a grappler work the lock."""

    def play(state: State[D, T], actor: D, _: None, context: RuleContext) -> State[D, T]:
        # A melee has no map, so there it is the table that says who is in reach.
        nearby = [] if state.is_melee else foes(state, actor, None)
        state = opportunities.provoke(state, actor, nearby, context, E15)
        if is_down(state, actor.id):
            return state
        unlocks = actor.has_locked_gauntlet
        succeed(context, actor, f"{'unlocks' if unlocks else 'locks'} the gauntlet", E15)
        return state.at(switched(state.position, actor.id, UNLOCKED, on=unlocks))

    def offers(state: State[D, T], actor: D, _: None) -> Iterator[Action]:
        verb = "Unlock" if actor.has_locked_gauntlet else "Lock"
        is_free = in_a_grapple or not state.position.is_grappled(actor.id)
        yield Action(
            f"{verb.lower()}-gauntlet",
            f"{verb} the gauntlet",
            "A full round, which provokes.",
            play,
            refusal=unless(is_free, f"{actor.name} is grappled", E15),
        )

    return TurnManeuver(
        "gauntlet", E15, no_target, offers, Cost.FULL, _wears_one, prolongs_turn=False
    )


def _wears_one(state: State[D, T], actor: D, _: None) -> bool:
    wears_one = actor.has_locked_gauntlet or state.position.stored(actor.id, UNLOCKED)
    return bool(wears_one and arm_in_hand(state, actor))
