"""The menu of the fighter whose turn is being played, made from a list of maneuvers."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic

from py_rules.engine.choosing import choose
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns.action import Offer, TurnManeuver
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import C, T, actor_of
from py_rules.games.d20.turns.severing import lost_limb_refusal
from py_rules.games.d20.turns.special_rules import HV8
from py_rules.melee.holds import HoldKind
from py_rules.melee.maneuvers import aimed
from py_rules.melee.position import condition_refusal
from py_rules.sheets.weapons import OnHit


@dataclass(frozen=True)
class Menu(Generic[C, T]):
    game: Game[C, T]
    maneuvers: Sequence[TurnManeuver]

    def offers(self, state: State[C, T], named: C | None = None) -> Iterator[Offer]:
        actor = actor_of(state)
        for maneuver, target in aimed(self.maneuvers, state, actor, named):
            if not maneuver.applies or maneuver.applies(state, actor, target):
                for action in maneuver.offers(state, actor, target):
                    yield Offer(maneuver, action, target)

    def refusal(self, state: State[C, T], offer: Offer) -> Refusal | None:
        if offer.maneuver.is_automatic:
            return offer.action.refusal
        if refusal := offer.maneuver.switched_off(state.options):
            return refusal
        actor = state.position.turn.fighter
        if refusal := condition_refusal(state, actor, offer.kind) or _hold_refusal(state, offer):
            return refusal
        if not state.is_melee:
            return self.game.turn_refusal(state, offer)
        is_fallen = offer.target and state.position.is_out(offer.target.id)
        if offer.target and is_fallen and not offer.maneuver.reaches_the_fallen:
            return Refusal(f"{offer.target.name} is down", base_rules.B3)
        return offer.action.refusal

    def options(self, state: State[C, T], named: C | None = None) -> dict[Option, Offer]:
        offers = self.offers(state, named)
        listed = sorted(offers, key=_place_in_a_melee) if state.is_melee else offers
        judged = ((each, self.refusal(state, each)) for each in listed)
        return {each.option(why): each for each, why in judged if state.is_shown or not why}


def _hold_refusal(state: State[C, T], offer: Offer) -> Refusal | None:
    """Refuse a limb that is lost or blocked, and anything that reaches in or out of a stomach."""
    position = state.position
    actor = actor_of(state)
    target = offer.target
    natural = offer.action.natural
    if natural and (refusal := lost_limb_refusal(state, actor, natural)):
        return refusal
    if not target or not position.holds.of_kind(HoldKind.SWALLOW):
        return None
    if position.swallower_of(actor.id) not in {None, target.id}:
        return Refusal(f"{actor.name} is swallowed, and can reach nobody else", HV8)
    is_inside = position.swallower_of(target.id) and not offer.maneuver.reaches_inside
    return unless(not is_inside, f"{target.name} is swallowed, and out of reach", HV8)


def _place_in_a_melee(offer: Offer) -> int:
    """Return a sort key that puts maneuvers before plain attacks and the rest."""
    natural = offer.action.natural
    takes_hold = natural and natural.hold is not OnHit.NONE
    if offer.action.aim or offer.maneuver.is_automatic or takes_hold:
        return 0
    return 1 if offer.target else 2


def ask_action(state: State[C, T], options: Mapping[Option, Offer], context: RuleContext) -> Offer:
    turn, actor = state.position.turn, actor_of(state)
    again = "else " if turn.standard_used or turn.moves else ""
    prompt = f"What {again}does {actor.name} do?"
    return options[choose(context, actor, "action", prompt, options)]
