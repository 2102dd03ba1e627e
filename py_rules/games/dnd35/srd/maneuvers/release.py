"""Letting go of one victim, or of the whole grapple (P3, M2, HG1)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd35.heap import is_in_a_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight
from py_rules.melee.maneuvers import no_target


def _victims(state: Fight, actor: D20Fighter, named: D20Fighter | None) -> list[D20Fighter]:
    position = state.position
    held = position.held_by_limbs(actor.id)
    if len(held) == 1 and position.is_grappled(actor.id) and not state.is_melee:
        held = []
    return among(state, position.in_order((*position.pinned_by(actor.id), *held)), named)


def _one_offers(state: Fight, actor: D20Fighter, victim: D20Fighter) -> Iterator[Action]:
    position = state.position
    if position.moving_with(actor.id) == [victim.id] or (
        position.pinned_by(actor.id) == [victim.id]
        and set(position.held_by_limbs(actor.id)) <= {victim.id}
    ):
        yield _leaving(state, actor)
    else:
        yield Action("release", "Let go", "Free, and keeps any other hold.", _free_one)


def _free_one(state: Fight, actor: D20Fighter, victim: D20Fighter, context: RuleContext) -> Fight:
    succeed(context, actor, f"lets go of {victim.name}", rules.HG1)
    return state.at(state.position.ending(state.position.grapples.between(actor.id, victim.id)))


def _all_offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    position = state.position
    is_free_to = position.pinned_by(actor.id) or not position.is_grappled(actor.id)
    # A melee has no need of two buttons for its only victim.
    is_covered = (
        state.is_melee
        and len(position.moving_with(actor.id)) == len(_victims(state, actor, None)) == 1
    )
    if not is_free_to or is_covered:
        return
    if state.is_melee:
        # With the same id, a "release" that names no victim, or the wrong one, would free them all.
        yield _leaving(state, actor, "release-all", "Let go of all")
    else:
        yield _leaving(state, actor)


def _leaving(
    state: Fight, actor: D20Fighter, option: str = "release", label: str = "Let go"
) -> Action:
    rule = rules.P3 if state.position.pinned_by(actor.id) else rules.M2
    effect = "Free, and takes you out of the grapple."
    return Action(option, label, effect, partial(_leave, rule), rule=rule)


def _leave(rule: Rule, state: Fight, actor: D20Fighter, _: object, context: RuleContext) -> Fight:
    succeed(context, actor, "lets go", rule)
    return state.at(state.position.without(actor.id, state))


RELEASE = TurnManeuver("release", rules.HG1, _victims, _one_offers, Cost.FREE)
RELEASE_ALL = TurnManeuver(
    "release-all", rules.P3, no_target, _all_offers, Cost.FREE, is_in_a_grapple
)
