"""House rules for classic weaponless combat."""

from collections.abc import Iterator, Sequence
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.questions import Refusal, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll, full_ac
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, foes
from py_rules.games.adnd.classic.position import Attack
from py_rules.games.adnd.classic.results import Posture
from py_rules.games.adnd.classic.wounds import wound
from py_rules.melee.extension import AimedAt, Extension, HouseManeuver
from py_rules.melee.procedure import AnyState

_PRONE = "prone"
"""This game has postures in its place."""


class GameExtension(Extension):
    implied = (*Extension.implied, _PRONE)

    def build(
        self, new: HouseManeuver, old: Sequence[ClassicManeuver]
    ) -> Iterator[ClassicManeuver]:
        def offers(state: AnyState, actor: Any, target: Any) -> Iterator[Offer]:
            def resolve(state: AnyState, _: Action, context: RuleContext) -> AnyState:
                return new.announced(state, actor, target, context)

            yield Offer(new.option(state, actor, target), resolve)

        targets = self.targets(new.on, foes)
        is_attack = new.on != "self"
        takes_turn = new.cost == "action" or (not new.cost and (not old or old[0].takes_turn))
        yield ClassicManeuver(new.id, new.rule, targets, offers, is_attack, takes_turn)

    def refused(self, offer: Offer, refusal: Refusal) -> Offer:
        return replace(offer, option=replace(offer.option, refusal=refusal))

    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        return state, context.ask(attack_roll(state, actor, "attack", full_ac(foe)))

    def hurt(
        self,
        state: AnyState,
        victim: Any,
        roll: Roll[int],
        rule: Rule,
        context: RuleContext,
        *,
        lethal: bool,
    ) -> AnyState:
        damage = context.ask(roll)
        context.tell(
            Line(f"{victim.name} takes {damage}{'' if lethal else ' temporary'} damage.", rule)
        )
        if not lethal:
            state = state.with_nonlethal(victim.id, state.nonlethal(victim.id) + damage)
        return wound(state, victim, damage, context)

    def switchable(self, state: AnyState) -> list[str]:
        return [*super().switchable(state), _PRONE]

    def switch(self, state: AnyState, fighter: str, name: str, *, on: bool) -> AnyState:
        if name != _PRONE:
            return super().switch(state, fighter, name, on=on)
        posture = Posture.FLAT if on else Posture.UPRIGHT
        return state.at(state.position.with_posture(fighter, posture))

    def has(self, state: AnyState, fighter: str, name: str) -> bool:
        if name == _PRONE:
            return state.position.posture(fighter) is Posture.FLAT
        return super().has(state, fighter, name)

    def arranged(self, state: AnyState, on: AimedAt) -> AnyState:
        """Arrange the fight so that the actor attacks next. A holder would otherwise act first."""
        a, b = state.pair()
        state = super().arranged(state, on)
        return state.at(replace(state.position, due=(Attack(a.id, b.id),)))
