"""Turning what a person asks for into log entries."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values, Whole, check
from py_rules.engine.odds_model import best_of_kind
from py_rules.engine.prose import quoted
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.engine.state import SIDES
from py_rules.melee.procedure import AnyState, fighter_field
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.answers import find_option
from py_rules.play.entries import Allowed, Chosen, Entry, Rolled, Ruled, Step, question_id
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.rulings import find_ruling
from py_rules.play.steps import Asking


def fighter_id(state: AnyState, name_or_id: object, field: str) -> str:
    """Return the id of any fighter, including one who has left a melee."""
    known = fighter_field(list(state.fighters.values()))
    return replace(known, name=field, label=field).get({field: name_or_id})


def open_question(step: Asking, name: object) -> Choice | DiceRoll:
    for question in step.waiting.open:
        if question_id(step.at, question.key) == name:
            return question
    raise TussleError("question", f"{quoted(name)} is not an open question")


def not_asked(step: Asking, field: str) -> TussleError:
    if step.state.ending:
        return TussleError(field, "the bout is over")
    return TussleError(field, f"that does not answer {quoted(step.waiting.open[0].prompt)}")


def choice_entries(
    step: Asking, choice: Choice, option_id: str, target: object, values: Values, *, allow: bool
) -> list[Entry]:
    if target is None:
        targets = [each.target for each in choice.options if each.id == option_id]
        target_id = targets[0] if len(targets) == 1 else None
    else:
        target_id = fighter_id(step.state, target, "target")
    option = find_option(choice, option_id, target_id)
    named = (step.at, choice.key, option.id, option.target)
    chosen = Chosen(*named, check(choice.fields, values))
    return [Allowed(*named), chosen] if allow and option.refusal else [chosen]


def opened_with(history: History, maneuver: str, *, allow: bool) -> History:
    """Have the first fighter of a new bout try a maneuver, on the first foe that it can be."""
    replay = history.replay
    asked = replay.waiting.open[0]
    options = asked.options if isinstance(asked, Choice) else ()
    option = best_of_kind(options, maneuver)
    if option is None or not isinstance(asked, Choice):
        actor, foe = (replay.state.on_side(side)[0].name for side in SIDES)
        raise TussleError("maneuver", f"{actor} has no way to try that on {foe}", label="Maneuver")
    return history.adding(*choice_entries(replay, asked, option.id, option.target, {}, allow=allow))


def dice_entry(step: Asking, dice_roll: DiceRoll, faces: Sequence[object]) -> Rolled:
    return Rolled(
        step.at,
        dice_roll.key,
        dice_roll.dice.bare,
        dice_roll.dice.read_faces(faces, dice_roll.prompt),
    )


def roll_for(
    history: History, rolls_for: Callable[[str | None], bool], roll_die: Callable[[int], int]
) -> History:
    """Roll the dice that are due, and those that follow from them, as one undo."""
    rolled = history
    while due := [
        question
        for question in rolled.replay.waiting.open
        if isinstance(question, DiceRoll) and rolls_for(question.fighter)
    ]:
        faces = [roll_die(due[0].dice.sides) for _ in range(due[0].dice.count)]
        rolled = rolled.adding(dice_entry(rolled.replay, due[0], faces))
    if rolled is history:
        raise not_asked(history.replay, "faces")
    return rolled.as_one_step_from(history)


def ruling_entry(replay: Replay, name: object, values: Values) -> Ruled:
    return ruling_at(replay.ruleset, replay.state, replay.at, name, values)


def ruling_at(
    ruleset: AnyRuleset, state: AnyState, at: Step, name: object, values: Values
) -> Ruled:
    ruling = find_ruling(ruleset, state, name)
    checked = check(ruling.fields, values)
    return Ruled(at, ruling.id, ruling.recorded(state, checked) if ruling.recorded else checked)


def amend(history: History, round_number: object, name: object, values: Values) -> History:
    field = Whole("round", "Round", 1, history.replay.at.round)
    at = Step(field.get({"round": round_number}))
    past = history.rewound(at)
    if name == "join" and any(
        isinstance(each, Ruled) and each.ruling == name for each in past.kept
    ):
        raise TussleError("round", "others joined later, and nobody can be put in ahead of them")
    ruled = past.replay.extended(ruling_entry(past.replay, name, values))
    return history.amended(at, replace(past, replay=ruled))


def correct(history: History, name: object, faces: Sequence[object]) -> History:
    """Change the faces of a roll that was made earlier."""
    for old in reversed(history.replay.log):
        if isinstance(old, Rolled) and question_id(old.at, old.question) == name:
            new = old.with_faces(Dice.parse(old.dice).read_faces(faces, "Roll"))
            past = history.rewound(old.at)
            kept = tuple(new if entry is old else entry for entry in past.kept)
            return history.amended(old.at, replace(past, kept=kept))
    raise TussleError("question", f"{quoted(name)} is not a roll in this bout")
