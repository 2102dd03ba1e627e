"""The JSON shapes that `views` builds. The web side's types are generated from them."""

from typing import Annotated, Literal, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import FormField, Json, Values
from py_rules.engine.state import SIDES, Source
from py_rules.play.table_rules import TableRulesView

SideId: TypeAlias = Annotated[str, SIDES]


class Stat(TypedDict):
    field: str
    value: object
    source: Annotated[str, tuple(Source)]
    why: str
    brief: str


class Term(TypedDict):
    value: int
    label: str
    rule: str


class Breakdown(TypedDict):
    """A sum and its dice. `total` is null if this seat may not see every term."""

    label: str
    dice: str
    faces: list[int]
    question: str
    terms: list[Term]
    total: int | None
    note: str


class Line(TypedDict):
    text: str
    rule: str
    workings: list[Breakdown]
    by_referee: bool


class Chapter(TypedDict):
    """One round of the story. `round` is null for what is told after the end."""

    round: int | None
    title: str
    lines: list[Line]


class Shortcut(TypedDict):
    label: str
    ruling: str
    values: Values
    pressed: bool | None


class HitPoints(TypedDict):
    now: int
    full: int


class Numbers(TypedDict):
    hit_points: HitPoints | None
    stats: list[Stat]
    notes: list[str]
    sheet: Values


class Fighter(TypedDict):
    """`numbers` is null if this seat may not know them."""

    id: str
    name: str
    side: str
    active: bool
    badges: list[str]
    numbers: Numbers | None
    shortcuts: list[Shortcut]


class Side(TypedDict):
    id: SideId
    fighters: list[Fighter]
    standing: Breakdown | None


class Refusal(TypedDict):
    reason: str
    rule: str


class Option(TypedDict):
    id: str
    target: str | None
    label: str
    effect: str
    rule: str
    refusal: Refusal | None


class Asked(TypedDict):
    """What every question has. `fighter` is null if it is for the referee."""

    id: str
    fighter: str | None
    prompt: str


class WaitingQuestion(Asked):
    """A question that another seat must answer."""

    kind: Literal["waiting"]


class ChoiceQuestion(Asked):
    """In a compact view `options` is empty, and `pooled` has runs of them, each on one target."""

    kind: Literal["choice"]
    options: list[Option]
    pooled: NotRequired[list[tuple[str | None, list[int]]]]
    fields: list[FormField]


class DiceQuestion(Asked):
    kind: Literal["dice"]
    count: int
    sides: int
    bonus: int | None
    note: str
    is_secret: bool
    against: Breakdown | None


Question: TypeAlias = ChoiceQuestion | DiceQuestion | WaitingQuestion


class Asking(TypedDict):
    """The open questions of a view. Only a compact one has `option_pool`."""

    questions: list[Question]
    option_pool: NotRequired[list[Option]]


class SealedChoice(TypedDict):
    fighter: str | None
    chose: str | None


class Ending(TypedDict):
    kind: str
    text: str
    winner: SideId | None
    result: NotRequired[str]


class RulingForm(TypedDict):
    id: str
    label: str
    fields: list[FormField]


class KeptDice(TypedDict):
    dice: str
    faces: list[int]


class Tools(TypedDict):
    """What the referee has, in a bout or a melee."""

    rulings: list[RulingForm]
    can_undo: bool
    can_keep_dice: bool
    can_redo: bool
    dropped: int
    kept_dice: list[KeptDice]


class RefereeTools(Tools):
    """`arrivals` gives the first round that can be amended for each fighter who joined later."""

    amendment: RulingForm
    arrivals: dict[str, int]
    kept_rulings: int
    routine: list[str]


class Ledger(TypedDict):
    """A bout's side bets. `form` is null if this seat cannot take one now."""

    form: RulingForm | None
    placed: list[str]
    owed: list[str]


class RulesInUse(TypedDict):
    ruleset: str
    options: Values
    table_rules: NotRequired[TableRulesView]


class View(RulesInUse, Asking):
    """A bout as one seat may see it."""

    round: int
    ending: Ending | None
    caption: str
    picture: Json
    sides: tuple[Side, Side]
    sealed: list[SealedChoice]
    shortcuts: list[Shortcut]
    story: list[Chapter]
    earlier_rounds: int
    bets: Ledger | None
    referee: RefereeTools | None
