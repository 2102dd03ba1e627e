"""A saved item: its text, with a title and a line to know it by."""

from dataclasses import dataclass
from typing import Literal

from py_rules.engine.fields import Field, Whole
from py_rules.engine.prose import listed, plural, quoted
from py_rules.engine.state import SIDES
from py_rules.play.history import History
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.setup import Setup
from py_rules.saves import bout_file, melee_file

_NAMES_SHOWN = 2


@dataclass(frozen=True)
class Item:
    kind: Literal["bout", "melee", "tournament", "roster", "setup", "table-rules"]
    title: str
    detail: str
    text: str
    place: str | None = None
    """Its id in the browser's store, if there can be only one of it."""
    saved_at: int | None = None
    """When it was last changed, in milliseconds since 1970, if its file says so."""


LAST_DATE = 8_640_000_000_000_000
"""The last date that a browser can show."""


class _Dates(Field[list[int | None]]):
    def parse(self, raw: object) -> list[int | None]:
        if not isinstance(raw, list):
            raise ValueError(f"must be a list, not {quoted(raw)}")  # noqa: TRY004
        date = Whole(self.name, self.label, 1, LAST_DATE)
        return [None if each is None else date.parse(each) for each in raw]


DATES = _Dates("saved_at", "saved_at")


def bout_title(setup: Setup) -> str:
    sides = ([str(sheet["name"]) for sheet in setup.sheets(side)] for side in SIDES)
    return " against ".join(map(_in_brief, sides))


def melee_title(history: MeleeHistory) -> str:
    names = [fighter.name for fighter in history.state.fighters.values()]
    return f"Melee of {_in_brief(names)}" if names else "An empty melee"


def _in_brief(names: list[str]) -> str:
    return listed(names if len(names) <= _NAMES_SHOWN else [names[0], f"{len(names) - 1} others"])


def melee_item(history: MeleeHistory) -> Item:
    state = history.state
    detail = f"{history.ruleset.title}. {plural(len(state.position.holds), 'hold')}."
    return Item("melee", melee_title(history), detail, melee_file.dump(history))


def bout_item(setup: Setup, history: History) -> Item:
    state = history.replay.state
    progress = state.ending.words if state.ending else f"Round {state.round}."
    detail = f"{setup.ruleset.title}. {progress}"
    return Item("bout", bout_title(setup), detail, bout_file.dump(setup, history))
