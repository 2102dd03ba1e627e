"""The JSON shapes of the `world-` requests and their replies."""

from typing import Annotated, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import Json, Values
from py_rules.play.shapes import View
from py_rules.vtt.launch import HeldWeapon
from py_rules.vtt.paths import Paths
from py_rules.vtt.tokens import Caller, EnteringToken, Snapshot
from py_rules.vtt.writes import Write

# Each of these holds the fields of a dataclass, which is made from it.
_Caller: TypeAlias = Annotated[Json, Caller]
_EnteringToken: TypeAlias = Annotated[Json, EnteringToken]
_Snapshot: TypeAlias = Annotated[Json, Snapshot]

Links: TypeAlias = dict[str, str]
"""Actor UUIDs, by token UUID."""


class PathsRequest(TypedDict):
    system: str


class OpenRequest(TypedDict):
    system: str
    system_settings: NotRequired[Values]
    records: dict[str, str]
    secrets: dict[str, str]


class WorldRules(TypedDict):
    """A world's grappling ruleset, and the options of each ruleset."""

    grapple: str
    options: dict[str, Json]


class OpenedWorld(TypedDict):
    """`unopened` says why each damaged record could not be opened."""

    unopened: list[str]
    links: Links
    defaults: WorldRules
    paths: Paths


class BoutRequest(TypedDict):
    bout: str
    caller: _Caller
    shows_npcs: bool


class LaunchRequest(BoutRequest):
    activity: str
    attackers: list[_EnteringToken]
    targets: list[_EnteringToken]
    settings: Json
    weapon: str | None
    allow: bool
    round: int | None


class Launched(TypedDict):
    """If there are `weapons`, no bout has begun, and the request must be repeated to name one."""

    bout: str | None
    weapons: list[HeldWeapon]
    links: Links


class MoveRequest(BoutRequest):
    """`move` is as a player sent it. A roll that `follows` another is undone together with it."""

    move: object
    follows: bool


class UserOddsRequest(BoutRequest):
    """`request` is as a player sent it."""

    user: str
    request: object


class TurnRequest(TypedDict):
    order: list[str]
    token: str
    round: int
    is_next: bool


class ReconcileRequest(TypedDict):
    snapshots: dict[str, _Snapshot]
    moves_tokens: bool
    shows_npcs: bool
    is_last: bool


class BoutRecord(TypedDict):
    record: str
    secret: str | None


class Reconciled(TypedDict):
    """`records` has the bouts that changed, with a null for one that is put away.

    A bout's number in `editions` changes whenever its history does.
    """

    writes: list[Write]
    is_settled: bool
    records: dict[str, BoutRecord | None]
    links: Links
    editions: dict[str, int]


class WorldView(TypedDict):
    """A bout as one user may see it.

    `own` has fighter ids by token: a player's own, or for a referee those that no player owns.
    """

    title: str
    view: View
    tokens: list[str]
    own: dict[str, str]
    notes: list[str]
    can_resolve: bool
