"""For each option of an open choice: its exact chance of working, and its expected damage."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values, check
from py_rules.engine.odds_model import legal
from py_rules.engine.questions import Answers, Choice, Option, Pick
from py_rules.engine.table_rules import odds_notes
from py_rules.melee.procedure import AnyState
from py_rules.odds import knowledge, shapes, wording
from py_rules.odds.explorer import Explorer, Fork
from py_rules.odds.losses import Markers, loss, reserve, sturdy
from py_rules.odds.work import Job, TooMuchError, finished, spanning
from py_rules.play import commands
from py_rules.play.seats import Seat
from py_rules.play.steps import Asking

_MOST_RUNS = 6000
_MOST_OPTIONS_FOR_A_RANGE = 30
_CROWD = "The others who choose now are taken to do nothing that affects it."
_STANDING = "Nobody is taken to fall before it is settled."
_NO_RANGE = "With so many options, its target is taken to do nothing about it."
_TOO_MUCH = "Some options can go too many ways to work out."


class Cell(NamedTuple):
    chance: Fraction
    damage: Fraction


def button_odds(
    step: Asking, seat: Seat, question: str, values: Values | None = None, *, full: bool = False
) -> shapes.ButtonOdds:
    return finished(button_job(step, seat, question, values, full=full))


def button_job(
    step: Asking, seat: Seat, question: str, values: Values | None = None, *, full: bool = False
) -> Job[shapes.ButtonOdds]:
    """Work out the odds of each option of an open choice.

    `values` fill the choice's fields. `full` adds refused options and each option's table.
    """
    choice = commands.open_question(step, question)
    if not isinstance(choice, Choice):
        raise TussleError("question", "dice have no options to give odds for")
    if not seat.acts_for(choice.fighter):
        raise TussleError("seat", "that question is for another player")
    if not seat.knows(step.fighters):
        return {"question": question, "options": [], "notes": [knowledge.HIDDEN]}
    menu = _Menu(step, choice, check(choice.fields, values) if values else {})
    shown = []
    options = legal(choice) + [each for each in choice.options if each.refusal and full]
    for done, option in enumerate(options):
        if words := menu.odds_model.success_label(choice, option):
            progress = done / len(options)
            if row := (yield from spanning(menu.row(option), progress, progress)):
                shown.append(_describe(option, words, row, full=full))
    return {"question": question, "options": shown, "notes": list(menu.notes)}


Row = list[tuple[str, Cell]]
"""A cell for each of the foe's replies, by its label. One unlabelled cell if they have none."""


class _Menu:
    def __init__(self, step: Asking, choice: Choice, values: Values) -> None:
        self._ruleset, self._state, self._involved = step.ruleset, step.state, step.fighters
        self.odds_model, self._choice, self._values = step.ruleset.odds_model(), choice, values
        state, fighters = step.state, step.state.fighters
        self.notes: dict[str, None] = {}
        self._given = knowledge.answered(step, self.odds_model)
        self._is_plain = bool(self._given) or not self.odds_model.is_main(choice)
        # The referee's own choices are about what the first fighter is attempting.
        self._actor = fighters[choice.fighter or next(iter(fighters))]
        self._foes = [each for each in step.fighters if fighters[each].side != self._actor.side]
        if state.is_melee:
            # Whoever is named is a foe for this once.
            aimed = (option.target for option in choice.options if option.target)
            self._foes = list({*self._foes, *aimed} - {self._actor.id})
        self._is_crowd = len(step.waiting.open) + len(step.waiting.sealed) > 2
        self._markers = Markers()
        guesses = knowledge.guesses(self.odds_model, state, {self._actor.id}, for_this_step=True)
        self._note(knowledge.GUESSED, len(guesses) > 1)
        self._note(_CROWD, self._is_crowd)
        self.notes |= dict.fromkeys(odds_notes(state.options))
        self._minds_falls = self.odds_model.turns_on_hit_points(state) and not self._is_crowd
        self._note(_STANDING, self._is_crowd and self.odds_model.turns_on_hit_points(state))
        self._real = [
            (Explorer(self._ruleset, None, _MOST_RUNS, step.play), each) for each in guesses
        ]
        self._sturdy = [
            (Explorer(self._ruleset, self._markers, _MOST_RUNS, step.play), sturdy(g))
            for g in guesses
        ]

    def row(self, option: Option) -> Job[Row | None]:
        given = {**self._given, self._choice.key: Pick(option, self._values)}
        row: Row = []
        try:
            reply = self._reply(option, given)
            if reply is None:
                return [("", (yield from self._cell(given)))]
            for each in self.odds_model.replies(reply):
                if each.target in {None, self._actor.id}:
                    cell = yield from self._cell({**given, reply.key: Pick(each)})
                    row.append((self._label(reply, each), cell))
        except TooMuchError:
            self._note(_TOO_MUCH, applies=True)
        except TussleError:
            # It would first ask for a number that nobody has given, such as a skill's chance.
            pass
        else:
            return row
        return None

    def _note(self, note: str, applies: bool) -> None:  # noqa: FBT001
        if applies:
            self.notes[note] = None

    def _label(self, reply: Choice, option: Option) -> str:
        return f"{self._state.fighters[str(reply.fighter)].name}: {option.label}"

    def _reply(self, option: Option, given: Answers) -> Choice | None:
        """Return the first main choice that the option's target makes in this step."""
        if self._is_crowd and len(legal(self._choice)) > _MOST_OPTIONS_FOR_A_RANGE:
            self._note(_NO_RANGE, applies=True)
            return None
        explorer, state = (self._sturdy if self._all_stand() else self._real)[0]
        forks = explorer.explore(state, given, is_plain=self._is_plain).branches
        replies = (c for fork, _, _ in forks if isinstance(fork, Fork) for c in fork.choices)
        aimed = [option.target] if option.target else self._foes
        return next((each for each in replies if each.fighter in aimed), None)

    def _all_stand(self) -> bool:
        """Return whether the step starts as it would among sturdy fighters."""
        reserves = (reserve(self._ruleset, self._state, each) for each in self._involved)
        return not self._minds_falls or (
            min(reserves) > 1 and not any(self._state.nonlethal_damage.values())
        )

    def _cell(self, given: Answers) -> Job[Cell]:
        quick = self._all_stand() and (yield from self._mean(self._sturdy, given))
        return quick or cast("Cell", (yield from self._mean(self._real, given)))

    def _mean(
        self, guesses: Sequence[tuple[Explorer, AnyState]], given: Answers
    ) -> Job[Cell | None]:
        """Average over the guesses.

        Return `None` if they are sturdy but a real fighter may fall.
        """
        ruleset, actor, cells = self._ruleset, self._actor.id, []
        for explorer, state in guesses:
            yield 0.0
            lottery = explorer.explore(state, given, self.odds_model.idle, is_plain=self._is_plain)
            works, dealt = 0, Counter[int]()
            for after, worked, ways in lottery.branches:
                works += ways * (actor in worked)
                if after.hit_points is state.hit_points and not after.nonlethal_damage:
                    continue
                if explorer.markers and self._minds_falls and self._might_fall(state, after):
                    return None
                dealt[sum(loss(ruleset, state, after, foe) for foe in self._foes)] += ways
            damage = sum(self._markers.mean(lost) * ways for lost, ways in dealt.items() if lost)
            cells.append(Cell(Fraction(works, lottery.total), Fraction(damage, lottery.total)))
        if len(cells) == 1:
            return cells[0]
        return Cell(*(Fraction(sum(each), len(cells)) for each in zip(*cells, strict=True)))

    def _might_fall(self, before: AnyState, after: AnyState) -> bool:
        return any(
            max(self._markers.spread(loss(self._ruleset, before, after, each)))[0]
            >= reserve(self._ruleset, self._state, each)
            for each in self._involved
        )


def _describe(option: Option, words: str, row: Row, *, full: bool) -> shapes.OptionOdds:
    chances, damages = zip(*(cell for _, cell in row), strict=True)
    chance, damage = (min(chances), max(chances)), (min(damages), max(damages))
    shown: shapes.OptionOdds = {
        "id": option.id,
        "target": option.target,
        "chance": _range(*chance, wording.chance_of(words, *chance)),
        "damage": _damage(*damage) if damage[1] else None,
    }
    if full:
        shown["table"] = [
            {
                "reply": label,
                "chance": wording.fraction(cell.chance),
                "chance_text": wording.percent(cell.chance),
                "damage": wording.fraction(cell.damage),
                "damage_text": wording.amounts(cell.damage, cell.damage),
            }
            for label, cell in row
            if label
        ]
    return shown


def _range(low: Fraction, high: Fraction, text: str) -> shapes.ExactRange:
    return {"low": wording.fraction(low), "high": wording.fraction(high), "text": text}


def _damage(low: Fraction, high: Fraction) -> shapes.DamageRange:
    brief = f"{wording.amounts(low, high)} damage"
    return {**_range(low, high, f"{brief} on average"), "brief": brief}
