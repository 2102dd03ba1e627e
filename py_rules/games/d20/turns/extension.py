"""House rules, in any game that plays by turns."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import Refusal, Roll, RuleContext
from py_rules.games.d20.damage import deal
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.extension import Extension, HouseManeuver
from py_rules.melee.procedure import AnyState

_COSTS = {"action": Cost.STANDARD, "attack": Cost.ATTACK, "free": Cost.FREE}
_WAYS_ON = {"escape-pin", "escape-pin-artist", "let-go", "tighten"}
"""These outlast the maneuver that lists them, since a fighter may have nothing else to pick."""


class TurnExtension(Extension):
    def build(self, new: HouseManeuver, old: Sequence[TurnManeuver]) -> Iterator[TurnManeuver]:
        cost = _COSTS[new.cost] if new.cost else old[0].cost if old else Cost.STANDARD
        note = f"tried {new.id}" if cost is Cost.FREE else ""

        def offers(state: AnyState, actor: Any, target: Any) -> Iterator[Action]:
            refusal = new.refusal(state, actor, target)
            if note in state.position.turn.notes:
                refusal = refusal or Refusal("It can be tried only once a turn", new.rule)
            aim = new.aim(target and target.name)
            yield Action(new.id, new.label, new.effect, new.play, aim, refusal, uses_up=note)

        yield TurnManeuver(new.id, new.rule, self.targets(new.on, foes), offers, cost)

    def left_of(self, old: TurnManeuver, new_ids: Collection[str]) -> Iterator[TurnManeuver]:
        """Yield what remains of a maneuver once house rules have replaced `new_ids`.

        One maneuver here may have options of several ids, and each can be replaced alone.
        """

        def offers(state: AnyState, actor: Any, target: Any) -> Iterator[Action]:
            for action in old.offers(state, actor, target):
                kind = action.id.partition(":")[0]
                if kind not in new_ids and (old.id not in new_ids or kind in _WAYS_ON):
                    yield action

        yield replace(old, offers=offers)

    def refused(self, offer: Action, refusal: Refusal) -> Action:
        return offer._replace(refusal=refusal)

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
        return deal(state, victim, roll, context, lethal=lethal or not self.ruleset.has_nonlethal)
