"""Clinging to a much larger foe, being shaken off, and letting go (HG18)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant, sizes_larger
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver, succeed
from py_rules.games.d20.turns.position import C, Cost, T, is_down
from py_rules.games.d20.turns.targets import carrier, foes, riders
from py_rules.melee.conditions import ConditionType
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import switched

_SIZES_LARGER = 2


def climb_instead(actor: Combatant, foe: Combatant) -> str:
    """Return the end of a refusal for size, which points to clinging if the foe is big enough."""
    return ", but you can cling to them" if sizes_larger(foe, actor) >= _SIZES_LARGER else ""


@dataclass(frozen=True)
class Climbing:
    """One game's rules for it."""

    rule: Rule
    cost: Cost
    skill: str
    base_dc: int
    prone: ConditionType
    passes: Callable[[AnyState, Any, Sum, RuleContext], bool]
    """Rolls the climber's check against a DC."""
    provoke: Play = lambda state, *_: state

    @property
    def cling(self) -> TurnManeuver:
        return TurnManeuver(
            "cling", self.rule, foes, self._cling_offers, self.cost, prolongs_turn=False
        )

    @property
    def shake_off(self) -> TurnManeuver:
        return TurnManeuver("shake-off", self.rule, riders, self._shake_offers, self.cost)

    @property
    def let_go(self) -> TurnManeuver:
        action = Action("let-go", "Let go", "Drop off, for free.", self._let_go)
        return TurnManeuver("let-go", self.rule, carrier, lambda *_: [action], Cost.FREE)

    def _cling_offers(self, state: State[C, T], actor: C, foe: C) -> Iterator[Action]:
        if state.position.carrier_of(actor.id) != foe.id:
            effect = f"{self.skill}, to ride on them. Nobody is grappled."
            aim, refusal = f"climb onto {foe.name}", self._refusal(state, actor, foe)
            yield Action("cling", "Cling", effect, self._cling, aim, refusal)

    def _refusal(self, state: State[C, T], actor: C, foe: C) -> Refusal | None:
        position, rule = state.position, self.rule
        if sizes_larger(foe, actor) < _SIZES_LARGER:
            return Refusal(f"{foe.name} is not two or more sizes larger", rule)
        is_busy = position.is_grappled(actor.id) or position.carrier_of(actor.id)
        spare_hands = hands.free_hands(state, actor)
        spare_hands -= sum(not hold.limb for hold in position.grapples.by(actor.id))
        return (
            unless(not foe.is_ungrappleable, f"{foe.name} offers no hold", rule, foe)
            or unless(not is_busy, f"{actor.name} is in a hold already", rule)
            or unless(spare_hands > 0, f"{actor.name} has no free hand", rule)
        )

    def _difficulty(self, foe: Combatant, ability: str, score: int) -> Sum:
        bonus = Modifier(ability_modifier(score), f"{foe.name}'s {ability}", self.rule)
        return Sum("DC to hang on", (Modifier(self.base_dc, "Base", self.rule), bonus), (foe.id,))

    def _cling(self, state: State[C, T], actor: C, foe: C, context: RuleContext) -> State[C, T]:
        state = self.provoke(state, actor, foe, context)
        if is_down(state, actor.id):
            return state
        needed = self._difficulty(foe, "Dexterity", foe.dexterity)
        if not self.passes(state, actor, needed, context):
            context.tell(Line(f"{actor.name} gets no grip on {foe.name}.", self.rule))
            return state
        succeed(context, actor, f"hangs on to {foe.name}, who is not held", self.rule)
        return state.at(state.position.clinging(Hold(actor.id, foe.id, kind=HoldKind.CLING)))

    def _shake_offers(self, _state: AnyState, _actor: Combatant, rider: Combatant) -> list[Action]:
        effect, aim = f"They roll {self.skill} again, or fall prone.", f"shake {rider.name} off"
        return [Action("shake-off", "Shake off", effect, self._shake_off, aim)]

    def _shake_off(
        self, state: State[C, T], actor: C, rider: C, context: RuleContext
    ) -> State[C, T]:
        needed = self._difficulty(actor, "Strength", actor.body.strength.score)
        if self.passes(state, rider, needed, context):
            context.tell(Line(f"{rider.name} hangs on.", self.rule))
            return state
        succeed(context, actor, f"shakes off {rider.name}, who falls prone", self.rule)
        return state.at(
            switched(state.position.dropping_off(rider.id), rider.id, self.prone, on=True)
        )

    def _let_go(self, state: State[C, T], actor: C, foe: C, context: RuleContext) -> State[C, T]:
        succeed(context, actor, f"lets go of {foe.name}", self.rule)
        return state.at(state.position.dropping_off(actor.id))
