"""One run of an author's maneuver, turned into the engine's questions and changes."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TypeVar, cast

from py_rules.engine.dice import Dice
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import capitalised, number
from py_rules.engine.questions import AtLeast, Choice, DiceRoll, Option, Question, Roll, RuleContext
from py_rules.engine.rolling import RollingContext
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.house_rules import interfaces
from py_rules.house_rules.declaring import Declaration, DeclaredManeuver, one_of, text, whole
from py_rules.house_rules.effects import COUNT, Effects
from py_rules.house_rules.fighters import FighterView, id_of
from py_rules.house_rules.guard import LoopStopped, MistakeError, in_the_engine
from py_rules.melee.damage import damage_roll
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import Tally
from py_rules.odds.work import TooMuchError

T = TypeVar("T")
_MOST_CALLS = 100
_MOST_OUTCOMES = 10_000
_CONTEST_OUTCOMES = 20


class _Relay(RuleContext):
    """Passes on a game's own rule, with dice of its own and no say in what has worked."""

    def __init__(self, context: RuleContext, prefix: str = "") -> None:
        self._context, self._prefix, self.is_heard = context, prefix, context.is_heard

    def tell(self, line: Line) -> None:
        self._context.tell(line)

    def ask(self, question: Question[T]) -> T:
        if isinstance(question, Roll):
            question = replace(question, dice_rolls=tuple(map(self._own, question.dice_rolls)))
        elif isinstance(question, Choice):
            question = cast("Question[T]", replace(question, key=self._prefix + question.key))
        return self._context.ask(question)

    def _own(self, roll: DiceRoll) -> DiceRoll:
        first = roll.second_of and self._prefix + roll.second_of
        return replace(roll, key=self._prefix + roll.key, second_of=first)


class FightRun:
    """Implements `interfaces.Fight`."""

    def __init__(
        self,
        declared: Declaration,
        effects: Effects,
        maneuver: DeclaredManeuver,
        state: AnyState,
        fighters: tuple[Fighter, ...],
        context: RuleContext,
    ) -> None:
        self._game, self._effects, self._rule = declared.extension, effects, maneuver.rule
        self.state, self._context, self._fighters = state, context, fighters
        self.views = [FighterView(each, lambda: self.state, self._game) for each in fighters]
        self._calls, self._contests, self._outcomes = 0, 0, 1
        self._is_told = False
        """Whether a sentence has followed the last dice."""

    def finish(self, *, has_worked: bool) -> AnyState:
        if has_worked:
            self._context.worked(self._fighters[0].id)
        if not self._is_told:
            self._say(f"“{self._rule.title}” {'works' if has_worked else 'fails'}.")
        return self.state

    def tell(self, sentence: str) -> None:
        sentence = text("a sentence", sentence, 1000)
        with self._call():
            self._say(sentence)

    def contest(self) -> bool:
        if len(self._fighters) == 1:
            raise MistakeError('a contest needs a target, which on="self" does not have')
        actor, foe = self._fighters
        self._contests += 1
        relay = _Relay(self._context, f"again-{self._contests}/" if self._contests > 1 else "")
        with self._call(_CONTEST_OUTCOMES):
            self.state, has_won = self._game.contest(self.state, actor, foe, self._rule, relay)
        self._is_told = False
        return bool(has_won)

    def check(
        self,
        fighter: interfaces.Fighter,
        dice: str,
        needed: int,
        plus: int | Mapping[str, int] = 0,
        *,
        kind: str | None = None,
    ) -> bool:
        needed = whole("needed", needed)
        against = Sum("Needed", (Modifier(needed, self._rule.title, self._rule),), self._read)
        return self._ask(self._dice_roll(fighter, dice, plus, kind, against), AtLeast(needed), 2)

    def roll(
        self,
        fighter: interfaces.Fighter,
        dice: str,
        plus: int | Mapping[str, int] = 0,
        *,
        kind: str | None = None,
    ) -> int:
        roll = self._dice_roll(fighter, dice, plus, kind)
        return self._ask(roll, int, roll.dice.count * (roll.dice.sides - 1) + 1)

    def choose(self, fighter: interfaces.Fighter, prompt: str, *answers: str) -> str:
        by_id = {f"answer-{n}": each for n, each in enumerate(answers, 1)}
        if not by_id:
            raise MistakeError("choose needs at least one answer after its prompt")
        options = (Option(name, text("an answer", each)) for name, each in by_id.items())
        choice = Choice(self._key, id_of(fighter), text("prompt", prompt, 200), tuple(options))
        with self._call():
            return by_id[self._context.ask(choice).option.id]

    def hurt(
        self,
        fighter: interfaces.Fighter,
        dice: str,
        plus: int | Mapping[str, int] = 0,
        *,
        nonlethal: bool = False,
    ) -> None:
        victim = self.state.fighters[id_of(fighter)]
        rolled = _dice(dice)
        terms = self._terms(plus)
        key, name = f"house-{self._calls}", self._rule.title.lower()
        with self._call():
            roll = damage_roll(self.state, self._fighters[0], key, name, rolled, *terms)
            self.state = self._game.hurt(
                self.state, victim, roll, self._rule, _Relay(self._context), lethal=not nonlethal
            )
        self._is_told = True

    def give(self, fighter: interfaces.Fighter, condition: str) -> None:
        self._switch(fighter, condition, on=True)

    def lift(self, fighter: interfaces.Fighter, condition: str) -> None:
        self._switch(fighter, condition, on=False)

    def hold(self, holder: interfaces.Fighter, target: interfaces.Fighter) -> None:
        pair = id_of(holder), id_of(target)
        if not self._game.has_holds:
            raise MistakeError("nobody can hold anybody in this game")
        with self._call():
            if not holder.holds(target):
                self.state = self._game.hold(self.state, *pair, self._context)
                verb = "has" if holder.holds(target) else "cannot take"
                self._say(f"{holder.name} {verb} hold of {target.name}.")

    def release(self, holder: interfaces.Fighter, target: interfaces.Fighter) -> None:
        pair = id_of(holder), id_of(target)
        with self._call():
            if holder.holds(target):
                self.state = self._game.release(self.state, *pair)
                self._say(f"{target.name} is free of {holder.name}.")

    def add(self, fighter: interfaces.Fighter, name: str, amount: int = 1) -> None:
        text("a count's name", name, 30)
        tally, more = Tally(COUNT, id_of(fighter), name), whole("amount", amount)
        with self._call():
            self.state = self.state.at(self.state.position.counting(tally, more))
            self._say(f"{capitalised(name)} for {fighter.name}: {number(fighter.count(name))}.")

    def win(self, fighter: interfaces.Fighter) -> None:
        winner, state = self.state.fighters[id_of(fighter)], self.state
        if not self._game.can_be_won:
            raise MistakeError("the base says how its fights end, so only a new game can use win")
        with self._call():
            self._say(f"{winner.name} wins.")
            if state.is_melee:
                # A melee has no end, so the two are left ready for another game.
                players = {each.id for each in self._fighters}
                own = (each for each in state.position.tallies if each[0].name == COUNT)
                left = state.position.tallies - {each for each in own if each[0].fighter in players}
                self.state = state.at(replace(state.position, tallies=left))
            else:
                self.state = state.ended("won", f"{winner.name} wins.", winner.side)

    @property
    def _key(self) -> str:
        return f"house-{self._calls}/{self._fighters[0].id}"

    @property
    def _read(self) -> tuple[str, ...]:
        return tuple(each.id for each in self.views if each.is_read)

    @contextmanager
    def _call(self, outcomes: int = 1) -> Iterator[None]:
        """Bound a rule that rolls or tells without end, and the work that odds do on one."""
        self._calls, self._outcomes = self._calls + 1, self._outcomes * outcomes
        if self._calls > _MOST_CALLS:
            raise LoopStopped
        is_exact = not (self._context.is_heard or isinstance(self._context, RollingContext))
        with in_the_engine():
            if is_exact and self._outcomes > _MOST_OUTCOMES:
                raise TooMuchError("dice")
            yield

    def _say(self, sentence: str) -> None:
        self._context.tell(Line(sentence, self._rule))
        self._is_told = True

    def _ask(self, dice_roll: DiceRoll, read: Callable[[int], T], outcomes: int) -> T:
        self._is_told = False
        with self._call(outcomes):
            return self._context.ask(Roll((dice_roll,), read))

    def _terms(self, plus: object) -> tuple[Modifier, ...]:
        named = plus if isinstance(plus, Mapping) else {self._rule.title: plus}
        return nonzero(
            *(
                Modifier(whole("plus", value), text("a label", label), self._rule, self._read)
                for label, value in named.items()
            )
        )

    def _dice_roll(
        self, fighter: interfaces.Fighter, dice: str, plus: object, kind: str | None, *against: Sum
    ) -> DiceRoll:
        roller, terms = id_of(fighter), self._terms(plus)
        if kind := kind or self._game.usual_roll:
            one_of("kind", kind, dict(self._game.ruleset.rolls))
            terms += self.state.referee_modifiers(kind, roller)
        prompt = f"{fighter.name}'s roll for “{self._rule.title}”"
        return DiceRoll(self._key, roller, prompt, _dice(dice), self.state.stacking(terms), against)

    def _switch(self, fighter: interfaces.Fighter, name: str, *, on: bool) -> None:
        bearer = id_of(fighter)
        effects = self._effects
        state = self.state
        own = effects.own.get(name) if isinstance(name, str) else None
        if not own:
            one_of("a condition", name, [*effects.own, *self._game.switchable(state)])
        with self._call():
            had = fighter.has(name)
            if not own:
                self.state = self._game.switch(state, bearer, name, on=on)
            elif on:
                others = (each.id for each in self._fighters if each.id != bearer)
                self.state = effects.given(state, bearer, name, next(others, ""))
            else:
                self.state = effects.lifted(state, bearer, name)
            words = own.type.label.lower() if own else name.replace("-", " ")
            if fighter.has(name) != had:
                self._say(f"{fighter.name} is {'now' if on else 'no longer'} {words}.")
            elif on:
                self._say(f"{fighter.name} is {'still' if had else 'not'} {words}.")


def _dice(notation: object) -> Dice:
    try:
        return Dice.parse(str(notation))
    except ValueError as error:
        raise MistakeError(f"dice {error}") from None
