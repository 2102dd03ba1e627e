"""What several kinds of request have in common."""

from typing import TypeAlias

from py_rules.engine.fields import Field, Record, Select, Text, plain_choices
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES
from py_rules.play.history import History
from py_rules.play.setup import Setup

Bouts: TypeAlias = dict[str, tuple[Setup, History]]


class Verbatim(Field[str]):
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


def open_bout(bouts: Bouts, name: str) -> tuple[Setup, History]:
    if name not in bouts:
        raise BOUT.error(f"no bout named {quoted(name)} is open")
    return bouts[name]
