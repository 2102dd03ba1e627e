"""Getting out of a grapple, and breaking a pin on yourself or another (A3, P4, P5)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import DiceRoll, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.conditions import DEXTERITY
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.hold_limits import slips_free
from py_rules.games.d20.opposed import check
from py_rules.games.d20.swallowing import BACK_TO_THE_MOUTH, struggle_out
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd35.heap import can_struggle
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import grapple_check, wins
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import HOLDING
from py_rules.melee.maneuvers import no_target
from py_rules.melee.position import condition_modifiers


def _escape_offers(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    loose = unless(state.position.is_pinned(actor.id), f"{actor.name} is not pinned", rules.P4)
    penalty = condition_modifiers(state, actor.id, DEXTERITY)
    skill = (*actor.escape_artist, *penalty, *state.referee_modifiers("skill", actor.id))
    by_grapple = grapple_check(state, actor, actor.grease + iterative_penalty(state))
    by_skill = check(state, actor, "escape-artist", skill, name="Escape Artist check")
    for suffix, how, cost, own in (
        ("", "", None, by_grapple),
        ("-artist", " by Escape Artist", Cost.STANDARD, by_skill),
    ):
        name, label = f"escape-pin{suffix}", f"Break the pin{how}"
        play, effect = partial(_break_pin, own), "Still in the grapple afterwards."
        yield Action(name, label, effect, play, "break the pin", loose, rules.P4, cost)
        play, effect = partial(_escape, own), "Beat everyone who holds on."
        if state.position.swallower_of(actor.id):
            effect = BACK_TO_THE_MOUTH
        yield Action(f"escape{suffix}", f"Escape{how}", effect, play, "escape", cost=cost)


def _escape(own: DiceRoll, state: Fight, actor: D20Fighter, _: None, context: RuleContext) -> Fight:
    if not slips_free(actor, context) and not wins(state, own, None, context, rules.A3):
        return state
    if inside := state.position.inside_of(actor.id):
        return struggle_out(HOLDING, state, actor, inside, context)
    succeed(context, actor, "breaks free, into the next space", rules.A3)
    return state.at(state.position.without(actor.id, state))


def _pinned_others(state: Fight, actor: D20Fighter, named: D20Fighter | None) -> list[D20Fighter]:
    position = state.position
    pinned = filter(position.is_pinned, position.moving_with(actor.id))
    return among(
        state, (each for each in pinned if actor.id not in position.pinners_of(each)), named
    )


def _rescue_offers(state: Fight, actor: D20Fighter, victim: D20Fighter) -> Iterator[Action]:
    play = partial(_break_pin, grapple_check(state, actor, iterative_penalty(state)))
    effect, aim = "An opposed check against the pinner.", f"break the pin on {victim.name}"
    yield Action("break-pin", "Break their pin", effect, play, aim)


def _break_pin(
    own: DiceRoll, state: Fight, actor: D20Fighter, other: D20Fighter | None, context: RuleContext
) -> Fight:
    victim, rule = (other, rules.P5) if other else (actor, rules.P4)
    pinners = among(state, state.position.pinners_of(victim.id), None)
    needs_no_roll = not other and slips_free(actor, context)
    if not needs_no_roll and not wins(state, own, pinners, context, rule):
        return state
    context.worked(actor.id)
    context.tell(Line(f"{victim.name} is out of the pin, but still grappling.", rule))
    return state.at(state.position.unpinning(victim.id))


ESCAPE = TurnManeuver("escape", rules.A3, no_target, _escape_offers, Cost.ATTACK, can_struggle)
BREAK_PIN = TurnManeuver("break-pin", rules.P5, _pinned_others, _rescue_offers, Cost.ATTACK)
