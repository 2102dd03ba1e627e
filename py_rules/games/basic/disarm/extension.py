"""House rules for old-school disarming."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import AtLeast, Roll, RuleContext
from py_rules.games.adnd.disarming import Outcome, Result, weapon_ac
from py_rules.games.basic.disarm.actions import DisarmManeuver, Offer, Resolved
from py_rules.games.basic.disarm.position import DISARMED, LostWeapon, wielded
from py_rules.melee.extension import Extension, HouseManeuver
from py_rules.melee.maneuvers import other_sides
from py_rules.melee.procedure import AnyState


class GameExtension(Extension):
    implied = (DISARMED.name,)

    def build(self, new: HouseManeuver, old: Sequence[Any]) -> Iterator[DisarmManeuver]:
        def offers(state: AnyState, actor: Any, target: Any) -> Iterator[Offer]:
            def resolve(context: RuleContext) -> Resolved:
                after = new.announced(state, actor, target, context)
                return Resolved(after, f"{actor.name} has tried “{new.label}”.")

            yield Offer(new.option(state, actor, target), resolve)

        targets = self.targets(new.on, other_sides)
        yield DisarmManeuver(new.id, new.rule, targets, offers, is_attempt=new.on != "self")

    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        attack = actor.attack(state, 0, weapon_ac(state.options, foe.weapon))
        return state, context.ask(Roll((attack,), AtLeast(attack.against[-1].total)))

    def switchable(self, state: AnyState) -> list[str]:
        return [*super().switchable(state), DISARMED.name]

    def switch(self, state: AnyState, fighter: str, name: str, *, on: bool) -> AnyState:
        if name != DISARMED.name:
            return super().switch(state, fighter, name, on=on)
        owner = wielded(state, state.fighters[fighter])
        if not on:
            return state.at(state.position.moving(LostWeapon(fighter, holder=fighter)))
        position = state.position.moving(LostWeapon(owner.id, lost_by=fighter)) if owner else None
        if position and not state.is_melee and fighter == state.pair()[1].id:
            position = replace(position, outcome=Outcome(Result.LANDED))
        return state.at(position) if position else state
