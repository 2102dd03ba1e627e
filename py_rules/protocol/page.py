"""The page's own requests: its saved items, its roster and its files. They are private."""

# ruff: noqa: PLC0415 (only a bout's item is needed at every step, so the rest is loaded on use)

from base64 import b64decode
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, TypedDict

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Flag, Json, Record, Several, Text, Values, Whole
from py_rules.engine.limits import MOST_FIGHTERS
from py_rules.games.registry import RULESETS, house_rules
from py_rules.play.setup import OPTIONS, RULESET
from py_rules.protocol.catalogue import Ruleset, describe_ruleset
from py_rules.protocol.melees import MELEE, Melees, open_melee
from py_rules.protocol.ops import Ops
from py_rules.protocol.requests import BOUT, SAVED, TOURNAMENT, Bouts, Verbatim, open_bout
from py_rules.saves import roster
from py_rules.saves.items import DATES, Item, bout_item, melee_item

if TYPE_CHECKING:
    from py_rules.importing.search import Listing
    from py_rules.importing.shapes import FoundFighter, ImportPreview, SearchResult
    from py_rules.protocol import tournaments
    from py_rules.saves.documents import Backup
    from py_rules.saves.namesakes import Update

_NAME = Text("name", "name", 1000)
_TEXT, _BASE64, _LINK = (Verbatim(name, name) for name in ("text", "base64", "link"))
_TEXTS = Several("texts", "texts", SAVED, 100_000, required=True)
_NAMES = Several("names", "names", Verbatim("name", "name"), 1000, required=True)
_QUERY = Text("query", "Search", 200, default="")
_MOST = Whole("most", "most", 1, 2 * MOST_FIGHTERS, default=60)
_GAME = replace(RULESET, required=False)
_ROSTERS = replace(_TEXTS, required=False, default=())
_UPDATES = Flag("updates", "updates", default=False)
_OLD = Record("old", "old")

OPS: Ops["Handler"] = Ops()


class Exported(TypedDict):
    text: str


class FileContents(TypedDict):
    """The `items` of one of Tussle's own files, or else the `preview` of the fighters in it."""

    items: list[Item]
    preview: "ImportPreview | None"


class Handler:
    def __init__(
        self, bouts: Bouts, melees: Melees, tournament_handler: Callable[[], "tournaments.Handler"]
    ) -> None:
        self._bouts, self._tournament_handler = bouts, tournament_handler
        self._melees = melees
        self._roster: list[Json] = []
        self._listed: list[Listing] | None = None

    def answer(self, request: Values) -> object:
        return OPS.answer(self, request)

    @OPS.add("page-bout", BOUT)
    def _bout(self, request: Values) -> Item:
        return bout_item(*open_bout(self._bouts, BOUT.get(request)))

    @OPS.add("page-link", BOUT)
    def _link(self, request: Values) -> Exported:
        from py_rules.saves import links

        return {"text": links.pack(*open_bout(self._bouts, BOUT.get(request)))}

    @OPS.add("page-markdown", BOUT)
    def _markdown(self, request: Values) -> Exported:
        from py_rules.saves import markdown

        return {"text": markdown.story(*open_bout(self._bouts, BOUT.get(request)))}

    @OPS.add("page-melee", MELEE)
    def _melee(self, request: Values) -> Item:
        return melee_item(open_melee(self._melees, request))

    @OPS.add("page-melee-link", MELEE)
    def _melee_link(self, request: Values) -> Exported:
        from py_rules.saves import links

        return {"text": links.pack_melee(open_melee(self._melees, request))}

    @OPS.add("page-melee-markdown", MELEE)
    def _melee_markdown(self, request: Values) -> Exported:
        from py_rules.saves import markdown

        return {"text": markdown.melee_story(open_melee(self._melees, request))}

    @OPS.add("page-tournament", TOURNAMENT, BOUT)
    def _tournament(self, request: Values) -> Item:
        from py_rules.saves import documents

        history = self._tournament_handler().history(TOURNAMENT.get(request), BOUT.get(request))
        return documents.tournament_item(history.playing(None))

    @OPS.add("page-read", _NAME, _TEXT, _BASE64, _LINK)
    def _read(self, request: Values) -> FileContents:
        from py_rules.importing import read_fighters
        from py_rules.importing.decoding import decode
        from py_rules.saves import documents

        name, data = _NAME.find(request) or "", _given_data(request)
        try:
            text = decode(data)[0]
            if _LINK.find(request) is not None:
                return {"items": [documents.open_fight(text)], "preview": None}
            if documents.format_of(text):
                return {"items": documents.open_items(text), "preview": None}
        except TussleError as error:
            is_whole_file = error.field in {"file", "saved", "format", "version"}
            problem = error.problem if is_whole_file else f"{error.field}: {error.problem}"
            raise TussleError(error.field, problem, label=name or "The text") from None
        return {"items": [], "preview": read_fighters(data, name)}

    @OPS.add("page-house-rulesets")
    def _house_rulesets(self, _request: Values) -> list[Ruleset]:
        return list(map(describe_ruleset, house_rules().rulesets.values()))

    @OPS.add("page-backup", _TEXTS, DATES)
    def _backup(self, request: Values) -> "Backup":
        from py_rules.saves import documents

        return documents.backup(_TEXTS.get(request), DATES.find(request))

    @OPS.add("page-roster-open", replace(SAVED, required=False))
    def _open_roster(self, request: Values) -> None:
        text = SAVED.find(request)
        self._roster, self._listed = [] if text is None else roster.load(text), None

    @OPS.add("page-roster-updates", _OLD, roster.FIGHTERS, _ROSTERS)
    def _roster_updates(self, request: Values) -> "list[Update]":
        from py_rules.saves import namesakes

        saved = [sheet for text in _ROSTERS.get(request) for sheet in roster.load(text)]
        newcomers = [*roster.checked_sheets(request), *saved]
        return namesakes.updates(self._roster, newcomers, _OLD.find(request))

    @OPS.add("page-roster-change", _OLD, roster.FIGHTERS, _UPDATES)
    def _change_roster(self, request: Values) -> Item:
        return self._add_to_roster(roster.checked_sheets(request), request)

    @OPS.add("page-roster-merge", SAVED, _UPDATES)
    def _merge_roster(self, request: Values) -> Item:
        return self._add_to_roster(roster.load(SAVED.get(request)), request)

    def _add_to_roster(self, newcomers: list[Json], request: Values) -> Item:
        sheets, old = self._roster, _OLD.find(request)
        if _UPDATES.get(request):
            from py_rules.saves import namesakes

            sheets, newcomers = namesakes.updated(sheets, newcomers, old)
        # The one to replace is named by its sheet, since another tab may have moved it.
        at = sheets.index(old) if old in sheets else len(sheets)
        sheets = roster.merged(sheets[:at], (*newcomers, *sheets[at + 1 :]))
        item = roster.roster_item(sheets)  # This refuses a roster that is too large to save.
        self._roster, self._listed = sheets, None
        return item

    def _listings(self) -> "list[Listing]":
        from py_rules.importing.search import list_roster

        if self._listed is None:
            self._listed = list_roster(self._roster)
        return self._listed

    @OPS.add("page-roster-search", _QUERY, _MOST, _GAME, OPTIONS)
    def _search(self, request: Values) -> "SearchResult":
        from py_rules.importing.search import search_fighters

        query = _QUERY.get(request)
        ruleset = _GAME.find(request)
        books = []
        if query and ruleset:
            from py_rules.bestiary import monsters

            books = monsters(ruleset, OPTIONS.get(request))
        game = RULESETS[ruleset] if ruleset else None
        return search_fighters(query, self._listings(), books, _MOST.get(request), game)

    @OPS.add("page-roster-offers", _NAMES, RULESET, OPTIONS)
    def _offers(self, request: Values) -> "list[FoundFighter | None]":
        from py_rules.bestiary import monsters
        from py_rules.importing.search import offers

        ruleset = RULESET.get(request)
        books = monsters(ruleset, OPTIONS.get(request))
        return offers(_NAMES.get(request), self._listings(), books, RULESETS[ruleset])

    @OPS.add("page-roster-csv")
    def _roster_csv(self, _request: Values) -> Exported:
        from py_rules.importing import write_roster

        return {"text": write_roster(self._roster)}


def _given_data(request: Values) -> bytes | str:
    from py_rules.saves import links

    if (link := _LINK.find(request)) is not None:
        return links.unpack(link)
    if (encoded := _BASE64.find(request)) is None:
        return _TEXT.find(request) or ""
    try:
        return b64decode(encoded, validate=True)
    except ValueError:
        raise _BASE64.error("is not base64") from None
