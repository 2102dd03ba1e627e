"""Answering for the referee the choices that are not worth a tap, and asking them after all."""

from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.odds_model import kind_of, legal
from py_rules.engine.questions import Choice, DiceRoll, Option, Pick
from py_rules.play.entries import Chosen, Ruled
from py_rules.play.history import History
from py_rules.play.replay import Replay


def answered(history: History) -> History:
    """Answer the open choices if all are routine. One undo takes back these and the last move."""
    replay = history.replay
    if replay.waiting.sealed or not replay.waiting.open:
        return history
    entries = []
    for question in replay.waiting.open:
        option = _usual(replay, question)
        if option is None:
            return history
        entries.append(Chosen(replay.at, question.key, option.id, option.target))
    return replace(history.adding(*entries), undos=history.undos)


def described(replay: Replay) -> list[str]:
    """Describe the routine answers that can still be changed, such as `Ann: Strength`."""
    found = []
    for entry in _changeable(replay).values():
        fighter = replay.state.fighters[entry.question.partition("/")[2]]
        if isinstance(pick := replay.waiting.answered.get(entry.question), Pick):
            found.append(f"{fighter.name}: {pick.option.label}")
    return found


def reopened(history: History) -> History:
    """Ask the latest routine choices again. Any ruling that was made since stays."""
    replay = history.replay
    indexes = _changeable(replay)
    if not indexes:
        raise TussleError("op", "no routine choice can be changed now")
    keep = min(indexes)
    tail = tuple(each for index, each in enumerate(replay.log[keep:], keep) if index not in indexes)
    return history.changed_from(keep, replay.spliced(keep, tail), history.kept)


def _usual(replay: Replay, question: Choice | DiceRoll) -> Option | None:
    way = replay.ruleset.routine_choices.get(kind_of(question.key))
    if not (way and isinstance(question, Choice)):
        return None
    if way == "first":
        return next(iter(legal(question)), None)
    earlier = (each for each in reversed(replay.log) if isinstance(each, Chosen))
    last = next((each.option for each in earlier if each.question == question.key), None)
    return next((each for each in legal(question) if each.id == last), None)


def _changeable(replay: Replay) -> dict[int, Chosen]:
    """Return the routine answers that no die has followed yet, by their places in the log."""
    found = {}
    for index in reversed(range(replay.checkpoints[-1].index, len(replay.log))):
        entry = replay.log[index]
        if isinstance(entry, Chosen) and kind_of(entry.question) in replay.ruleset.routine_choices:
            found[index] = entry
        elif not isinstance(entry, Ruled):
            break
    return {} if replay.waiting.sealed else dict(sorted(found.items()))
