"""The JSON shapes that a melee's view has besides those of a bout's."""

from typing import TypedDict

from py_rules.engine.fields import FormField
from py_rules.play import shapes


class MeleeSide(TypedDict):
    """`label` is a letter or two, which tells sides apart without colour."""

    id: str
    label: str
    fighters: list[shapes.Fighter]


class HoldView(TypedDict):
    """`riders` are the labels of the conditions that end with it, such as Pinned.

    `holder_riders` are those of them that the holder bears. `implies` are the badges that would
    only repeat what a drawing of the hold shows.
    """

    holder: str
    target: str
    limb: str
    kind: str
    verb: str
    text: str
    riders: list[str]
    holder_riders: list[str]
    implies: list[str]
    shortcuts: list[shapes.Shortcut]


class GrappleView(TypedDict):
    """`undo_by` is whom to name in `melee-undo`, to take back this grapple's last step."""

    title: str
    fighters: list[str]
    holds: list[HoldView]
    shortcuts: list[shapes.Shortcut]
    undo_by: str | None


class StepView(TypedDict):
    """An open step. `questions` are ids among the view's, and `lines` what it has told so far."""

    id: str
    actor: str
    target: str | None
    grapple: int | None
    fighters: list[str]
    questions: list[str]
    sealed: list[shapes.SealedChoice]
    lines: list[shapes.Line]
    routine: list[str]
    """For the referee, the routine answer that `melee-reopen` would ask for again."""


class ReminderView(TypedDict):
    """`maneuver` settles it, in a `melee-attempt` by `fighter` on `target`.

    `again` is the maneuver that the fighter chose last time, if that choice is a routine one.
    """

    fighter: str
    text: str
    rule: str
    target: str | None
    maneuver: str | None
    again: str | None
    grapple: int | None
    shortcuts: list[shapes.Shortcut]


class LastCall(TypedDict):
    """What the last call settled, and the step that it left open."""

    lines: list[shapes.Line]
    step: str | None


class MeleeChapter(shapes.Chapter):
    """`lengths` says how many of the round's lines each of its steps told."""

    lengths: list[int]


class MeleeView(shapes.RulesInUse, shapes.Asking):
    """A melee as one seat may see it. `turn` is whose turn the table has said it is.

    `gone` has a shortcut for each fighter who has left, which brings them back.
    """

    round: int
    turn: str | None
    sides: list[MeleeSide]
    gone: list[shapes.Shortcut]
    grapples: list[GrappleView]
    obvious_targets: dict[str, str]
    steps: list[StepView]
    sealed: list[shapes.SealedChoice]
    reminders: list[ReminderView]
    last_call: LastCall
    story: list[MeleeChapter]
    earlier_steps: int
    referee: shapes.Tools | None


class MenuView(TypedDict):
    """`target` is whom to name in `melee-attempt`, for an option that has no target of its own.

    `title` tells apart the menus of a creature that can act both in a grapple and outside it.
    """

    title: str
    target: str | None
    prompt: str
    options: list[shapes.Option]
    fields: list[FormField]


class Menus(TypedDict):
    """`limbs` are the fighter's natural attacks that take hold, for `record-hold`.

    `shortcuts` record a hold on the target. `note` says why there is no menu, if there is none.
    """

    menus: list[MenuView]
    limbs: list[str]
    shortcuts: list[shapes.Shortcut]
    note: str
