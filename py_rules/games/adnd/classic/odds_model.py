"""What odds and advice need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Collection
from functools import lru_cache
from itertools import product
from types import MappingProxyType

from py_rules.engine.copying import replace
from py_rules.engine.odds_model import Goal, OddsModel, Secret, kind_of, legal, preferred
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.games.adnd.classic.conditions import (
    EMPTY_HANDED,
    FALLEN,
    FOOT_HELD,
    HURT,
    KNEELING,
    ON_ALL_FOURS,
    OVERBORE,
    STUNNED,
    SURPRISED,
)
from py_rules.games.adnd.classic.position import Attack, Fight, Kind, Position, SecretDie
from py_rules.games.adnd.classic.results import Mode
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE
from py_rules.melee.conditions import Condition

_DICE = (ATTACKERS_DIE, DEFENDERS_DIE)
_HURT = ("leave", "keep", "pummel", "grapple", "overbear", "attack", "stand", "result", "pass")
_WEIGHED = {*_HURT, "chance"}
_LEFT_OUT = {KNEELING, ON_ALL_FOURS, HURT, *FALLEN}


@lru_cache(maxsize=256)
def _due_in_effect(due: tuple[Attack, ...], stunned: frozenset[str]) -> tuple[Attack, ...]:
    """Return the attacks that can be made, without what makes no difference to them."""
    attacks = []
    for attack in due:
        if attack.kind is Kind.TURN:
            attacks.append(attack)
            stunned -= {attack.fighter}
        elif attack.fighter not in stunned:
            no_counter = attack.in_counter or attack.target in stunned
            attacks.append(attack._replace(kind=Kind.AGAIN, in_counter=no_counter))
    return tuple(attacks)


def _is_moot(condition: Condition, position: Position, due: tuple[Attack, ...]) -> bool:
    """Return whether a condition is left out, or will have ended before it could matter."""
    bearer = condition.fighter
    if condition.type is OVERBORE:
        # Advice never lets go, so whoever is held must attack to get free, and that ends it.
        return bool(position.holds.on(bearer))
    if condition.type is FOOT_HELD:
        # It only helps the foe to pummel or overbear. A stunned foe does neither, and a stun on
        # its bearer helps more.
        is_next = bool(due) and (due[0].fighter, due[0].kind) == (bearer, Kind.TURN)
        return is_next or bool(position.holds or position.conditions.bearers((STUNNED,)))
    return condition.type in _LEFT_OUT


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
    # Twice the work moves the chance by about a tenth of a point.
    rough_share = 0.55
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
        due = position.due and _due_in_effect(position.due, position.conditions.bearers((STUNNED,)))
        moot = [each for each in position.conditions if _is_moot(each, position, due)]
        position = position.lifting(moot) if moot else position
        return position if due == position.due else replace(position, due=due)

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
