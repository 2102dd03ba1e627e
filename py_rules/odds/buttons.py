"""For each option of an open choice: its exact chance of working, and its expected damage."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values, check
from py_rules.engine.odds_model import legal
from py_rules.engine.questions import Answers, Choice, Option, Pick
from py_rules.engine.table_rules import odds_notes
from py_rules.melee.procedure import AnyState
from py_rules.odds import knowledge, shapes, wording
from py_rules.odds.explorer import Explorer, Fork, Lottery
from py_rules.odds.losses import net_loss, sturdy
from py_rules.odds.unknowns import Facts, Unknowns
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
    step: Asking,
    seat: Seat,
    question: str,
    values: Values | None = None,
    *,
    full: bool = False,
    target: str | None = None,
) -> Job[shapes.ButtonOdds]:
    """Work out the odds of each option of an open choice.

    `values` fill the choice's fields. `full` adds refused options and each option's table.
    `target` leaves out the options that are aimed at anyone else.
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
    options = menu.options + [each for each in choice.options if each.refusal and full]
    options = [each for each in options if target is None or each.target in {None, target}]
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
        self._ruleset, self._state, self.options = step.ruleset, step.state, legal(choice)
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
        self._unknowns = Unknowns()
        guesses = knowledge.guesses(self.odds_model, state, {self._actor.id}, for_this_step=True)
        self._note(knowledge.GUESSED, len(guesses) > 1)
        self._note(_CROWD, self._is_crowd)
        self.notes |= dict.fromkeys(odds_notes(state.options))
        minds_falls = self.odds_model.turns_on_hit_points(state)
        self._note(_STANDING, self._is_crowd and minds_falls)
        if self._is_crowd or not minds_falls:
            guesses = [sturdy(each) for each in guesses]
        self._guesses = [
            (Explorer(self._ruleset, self._unknowns, step=step.play), each) for each in guesses
        ]

    def row(self, option: Option) -> Job[Row | None]:
        given = {**self._given, self._choice.key: Pick(option, self._values)}
        for explorer, _ in self._guesses:
            explorer.runs_left = _MOST_RUNS
        row: Row = []
        try:
            yield 0.0
            reply, whole = self._reply(option, given)
            if reply is None:
                return [("", (yield from self._cell(given, whole)))]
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

    def _reply(self, option: Option, given: Answers) -> tuple[Choice | None, Lottery | None]:
        """Return the first main choice that the option's target makes in this step.

        If nobody makes one, also return all the ways that the first guess can go.
        """
        if self._is_crowd and len(self.options) > _MOST_OPTIONS_FOR_A_RANGE:
            self._note(_NO_RANGE, applies=True)
            return None, None
        explorer, state = self._guesses[0]
        lottery = explorer.explore(state, given, is_plain=self._is_plain)
        forks = [each for each, _, _ in lottery.branches if isinstance(each, Fork)]
        aimed = [option.target] if option.target else self._foes
        replies = (each for fork in forks for each in fork.choices if each.fighter in aimed)
        return next(replies, None), None if forks else lottery

    def _cell(self, given: Answers, first: Lottery | None = None) -> Job[Cell]:
        """Average over the guesses."""
        cells, idle = [], self.odds_model.idle
        for explorer, state in self._guesses:
            yield 0.0
            lottery = first or explorer.explore(state, given, idle, is_plain=self._is_plain)
            cells.append(self._weighed(state, lottery))
            first = None
        if len(cells) == 1:
            return cells[0]
        return Cell(*(Fraction(sum(each), len(cells)) for each in zip(*cells, strict=True)))

    def _weighed(self, state: AnyState, lottery: Lottery) -> Cell:
        works: dict[Facts, int] = {}
        dealt: dict[tuple[Facts, int], int] = {}
        for after, facts, ways in lottery.branches:
            if self._actor.id in facts:
                works[facts] = works.get(facts, 0) + ways
            for foe in self._foes if _has_damage(state, after) else ():
                if _has_changed(state, after, foe):
                    key = facts, net_loss(self._ruleset, state, after, foe)
                    dealt[key] = dealt.get(key, 0) + ways
        chances = ((self._unknowns.chance(facts), ways) for facts, ways in works.items())
        means = ((self._unknowns.mean(*key), ways) for key, ways in dealt.items())
        return Cell(_mean(chances, lottery.total), _mean(means, lottery.total))


def _has_damage(before: AnyState, after: AnyState) -> bool:
    is_same = after.hit_points is before.hit_points
    return not (is_same and after.nonlethal_damage is before.nonlethal_damage)


def _has_changed(before: AnyState, after: AnyState, fighter: str) -> bool:
    is_same = after.hit_points[fighter] is before.hit_points[fighter]
    return not (is_same and after.nonlethal(fighter) is before.nonlethal(fighter))


def _mean(weighted: Iterable[tuple[Fraction, int]], total: int) -> Fraction:
    """Whole numbers are far quicker than fractions, so these are reduced only once."""
    above, below = 0, 1
    for value, ways in weighted:
        top, bottom = value.as_integer_ratio()
        above, below = above * bottom + top * ways * below, below * bottom
    return Fraction(above, below * total)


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
