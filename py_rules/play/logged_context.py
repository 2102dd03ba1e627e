"""The table of live play: it answers a rule's questions from the log."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import quoted
from py_rules.engine.questions import (
    Answers,
    Choice,
    DiceRoll,
    InSecret,
    Pick,
    Question,
    Roll,
    RuleContext,
    Tie,
)
from py_rules.engine.story import Breakdown, Line
from py_rules.melee.procedure import AnyState
from py_rules.play.answers import Allowances, read_allowance, read_faces, read_pick, with_allowances
from py_rules.play.entries import Allowed, Chosen, Entry, Log, Rolled, Ruled, Step, question_id

T = TypeVar("T")


@dataclass(frozen=True)
class Waiting:
    """The questions that were asked together, when the log ran out."""

    open: tuple[Choice | DiceRoll, ...] = ()
    sealed: tuple[tuple[Choice, Pick], ...] = ()
    """Secret choices that are made but not yet revealed."""
    answered: Answers = field(default_factory=dict)
    """What the rule has been told so far in this step. It holds nothing that is sealed."""


class PauseError(Exception):
    """Unwinds a rule when the next entry is no answer: the log ended, or holds a ruling."""

    def __init__(self, waiting: Waiting) -> None:
        super().__init__()
        self.waiting = waiting


@dataclass
class Reader:
    """A place in the log, and what has been read so far of the current step."""

    log: Log
    index: int
    at: Step
    answers: dict[str, Chosen | Rolled] = field(default_factory=dict)
    allowed: Allowances = field(default_factory=set)

    def peek(self) -> Entry | None:
        if self.index == len(self.log):
            return None
        entry = self.log[self.index]
        if entry.at != self.at:
            raise TussleError("at", f"is step {entry.at}, but play has reached step {self.at}")
        return entry


class StoryWriter:
    def __init__(self) -> None:
        self.lines: list[Line] = []
        self.untold: list[Breakdown] = []

    def tell(self, line: Line) -> None:
        self.lines.append(replace(line, breakdowns=(*self.untold, *line.breakdowns)))
        self.untold.clear()


class LoggedContext(StoryWriter, RuleContext):
    def __init__(self, reader: Reader, state: AnyState) -> None:
        super().__init__()
        self._reader = reader
        self._state = state
        self._answered: dict[str, object] = {}

    def ask(self, question: Question[T]) -> T:
        if isinstance(question, Roll):
            return cast("T", self._roll(question))
        if isinstance(question, InSecret):
            return cast("T", self._choose(question.choices))
        return cast("T", self._choose([cast("Choice", question)])[0])

    def _choose(self, choices: Sequence[Choice]) -> tuple[Pick, ...]:
        answers = self._gather(choices)
        picks: tuple[Pick, ...] = tuple(answers[choice.key] for choice in choices)
        self._answered |= answers
        # Told only now, since an earlier line would give a secret choice away.
        for choice, pick in zip(choices, picks, strict=True):
            if refusal := pick.option.refusal:
                whom = f"{self._state.fighters[choice.fighter].name} " if choice.fighter else ""
                text = f"The referee allows {whom}“{pick.option.label}” anyway."
                self.lines.append(Line(text, refusal.rule, by_referee=True))
        return picks

    def _roll(self, roll: Roll[T]) -> T:
        dice_rolls, attempt = roll.dice_rolls, 1
        while isinstance(reading := roll.read(*self._totals(dice_rolls)), Tie):
            self.tell(Line("A tie, so the dice are rolled again."))
            attempt += 1
            dice_rolls = tuple(
                replace(each, key=f"{each.key}/{attempt}") for each in roll.dice_rolls
            )
        self._answered[roll.key] = reading
        return reading

    def _totals(self, dice_rolls: Sequence[DiceRoll]) -> list[int]:
        answers = self._gather([each for each in dice_rolls if each.dice.count])
        for each in dice_rolls:
            faces = answers.get(each.key, ())
            plus = nonzero(Modifier(each.dice.plus, f"Listed as {each.dice}"))
            terms = Sum(each.prompt, plus + each.modifiers, (each.fighter,) if each.fighter else ())
            dice = each.dice.bare if faces else ""
            name = question_id(self._reader.at, each.key) if faces else ""
            secret_of = each.fighter if each.secret else None
            self.untold.append(Breakdown(terms, dice, faces, name, each.note, secret_of))
            self.untold.extend(map(Breakdown, each.against))
        return [sum(answers.get(each.key, ())) + each.bonus for each in dice_rolls]

    def _gather(self, questions: Sequence[Choice | DiceRoll]) -> dict[str, Any]:
        reader = self._reader
        answers = self._earlier_answers(questions)
        while missing := {each.key: each for each in questions if each.key not in answers}:
            entry = reader.peek()
            if entry is None or isinstance(entry, Ruled):
                raise PauseError(self._waiting(questions, answers))
            if entry.question not in missing:
                raise TussleError("question", f"{quoted(entry.question)} is not being asked")
            if isinstance(entry, Allowed):
                reader.allowed.add(read_allowance(missing[entry.question], entry))
            else:
                answers[entry.question] = self._read(missing[entry.question], entry)
                reader.answers[entry.question] = entry
            reader.index += 1
        return answers

    def _earlier_answers(self, questions: Sequence[Choice | DiceRoll]) -> dict[str, Any]:
        """Those given before a ruling restarted the step. Any that no longer fit are asked anew."""
        answers = {}
        for question in questions:
            if entry := self._reader.answers.get(question.key):
                try:
                    answers[question.key] = self._read(question, entry)
                except TussleError:
                    del self._reader.answers[question.key]
        return answers

    def _read(self, question: Choice | DiceRoll, entry: Chosen | Rolled) -> Pick | tuple[int, ...]:
        if isinstance(question, Choice):
            return read_pick(question, entry, self._reader.allowed)
        return read_faces(question, entry)

    def _waiting(self, questions: Sequence[Choice | DiceRoll], answers: dict[str, Any]) -> Waiting:
        allowed = self._reader.allowed
        return Waiting(
            tuple(
                with_allowances(each, allowed) if isinstance(each, Choice) else each
                for each in questions
                if each.key not in answers
            ),
            tuple(
                (each, answers[each.key])
                for each in questions
                if isinstance(each, Choice) and each.key in answers
            ),
            self._answered,
        )
