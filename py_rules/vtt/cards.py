"""One chat card a step. Every client can read chat, so a card shows an onlooker's view."""

import json
from zlib import crc32

from py_rules.play import views
from py_rules.vtt.links import LinkedBout
from py_rules.vtt.tokens import Caller
from py_rules.vtt.writes import ChatCard, Write


def title(bout: LinkedBout) -> str:
    first, second = (bout.setup.state.on_side(side)[0].name for side in "ab")
    return f"{first} and {second}"


def _cards(bout: LinkedBout, *, shows_npcs: bool) -> dict[str, ChatCard]:
    seat = bout.seat(Caller(is_referee=False, tokens=[]), shows_npcs=shows_npcs)
    replay, ending = bout.history.replay, bout.state.ending
    cards: dict[str, ChatCard] = {
        str(at): {
            "bout": bout.name,
            "title": title(bout),
            "activity": bout.setup.ruleset.activity,
            "step": str(at),
            "round": at.round,
            "lines": lines,
            "ending": None,
        }
        for at, lines in views.steps(bout.history, seat)
        # Rulings alone wait for the step that they belong to.
        if lines and (at < replay.at or ending or not all(line["by_referee"] for line in lines))
    }
    if cards and ending:
        cards[next(reversed(cards))]["ending"] = ending.text
    return cards


def card_writes(bout: LinkedBout, *, shows_npcs: bool) -> list[Write]:
    cards, posted = _cards(bout, shows_npcs=shows_npcs), bout.cards
    bout.cards = {step: crc32(json.dumps(card).encode()) for step, card in cards.items()}
    latest = next(reversed(cards), None)
    writes: list[Write] = [
        {"kind": "no-card", "bout": bout.name, "step": step} for step in posted if step not in cards
    ]
    for step, card in cards.items():
        if posted.get(step) != bout.cards[step]:
            is_new, is_latest = step not in posted, step == latest
            writes.append({"kind": "card", "card": card, "is_new": is_new, "is_latest": is_latest})
    return writes


def skip_to_last_card(bout: LinkedBout) -> None:
    """Count the rest as posted, for a bout that was played out in one click."""
    unposted = [step for step in _cards(bout, shows_npcs=False) if step not in bout.cards]
    bout.cards |= dict.fromkeys(unposted[:-1], 0)
