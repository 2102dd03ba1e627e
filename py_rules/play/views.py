"""A bout as one seat may see it."""

from bisect import bisect
from itertools import groupby

from py_rules.engine.state import SIDES, Ending
from py_rules.melee.ruleset import Display
from py_rules.play import bets, fighter_rulings, routine, rulings, shapes
from py_rules.play.entries import Rolled, Ruled, Step
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.seats import Seat
from py_rules.play.steps import Passage
from py_rules.play.viewer import Viewer, ruling_form


def steps(history: History, seat: Seat) -> list[tuple[Step, list[shapes.Line]]]:
    """Return the story, step by step."""
    replay = history.replay
    viewer = Viewer(replay.ruleset, replay.state, seat)
    return [(passage.at, viewer.lines(passage.lines)) for passage in replay.passages]


def view(history: History, seat: Seat, rounds: int | None = None) -> shapes.View:
    """Return a seat's view. `rounds` limits the story to the latest, to keep long bouts quick."""
    replay, last_roll = history.replay, history.last_roll
    state, ruleset = replay.state, replay.ruleset
    rolling = state.fighters if last_roll and last_roll.at == replay.at else ()
    viewer = Viewer(ruleset, history.preview.state, seat, frozenset(rolling))
    earlier = max(0, replay.at.round - rounds) if rounds else 0
    display = ruleset.display(state)
    return {
        **viewer.rules_in_use(),  # type: ignore[typeddict-item]  # mypy misreads optional keys
        "round": state.round,
        "ending": _ending(state.ending) if state.ending else None,
        "caption": display.caption,
        "picture": display.picture,
        "sides": (_side(viewer, SIDES[0], display), _side(viewer, SIDES[1], display)),
        "questions": [viewer.question(replay.at, each) for each in replay.waiting.open],
        "sealed": viewer.sealed(replay.waiting),
        "shortcuts": viewer.shortcuts(display.shortcuts, state.fighters),
        "story": _story(viewer, history, earlier),
        "earlier_rounds": earlier,
        "bets": None if ruleset.tournament_options is None else _ledger(replay, seat),
        "referee": _tools(viewer, history) if seat.is_referee else None,
    }


def _side(viewer: Viewer, side: str, display: Display) -> shapes.Side:
    fighters = viewer.state.on_side(side)
    return {
        "id": side,
        "fighters": [viewer.fighter(each, display.cards[each.id]) for each in fighters],
        "standing": viewer.standing(display.standing.get(side)),
    }


def _story(viewer: Viewer, history: History, earlier: int) -> list[shapes.Chapter]:
    replay = history.replay
    told = replay.passages[bisect(replay.passages, earlier, key=lambda each: each.at.round) :]
    told = (*told, Passage.of(replay.at, history.preview.lines))
    chapters: list[shapes.Chapter] = []
    for number, passages in groupby(told, lambda passage: passage.at.round):
        lines = viewer.lines(line for passage in passages for line in passage.lines)
        is_played = Step(number) < replay.at or not replay.state.ending
        if lines and is_played:
            chapters.append({"round": number, "title": f"Round {number}", "lines": lines})
        elif lines:
            chapters.append({"round": None, "title": "Afterwards", "lines": lines})
    return chapters


def _tools(viewer: Viewer, history: History) -> shapes.RefereeTools:
    return {
        "rulings": viewer.forms(),
        "amendment": ruling_form(rulings.modifier_ruling(viewer.ruleset, viewer.state)),
        "arrivals": fighter_rulings.arrivals(history.replay.state, history.replay.log),
        "routine": routine.described(history.replay),
        "can_undo": bool(history.undos),
        "can_keep_dice": history.last_roll is not None,
        "can_redo": bool(history.redos),
        "dropped": history.dropped,
        "kept_rulings": sum(isinstance(entry, Ruled) for entry in history.kept),
        "kept_dice": [
            {"dice": entry.dice, "faces": list(entry.faces)}
            for entry in history.kept
            if isinstance(entry, Rolled)
        ],
    }


def _ledger(replay: Replay, seat: Seat) -> shapes.Ledger:
    state = replay.state
    placed = bets.placed(state, replay.log)
    return {
        "form": ruling_form(bets.ruling(state)) if seat.is_referee and not state.ending else None,
        "placed": [str(bet) for bet in placed],
        "owed": bets.settlement(placed, state.ending.winner) if state.ending else [],
    }


def _ending(ending: Ending) -> shapes.Ending:
    shown: shapes.Ending = {"kind": ending.kind, "text": ending.text, "winner": ending.winner}
    if ending.result:
        shown["result"] = ending.result
    return shown
