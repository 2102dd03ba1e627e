"""Moving a bout on without a click: after the combat tracker, or to its very end."""

from collections.abc import Sequence
from random import Random

from py_rules.engine.errors import TussleError
from py_rules.engine.questions import Choice
from py_rules.melee.token_status import RulingCall
from py_rules.play import commands
from py_rules.play.entries import Ruled
from py_rules.play.history import History
from py_rules.vtt.links import LinkedBout

_MOST_ANSWERS = 2000


def choosing(history: History, option: str, target: str | None = None) -> History:
    """Choose this option if the open question allows it. Otherwise change nothing."""
    asked = next(iter(history.replay.waiting.open), None)
    if not isinstance(asked, Choice) or not any(
        (each.id, each.target, each.refusal) == (option, target, None) for each in asked.options
    ):
        return history
    return history.adding(
        *commands.choice_entries(history.replay, asked, option, target, {}, allow=False)
    )


def synced(history: History, order: Sequence[str], fighter: str, *, is_next: bool) -> History:
    """Move the bout on to a fighter's turn, but never cut short a half-played action."""
    start = history
    for _ in range(len(history.replay.state.fighters) + 1):
        replay = history.replay
        is_begun = not all(isinstance(e, Ruled) for e in replay.log[replay.checkpoints[-1].index :])
        if is_begun or replay.state.ending:
            break
        sync_turn = replay.ruleset.sync_turn(replay.state, order, fighter, is_next=is_next)
        if isinstance(sync_turn, RulingCall):
            history = history.adding(
                commands.ruling_entry(replay, sync_turn.ruling, sync_turn.values)
            )
        elif sync_turn:
            history = choosing(history, sync_turn)
    return history if history is start else history.as_one_step_from(start)


def follow_tracker(
    bout: LinkedBout, order: Sequence[str], token: str, round_number: int, *, is_next: bool
) -> None:
    fighter = bout.fighter_at(token)
    if not (fighter and bout.is_live):
        return
    # The table may have played on without moving the tracker, which is now catching up.
    if is_next and bout.state.round + (bout.round_offset or 0) > round_number:
        return
    known = [each.id for each in map(bout.fighter_at, dict.fromkeys(order)) if each]
    bout.history = synced(bout.history, known, fighter.id, is_next=is_next)
    bout.round_offset = round_number - bout.state.round


def played_out(history: History, rng: Random) -> History:
    """Play to the end with the first legal option of every choice, as a single undo step."""
    start = history
    for _ in range(_MOST_ANSWERS):
        asked = next(iter(history.replay.waiting.open), None)
        if asked is None:
            return history if history is start else history.as_one_step_from(start)
        if isinstance(asked, Choice):
            option = next(each for each in asked.options if not each.refusal)
            history = choosing(history, option.id, option.target)
        else:
            history = commands.roll_for(history, lambda _: True, lambda n: rng.randint(1, n))
    raise TussleError("Bout", "it has no result after a long while; end it by hand")
