"""What requests about bouts and about tournaments have in common."""

from typing import TypeAlias

from py_rules.bout.history import History
from py_rules.bout.setup import Setup
from py_rules.engine.fields import Field, Text
from py_rules.engine.prose import quoted

Bouts: TypeAlias = dict[str, tuple[Setup, History]]


class _Verbatim(Field[str]):
    def parse(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise ValueError(f"must be text, not {quoted(raw)}")  # noqa: TRY004
        return raw


BOUT = Text("bout", "bout", required=True)
SAVED = _Verbatim("saved", "saved", required=True)
