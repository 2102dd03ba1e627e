"""What odds and advice need to know of this ruleset."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.odds_model import Goal
from py_rules.engine.questions import Choice, Option
from py_rules.games.d20.odds_words import CUTTING_FREE, FEEDING, SHARED_WORDS
from py_rules.games.d20.turns.odds_model import TurnOddsModel, is_caught

# The catalogue reads every odds model at start-up, so this one loads no rules.
if TYPE_CHECKING:
    from py_rules.games.pathfinder1.fighter import PathfinderFighter
    from py_rules.games.pathfinder1.position import Fight, Position  # noqa: F401

_CRUSH = ("rake", *FEEDING, "death-roll", "damage-weapon", "damage")
_HIT = ("attack", "weapon", "unarmed")
_SEIZE = ("stand", "slip-ropes", "reverse", "seize", "grab", "aid")
_OUT = (*CUTTING_FREE, "shake-off", "release", "escape", "escape-artist")
_LAST = ("no-damage", "end-turn")
_BY_SKILL = {each: f"{each}-artist" for each in ("escape", "reverse", "slip-ropes", "detach")}
_SUCCESS_LABELS = {
    **SHARED_WORDS,
    **dict.fromkeys(("reverse", "reverse-artist"), "to reverse it"),
    **dict.fromkeys(("slip-ropes", "slip-ropes-artist"), "to get free"),
    **dict.fromkeys(("maintain", "drag", "drag-hazard"), "to hold on"),
    **dict.fromkeys(("damage-weapon", "death-roll"), "to hurt"),
    "reel": "to pull them",
    "tie-up": "to tie them",
    "aid": "to help",
    **dict.fromkeys(("damage-nonlethal", "damage-weapon-nonlethal"), "to hurt"),
    "push-on": "to push them",
    **dict.fromkeys(("steal", "steal-whip", "loose", "fastened", "sheathed"), "to take it"),
    **dict.fromkeys(("drag-foe", "reposition"), "to move them"),
    "disarm-other": "to disarm",
    "dirty-trick": "to hamper them",
}


class PathfinderOddsModel(TurnOddsModel["PathfinderFighter", "Position"]):
    chance_means = (
        "{a} tries to grapple {b}, and no attack of opportunity deals damage. "
        "It is the chance that this first check succeeds."
    )
    trial = ("grab", *_LAST)
    words = MappingProxyType(_SUCCESS_LABELS)
    weighed = frozenset(
        {*_CRUSH, *_HIT, *_SEIZE, *_OUT, *_LAST, *_BY_SKILL.values(), "pin", "maintain", "drop"}
    )
    ways_out = frozenset(_OUT)
    by_skill = MappingProxyType(_BY_SKILL)
    habits = MappingProxyType(
        {
            Goal.PIN: (*_SEIZE, "pin", *_CRUSH, "maintain", *_HIT, *_LAST),
            Goal.FREE: ("slip-ropes", *_OUT, "aid", *_HIT, *_LAST),
            Goal.KNOCK_OUT: (*_CRUSH, *_SEIZE, *_HIT, *_LAST),
            Goal.HOLD: (*_SEIZE, "pin", *_CRUSH, "maintain", *_HIT, *_LAST),
            Goal.OUTLAST: (*_CRUSH, *_SEIZE, *_HIT, *_LAST),
        }
    )
    leaves_out = (
        "Nobody tries a maneuver besides grappling, draws a weapon, ties a rope, holds at −20 or "
        "casts a spell, and staggering is ignored."
    )

    def prefers_skill(self, state: "Fight", fighter: "PathfinderFighter") -> bool:
        from py_rules.games.pathfinder1.game import GAME  # noqa: PLC0415
        from py_rules.games.pathfinder1.maneuvers.escape import prefers_skill  # noqa: PLC0415

        state = GAME.affected(state)
        return prefers_skill(state, state.fighters[fighter.id])

    def replies(self, choice: Choice) -> list[Option]:
        return [option for option in super().replies(choice) if option.id != "step-aside"]

    def is_held(self, state: "Fight", fighter: str) -> bool:
        position = state.position
        is_held = position.grapples.on(fighter) or position.tied_by(fighter)
        return bool(is_held) or is_caught(state, fighter)
