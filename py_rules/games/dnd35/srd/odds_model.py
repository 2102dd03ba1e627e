"""What odds and advice need to know of this ruleset."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import total
from py_rules.engine.odds_model import Goal
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.d20.odds_words import CUTTING_FREE, FEEDING, GRAB_MEANS, SHARED_WORDS
from py_rules.games.d20.turns.odds_model import TurnOddsModel, is_caught

# The catalogue reads every odds model at start-up, so this one loads no rules.
if TYPE_CHECKING:
    from py_rules.games.d20.fighter import D20Fighter
    from py_rules.games.dnd35.srd.position import Fight, Position  # noqa: F401

_HURT = ("rake", *FEEDING, "damage", "attack", "weapon", "unarmed")
_SEIZE = ("stand", "escape-pin", "escape-pin-artist", "seize", "grab")
_OUT = (*CUTTING_FREE, "shake-off", "release", "escape", "escape-artist")
_LAST = ("no-damage", "end-turn")
_SUCCESS_LABELS = {
    **SHARED_WORDS,
    "use-weapon": "to hit",
    **dict.fromkeys(("escape-pin", "escape-pin-artist", "break-pin"), "to break the pin"),
    **dict.fromkeys(("snatch", "snatch-secured"), "to take it"),
    **dict.fromkeys(("move", "draw"), "to work"),
}


class SrdOddsModel(TurnOddsModel["D20Fighter", "Position"]):
    chance_means = GRAB_MEANS
    trial = ("grab", *_LAST)
    words = MappingProxyType(_SUCCESS_LABELS)
    weighed = frozenset({*_HURT, *_SEIZE, *_OUT, *_LAST, "pin", "draw", "use-weapon"})
    ways_out = frozenset(_OUT)
    by_skill = MappingProxyType({"escape": "escape-artist", "escape-pin": "escape-pin-artist"})
    habits = MappingProxyType(
        {
            Goal.PIN: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.FREE: ("escape-pin", *_OUT, *_HURT, *_LAST),
            Goal.KNOCK_OUT: (*_SEIZE, *_HURT, *_LAST),
            Goal.HOLD: (*_SEIZE, "pin", *_HURT, *_LAST),
            Goal.OUTLAST: (*_SEIZE, *_HURT, *_LAST),
        }
    )
    leaves_out = (
        "Nobody disarms, charges, pushes, sunders, holds at −20, casts a spell or uses an item. "
        "Only a monster's hit trips, and staggering is ignored."
    )

    def prefers_skill(self, state: "Fight", fighter: "D20Fighter") -> bool:
        from py_rules.games.d20.effects import affected  # noqa: PLC0415

        fighter = affected(state).fighters[fighter.id]
        return total(fighter.escape_artist) > total(fighter.grapple + fighter.grease)

    def candidates(self, state: "Fight", choice: Choice, goal: Goal) -> list[Option]:
        return super().candidates(state, _letting_go_of_all(choice), goal)

    def quick(self, state: "Fight", choice: Choice, goal: Goal | None) -> Pick:
        return super().quick(state, _letting_go_of_all(choice), goal)

    def is_held(self, state: "Fight", fighter: str) -> bool:
        return bool(state.position.grapple_of(fighter)) or is_caught(state, fighter)


def _letting_go_of_all(choice: Choice) -> Choice:
    """Return the choice without letting go of one victim, since advice only lets go to get free."""
    options = (each for each in choice.options if not (each.id == "release" and each.target))
    return replace(choice, options=tuple(options))
