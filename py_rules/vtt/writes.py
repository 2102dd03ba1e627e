"""The changes that a host is asked to make to its tokens and actors."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import Values


class _TokenWrite(TypedDict):
    token: str
    id: str


class ValuesWrite(_TokenWrite):
    """Set values on an actor by path, in one update, unless `expects` no longer holds."""

    kind: Literal["values"]
    values: Values
    expects: NotRequired[Values]


class TypedDamage(TypedDict):
    value: int
    type: str
    is_magic: bool


class AssessWrite(_TokenWrite):
    """Ask the system what the actor's resistances leave of each blow. It changes nothing."""

    kind: Literal["assess"]
    damage: list[TypedDamage]


class ConditionWrite(_TokenWrite):
    """Taking a condition off also deletes the effects from these `origins`, or with null, any."""

    kind: Literal["mark"]
    mark: str
    on: bool
    origins: list[str] | None


class ItemWrite(_TokenWrite):
    kind: Literal["item"]
    item: str
    values: Values


class MoveWrite(_TokenWrite):
    kind: Literal["move"]
    x: int
    y: int


class EditsWrite(_TokenWrite):
    """Change the edits of its sheet that an actor remembers. A null forgets one."""

    kind: Literal["edits"]
    changes: Values


Write: TypeAlias = ValuesWrite | AssessWrite | ConditionWrite | ItemWrite | MoveWrite | EditsWrite
