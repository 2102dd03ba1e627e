"""Following the combat tracker, and playing a bout out to its very end."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json
from py_rules.engine.questions import Choice
from py_rules.melee.token_status import RulingCall
from py_rules.play import commands, time_rulings
from py_rules.play.entries import Ruled
from py_rules.play.history import History
from py_rules.vtt import offers
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import TIME_RULINGS, SceneMelee, is_played

_MOST_ANSWERS = 2000


def tell_the_turn(
    melee: SceneMelee, token: str | None, *, is_next: bool, is_new_round: bool
) -> None:
    """Tell a melee whose turn has begun. With no token, the combat is over."""
    if is_next:
        offers.withdraw(melee, lambda each: token is not None and each["holder"] == token)
    else:
        _turn_back(melee)
    state, fighter = melee.state, melee.present_at(token or "")
    is_quiet = melee.is_idle and not (state.position.conditions or state.modifiers or melee.dropped)
    rulings: list[tuple[str, Json]] = []
    if is_new_round and not is_quiet:
        rulings.append(("next-round", {}))
    if fighter and not is_quiet:
        if is_next or state.turn != fighter.id:
            rulings.append((time_rulings.START_TURN, {"fighter": fighter.id}))
    elif state.turn and not rulings:
        rulings.append((time_rulings.END_TURN, {"fighter": state.turn}))
    if rulings:
        melee.make(*rulings)


def _turn_back(melee: SceneMelee) -> None:
    """Take back the tracker's last move, unless something has been played since."""
    history = melee.history
    entries = history.records[-1].entries
    told = [each for each in entries if isinstance(each, Ruled) and each.ruling in TIME_RULINGS]
    if told and not any(map(is_played, entries)):
        melee.history = replace(history.without(told), redos=())


def _choosing(history: History, option: str, target: str | None = None) -> History:
    """Choose this option if the open question allows it. Otherwise change nothing."""
    asked = next(iter(history.replay.waiting.open), None)
    if not isinstance(asked, Choice) or not any(
        (each.id, each.target, each.refusal) == (option, target, None) for each in asked.options
    ):
        return history
    return history.adding(
        *commands.choice_entries(history.replay, asked, option, target, {}, allow=False)
    )


def _synced(history: History, order: Sequence[str], fighter: str, *, is_next: bool) -> History:
    """Move a stored bout on to a fighter's turn, but never cut short a half-played action."""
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
            passed = _choosing(history, sync_turn)
            # The holder's question stays open, since the tracker must never end a hold unasked.
            if len(passed.replay.state.position.holds) < len(replay.state.position.holds):
                break
            history = passed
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
    bout.history = _synced(bout.history, known, fighter.id, is_next=is_next)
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
            history = _choosing(history, option.id, option.target)
        else:
            history = commands.roll_for(history, lambda _: True, lambda n: rng.randint(1, n))
    raise TussleError("Bout", "it has no result after a long while; end it by hand")
