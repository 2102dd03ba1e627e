"""The saved form of a bout. `docs/formats.md` describes it."""

import json

from py_rules.engine.errors import ReplayError, TussleError, inside
from py_rules.engine.fields import Record, Rows, Several, Text, Values, Whole, as_object, check
from py_rules.engine.limits import MOST_BYTES, MOST_ENTRIES, check_nesting, check_size
from py_rules.engine.state import SIDES
from py_rules.games import corrections
from py_rules.play.entries import Log, compact, entry_from_json, log_text
from py_rules.play.history import Edit, History
from py_rules.play.replay import MisfitError, Replay
from py_rules.play.setup import OPTIONS, RULESET, Setup

FORMAT = "tussle-bout"
VERSION = 1

_MANY = 1_000_000
_VERSION = Whole("version", "version", 1, _MANY, required=True)
HEADER = (Text("format", "format"), _VERSION)
_REVISION = Whole("revision", "revision", 1, _MANY, required=True)
_FIGHTERS = Record("fighters", "fighters", tuple(Rows(side, side) for side in SIDES), required=True)
_LOG = Rows("log", "log", most=MOST_ENTRIES, required=True)
_KEPT, _TAIL = (Rows(name, name, most=MOST_ENTRIES, default=[]) for name in ("kept", "tail"))
_UNDO, _REDO = (Rows(name, name, most=_MANY, default=[]) for name in ("undo", "redo"))
_KEEP = Whole("keep", "keep", 0, _MANY, required=True)
_STORY = Several("story", "story", Text("line", "line", 10_000), _MANY, default=[])
_FIELDS = (
    *(*HEADER, RULESET, _REVISION, OPTIONS, _FIGHTERS),
    *(_LOG, _KEPT, _UNDO, _REDO, _STORY),
)


def parse_json(text: object, name: str) -> Values:
    if not isinstance(text, str | bytes):
        raise TussleError(name, "must be JSON text")
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        check_nesting(text, name)
        return as_object(json.loads(text.removeprefix("\ufeff")), name)
    except TussleError:
        raise
    except ValueError as error:
        raise TussleError(name, f"is not valid JSON ({error})") from None


def read_document(text: object, name: str, newest: int) -> Values:
    if isinstance(text, str | bytes):
        check_size(text, "saved")
    document, what = parse_json(text, "saved"), name.removeprefix("tussle-")
    if document.get("format") != name:
        raise TussleError("format", f"this is not a saved Tussle {what}")
    if _VERSION.get(document) > newest:
        raise _VERSION.error(f"this {what} was saved by a newer Tussle; update to open it")
    return document


def dump(setup: Setup, history: History) -> str:
    head = {
        "format": FORMAT,
        "version": VERSION,
        "ruleset": setup.ruleset.id,
        "revision": corrections.REVISION,
        "options": setup.state.options,
        "fighters": {side: setup.sheets(side) for side in SIDES},
        "story": history.replay.story,
    }
    text = f'{compact(head)[:-1]},"log":{log_text(history.replay.log)}'
    text += f',"kept":{log_text(history.kept)}'
    for name, edits in (("undo", history.undos), ("redo", history.redos)):
        text += f',"{name}":[{_newest_that_fit(edits, MOST_BYTES - len(text) - 32)}]'
    return text + "}"


def _newest_that_fit(edits: tuple[Edit, ...], room: int) -> str:
    """Each amendment keeps a copy of all that followed, and a saved bout must stay openable."""
    texts = [edit.text for edit in edits]
    excess, first = sum(map(len, texts)) + len(texts) - room, 0
    while excess > 0 and first < len(texts):
        excess, first = excess - len(texts[first]) - 1, first + 1
    return ",".join(texts[first:])


def load(text: object) -> tuple[Setup, History]:
    document = read_document(text, FORMAT, VERSION)
    check(_FIELDS, document)
    setup = Setup.read(RULESET.get(document), _FIGHTERS.get(document), OPTIONS.get(document))
    story = _STORY.get(document)
    if _REVISION.get(document) > corrections.REVISION:
        raise ReplayError("revision", "this bout used newer rules; update to play on", story)
    try:
        replay = Replay.of(setup, _load_log(_LOG, document))
    except MisfitError as error:
        raise ReplayError(error.field, error.problem, story) from None
    undos, redos = _load_edits(_UNDO, document), _load_edits(_REDO, document)
    return setup, History(replay, _load_log(_KEPT, document), undos, redos)


def _load_log(field: Rows, values: Values) -> Log:
    entries = []
    for index, raw in enumerate(field.get(values)):
        with inside(f"{field.name}[{index}]"):
            entries.append(entry_from_json(raw))
    return tuple(entries)


def _load_edits(field: Rows, values: Values) -> tuple[Edit, ...]:
    edits = []
    for index, raw in enumerate(field.get(values)):
        with inside(f"{field.name}[{index}]"):
            check((_KEEP, _TAIL, _KEPT), raw)
            edits.append(Edit(_KEEP.get(raw), _load_log(_TAIL, raw), _load_log(_KEPT, raw)))
    return tuple(edits)
