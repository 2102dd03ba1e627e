"""The JSON shapes that `views` builds."""

from typing import NotRequired, TypedDict

from py_rules.play.table_rules import TableRulesView


class MatchPlace(TypedDict):
    name: str | None
    note: str
    wins: int | None
    has_won: bool


class Match(TypedDict):
    id: str
    places: list[MatchPlace]
    is_due: bool
    is_over: bool
    has_result: bool
    note: str


class StageRound(TypedDict):
    title: str
    matches: list[Match]


class Stage(TypedDict):
    title: str
    rounds: list[StageRound]


class Standing(TypedDict):
    place: int
    name: str
    figures: tuple[int, ...]


class StandingsTable(TypedDict):
    columns: tuple[str, ...]
    rows: list[Standing]


class PlayedBout(TypedDict):
    id: str
    title: str
    note: str


class TournamentView(TypedDict):
    """`page` and `pages` count a league's rounds, and are null in any other format."""

    ruleset: str
    title: str
    outcome: str | None
    played: int
    due: int
    under_way: list[str]
    by_hand: list[PlayedBout]
    note: str
    can_undo: bool
    can_redo: bool
    page: int | None
    pages: int | None
    stages: list[Stage]
    standings: StandingsTable
    table_rules: NotRequired[TableRulesView]


class Score(TypedDict):
    text: str
    is_decided: bool
