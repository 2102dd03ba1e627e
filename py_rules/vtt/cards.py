"""Chat cards: one a maneuver, or one a step of a bout.

Every client can read chat, so a card shows an onlooker's view.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, TypedDict
from zlib import crc32

from py_rules.engine.story import Line
from py_rules.melee.open_play import Aim
from py_rules.play import outside, shapes, views
from py_rules.play.entries import Ruled
from py_rules.play.melee.history import Record
from py_rules.play.melee.moments import BEGIN
from py_rules.play.viewer import Viewer
from py_rules.vtt import actions
from py_rules.vtt.actions import Action
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.scenes import SceneMelee
from py_rules.vtt.tokens import Caller
from py_rules.vtt.world import Fight

EVERYONE, REFEREE = "everyone", "referee"
MANEUVERS_KEPT_CURRENT = 20
"""The card of an older maneuver that is over stays in chat as it was."""
_ONLOOKER = Caller(is_referee=False, tokens=[])


class ChatCard(TypedDict):
    """`audience` is `everyone`, `referee`, or a token whose owners it is whispered to."""

    key: str
    kind: Literal["story", "prompt", "offer"]
    title: str
    subtitle: str
    lines: list[shapes.Line]
    ending: str | None
    actions: list[Action]
    audience: str


class CardChange(TypedDict):
    """A null `card` removes it. The latest one moves to the foot of the chat."""

    fight: str
    key: str
    card: ChatCard | None
    is_new: bool
    is_latest: bool


def plain_lines(texts: Iterable[str]) -> list[shapes.Line]:
    return [{"text": each, "rule": "", "workings": [], "by_referee": False} for each in texts]


def title(bout: LinkedBout) -> str:
    first, second = (bout.setup.state.on_side(side)[0].name for side in "ab")
    return f"{first} and {second}"


def aim_title(melee: SceneMelee, aim: Aim) -> str:
    return " and ".join(melee.state.fighters[each].name for each in (aim.actor, aim.target) if each)


def of_bout(bout: LinkedBout, *, shows_npcs: bool) -> list[ChatCard]:
    replay, ending = bout.history.replay, bout.state.ending
    cards: list[ChatCard] = [
        {
            "key": str(at),
            "kind": "story",
            "title": title(bout),
            "subtitle": f"{bout.ruleset.activity}, round {at.round}",
            "lines": lines,
            "ending": None,
            "actions": [actions.showing("Open the bout", bout.name)],
            "audience": EVERYONE,
        }
        for at, lines in views.steps(bout.history, bout.seat(_ONLOOKER, shows_npcs=shows_npcs))
        # Rulings alone wait for the step that they belong to.
        if lines and (at < replay.at or ending or not all(line["by_referee"] for line in lines))
    ]
    if cards and ending:
        cards[-1]["ending"] = ending.words
    return cards


def of_maneuvers(melee: SceneMelee, *, shows_npcs: bool) -> list[ChatCard]:
    """Return the cards of the latest maneuvers, the one that was last played last."""
    history, aims = melee.history, dict[int, Aim]()
    told: defaultdict[int, list[Line]] = defaultdict(list)
    for record in history.records:
        # A ruling stands in no step, and what it tells is bookkeeping.
        if played := [entry for entry in record.entries if entry.at.part]:
            number, first = played[0].at.round, played[0]
            told[number] = [*told.pop(number, ()), *_own_lines(record)]
            if isinstance(first, Ruled) and first.ruling == BEGIN:
                aims[number] = Aim(first.values["fighter"], first.values.get("target"))
    for step in history.moment.steps:
        told[step.at.round] += step.progress.lines
        aims.setdefault(step.at.round, step.aim)
    current = {*list(told)[-MANEUVERS_KEPT_CURRENT:], *(e.at.round for e in history.moment.steps)}
    # Forget the cards that stay as they were, so that they are not taken for undone ones.
    frozen = {str(number) for number in told.keys() - current}
    melee.cards = {key: each for key, each in melee.cards.items() if key not in frozen}
    viewer = Viewer(melee.ruleset, melee.state, melee.seat(_ONLOOKER, shows_npcs=shows_npcs))
    return [
        {
            "key": str(number),
            "kind": "story",
            "title": aim_title(melee, aims[number]),
            "subtitle": "",
            "lines": shown,
            "ending": None,
            "actions": [actions.taking_back("Undo", melee.name, number, is_for_referee=True)],
            "audience": EVERYONE,
        }
        for number, lines in told.items()
        if number in current and number in aims
        if (shown := viewer.lines(each for each in lines if not each.by_referee))
    ]


def _own_lines(record: Record) -> Sequence[Line]:
    """Return what a call told, without the changes from outside that were added to it later."""
    copies = (e for e in record.entries if isinstance(e, Ruled) and outside.is_copy(e))
    # Each such change begins with one line of the referee's, but for an edit, which tells nothing.
    lines, added = record.passage.lines, sum(e.values.get("ruling") != "edit" for e in copies)
    starts = [index for index, line in enumerate(lines) if line.by_referee][-added:]
    return lines[: starts[0]] if added and starts else lines


def changes(fight: Fight, cards: Sequence[ChatCard]) -> list[CardChange]:
    """Return what must change in chat for it to hold these cards, and note that it has."""
    posted = fight.cards
    fight.cards = {card["key"]: crc32(json.dumps(card).encode()) for card in cards}
    latest = next((card for card in reversed(cards) if card["kind"] == "story"), None)
    gone: list[CardChange] = [
        {"fight": fight.name, "key": key, "card": None, "is_new": False, "is_latest": False}
        for key in posted
        if key not in fight.cards
    ]
    return gone + [
        {
            "fight": fight.name,
            "key": card["key"],
            "card": card,
            "is_new": card["key"] not in posted,
            "is_latest": card is latest or card["kind"] != "story",
        }
        for card in cards
        if posted.get(card["key"]) != fight.cards[card["key"]]
    ]


def skip_to_last_card(bout: LinkedBout) -> None:
    """Count the rest as posted, for a bout that was played out in one click."""
    keys = (card["key"] for card in of_bout(bout, shows_npcs=False))
    bout.cards |= dict.fromkeys([key for key in keys if key not in bout.cards][:-1], 0)
