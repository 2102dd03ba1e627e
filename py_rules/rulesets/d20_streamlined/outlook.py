"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from dataclasses import replace
from types import MappingProxyType

from py_rules.engine.outlook import Goal, Outlook, kind_of, legal
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.fighters.d20 import D20Fighter
from py_rules.rulesets.d20_streamlined.attacks import weapon_in_hand
from py_rules.rulesets.d20_streamlined.position import Melee, Position

_HURT = ("constrict", "attack", "weapon", "unarmed")
_SEIZE = ("escape-pin", "tighten", "grab")
_LAST = ("no-damage", "end-turn", "let-go")
_WEIGHED = {*_HURT, *_SEIZE, *_LAST, "pin", "escape", "shake-off", "keep-grab", "draw"}
_WORKING = {
    **dict.fromkeys(("grab", "tighten"), "to grapple"),
    **dict.fromkeys(
        ("attack", "weapon", "weapon-nonlethal", "unarmed", "unarmed-lethal"), "to hit"
    ),
    **dict.fromkeys(("escape", "shake-off"), "to get free"),
    **dict.fromkeys(("leap-on", "keep-grab"), "to hang on"),
    "escape-pin": "to break the pin",
    "pin": "to pin",
}


class StreamlinedOutlook(Outlook[D20Fighter, Position]):
    chance_label = "Chance to hold"
    chance_means = (
        "{a} grabs {b}, no attack of opportunity deals damage, and {b} resists. "
        "It is the chance that they end up grappling."
    )
    trial = ("grab", "no-damage")
    length_means = "Rounds until {b} is free, while {a} pins when possible and nobody falls."
    main_choices = frozenset({"action", "opportunity"})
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

    def verdict(self, state: Melee, worked: frozenset[str]) -> bool | None:
        return bool(state.position.grapples)

    def working(self, choice: Choice, option: Option) -> str | None:
        if option.id in {*_LAST, "spoiled"} or not self.is_main(choice):
            return None
        return _WORKING.get(kind_of(option.id), "to work")

    def usual(self, state: Melee, choice: Choice) -> Pick:
        # What a free-form action is called makes no difference to its check.
        words = {field.name: "do something" for field in choice.fields if field.required}
        return Pick(super().usual(state, choice).option, words)

    def replies(self, choice: Choice) -> list[Option]:
        return [option for option in legal(choice) if option.id != "spoiled"]

    def candidates(self, state: Melee, choice: Choice, goal: Goal) -> list[Option]:
        kinds = _WEIGHED - ({"escape"} if goal is Goal.OUTLAST else set())
        if weapon_in_hand(state, state.fighters[str(choice.fighter)]):
            kinds -= {"draw"}
        return [option for option in legal(choice) if kind_of(option.id) in kinds]

    def essence(self, position: Position) -> Position:
        turn = replace(position.turn, attacks=tuple(sorted(position.turn.attacks)))
        grapples = tuple(tuple(sorted(members)) for members in position.grapples)
        return replace(position, turn=turn, grapples=grapples)

    def is_pinned(self, state: Melee, fighter: str) -> bool:
        return state.position.is_pinned(fighter)

    def is_held(self, state: Melee, fighter: str) -> bool:
        return bool(state.position.grapple_of(fighter))
