"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from types import MappingProxyType

from py_rules.engine.odds_model import Goal
from py_rules.engine.questions import Choice, Option
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.odds_words import GRAB_MEANS, SHARED_WORDS
from py_rules.games.d20.turns.odds_model import TurnOutlook
from py_rules.games.dnd35.streamlined.position import Melee, Position

_HURT = ("constrict", "attack", "weapon", "unarmed")
_SEIZE = ("escape-pin", "tighten", "grab")
_LAST = ("no-damage", "end-turn", "let-go")
_WEIGHED = {*_HURT, *_SEIZE, *_LAST, "pin", "escape", "shake-off", "keep-grab", "draw"}
_WORKING = {
    **SHARED_WORDS,
    "tighten": "to grapple",
    "shake-off": "to get free",
    **dict.fromkeys(("leap-on", "keep-grab"), "to hang on"),
    "escape-pin": "to break the pin",
}


class StreamlinedOutlook(TurnOutlook[D20Fighter, Position]):
    chance_means = GRAB_MEANS
    trial = ("grab", "no-damage")
    words = MappingProxyType(_WORKING)
    weighed = frozenset(_WEIGHED)
    habits = MappingProxyType(
        {
            Goal.PIN: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.FREE: ("escape-pin", "escape", "shake-off", "let-go", *_HURT, *_LAST),
            Goal.KNOCK_OUT: (*_SEIZE, *_HURT, *_LAST),
            Goal.HOLD: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.OUTLAST: (*_SEIZE, *_HURT, *_LAST),
        }
    )
    leaves_out = "Nobody leaps on, casts a spell or uses an item, and staggering is ignored."

    def working(self, choice: Choice, option: Option) -> str | None:
        if option.id in {*_LAST, "spoiled"} or not self.is_main(choice):
            return None
        return super().working(choice, option) or "to work"

    def essence(self, position: Position) -> Position:
        return super().essence(position).in_any_order()

    def verdict(self, state: Melee, worked: frozenset[str]) -> bool | None:
        return bool(state.position.grapples)

    def is_held(self, state: Melee, fighter: str) -> bool:
        return bool(state.position.grapple_of(fighter))
