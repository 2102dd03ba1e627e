"""Every way that a step can go, found by running its rule once for each distinct answer."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from math import gcd, inf
from typing import Any, NamedTuple, TypeAlias, TypeVar, cast

from py_rules.engine.copying import replace
from py_rules.engine.questions import (
    Answers,
    Choice,
    InSecret,
    Pick,
    Question,
    Roll,
    RuleContext,
    Tie,
)
from py_rules.engine.rolling import repicked
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.losses import Markers
from py_rules.odds.readings import Counts, count_readings, readings, shape_of, totals_of
from py_rules.odds.unknowns import Bound, UndecidedError, Unknown, Unknowns
from py_rules.odds.work import TooMuchError

T = TypeVar("T")
Policy: TypeAlias = Callable[[AnyState, Choice], Pick]
Branch: TypeAlias = tuple[Any, frozenset[Any], int]
"""A result, the facts noted on the way to it, and its weight.

The facts are the ids of the fighters whose choices worked, and any bounds on unknown numbers. The
weight leaves out the chance of those bounds.
"""

_NOBODY: frozenset[Any] = frozenset()


@dataclass(slots=True)
class Lottery:
    branches: Sequence[Branch]
    total: int


class Fork(NamedTuple):
    """A step that has stopped at main choices. Explore on with their picks added to `given`."""

    choices: tuple[Choice, ...]
    given: Answers


class _ForkError(Exception):
    def __init__(self, choices: tuple[Choice, ...]) -> None:
        self.choices = choices


class Explorer:
    """For one set of fighters and options.

    `damage` says how to avoid a branch for each amount. `Markers` need `sturdy` states. `Unknowns`
    suit any state, but only a step that no other follows.
    """

    def __init__(
        self,
        ruleset: AnyRuleset,
        damage: Markers | Unknowns | None = None,
        most_runs: float = inf,
        step: Callable[[AnyState, RuleContext], AnyState] | None = None,
    ) -> None:
        """`step` is what to explore, if not a step of a bout."""
        self._step = step or ruleset.step
        self.ruleset, self.odds_model = ruleset, ruleset.odds_model()
        self.markers = damage if isinstance(damage, Markers) else None
        self.unknowns = damage if isinstance(damage, Unknowns) else None
        self.runs_left = most_runs
        self.state: AnyState
        self.given: Answers = {}
        self.policy: Policy | None = None
        self.is_plain = False
        self.parts: dict[Hashable, Lottery] = {}
        self.lasting: dict[Hashable, Lottery] = {}
        self._lasting_by_modifiers: dict[Hashable, dict[Hashable, Lottery]] = {}
        self._parts_of: AnyState | None = None

    def explore(
        self,
        state: AnyState,
        given: Answers | None = None,
        policy: Policy | None = None,
        *,
        is_plain: bool = False,
    ) -> Lottery:
        """The results are states, or forks if there is no `policy` for the main choices.

        `is_plain` shares no parts, which is needed if `given` may answer a question inside one.
        """
        if is_plain:
            # What is given may be an option that was refused, and that the referee allowed.
            state = replace(state, is_shown=True)
        if state is not self._parts_of:
            self._parts_of, self.state, self.parts = state, state, {}
            self.lasting = self._lasting_by_modifiers.setdefault(state.modifiers, {})
        self.given, self.policy, self.is_plain = given or {}, policy, is_plain
        walk = _UnknownsWalk(self) if self.unknowns else _Walk(self)
        return walk.all_ways(partial(self._step, state))

    def forget(self) -> None:
        """Let go of the parts that have been worked out."""
        self._parts_of, self.parts, self.lasting, self._lasting_by_modifiers = None, {}, {}, {}


@dataclass(slots=True)
class _Turning:
    lottery: Lottery
    key: str
    """The roll's, or empty for a part."""
    ways: int
    total: int
    """With `ways`, the chance of coming this far."""
    taken: int = 0


class _Walk(RuleContext):
    """Counts through a rule's branches like an odometer, so that every run ends in a result."""

    is_heard = False

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        self._path: list[_Turning] = []
        self._depth = 0
        self._worked = _NOBODY
        self._rest: Lottery | None = None

    def all_ways(self, play: Callable[[RuleContext], object]) -> Lottery:
        explorer, path = self._explorer, self._path
        found: list[Branch] = []
        common = 1
        while True:
            explorer.runs_left -= 1
            if explorer.runs_left < 0:
                raise TooMuchError("ways for this to go")
            try:
                result = play(self)
            except _ForkError as fork:
                result = self._stopped(fork.choices)
            worked, rest = self._worked, self._rest
            if not path:
                return _after(worked, rest) if rest else Lottery([(result, worked, 1)], 1)
            last = path[-1]
            ways = last.ways * last.lottery.branches[last.taken][2]
            total = last.total * rest.total if rest else last.total
            if total != common:
                if (scale := total // gcd(common, total)) > 1:
                    found, common = [(r, w, n * scale) for r, w, n in found], common * scale
                ways *= common // total
            if rest:
                found += [(r, worked | w, ways * n) for r, w, n in rest.branches]
            else:
                found.append((result, worked, ways))
            last.taken += 1
            while last.taken == len(last.lottery.branches):
                path.pop()
                if not path:
                    return Lottery(found, common)
                last = path[-1]
                last.taken += 1
            self._depth, self._worked, self._rest = 0, _NOBODY, None

    def _stopped(self, choices: tuple[Choice, ...]) -> Fork:
        rolled = {t.key: t.lottery.branches[t.taken][0] for t in self._path if t.key}
        return Fork(choices, {**self._explorer.given, **rolled})

    def tell(self, line: Line) -> None:
        """Discard the line, since exploring tells no story."""

    def worked(self, fighter: str) -> None:
        self._worked |= {fighter}

    def ask(self, question: Question[T]) -> T:
        if isinstance(question, Roll):
            return cast("T", self._roll(question))
        if isinstance(question, InSecret):
            return cast("T", self._choose(question.choices))
        return cast("T", self._choose((cast("Choice", question),))[0])

    def part(self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False) -> T:
        explorer = self._explorer
        if explorer.is_plain:
            return play(self)
        known = explorer.lasting if lasting else explorer.parts
        lottery = known.get(key)
        if lottery is None:
            lottery = known[key] = _merged(type(self)(explorer).all_ways(play))
        branches = lottery.branches
        result: T
        result, worked, _ = branches[self._turn(lottery, "") if len(branches) > 1 else 0]
        if worked:
            self._worked |= worked
        return result

    def finish(
        self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False
    ) -> T:
        explorer = self._explorer
        if explorer.is_plain:
            return play(self)
        known = explorer.lasting if lasting else explorer.parts
        self._rest = known.get(key)
        if self._rest is None:
            self._rest = type(self)(explorer).all_ways(play)
            if key is not None:
                known[key] = self._rest
        result: T = self._rest.branches[0][0]
        return result

    def _turn(self, lottery: Lottery, key: str) -> int:
        """Return the index of the branch that this run takes."""
        path, depth = self._path, self._depth
        self._depth = depth + 1
        if depth < len(path):
            return path[depth].taken
        ways, total = 1, lottery.total
        if path:
            last = path[-1]
            ways, total = last.ways * last.lottery.branches[last.taken][2], last.total * total
        path.append(_Turning(lottery, key, ways, total))
        return 0

    def _roll(self, roll: Roll[Any]) -> object:
        explorer, key = self._explorer, roll.key
        if key in explorer.given:
            return explorer.given[key]
        if roll.is_damage and explorer.markers:
            return explorer.markers.marker(roll)
        if self._depth < len(self._path) and self._path[self._depth].key == key:
            lottery = self._path[self._depth].lottery
            return lottery.branches[self._turn(lottery, key)][0]
        return self._first_roll(roll)

    def _first_roll(self, roll: Roll[Any]) -> object:
        return self._branch(roll.key, readings(shape_of(roll)))

    def _branch(self, key: str, counts: Counts) -> object:
        branches = [(reading, _NOBODY, ways) for reading, ways in counts]
        lottery = Lottery(branches, sum([ways for _, ways in counts]))
        return branches[self._turn(lottery, key) if len(branches) > 1 else 0][0]

    def _choose(self, choices: Sequence[Choice]) -> tuple[Pick, ...]:
        explorer = self._explorer
        picks, unanswered = [], []
        for choice in choices:
            if choice.key in explorer.given:
                picks.append(repicked(choice, explorer.given[choice.key]))
            elif not explorer.odds_model.is_main(choice):
                picks.append(explorer.odds_model.usual(explorer.state, choice))
            elif explorer.policy:
                picks.append(explorer.policy(explorer.state, choice))
            else:
                unanswered.append(choice)
        if unanswered:
            raise _ForkError(tuple(unanswered))
        return tuple(picks)


class _UnknownsWalk(_Walk):
    """Hands a rule unknown numbers, and branches where it compares them."""

    plays_on = False

    def __init__(self, explorer: Explorer) -> None:
        super().__init__(explorer)
        self._unknowns = cast("Unknowns", explorer.unknowns)
        self._splits: dict[Hashable, Lottery] = {}

    def all_ways(self, play: Callable[[RuleContext], object]) -> Lottery:
        outer, self._unknowns.decide = self._unknowns.decide, self._decide
        try:
            return super().all_ways(play)
        finally:
            self._unknowns.decide = outer

    def _decide(self, bound: Bound, opposite: Bound) -> bool:
        lottery = self._splits.get((self._worked, bound))
        if lottery is None:
            possible = self._unknowns.possible(self._worked, bound, opposite)
            lottery = Lottery([(each is bound, frozenset({each}), 1) for each in possible], 1)
            self._splits[self._worked, bound] = lottery
        if len(lottery.branches) == 1:
            return bool(lottery.branches[0][0])
        holds, supposed, _ = lottery.branches[self._turn(lottery, "")]
        self._worked |= supposed
        return bool(holds)

    def _first_roll(self, roll: Roll[Any]) -> object:
        counts = self._plain_readings(roll)
        if counts and not (roll.is_damage or roll.is_amount):
            return self._branch(roll.key, counts)
        if counts and isinstance(counts[0][0], int):
            return self._unknowns.rolled(roll.key, counts)
        throws, read = shape_of(roll)
        if len(throws) > 1 and not roll.is_amount:
            # Rival rolls can be rolled again on a tie, which only whole counts can leave out.
            known = tuple((count, sides, int(bonus)) for count, sides, bonus in throws)
            return self._branch("", count_readings((known, read)))
        totals = (
            self._unknowns.rolled(each.key, totals_of(count, sides, 0)) + bonus
            for each, (count, sides, bonus) in zip(roll.dice_rolls, throws, strict=True)
        )
        if (reading := read(*totals)) is Tie.AGAIN:
            raise TooMuchError("dice")
        return reading

    def _plain_readings(self, roll: Roll[Any]) -> Counts | None:
        """Return a roll's readings, unless they turn on an unknown number."""
        shape = shape_of(roll)
        if any(isinstance(bonus, Unknown) for _, _, bonus in shape[0]):
            return None
        self._unknowns.decide = None
        try:
            return readings(shape)
        except UndecidedError:
            return None
        finally:
            self._unknowns.decide = self._decide


def _after(worked: frozenset[str], rest: Lottery) -> Lottery:
    if not worked:
        return rest
    return Lottery([(r, worked | w, n) for r, w, n in rest.branches], rest.total)


def _merged(lottery: Lottery) -> Lottery:
    """Merge equal results. Those with a state in them cannot be hashed, and stay separate."""
    if len(lottery.branches) == 1 or isinstance(lottery.branches[0][0], State):
        return lottery
    weights: dict[tuple[Hashable, frozenset[str]], int] = {}
    try:
        for result, worked, ways in lottery.branches:
            weights[result, worked] = weights.get((result, worked), 0) + ways
    except TypeError:
        return lottery
    return Lottery([(*key, ways) for key, ways in weights.items()], lottery.total)
