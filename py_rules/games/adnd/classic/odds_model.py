"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Collection
from itertools import product
from types import MappingProxyType

from py_rules.engine.copying import replace
from py_rules.engine.odds_model import Goal, OddsModel, Secret, kind_of, legal, preferred
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.adnd.classic.conditions import (
    EMPTY_HANDED,
    FALLEN,
    HURT,
    KNEELING,
    ON_ALL_FOURS,
    SURPRISED,
)
from py_rules.games.adnd.classic.position import Fight, Position, SecretDie
from py_rules.games.adnd.classic.results import Mode
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE
from py_rules.melee.conditions import Condition

_DICE = (ATTACKERS_DIE, DEFENDERS_DIE)
_HURT = ("leave", "keep", "pummel", "grapple", "overbear", "attack", "stand", "result", "pass")
_WEIGHED = {*_HURT, "chance"}
_LEFT_OUT = {KNEELING, ON_ALL_FOURS, HURT, *FALLEN}


class ClassicOddsModel(OddsModel[AdndFighter, Position]):
    chance_label = "Chance to hold"
    chance_means = (
        "{a} attacks first with empty hands and is not fended off, and both put their secret "
        "variable on the result. It is the chance that this grapple attack hits {b}."
    )
    trial = ("grapple", "result", "pass")
    length_means = "Rounds until one ends with {b} free, while {a} holds on and nobody falls."
    main_choices = frozenset({"action", "variable"})
    habits = MappingProxyType(
        {
            Goal.KNOCK_OUT: _HURT,
            Goal.FREE: ("leave", "grapple", *_HURT),
            Goal.HOLD: ("bind", "keep", "grapple", *_HURT),
            Goal.OUTLAST: _HURT,
        }
    )
    leaves_out = (
        "An attacker's variable goes on the result, a hold is taken whenever one is offered, "
        "kneeling counts as standing, and nobody recovers hit points."
    )
    secret_fields = frozenset({"variable"})

    def arranged(self, state: Fight) -> Fight:
        a, b = state.pair()
        # The surprised attack second and fend nobody off, but are no easier to hit.
        position = state.position.adding(Condition(EMPTY_HANDED, a.id), Condition(SURPRISED, b.id))
        middling = tuple(
            SecretDie(owner.id, dice.sides, (dice.sides + 1) // 2)
            for owner, dice in product((a, b), _DICE)
        )
        return state.at(replace(position, secret_dice=middling))

    def verdict(self, state: Fight, worked: frozenset[str]) -> bool | None:
        return state.pair()[0].id in worked

    def success_label(self, choice: Choice, option: Option) -> str | None:
        if kind_of(choice.key) == "action" and option.id == "keep":
            return "to work"
        return "to hit" if kind_of(option.id) in {*Mode, "attack", "random", "strike"} else None

    def usual(self, state: Fight, choice: Choice) -> Pick:
        return preferred(choice, ("result",))

    def candidates(self, state: Fight, choice: Choice, goal: Goal) -> list[Option]:
        return [option for option in legal(choice) if kind_of(option.id) in _WEIGHED]

    def canonical(self, position: Position) -> Position:
        return position.lifting([each for each in position.conditions if each.type in _LEFT_OUT])

    def known_to(self, state: Fight, fighters: Collection[str]) -> Fight:
        """Forget the dice that they have not seen, so that an attack rolls those that it needs."""
        seen = tuple(die for die in state.position.secret_dice if die.fighter in fighters)
        return state.at(replace(state.position, secret_dice=seen))

    def secrets(self, state: Fight) -> tuple[Secret, ...]:
        return tuple(
            Secret(*die, matters_now=die.sides == DEFENDERS_DIE.sides)
            for die in state.position.secret_dice
        )

    def with_secrets(self, state: Fight, faces: tuple[int, ...]) -> Fight:
        rolled = zip(state.position.secret_dice, faces, strict=True)
        dice = tuple(die._replace(face=face) for die, face in rolled)
        return state.at(replace(state.position, secret_dice=dice))

    def is_held(self, state: Fight, fighter: str) -> bool:
        return bool(state.position.holds.on(fighter))

    def is_free(self, state: Fight, fighter: str) -> bool:
        return not self.is_held(state, fighter)
