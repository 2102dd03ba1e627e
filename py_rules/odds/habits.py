"""A ruleset cut down to what fighters do by habit, so that a crowd can be played out quickly.

A whole menu has every maneuver on every foe, and habit picks one of a few. The maneuvers that are
left are played as ever.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import Any

from py_rules.engine.odds_model import kind_of
from py_rules.engine.questions import Option
from py_rules.engine.state import Fighter
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.maneuvers import Targets
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.goals import Aim

_FEW = 3
"""Up to this many targets are all considered."""


def by_habit(ruleset: AnyRuleset, aim: Aim, plan: Option | None) -> AnyRuleset:
    """Return the ruleset with only the maneuvers and targets that both sides' habits need."""
    if not isinstance(ruleset, GrapplingRuleset):
        return ruleset
    odds_model = ruleset.odds_model()
    habits = (
        kinds for goal, kinds in odds_model.habits.items() if goal in {aim.goal, aim.resistance}
    )
    wanted = {*chain(*habits), *odds_model.habitual_maneuvers}
    wanted |= {kind_of(plan.id)} if plan else set()
    attention = _Attention(ruleset, plan.target if plan else None)
    # Maneuvers that share their targets must go on doing so, since that orders a menu.
    narrowed = cache(lambda targets: partial(attention.among, targets))
    return ruleset.with_maneuvers(
        [
            replace(each, targets=narrowed(each.targets))
            for each in ruleset.maneuvers
            if each.id in wanted
        ]
    )


class _Attention:
    """In a crowd, each keeps to those in a hold with them, or else takes the first who will do."""

    def __init__(self, ruleset: AnyRuleset, planned: str | None) -> None:
        self._odds_model, self._planned = ruleset.odds_model(), planned
        self._position: object = None
        self._found: dict[Hashable, list[Fighter | None]] = {}

    def among(
        self, targets: Targets[Any, Any], state: AnyState, actor: Fighter, named: Fighter | None
    ) -> Iterable[Fighter | None]:
        if state.position is not self._position:
            self._position, self._found = state.position, {}
        key = targets, actor.id, named
        if key not in self._found:
            listed = list(targets(state, actor, named))
            if len(listed) > _FEW:
                ids = [each.id for each in listed if each]
                kept = set(self._likely(state, actor.id, ids))
                listed = [each for each in listed if each is None or each.id in kept]
            self._found[key] = listed
        return self._found[key]

    def _likely(self, state: AnyState, actor: str, ids: list[str]) -> Iterator[str | None]:
        holds, odds_model = state.position.holds, self._odds_model
        partners = {hold.other(actor) for hold in holds.involving(actor)}
        if engaged := [each for each in ids if each in partners]:
            yield from engaged[:_FEW]
            return
        yield self._planned if self._planned in ids else ids[0]
        yield next((each for each in ids if not odds_model.is_pinned(state, each)), None)
        yield next((each for each in ids if not odds_model.is_held(state, each)), None)
