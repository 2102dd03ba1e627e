"""The plain values that the API returns."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from py_rules.engine.errors import TussleError
from py_rules.engine.prose import quoted
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.melee.position import HoldsPosition
from py_rules.melee.presence import present
from py_rules.melee.procedure import AnyState
from py_rules.play.seats import Seat

Side: TypeAlias = Mapping[str, object] | Sequence[Mapping[str, object]]


@dataclass(frozen=True)
class Question:
    """What a fight is waiting for: one of `options`, or else `dice`."""

    fighter: str | None
    """`None` if it is for the referee."""
    prompt: str
    options: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    dice: str | None = None


@dataclass(frozen=True)
class Hold:
    """One fighter's hold on another, by their names."""

    holder: str
    target: str
    limb: str | None
    """The natural attack that holds, or `None` for a hold by hand."""
    kind: str


def question_of(state: AnyState, asked: Choice | DiceRoll) -> Question:
    fighters = state.fighters
    name = fighters[asked.fighter].name if asked.fighter else None
    if isinstance(asked, DiceRoll):
        return Question(name, asked.prompt, dice=asked.dice.bare)
    legal = [option for option in asked.options if not option.refusal]
    options = dict.fromkeys(option.id for option in legal)
    targets = dict.fromkeys(fighters[each.target].name for each in legal if each.target)
    return Question(name, asked.prompt, tuple(options), tuple(targets))


def seat_of(
    state: AnyState, names: Iterable[str] | None, find_id: Callable[[str, str], str]
) -> Seat:
    if isinstance(names, str):
        names = [names]
    elif names is not None and not isinstance(names, Iterable):
        raise TussleError("seat", f"must be a list of fighters' names, not {quoted(names)}")
    return Seat.of(state, None if names is None else [find_id(n, "seat") for n in names])


def hit_points_of(state: AnyState) -> dict[str, int]:
    counted = (each for each in present(state) if each.max_hit_points)
    return {each.name: state.hit_points[each.id] for each in counted}


def holds_of(state: AnyState) -> list[Hold]:
    names = {each.id: each.name for each in state.fighters.values()}
    return [
        Hold(names[hold.holder], names[hold.target], hold.limb or None, hold.kind.value)
        for hold in _position(state).holds
    ]


def conditions_of(state: AnyState) -> dict[str, set[str]]:
    position = _position(state)
    return {
        fighter.name: {
            each.type.name
            for each in position.conditions_on(fighter.id)
            if not each.type.is_bookkeeping
        }
        for fighter in present(state)
    }


def _position(state: AnyState) -> HoldsPosition:
    """Return the holds and conditions, which are empty in a contest such as arm wrestling."""
    return state.position if isinstance(state.position, HoldsPosition) else HoldsPosition()
