"""What odds and advice need to know of this ruleset."""

from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.odds_model import Goal, kind_of
from py_rules.engine.questions import Choice, Option
from py_rules.games.d20.turns.odds_model import TurnOddsModel, is_caught

# The catalogue reads every odds model at start-up, so this one loads no rules.
if TYPE_CHECKING:
    from py_rules.games.dnd5e.fighter import FifthFighter
    from py_rules.games.dnd5e.position import Fight, Position  # noqa: F401

_HIT = ("seize", "attack", "weapon", "unarmed", "bonus-strike")
_ESCAPES = ("slip-free", "escape", "escape-nimbly", "escape-net", "detach", "release")
_TAKING = ("stand", "swallow", "engulf", "seize", "grab")
_OUT = (*_ESCAPES, "push")
_SUCCESS_LABELS = {
    **dict.fromkeys(("grab", "bonus-grab", "seize", "punch-and-grab"), "to grapple"),
    **dict.fromkeys(("attack", "weapon", "unarmed", "bonus-strike"), "to hit"),
    **dict.fromkeys(("escape", "escape-nimbly", "escape-net", "cut-net"), "to get free"),
    **dict.fromkeys(("lift-net", "cut-free"), "to free them"),
    **dict.fromkeys(("net", "pin"), "to restrain"),
    "cling": "to hang on",
    "swallow": "to swallow",
    "engulf": "to engulf",
    "detach": "to detach",
    "pull-free": "to free them",
    "sever": "to sever it",
    "break-limb": "to break it",
    "regurgitate": "to spit them out",
    "shake-off": "to shake them off",
    **dict.fromkeys(("shove", "bonus-shove", "topple"), "to knock down"),
    **dict.fromkeys(("push", "bonus-push", "push-mastery"), "to push"),
}
_SEIZING = {"HV2": "to hit", "HG6": "to attach"}
"""By rule, what it is for a `seize` to work, if not to grapple."""


class FifthOddsModel(TurnOddsModel["FifthFighter", "Position"]):
    chance_means = (
        "{a} tries to grapple {b}, who uses the better defence. "
        "It is the chance that this first try succeeds."
    )
    length_means = "Rounds until {b} is free, while {b} tries to escape and nobody falls."
    trial = ("grab", "end-turn")
    words = MappingProxyType(_SUCCESS_LABELS)
    weighed = frozenset({*_HIT, *_OUT, *_TAKING, "shove", "shake-off", "end-turn"})
    ways_out = frozenset(_OUT)
    by_skill = MappingProxyType({"escape": "escape-nimbly"})
    habits = MappingProxyType(
        {
            Goal.HOLD: (*_TAKING, "shove", *_HIT, "end-turn"),
            Goal.FREE: (*_ESCAPES, "shake-off", "stand", *_HIT, "end-turn"),
            Goal.KNOCK_OUT: (*_TAKING, *_HIT, "end-turn"),
            Goal.OUTLAST: (*_TAKING, *_HIT, "end-turn"),
        }
    )
    leaves_out = (
        "Nobody changes weapons, moves, casts a spell, throws a net, severs a limb, or uses a "
        "mastery, a Grappler's maneuvers or a bonus grapple or shove, and there are no critical "
        "hits."
    )

    def success_label(self, choice: Choice, option: Option) -> str | None:
        by_rule = _SEIZING.get(option.rule.id) if kind_of(option.id) == "seize" else None
        return by_rule or super().success_label(choice, option)

    def is_held(self, state: "Fight", fighter: str) -> bool:
        return state.position.is_grappled(fighter) or is_caught(state, fighter)

    def prefers_skill(self, state: "Fight", fighter: "FifthFighter") -> bool:
        from py_rules.games.dnd5e.rolls import skills  # noqa: PLC0415

        athletics, acrobatics = skills(state, fighter, to_escape=True)
        return acrobatics.worth > athletics.worth
