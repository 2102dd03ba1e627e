"""House rules for the plain opposed roll."""

from collections.abc import Iterator, Sequence
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, RuleContext
from py_rules.games.any_game.contest import Action, PlainManeuver, foes, wins
from py_rules.melee.extension import Extension, HouseManeuver
from py_rules.melee.maneuvers import Maneuver
from py_rules.melee.procedure import AnyState


class GameExtension(Extension):
    def build(self, new: HouseManeuver, old: Sequence[Any]) -> Iterator[PlainManeuver]:
        def offers(state: AnyState, actor: Any, target: Any) -> Iterator[Action]:
            def play(state: AnyState, context: RuleContext) -> AnyState:
                return new.announced(state, actor, target, context)

            refusal = new.refusal(state, actor, target)
            yield Action(new.label, new.effect, lambda same: same, refusal=refusal, play=play)

        yield Maneuver(new.id, new.rule, self.targets(new.on, foes), offers)

    def refused(self, offer: Action, refusal: Refusal) -> Action:
        return offer._replace(refusal=refusal)

    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        return state, wins(state, actor, foe, context)
