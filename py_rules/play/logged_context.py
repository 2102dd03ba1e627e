"""The context of live play: it answers a rule's questions from the log."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import number, quoted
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
from py_rules.play.answers import (
    Allowances,
    read_allowance,
    read_answer,
    renamed_question,
    with_allowances,
)
from py_rules.play.entries import (
    Allowed,
    Chosen,
    Entry,
    Log,
    Rolled,
    Ruled,
    SheetTotal,
    Step,
    question_id,
)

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
    saved_keys: Sequence[str] = ()
    """While a save is being opened, the answers that the step had used, in order."""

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


def rolls_in(lines: Iterable[Line]) -> dict[str, int]:
    """Return the total of each roll that these lines tell of, by its question's id."""
    return {
        each.question: sum(each.faces) + each.sum.total
        for line in lines
        for each in line.breakdowns
        if each.question
    }


def _keeping_naturals(dice_roll: DiceRoll, face: int, total: int) -> int:
    """Return the total to read, when a sheet has added to it.

    A rule tells a natural roll by how far the total is from its own bonus. So the total is moved
    by the least that makes the rule judge it rightly.
    """
    if not dice_roll.has_naturals:
        return total
    sides, bonus, needed = dice_roll.dice.sides, dice_roll.bonus, dice_roll.against[-1].total
    lowest_success = min(bonus + sides, max(bonus + 2, needed))
    succeeds = face == sides or (face > 1 and total >= needed)
    return max(total, lowest_success) if succeeds else min(total, lowest_success - 1)


class LoggedContext(StoryWriter, RuleContext):
    """One run of a step. A roll in the lines already `told` keeps the total that it had."""

    def __init__(
        self,
        reader: Reader,
        state: AnyState,
        told: Sequence[Line] = (),
        menus: dict[Hashable, Any] | None = None,
    ) -> None:
        """`menus` keeps the lasting parts that asked nothing, from one run to the next."""
        super().__init__()
        self._reader, self._state, self._menus = reader, state, menus
        self._told_totals = rolls_in(told)
        self._answered: dict[str, object] = {}
        self._questions_asked = 0
        self.used: list[str] = []
        """The key of each answer that the run has read."""
        self.fighters_asked: set[str] = set()

    def run(self, step: Callable[[AnyState, RuleContext], AnyState]) -> AnyState | Waiting:
        """Return the state after the step, or what it waits for."""
        try:
            return step(self._state, self)
        except PauseError as pause:
            return pause.waiting

    def part(self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False) -> T:
        if not lasting or self._menus is None:
            return play(self)
        if key in self._menus:
            return cast("T", self._menus[key])
        before, result = (self._questions_asked, len(self.lines)), play(self)
        if before == (self._questions_asked, len(self.lines)):
            self._menus[key] = result
        return result

    def ask(self, question: Question[T]) -> T:
        self._questions_asked += 1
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
        totals: list[int] = []
        for each in dice_rolls:
            if self._is_settled_by_a_sheet(each):
                totals.append(totals[-1])
                continue
            faces, sheet = answers.get(each.key, ()), self._sheet_total(each.key)
            added = nonzero(Modifier(each.dice.plus, f"Listed as {each.dice}")) + each.modifiers
            note = each.note
            if sheet:
                rest = sheet.total - sum(faces) - sheet.bonus
                added += nonzero(Modifier(rest, "Added as the sheet rolled"))
                note = f"The sheet's own roll came to {number(sheet.total)}. {note}".strip()
            terms = Sum(each.prompt, added, (each.fighter,) if each.fighter else ())
            dice = each.dice.bare if faces else ""
            name = self._id_of(each.key) if faces else ""
            secret_of = each.fighter if each.secret else None
            self.untold.append(Breakdown(terms, dice, faces, name, note, secret_of))
            self.untold.extend(map(Breakdown, each.against))
            total = self._told_totals.get(name, sum(faces) + terms.total)
            totals.append(_keeping_naturals(each, sum(faces), total) if sheet else total)
        return totals

    def _sheet_total(self, key: str) -> SheetTotal | None:
        entry = self._reader.answers.get(key)
        return entry.sheet if isinstance(entry, Rolled) else None

    def _is_settled_by_a_sheet(self, question: Choice | DiceRoll) -> bool:
        return isinstance(question, DiceRoll) and bool(self._sheet_total(question.second_of))

    def _id_of(self, key: str) -> str:
        return question_id(self._reader.at, self._reader.answers[key].question)

    def _gather(self, questions: Sequence[Choice | DiceRoll]) -> dict[str, Any]:
        reader = self._reader
        self.fighters_asked.update(each.fighter for each in questions if each.fighter)
        answers = self._earlier_answers(questions)
        missing = {each.key: each for each in questions if each.key not in answers}
        while missing := {k: e for k, e in missing.items() if not self._is_settled_by_a_sheet(e)}:
            entry = self._saved_under_another_key(questions) or reader.peek()
            if entry is None or isinstance(entry, Ruled):
                break
            key = self._key_of(entry, missing)
            if isinstance(entry, Allowed):
                reader.allowed.add(read_allowance(missing[key], entry))
            else:
                answers[key] = read_answer(missing.pop(key), entry, reader.allowed)
                reader.answers[key] = entry
            if not reader.saved_keys:
                reader.index += 1
        self.used += (each.key for each in questions if each.key in answers)
        if missing:
            raise PauseError(self._waiting(questions, answers))
        return answers

    def _key_of(self, entry: Chosen | Allowed | Rolled, missing: Mapping[str, Any]) -> str:
        if entry.question in missing:
            return entry.question
        key = renamed_question(entry, missing, self._reader.allowed) if entry.is_recorded else None
        if key is None:
            raise TussleError("question", f"{quoted(entry.question)} is not being asked")
        return key

    def _saved_under_another_key(
        self, asked: Sequence[Choice | DiceRoll]
    ) -> Chosen | Rolled | None:
        """Take out the next answer of a saved step, if the rules now ask it by another name."""
        reader = self._reader
        for key in reader.saved_keys:
            if key in reader.answers and key not in (*self.used, *(each.key for each in asked)):
                return reader.answers.pop(key)
        return None

    def _earlier_answers(self, questions: Sequence[Choice | DiceRoll]) -> dict[str, Any]:
        """Return the answers of an earlier run. Any that no longer fit are asked anew."""
        answers, reader = {}, self._reader
        for question in questions:
            if entry := reader.answers.get(question.key):
                try:
                    answers[question.key] = read_answer(question, entry, reader.allowed)
                except TussleError:
                    del reader.answers[question.key]
        return answers

    def _waiting(self, questions: Sequence[Choice | DiceRoll], answers: dict[str, Any]) -> Waiting:
        allowed = self._reader.allowed
        return Waiting(
            tuple(
                with_allowances(each, allowed) if isinstance(each, Choice) else each
                for each in questions
                if each.key not in answers and not self._is_settled_by_a_sheet(each)
            ),
            tuple(
                (each, answers[each.key])
                for each in questions
                if isinstance(each, Choice) and each.key in answers
            ),
            self._answered,
        )
