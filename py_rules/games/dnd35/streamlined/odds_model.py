"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.odds_model import Goal
from py_rules.engine.questions import Choice, Option
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.odds_words import CUTTING_FREE, FEEDING, GRAB_MEANS, SHARED_WORDS
from py_rules.games.d20.turns.odds_model import TurnOddsModel, is_caught

# The catalogue reads every odds model at start-up, so this one loads no rules.
if TYPE_CHECKING:
    from py_rules.games.dnd35.streamlined.position import Fight, Position  # noqa: F401

_HURT = ("rake", *FEEDING, "constrict", "attack", "weapon", "unarmed")
_SEIZE = ("stand", "escape-pin", "tighten", "grab")
_LAST = ("no-damage", "end-turn", "let-go")
_WEIGHED = {
    *_HURT,
    *_SEIZE,
    *_LAST,
    *CUTTING_FREE,
    "pin",
    "escape",
    "shake-off",
    "keep-grab",
    "draw",
}
_SUCCESS_LABELS = {
    **SHARED_WORDS,
    "tighten": "to grapple",
    "shake-off": "to get free",
    **dict.fromkeys(("leap-on", "keep-grab"), "to hang on"),
    "escape-pin": "to break the pin",
}


class StreamlinedOddsModel(TurnOddsModel[D20Fighter, "Position"]):
    chance_means = GRAB_MEANS
    trial = ("grab", "no-damage")
    words = MappingProxyType(_SUCCESS_LABELS)
    weighed = frozenset(_WEIGHED)
    habits = MappingProxyType(
        {
            Goal.PIN: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.FREE: (
                "escape-pin",
                *CUTTING_FREE,
                "escape",
                "shake-off",
                "let-go",
                *_HURT,
                *_LAST,
            ),
            Goal.KNOCK_OUT: (*_SEIZE, *_HURT, *_LAST),
            Goal.HOLD: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.OUTLAST: (*_SEIZE, *_HURT, *_LAST),
        }
    )
    leaves_out = (
        "Nobody leaps on, charges, disarms, pushes, sunders, casts a spell or uses an item. "
        "Only a monster's hit trips, and staggering is ignored."
    )

    def success_label(self, choice: Choice, option: Option) -> str | None:
        if option.id in {*_LAST, "spoiled", "release"} or not self.is_main(choice):
            return None
        return super().success_label(choice, option) or "to work"

    def verdict(self, state: "Fight", worked: frozenset[str]) -> bool | None:
        return bool(state.position.grapples)

    def is_held(self, state: "Fight", fighter: str) -> bool:
        return bool(state.position.grapple_of(fighter)) or is_caught(state, fighter)
