"""The JSON shapes that a melee's view has besides those of a bout's."""

from typing import TypedDict

from py_rules.engine.fields import FormField, Values
from py_rules.play import shapes


class MeleeSide(TypedDict):
    id: str
    fighters: list[shapes.Fighter]


class HoldView(TypedDict):
    """`riders` are the labels of the conditions that end with it, such as Pinned."""

    holder: str
    target: str
    limb: str
    kind: str
    text: str
    riders: list[str]
    shortcuts: list[shapes.Shortcut]


class GrappleView(TypedDict):
    fighters: list[str]
    holds: list[HoldView]
    shortcuts: list[shapes.Shortcut]


class StepView(TypedDict):
    """An open step. `questions` are ids among the view's, and `lines` what it has told so far."""

    id: str
    actor: str
    target: str | None
    fighters: list[str]
    questions: list[str]
    sealed: list[shapes.SealedChoice]
    lines: list[shapes.Line]


class ReminderView(TypedDict):
    fighter: str
    text: str
    rule: str
    target: str | None
    shortcuts: list[shapes.Shortcut]


class MeleeView(TypedDict):
    """A melee as one seat may see it. `turn` is whose turn the table has said it is."""

    ruleset: str
    options: Values
    round: int
    turn: str | None
    sides: list[MeleeSide]
    grapples: list[GrappleView]
    steps: list[StepView]
    questions: list[shapes.Question]
    sealed: list[shapes.SealedChoice]
    reminders: list[ReminderView]
    story: list[shapes.Chapter]
    earlier_steps: int
    referee: shapes.Tools | None


class MenuView(TypedDict):
    """`target` is whom to name in `melee-attempt`, for an option that has no target of its own."""

    target: str | None
    prompt: str
    options: list[shapes.Option]
    fields: list[FormField]


class Menus(TypedDict):
    """`limbs` are the fighter's natural attacks that take hold, for `record-hold`."""

    menus: list[MenuView]
    limbs: list[str]
