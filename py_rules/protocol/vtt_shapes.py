"""The JSON shapes of the `world-` requests and their replies."""

from typing import Annotated, NotRequired, TypeAlias, TypedDict

from py_rules.engine.fields import Json, Values
from py_rules.vtt.attempts import HeldWeapon
from py_rules.vtt.cards import CardChange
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
    """A world's grappling ruleset, the options of each ruleset, and its sets of table rules."""

    grapple: str
    options: dict[str, Json]
    table_rules: NotRequired[list[Json]]
    contests: NotRequired[dict[str, str]]
    """For `disarm` and `arm-wrestle`, a house rule's ruleset to play instead of the usual one."""


class UnplayableRecord(TypedDict):
    """A stored fight whose house rule is not loaded, or has changed."""

    record: str
    file: str
    hash: str
    is_changed: bool
    problem: str
    story: list[str]


class OpenedWorld(TypedDict):
    """`unopened` says why each damaged record could not be opened."""

    unopened: list[str]
    needing_rules: list[UnplayableRecord]
    links: Links
    defaults: WorldRules
    paths: Paths


class ViewRequest(TypedDict):
    """`bout` names a bout or a melee."""

    bout: str
    caller: _Caller
    shows_npcs: bool


class UserRequest(TypedDict):
    """`request` is as the user sent it. The rest is the host's own word, as `Asking` describes."""

    request: object
    user: str
    caller: _Caller
    shows_npcs: bool
    rules: Json
    read: dict[str, _EnteringToken | None]
    acting: list[str]


class Answered(TypedDict):
    """If any tokens are `unread`, nothing has happened: read them, and ask again."""

    unread: list[str]
    result: object
    links: Links


class Done(TypedDict):
    """What an order has led to.

    NPCs' dice may now be due in `groups`. If there are `weapons`, nothing has happened, and the
    order must be repeated to name one. `pick` is a token and its target, to open the picker for.
    """

    fight: str | None
    is_bout: bool
    groups: list[str]
    weapons: list[HeldWeapon]
    pick: tuple[str, str] | None


class UserOddsRequest(ViewRequest):
    """`request` is as a player sent it."""

    user: str
    request: object


class TurnRequest(TypedDict):
    """`order` has the combat's tokens. `token` is null once the combat is over."""

    order: list[str]
    token: str | None
    round: int
    is_next: bool
    is_new_round: bool


class ReconcileRequest(TypedDict):
    snapshots: dict[str, _Snapshot]
    moves_tokens: bool
    shows_npcs: bool
    is_last: bool


class FightRecord(TypedDict):
    """The first `log_length` characters of `record` are the log, which mostly only grows."""

    record: str
    log_length: int
    secret: str | None


class Reconciled(TypedDict):
    """`records` has the fights that changed, with a null for one that is put away.

    A fight's number in `editions` changes whenever its history does.
    """

    writes: list[Write]
    cards: list[CardChange]
    is_settled: bool
    records: dict[str, FightRecord | None]
    links: Links
    editions: dict[str, int]
