"""What several kinds of request have in common."""

from typing import TypeAlias, TypedDict

from py_rules.engine.fields import Field, Flag, Record, Select, Several, Text, Values, plain_choices
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.melee.procedure import AnyState
from py_rules.play import commands
from py_rules.play.history import History
from py_rules.play.seats import Seat
from py_rules.play.setup import MOST_FIGHTERS, Setup

Bouts: TypeAlias = dict[str, tuple[Setup, History]]


class Saved(TypedDict):
    saved: str


class Verbatim(Field[str]):
    """Text of any length, with its spacing kept."""

    def parse(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise ValueError(f"must be text, not {quoted(raw)}")  # noqa: TRY004
        return raw


BOUT = Text("bout", "bout", required=True)
SAVED = Verbatim("saved", "saved", required=True)
TOURNAMENT = Text("tournament", "tournament", required=True)
QUESTION = Text("question", "question", required=True)
VALUES = Record("values", "values", default={})
SIDE = Select("side", "side", plain_choices(*SIDES))
COMPACT = Flag("compact", "compact", default=False)
SEAT = Several("seat", "seat", Text("fighter", "fighter"), MOST_FIGHTERS)


def open_bout(bouts: Bouts, name: str) -> tuple[Setup, History]:
    if name not in bouts:
        raise BOUT.error(f"no bout named {quoted(name)} is open")
    return bouts[name]


def read_seat(state: AnyState, request: Values) -> Seat:
    """Return the seat that a request names, or the referee's if it names none."""
    plays = SEAT.find(request)
    if plays is None and SEAT.name in request:
        # A host that has lost a player's seat must not get the referee's by accident.
        raise SEAT.error("must be a list of fighters; leave it out for the referee")
    ids = None if plays is None else [commands.fighter_id(state, each, "seat") for each in plays]
    return Seat.of(state, ids)
