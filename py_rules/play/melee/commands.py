"""Turning what a person asks of a melee into log entries."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import takewhile
from typing import NamedTuple

from py_rules.engine.citations import UNCITED
from py_rules.engine.dice import Dice
from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Values
from py_rules.engine.odds_model import kind_of
from py_rules.engine.prose import listed, quoted
from py_rules.engine.questions import Choice, DiceRoll, Option
from py_rules.games import corrections
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.open_play import Aim
from py_rules.melee.presence import gone
from py_rules.play import commands
from py_rules.play.entries import Chosen, Log, Rolled, Ruled, question_id
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import BEGIN, CALL_OFF, Call, Moment, OpenStep
from py_rules.play.setup import melee_rules


class Menu(NamedTuple):
    """A fighter's choice in one step, which is open already or which an attempt would begin."""

    step: OpenStep
    choice: Choice
    is_open: bool
    target: str | None
    """The fighter that the menu is about. A shared step may have been begun on another."""


def menus(history: MeleeHistory, actor: str, target: str | None) -> list[Menu]:
    moment = history.moment
    if actor == target:
        raise TussleError("target", "must be someone other than the one who acts")
    for field, each in (("by", actor), ("target", target)):
        if each and each in gone(moment.state):
            raise TussleError(field, f"{moment.state.fighters[each].name} has left the melee")
    found: dict[object, Menu] = {}
    for aim in melee_rules(moment.ruleset).aims(moment.state, actor, target):
        step = opened = moment.claimant(aim) or _asking_again(moment, aim)
        if step is None:
            at = history.next_attempt
            step = OpenStep(moment.ruleset, moment.state, at, aim, corrections.REVISION).run()[0]
        if choice := step.choice_of(actor):
            # The chooser may be the step's own target.
            other = step.aim.actor if step.aim.target == actor else step.aim.target
            menu = Menu(step, choice, opened is not None, aim.target or other)
            found[opened.at if opened else aim] = menu
    return list(found.values())


def _asking_again(moment: Moment, aim: Aim) -> OpenStep | None:
    """Return a step of this actor in which nothing is chosen yet, as after an undo."""
    unanswered = (step for step in moment.steps if not step.progress.answers)
    own = (step for step in unanswered if step.aim._replace(target=aim.target) == aim)
    return next((step for step in own if aim.target in {None, step.aim.target}), None)


def options_on(menu: Menu, target: str | None) -> list[Option]:
    return [each for each in menu.choice.options if target is None or each.target in {None, target}]


def attempt(
    history: MeleeHistory, maneuver: str, aim: Aim, values: Values, *, allow: bool
) -> MeleeHistory:
    menu, option = _find(history, maneuver, aim)
    step = menu.step
    entries = commands.choice_entries(
        step, menu.choice, option.id, option.target, values, allow=allow
    )
    if menu.is_open:
        return history.adding(*entries)
    _refuse_a_repeat(history.moment, aim.actor, option)
    named = {
        "fighter": aim.actor,
        "target": step.aim.target or option.target,
        "outside": step.aim.is_outside,
    }
    begun = Ruled(step.at, BEGIN, {name: value for name, value in named.items() if value})
    return history.adding(begun, *entries)


def _find(history: MeleeHistory, maneuver: str, aim: Aim) -> tuple[Menu, Option]:
    offered = [
        (m, each)
        for m in menus(history, aim.actor, aim.target)
        for each in options_on(m, aim.target)
    ]
    named = [(menu, option) for menu, option in offered if option.id == maneuver]
    if not named:
        raise _not_offered(history, maneuver, aim, [option for _, option in offered])
    # An option that is aimed at the target comes before one of the same id that is aimed at all.
    exact = [each for each in named if each[1].target == aim.target] or named
    ways = [each for each in exact if not each[1].refusal] or exact
    if len(ways) > 1 and aim.target is None:
        fighters = history.state.fighters
        targets = (option.target or menu.target for menu, option in ways)
        names = listed(dict.fromkeys(fighters[each].name for each in targets if each), "or")
        if not all(option.refusal for _, option in ways) and names:
            raise TussleError("target", f"must be given: {names}")
    return ways[0]


def _not_offered(
    history: MeleeHistory, maneuver: object, aim: Aim, offered: Sequence[Option]
) -> RefusedError:
    ruleset, fighters = history.ruleset, history.state.fighters
    actor = fighters[aim.actor].name
    known = ruleset.maneuvers if isinstance(ruleset, GrapplingRuleset) else ()
    rule = next((each.rule for each in known if each.id == kind_of(str(maneuver))), UNCITED)
    if ruleset.is_down(history.state, aim.actor):
        return RefusedError("maneuver", f"{actor} is down, and can try nothing", rule)
    aims = melee_rules(ruleset).aims(history.state, aim.actor, aim.target)
    claimants = filter(None, map(history.moment.claimant, aims))
    step = next((each for each in claimants if not each.choice_of(aim.actor)), None)
    if step and not offered:
        reason = f"{actor} has chosen already, and waits on {quoted(step.waiting.open[0].prompt)}"
        return RefusedError("maneuver", reason, rule)
    on_target = f" on {fighters[aim.target].name}" if aim.target else ""
    legal = listed(dict.fromkeys(each.id for each in offered if not each.refusal), "or")
    reason = f"{actor} cannot try {quoted(maneuver)}{on_target} now"
    return RefusedError("maneuver", f"{reason}, only {legal}" if legal else reason, rule)


def _refuse_a_repeat(moment: Moment, actor: str, option: Option) -> None:
    """Refuse an attempt that is open already, as a second tap on its button would begin."""
    if step := under_way(moment, actor, option.id, option.target):
        waiting = quoted(step.waiting.open[0].prompt)
        raise RefusedError("maneuver", f"that is under way, and waits on {waiting}", UNCITED)


def under_way(moment: Moment, actor: str, maneuver: str, target: str | None) -> OpenStep | None:
    """Return the open step that a fighter began with this maneuver on this target."""
    for step in moment.steps:
        first = next(iter(step.progress.answers.values()), None)
        chosen = (first.option, first.target) if isinstance(first, Chosen) else None
        if chosen == (maneuver, target) and step.aim.actor == actor:
            return step
    return None


def questions(moment: Moment) -> Iterator[tuple[OpenStep, Choice | DiceRoll]]:
    return ((step, question) for step in moment.steps for question in step.waiting.open)


def open_question(moment: Moment, name: object) -> tuple[OpenStep, Choice | DiceRoll]:
    for step, question in questions(moment):
        if question_id(step.at, question.key) == name:
            return step, question
    raise TussleError("question", f"{quoted(name)} is not an open question")


def steps_of(moment: Moment, fighter: str | None) -> list[OpenStep]:
    """Return a fighter's open steps: first those that ask them, and then those that they began."""
    if fighter is None:
        return list(moment.steps)

    def distance(step: OpenStep) -> tuple[bool, bool]:
        is_asked = any(each.fighter == fighter for each in step.waiting.open)
        return not is_asked, step.aim.actor != fighter

    return sorted((step for step in moment.steps if fighter in step.involved), key=distance)


def choice_for(
    moment: Moment, option: str, fighter: str | None, target: str | None
) -> tuple[OpenStep, Choice]:
    """Return the oldest open choice. Of several for one fighter, the option and target pick."""
    choices = [
        (step, asked)
        for step, asked in questions(moment)
        if isinstance(asked, Choice) and fighter in {None, asked.fighter}
    ]
    if not choices:
        raise not_asked(moment, fighter, "option")
    fitting = [
        (step, choice, each)
        for step, choice in choices
        if choice.fighter == choices[0][1].fighter
        for each in choice.options
        if each.id == option
        and (target is None or target in ({each.target} if each.target else step.involved))
    ]
    if not fitting:
        return choices[0]
    step, choice, _ = next((each for each in fitting if not each[2].refusal), fitting[0])
    return step, choice


def not_asked(moment: Moment, fighter: str | None, field: str) -> TussleError:
    if steps := steps_of(moment, fighter):
        return commands.not_asked(steps[0], field)
    if fighter:
        return TussleError(field, f"nothing waits on {moment.state.fighters[fighter].name}")
    return TussleError(field, "nothing is being asked; attempt a maneuver first")


def dice_due(moment: Moment, attempt_number: int) -> list[tuple[OpenStep, DiceRoll]]:
    """Return the dice that an attempt waits for, in whichever of its steps it has reached."""
    return [
        (step, question)
        for step, question in questions(moment)
        if step.at.round == attempt_number and isinstance(question, DiceRoll)
    ]


def rolling_attempt(
    moment: Moment, fighter: str | None, rolls_for: Callable[[str | None], bool] = lambda _: True
) -> int:
    """Return the number of the first attempt that waits for dice, among a fighter's or all."""
    for step in steps_of(moment, fighter):
        if any(rolls_for(asked.fighter) for _, asked in dice_due(moment, step.at.round)):
            return step.at.round
    raise not_asked(moment, fighter, "faces")


def roll_for(
    history: MeleeHistory,
    attempt_number: int,
    rolls_for: Callable[[str | None], bool],
    roll_die: Callable[[int], int],
) -> MeleeHistory:
    """Roll one attempt's dice up to its next choice, as one undo."""
    call = Call(history.moment)
    while due := [e for e in dice_due(call.moment, attempt_number) if rolls_for(e[1].fighter)]:
        step, asked = due[0]
        kept = (e for e in history.kept if (e.at, e.question) == (step.at, asked.key))
        faces = next((each.faces for each in kept if each.dice == asked.dice.bare), None)
        faces = faces or tuple(roll_die(asked.dice.sides) for _ in range(asked.dice.count))
        call.add(commands.dice_entry(step, asked, faces))
    if not call.entries:
        raise TussleError("faces", "none of those dice are due")
    return history.recording(call)


def rule(history: MeleeHistory, name: object, values: Values) -> MeleeHistory:
    entry = commands.ruling_at(history.ruleset, history.state, history.now, name, values)
    return history.adding(entry)


def call_off(history: MeleeHistory, step: OpenStep) -> MeleeHistory:
    return history.adding(Ruled(step.at, CALL_OFF, {}))


def amend(history: MeleeHistory, name: object, values: Values) -> MeleeHistory:
    """Give a modifier to whoever made an earlier roll, on that kind of roll, from then on."""
    roll = _changeable_roll(history, name)
    before = history.before(roll)
    asked = _as_asked(before.moment, history.call_of(roll), roll)
    if not (asked and asked.fighter):
        raise TussleError("question", "that roll is no fighter's, so it takes no modifier")
    for kind, _ in history.ruleset.rolls:
        given = {**values, "fighter": asked.fighter, "roll": kind}
        entry = commands.ruling_at(history.ruleset, before.state, before.now, "modifier", given)
        changed = _as_asked(before.moment, (entry, *history.call_of(roll)), roll)
        if changed and changed.modifiers != asked.modifiers:
            return history.amended(roll, entry)
    raise TussleError("value", "would not count on this roll", label="Modifier")


def _as_asked(moment: Moment, entries: Log, roll: Rolled) -> DiceRoll | None:
    """Play the entries that come before a roll, and return the question that it then answers."""
    call = Call(moment)
    with suppress(TussleError):
        for entry in takewhile(lambda each: each is not roll, entries):
            call.add(entry)
        asked = open_question(call.moment, question_id(roll.at, roll.question))[1]
        return asked if isinstance(asked, DiceRoll) else None
    return None


def _changeable_roll(history: MeleeHistory, name: object) -> Rolled:
    roll = history.find_roll(name)
    if roll is None:
        raise TussleError("question", f"{quoted(name)} is not a roll that can still be changed")
    return roll


def correct(history: MeleeHistory, name: object, faces: Sequence[object]) -> MeleeHistory:
    roll = _changeable_roll(history, name)
    return history.corrected(roll, Dice.parse(roll.dice).read_faces(faces, "Roll"))
