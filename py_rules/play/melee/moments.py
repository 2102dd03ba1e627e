"""A melee between two calls, and how one log entry moves it on.

An open step has changed nothing yet. It is a function of the state and its own answers, so it is
run again whenever the state changes, and it commits only when it completes.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import legal
from py_rules.engine.questions import Choice, RuleContext
from py_rules.engine.story import Line
from py_rules.melee.open_play import Aim, MeleeRules
from py_rules.melee.presence import gone
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import outside
from py_rules.play.entries import Entry, Log, Ruled, Step
from py_rules.play.logged_context import LoggedContext, StoryWriter, Waiting, rolls_in
from py_rules.play.rulings import apply_ruling
from py_rules.play.setup import melee_rules
from py_rules.play.steps import RULES_CHANGED, Progress, run_under, under
from py_rules.play.time_rulings import END_TURN, START_TURN

# These share the form of a ruling in the log, but act on the melee's steps and not on its state.
BEGIN, CALL_OFF, CORRECT, AMEND = "begin", "call-off", "correct", "amend"
_REJUDGING = {"modifier", "lift-modifier", "edit", "condition"}
"""Rulings that are meant to change how a roll which is already told came out."""
_MOST_FOLLOW_UPS = 100
_CUT_SHORT = "What {} was trying is cut short."
FIGHTER_FIELDS = ("fighter", "holder", "target", "actor")
"""The values of a ruling that name a fighter."""


@dataclass(frozen=True)
class OpenStep:
    ruleset: AnyRuleset
    state: AnyState
    at: Step
    """The number of the attempt, and 1, or more for each step that has followed from it."""
    aim: Aim
    revision: int
    progress: Progress = Progress()  # noqa: RUF009 (it is frozen)
    waiting: Waiting = Waiting()  # noqa: RUF009
    involved: frozenset[str] = frozenset()
    """The actor, the target, and all who have been asked something."""

    @property
    def rules(self) -> MeleeRules[Any, Any]:
        return melee_rules(self.ruleset)

    @property
    def fighters(self) -> Collection[str]:
        choices = (each for each in self.waiting.open if isinstance(each, Choice))
        targets = {option.target for each in choices for option in each.options if option.target}
        holds, named = self.state.position.holds, self.involved | targets
        return named.union(*map(holds.group_of, named))

    def play(self, state: AnyState, context: RuleContext) -> AnyState:
        return self.rules.step(state, self.aim, context)

    def choice_of(self, fighter: str) -> Choice | None:
        asked = (each for each in self.waiting.open if isinstance(each, Choice))
        return next((each for each in asked if each.fighter == fighter), None)

    def run(
        self, entries: Log = (), *, rejudge: bool = False, is_saved: bool = False
    ) -> "tuple[OpenStep, AnyState | None, Sequence[Line]]":
        """Return the step as it now stands, the new state if it is over, and this run's lines."""
        reader = self.progress.reader(self.at, entries)
        reader.saved_keys = self.progress.used if is_saved else ()
        told = () if rejudge else self.progress.lines
        context = LoggedContext(reader, self.state, told)
        result = context.run(run_under(self.play, self.ruleset, self.revision))
        involved = self.involved | context.fighters_asked | self.aim.fighters
        step = replace(self, progress=Progress.after(reader, context, told), involved=involved)
        if isinstance(result, Waiting):
            return replace(step, waiting=result), None, context.lines
        return step, result, context.lines

    def resumed(self) -> "OpenStep | None":
        """Find the open question of a saved step. Return `None` if today's rules ask nothing."""
        saved = self.progress
        try:
            step, after, lines = self.run(is_saved=True)
        except TussleError:
            pass
        else:
            if not after and saved.is_like(step.progress, lines):
                return step
        step, after, _ = replace(self, progress=Progress()).run()
        return None if after else step


@dataclass(frozen=True)
class Moment:
    ruleset: AnyRuleset
    state: AnyState
    steps: tuple[OpenStep, ...] = ()
    """The open ones, oldest first."""
    notes: tuple[Line, ...] = ()
    """What was told in saved steps that today's rules could not take up."""

    @classmethod
    def resumed(cls, ruleset: AnyRuleset, state: AnyState, saved: Sequence[OpenStep]) -> "Moment":
        steps, notes = [], list[Line]()
        for old in saved:
            step = old.resumed()
            if old.progress.answers and not (step and step.progress.answers):
                notes += [*old.progress.lines, RULES_CHANGED]
            if step:
                steps.append(step)
        return cls(ruleset, state, tuple(steps), tuple(notes))

    @cached_property
    def claims(self) -> dict[object, OpenStep]:
        rules = melee_rules(self.ruleset)
        claims = {rules.claim(self.state, step.aim): step for step in reversed(self.steps)}
        return {claim: step for claim, step in claims.items() if claim is not None}

    def claimant(self, aim: Aim) -> OpenStep | None:
        """Return the open step that has taken up what this one would need."""
        return self.claims.get(melee_rules(self.ruleset).claim(self.state, aim))

    def step(self, at: Step) -> OpenStep:
        for step in self.steps:
            if step.at == at:
                return step
        raise TussleError("question", "that is no longer being asked")


class Call:
    """Plays the entries of one call, and gathers what they tell and whom they concern."""

    def __init__(self, moment: Moment) -> None:
        self.moment, self.rules = replace(moment, notes=()), melee_rules(moment.ruleset)
        self.entries: list[Entry] = []
        self.lines = list(moment.notes)
        self.involved: set[str] = set()

    def add(self, entry: Entry) -> None:
        """Play an entry. If it does not fit, raise `TussleError` before changing anything."""
        if not isinstance(entry, Ruled):
            self._advance(*self.moment.step(entry.at).run((entry,))[:2])
        elif entry.ruling == BEGIN:
            self._begin(entry)
        elif entry.ruling == CALL_OFF:
            self._drop(self.moment.step(entry.at), "The referee calls off what {} was trying.")
        elif entry.ruling in {CORRECT, AMEND}:
            self.involved.update(entry.values["fighters"])
        else:
            self._rule(entry)
        self.entries.append(entry)

    def _begin(self, entry: Ruled) -> None:
        moment, values = self.moment, entry.values
        aim = Aim(values["fighter"], values.get("target"), bool(values.get("outside")))
        here = moment.state.fighters.keys() - gone(moment.state)
        if not here >= aim.fighters or moment.claimant(aim):
            raise TussleError("by", "that cannot be begun now")
        step, after, _ = OpenStep(moment.ruleset, moment.state, entry.at, aim, entry.revision).run()
        if after:
            raise TussleError("by", "there is nothing to try")
        self._advance(step, None)

    def _rule(self, entry: Ruled) -> None:
        moment, writer = self.moment, StoryWriter()
        state = under(moment.state, entry.revision)
        after = apply_ruling(moment.ruleset, state, entry.ruling, entry.values, writer)
        after = under(self.rules.settle(after, writer), None)
        self.lines += writer.lines
        self.involved |= _concerned(entry, state) | (after.fighters.keys() - state.fighters)
        for step in moment.steps if gone(after) != gone(state) else ():
            # A grapple's contest goes on without a mere member.
            is_shared = self.rules.claim(state, step.aim) is not None
            if not gone(after).isdisjoint(step.aim.fighters if is_shared else step.involved):
                self._drop(step, _CUT_SHORT)
        self._commit(after, rejudge=entry.ruling in _REJUDGING)

    def _advance(self, step: OpenStep, after: AnyState | None, depth: int = 0) -> None:
        self.involved |= step.involved
        if after is None:
            self._put(step)
            return
        self._remove(step)
        self.lines += step.progress.lines
        self._commit(after)
        aim = self.rules.follow_up(self.moment.state, step.aim)
        is_open = aim and any(each.aim == aim and each.at.part > 1 for each in self.moment.steps)
        if aim and not (is_open or self.moment.claimant(aim)) and depth < _MOST_FOLLOW_UPS:
            at = Step(step.at.round, step.at.part + 1)
            following = OpenStep(step.ruleset, self.moment.state, at, aim, step.revision)
            self._advance(*following.run()[:2], depth + 1)

    def _commit(self, state: AnyState, *, rejudge: bool = False) -> None:
        self.moment = replace(self.moment, state=state)
        for at in [step.at for step in self.moment.steps]:
            # Running one step can complete it, which runs the others before this loop gets there.
            step = next((each for each in self.moment.steps if each.at == at), None)
            if step and step.state is not self.moment.state:
                self._run_again(step, rejudge=rejudge)

    def _run_again(self, old: OpenStep, *, rejudge: bool) -> None:
        state, told = self.moment.state, old.progress.lines
        step, after, lines = replace(old, state=state).run(rejudge=rejudge)
        is_due = old.at.part == 1 or self.rules.follow_up(state, old.aim) == old.aim
        first = self.moment.claimant(old.aim)
        choice = step.choice_of(old.aim.actor)
        is_barred = choice is not None and not legal(choice)
        has_lapsed = not step.progress.used and (after or old.progress.used or is_barred)
        if has_lapsed or not is_due or (first and first.at != old.at):
            self._drop(old, _CUT_SHORT)
            return
        if rejudge:
            is_changed = not rolls_in(told).keys() <= rolls_in(lines).keys()
        else:
            is_changed = [each.text for each in told] != [each.text for each in lines[: len(told)]]
        if is_changed:
            if rolls_in(told):
                name = state.fighters[old.aim.actor].name
                self.lines += [*told, Line(f"That changes what {name} was trying.")]
            step, after, _ = replace(old, state=state).run(rejudge=True)
        if after is None:
            self._put(step)
        else:
            self._advance(step, after)

    def _drop(self, step: OpenStep, note: str) -> None:
        self._remove(step)
        self.involved |= step.involved
        if step.progress.answers:
            name = self.moment.state.fighters[step.aim.actor].name
            self.lines += [*step.progress.lines, Line(note.format(name), by_referee=True)]

    def _put(self, step: OpenStep) -> None:
        steps = {each.at: each for each in self.moment.steps} | {step.at: step}
        self.moment = replace(self.moment, steps=tuple(steps.values()))

    def _remove(self, step: OpenStep) -> None:
        steps = tuple(each for each in self.moment.steps if each.at != step.at)
        self.moment = replace(self.moment, steps=steps)


def _concerned(ruled: Ruled, state: AnyState) -> set[str]:
    """Return the fighters whose own undo takes a ruling back.

    A ruling on the time, or one that copies a token, belongs to no fighter.
    """
    if ruled.ruling in {START_TURN, END_TURN, outside.RULING}:
        return set()
    named = (ruled.values.get(name) for name in FIGHTER_FIELDS)
    return {each for each in named if isinstance(each, str) and each in state.fighters}
