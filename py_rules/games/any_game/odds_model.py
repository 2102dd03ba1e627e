"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from types import MappingProxyType

from py_rules.engine.odds_model import Goal, OddsModel
from py_rules.engine.questions import Choice, Option
from py_rules.games.any_game.position import PINNED, Fight, PlainFighter, Position

_SUCCESS_LABELS = {
    "grab": "to take hold",
    "escape": "to get free",
    "pin": "to pin",
    "escape-pin": "to break the pin",
    "shove": "to knock down",
    "push": "to push",
    "disarm": "to disarm",
}
_HOLDING = ("escape-pin", "grab", "pin", "end-turn")


class PlainOddsModel(OddsModel[PlainFighter, Position]):
    chance_label = "Chance to win the roll"
    chance_means = "{a} tries to grab {b}. It is the chance that {a} wins that one roll."
    length_means = "Rounds until {b} is free, while {a} pins when possible."
    trial = ("grab", "end-turn")
    main_choices = frozenset({"action"})
    habits = MappingProxyType(
        {
            Goal.PIN: _HOLDING,
            Goal.HOLD: _HOLDING,
            Goal.FREE: ("escape-pin", "escape", "release", "end-turn"),
        }
    )
    leaves_out = "Nobody shoves or disarms, and damage plays no part."

    def verdict(self, state: Fight, worked: frozenset[str]) -> bool | None:
        return bool(state.position.holds)

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return _SUCCESS_LABELS.get(option.id)

    def candidates(self, state: Fight, choice: Choice, goal: Goal) -> list[Option]:
        kinds = {kind for habit in self.habits.values() for kind in habit}
        return [option for option in self.replies(choice) if option.id in kinds]

    def is_pinned(self, state: Fight, fighter: str) -> bool:
        return state.position.has(fighter, PINNED)

    def is_held(self, state: Fight, fighter: str) -> bool:
        return bool(state.position.holds.on(fighter))
