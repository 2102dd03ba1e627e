"""What odds need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from py_rules.engine.odds_model import OddsModel
from py_rules.engine.questions import Choice, Option
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import Duel, Position


class DisarmOddsModel(OddsModel[Duelist, Position]):
    chance_label = "Chance to disarm"
    chance_means = "It is the chance that one attempt by {a} makes {b} drop the weapon."
    trial = ("disarm",)
    main_choices = frozenset({"attempt"})

    def objection(self, state: Duel) -> str | None:
        foe = state.pair()[1]
        return f"{foe.name} holds no weapon." if foe.is_beast else None

    def verdict(self, state: Duel, worked: frozenset[str]) -> bool | None:
        return state.position.is_disarmed

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return "to disarm" if option.id in {"disarm", "outmatched", "even"} else None
