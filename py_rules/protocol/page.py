"""The page's own requests: its saved items, its roster and its files. They are private."""

# ruff: noqa: PLC0415 (only a bout's item is needed at every step, so the rest is loaded on use)

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json, Record, Several, Text, Values, Whole
from py_rules.engine.limits import MOST_FIGHTERS
from py_rules.protocol.requests import BOUT, SAVED, TOURNAMENT, Bouts, Verbatim, open_bout
from py_rules.saves import roster
from py_rules.saves.items import bout_item

if TYPE_CHECKING:
    from py_rules.protocol import tournaments

_NAME = Text("name", "name", 1000)
_TEXT, _BASE64, _LINK = (Verbatim(name, name) for name in ("text", "base64", "link"))
_TEXTS = Several("texts", "texts", SAVED, 100_000, required=True)
_QUERY = Text("query", "Search", 200, default="")
_MOST = Whole("most", "most", 1, 2 * MOST_FIGHTERS, default=60)
_OLD = Record("old", "old")


class Handler:
    FIELDS: ClassVar[dict[str, tuple[Field[Any], ...]]] = {
        "page-bout": (BOUT,),
        "page-link": (BOUT,),
        "page-markdown": (BOUT,),
        "page-tournament": (TOURNAMENT, BOUT),
        "page-read": (_NAME, _TEXT, _BASE64, _LINK),
        "page-backup": (_TEXTS,),
        "page-roster-open": (replace(SAVED, required=False),),
        "page-roster-change": (_OLD, roster.FIGHTERS),
        "page-roster-merge": (SAVED,),
        "page-roster-search": (_QUERY, _MOST),
        "page-roster-csv": (),
    }

    def __init__(
        self, bouts: Bouts, tournament_handler: Callable[[], "tournaments.Handler"]
    ) -> None:
        self._bouts, self._tournament_handler = bouts, tournament_handler
        self._roster: list[Json] = []

    def answer(self, op: str, request: Values) -> Json:
        if op == "page-bout":
            return vars(bout_item(*open_bout(self._bouts, BOUT.get(request))))
        if op.startswith("page-roster-"):
            return self._on_roster(op.removeprefix("page-roster-"), request)
        from py_rules.saves import documents, links, markdown

        if op == "page-tournament":
            handler = self._tournament_handler()
            tournament = handler.pausing(handler.current(request), BOUT.get(request))
            return vars(documents.tournament_item(tournament))
        if op == "page-read":
            return _read(request)
        if op == "page-backup":
            return documents.backup(_TEXTS.get(request))
        write = links.pack if op == "page-link" else markdown.story
        return {"text": write(*open_bout(self._bouts, BOUT.get(request)))}

    def _on_roster(self, op: str, request: Values) -> Json:
        from py_rules.importing import search_fighters, write_roster

        if op == "search":
            return search_fighters(_QUERY.get(request), self._roster, _MOST.get(request))
        if op == "csv":
            return {"text": write_roster(self._roster)}
        if op == "open":
            text = SAVED.find(request)
            self._roster = [] if text is None else roster.load(text)
            return {}
        if op == "merge":
            sheets = roster.merged(self._roster, roster.load(SAVED.get(request)))
        else:
            # The one to replace is named by its sheet, since another tab may have moved it.
            old = _OLD.find(request)
            at = self._roster.index(old) if old in self._roster else len(self._roster)
            changed = (*roster.checked_sheets(request), *self._roster[at + 1 :])
            sheets = roster.merged(self._roster[:at], changed)
        item = roster.roster_item(sheets)
        self._roster = sheets
        return vars(item)


def _read(request: Values) -> Json:
    """A saved file's `items`, or else the `preview` of the fighters in it."""
    from py_rules.importing import read_fighters
    from py_rules.importing.decoding import decode
    from py_rules.saves import documents, links

    name = _NAME.find(request) or ""
    if (link := _LINK.find(request)) is not None:
        data: bytes | str = links.unpack(link)
    elif (encoded := _BASE64.find(request)) is not None:
        try:
            data = b64decode(encoded, validate=True)
        except ValueError:
            raise _BASE64.error("is not base64") from None
    else:
        data = _TEXT.find(request) or ""
    try:
        text = decode(data)[0]
        if link is not None:
            return {"items": [vars(documents.open_bout(text))], "preview": None}
        if documents.format_of(text):
            return {"items": [vars(item) for item in documents.open_items(text)], "preview": None}
    except TussleError as error:
        where = "" if error.field in {"file", "saved", "format", "version"} else f"{error.field}: "
        raise TussleError(error.field, where + error.problem, label=name or "The text") from None
    return {"items": [], "preview": read_fighters(data, name)}
