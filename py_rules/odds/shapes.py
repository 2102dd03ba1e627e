"""The JSON shapes of the odds. An exact figure is a fraction as text, such as `3/8`."""

from typing import Generic, Literal, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import Values
from py_rules.odds.work import T
from py_rules.play.shapes import SideId


class Slice(TypedDict, Generic[T]):
    """How far a job has come. `result` is null until it is done.

    A simulation also sends `so_far`, whenever it has a sharper figure than the last one.
    """

    progress: float
    result: T | None
    so_far: NotRequired[T]


class ExactRange(TypedDict):
    low: str
    high: str
    text: str


class DamageRange(ExactRange):
    brief: str


class OddsAgainstReply(TypedDict):
    reply: str
    chance: str
    chance_text: str
    damage: str
    damage_text: str


class OptionOdds(TypedDict):
    id: str
    target: str | None
    chance: ExactRange
    damage: DamageRange | None
    table: NotRequired[list[OddsAgainstReply]]


class ButtonOdds(TypedDict):
    question: str
    options: list[OptionOdds]
    notes: list[str]


class AdvisedAction(TypedDict):
    """`share` is how often to choose it, and `chance` is the goal's chance after it."""

    id: str
    target: str | None
    label: str
    share: float
    chance: float
    chance_text: str


Method: TypeAlias = Literal["hidden", "settled", "solved", "simulated"]


class Advice(TypedDict):
    method: Method
    chance: float | None
    error: float | None
    text: str
    best: str
    actions: list[AdvisedAction]
    notes: list[str]


class PlayedAnswer(TypedDict):
    question: str
    option: str
    target: str | None
    values: Values


class PlayedAnswers(TypedDict):
    answers: list[PlayedAnswer]


class Bet(TypedDict):
    name: str
    chance: float
    text: str
    odds: str


class SideBet(Bet):
    side: SideId


class Bets(TypedDict):
    sides: list[SideBet]
    notes: list[str]


class AttemptChance(TypedDict):
    chance: float | None
    text: str


class EntrantBet(Bet):
    error: float


class Forecast(TypedDict):
    runs: int
    rows: list[EntrantBet]
    notes: list[str]
