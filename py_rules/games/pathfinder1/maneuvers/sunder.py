"""Striking at what a foe holds or wears (U8, U16)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20 import items
from py_rules.games.d20.attacks import AGAINST_ITS_NATURE
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.damage import strike_damage, suffer
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.footing import incorporeal_refusal
from py_rules.games.d20.item_tables import can_sunder
from py_rules.games.d20.items import Piece
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.broken import is_broken
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, means_terms
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import two_hands_refusal
from py_rules.games.pathfinder1.maneuver_rules import U8, U9
from py_rules.games.pathfinder1.position import Fight

_SUNDER = CombatManeuver("Sunder", U8)
_DESTROY = Option("destroy", "Destroy it", "It is in pieces.", U8)
_SPARE = Option("spare", "Leave it at 1 hp", "It is broken, and can be mended.", U8)


def _means(state: Fight, actor: PathfinderFighter) -> Strike:
    harmful = (each for each in actor.natural if not each.is_harmless)
    return hands.weapon_in_hand(state, actor) or next(harmful, actor.unarmed)


def _refusal(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Refusal | None:
    means = _means(state, actor)
    is_fit = not means.item or can_sunder(means.name)
    return (
        incorporeal_refusal(actor, foe, U8)
        or unless(is_fit, f"The {means.name} cannot sunder", U8)
        or two_hands_refusal(state, actor, means)
    )


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    pieces = enumerate(items.pieces_of(state, foe))
    ways = {f"sunder:{piece.gear.name}" if index else "sunder": piece for index, piece in pieces}
    for name, piece in ways.items():
        play, item = partial(_resolve, piece, iterative_penalty(state)), piece.gear.name
        effect, aim = "A check deals your damage to it.", f"sunder {foe.name}'s {item}"
        yield Action(name, f"Sunder {item}", effect, play, aim, _refusal(state, actor, foe))


def _resolve(
    piece: Piece,
    iterative: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    means = _means(state, actor)
    extra = means_terms(state, actor, means) + iterative
    if means is actor.unarmed and not actor.fists_are_weapons:
        extra += (AGAINST_ITS_NATURE,)
    state, outcome = _SUNDER.attempt(state, actor, foe, context, extra)
    if not outcome:
        return state
    if not outcome.succeeds:
        context.tell(Line(f"{foe.name} keeps the {piece.gear.name} out of harm's way.", U8))
        return state
    damage = items.damage_through(piece, strike_damage(state, actor, means), context)
    left = items.hit_points_left(state, piece) - damage
    if left <= 0 and _destroys(actor, piece, context):
        context.tell(Line(f"The {piece.gear.name} is destroyed.", U8))
        state = items.destroying(state, foe, piece)
        if left and _SUNDER.is_greater(actor):
            return suffer(state, foe, -left, context, lethal=True)
        return state
    after = items.leaving_at(state, piece, max(1, left))
    if is_broken(after, piece) and not is_broken(state, piece):
        context.tell(Line(f"The {piece.gear.name} is broken.", U9))
    return after


def _destroys(actor: PathfinderFighter, piece: Piece, context: RuleContext) -> bool:
    prompt = f"The {piece.gear.name} has no hit points left"
    return choose(context, actor, "destroy", prompt, (_DESTROY, _SPARE)) == _DESTROY


SUNDER = TurnManeuver("sunder", U8, foes, _offers, Cost.ATTACK, prolongs_turn=False)
