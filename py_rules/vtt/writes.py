"""The changes that a host is asked to make to its tokens, actors and chat."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import Values
from py_rules.play.shapes import Line


class ValuesWrite(TypedDict):
    """Set values on an actor, by path. `damage` has the arguments for the system's own method."""

    kind: Literal["values"]
    token: str
    values: Values
    damage: NotRequired[list[int]]


class ConditionWrite(TypedDict):
    kind: Literal["mark"]
    token: str
    mark: str
    on: bool


class ItemWrite(TypedDict):
    kind: Literal["item"]
    token: str
    item: str
    values: Values


class MoveWrite(TypedDict):
    kind: Literal["move"]
    token: str
    x: int
    y: int


class EditsWrite(TypedDict):
    """Change the edits of its sheet that an actor remembers. A null forgets one."""

    kind: Literal["edits"]
    token: str
    changes: Values


class ChatCard(TypedDict):
    bout: str
    title: str
    activity: str
    step: str
    round: int
    lines: list[Line]
    ending: str | None


class CardWrite(TypedDict):
    kind: Literal["card"]
    card: ChatCard
    is_new: bool
    is_latest: bool


class CardRemoval(TypedDict):
    kind: Literal["no-card"]
    bout: str
    step: str


Write: TypeAlias = (
    ValuesWrite | ConditionWrite | ItemWrite | MoveWrite | EditsWrite | CardWrite | CardRemoval
)
