"""The saved form of a bout. `docs/formats.md` describes it."""

from collections.abc import Sequence
from dataclasses import replace
from weakref import WeakKeyDictionary

from py_rules.engine.errors import ReplayError, inside
from py_rules.engine.fields import Json, Record, Rows, Several, Text, Values, Whole, check
from py_rules.engine.limits import MOST_BYTES, MOST_ENTRIES
from py_rules.engine.state import SIDES
from py_rules.games import corrections
from py_rules.play.entries import (
    Entry,
    Log,
    Ruled,
    Step,
    canonical,
    check_entry,
    compact,
    entry_from_json,
    log_text,
)
from py_rules.play.history import Edit, History
from py_rules.play.replay import Checkpoint, MisfitError, Pending, Replay
from py_rules.play.setup import OPTIONS, RULESET, Setup
from py_rules.play.steps import Passage
from py_rules.saves import stored
from py_rules.saves.house_rules import HOUSE_RULE, check_loaded, naming
from py_rules.saves.reading import HEADER, Migration, read_document, upgraded

FORMAT = "tussle-bout"
# Version 2 only adds keys. Without them, a bout is opened by replaying its log.
MIGRATIONS: tuple[Migration, ...] = (dict,)
VERSION = len(MIGRATIONS) + 1
_MANY = 1_000_000

REVISION = Whole("revision", "revision", 1, _MANY, required=True)
_FIGHTERS = Record("fighters", "fighters", tuple(Rows(side, side) for side in SIDES), required=True)
_LOG = Rows("log", "log", most=MOST_ENTRIES, required=True)
_KEPT, _TAIL = (Rows(name, name, most=MOST_ENTRIES, default=[]) for name in ("kept", "tail"))
_UNDO, _REDO = (Rows(name, name, most=_MANY, default=[]) for name in ("undo", "redo"))
_KEEP = Whole("keep", "keep", 0, _MANY, required=True)
_STORY = Several("story", "story", Text("line", "line", 10_000), _MANY, default=[])
_FIELDS = (*HEADER, RULESET, HOUSE_RULE, REVISION, OPTIONS, _FIGHTERS)
_READ_LATER = {"log", "kept", "undo", "redo", "story", "steps", "open", "checksum"}
_CHECKED = ("ruleset", "options", "fighters", "log", "steps", "open")

_step_texts: WeakKeyDictionary[Passage, str] = WeakKeyDictionary()
"""A finished step is written once, since a bout is saved after every step."""


def dump(setup: Setup, history: History) -> str:
    replay = history.replay
    revision = max((entry.revision for entry in replay.log), default=corrections.REVISION)
    parts = {
        "format": compact(FORMAT),
        "version": str(VERSION),
        "ruleset": compact(setup.ruleset.id),
        **{name: compact(value) for name, value in naming(setup.ruleset).items()},
        "revision": str(revision),
        "options": canonical(setup.state.options),
        "fighters": canonical({side: setup.sheets(side) for side in SIDES}),
        "story": compact(replay.story),
        "log": log_text(replay.log, revision),
        "kept": log_text(history.kept, revision),
    }
    whole = parts | {"steps": _steps_text(replay), "open": canonical(_open_step(replay))}
    whole["checksum"] = str(stored.checksum(whole[name] for name in _CHECKED))
    # A saved bout must stay small enough to open, and its log alone is enough for that.
    parts = whole if _room_left(whole) > 0 else parts
    for name, edits in (("undo", history.undos), ("redo", history.redos)):
        parts[name] = _newest_that_fit(edits, revision, _room_left(parts))
    return stored.document_text(parts)


def _room_left(parts: dict[str, str]) -> int:
    return MOST_BYTES - sum(map(len, parts.values())) - 256


def _steps_text(replay: Replay) -> str:
    texts, last = [], replay.passages[-1]
    for number, passage in enumerate(replay.passages):
        if (text := _step_texts.get(passage)) is None:
            start = replay.checkpoints[number]
            before = replay.checkpoints[number - 1].state if number else None
            lines = replay.pending.rulings_told if passage is last else passage.lines
            row = {"at": str(start.at), "entry": start.index, "lines": stored.lines_json(lines)}
            text = canonical(row | {"state": stored.state_changes(before, start.state)})
            _step_texts[passage] = text
        texts.append(text)
    return stored.joined(texts)


def _open_step(replay: Replay) -> Json:
    pending = replay.pending
    return stored.progress_json(pending.progress) | {
        "state": stored.state_changes(replay.checkpoints[-1].state, pending.state),
        "is_unsettled": pending.is_unsettled,
    }


def _newest_that_fit(edits: Sequence[Edit], revision: int, room: int) -> str:
    """Write the newest edits that fit. An amendment's holds a copy of all that followed."""
    texts = [_edit_text(edit, revision) for edit in edits]
    excess, first = sum(map(len, texts)) + len(texts) - room, 0
    while excess > 0 and first < len(texts):
        excess, first = excess - len(texts[first]) - 1, first + 1
    return stored.joined(texts[first:])


def _edit_text(edit: Edit, revision: int) -> str:
    tail = f',"tail":{log_text(edit.tail, revision)}' if edit.tail else ""
    kept = f',"kept":{log_text(edit.kept, revision)}' if edit.kept else ""
    return f'{{"keep":{edit.keep}{tail}{kept}}}'


def load(text: object) -> tuple[Setup, History]:
    document = upgraded(read_document(text, FORMAT, VERSION), MIGRATIONS)
    check(_FIELDS, {key: value for key, value in document.items() if key not in _READ_LATER})
    check_loaded(document, _STORY.get)
    setup = Setup.read(RULESET.get(document), _FIGHTERS.get(document), OPTIONS.get(document))
    if REVISION.get(document) > corrections.REVISION:
        story = _STORY.get(document)
        raise ReplayError("revision", "this bout used newer rules; update to play on", story)
    replay = _stored_replay(setup, document)
    entries = _Entries(setup, REVISION.get(document), is_recorded=replay is not None)
    replay = replay or _replayed(setup, entries.read(_LOG, document), _STORY.get(document))
    undos, redos = entries.edits(_UNDO, document), entries.edits(_REDO, document)
    return setup, History(replay, entries.read(_KEPT, document), undos, redos)


def _stored_replay(setup: Setup, document: Values) -> Replay | None:
    """Return the bout as it was told, or `None` unless it has stored steps that are intact."""
    rows = document.get("steps")
    if not isinstance(rows, list):
        return None
    texts = [canonical(row) for row in rows]
    parts = (stored.joined(texts) if n == "steps" else canonical(document.get(n)) for n in _CHECKED)
    if stored.checksum(parts) != document.get("checksum"):
        return None
    steps = stored.StoredSteps(setup.ruleset, setup.state.options, is_melee=False)
    entries, raw = _Entries(setup, REVISION.get(document), is_recorded=True), Json(document)
    with stored.reading_intact():
        log = tuple(map(entries.one, raw["log"]))
        checkpoints = [
            Checkpoint(row["entry"], Step.parse(row["at"]), steps.state(row["state"]))
            for row in rows
        ]
        finished = zip(checkpoints, rows[:-1], strict=False)
        passages = [steps.passage(start.at, row["lines"]) for start, row in finished]
        _step_texts.update(zip(passages, texts, strict=False))
        pending = Pending(
            steps.state(raw["open"]["state"])(),
            steps.lines(rows[-1]["lines"]),
            steps.progress(raw["open"]),
            raw["open"]["is_unsettled"],
        )
        return Replay.resumed(setup.ruleset, log, checkpoints, passages, pending)


def _replayed(setup: Setup, log: Log, story: Sequence[str]) -> Replay:
    try:
        return Replay.of(setup, log)
    except MisfitError as error:
        raise ReplayError(error.field, error.problem, story) from None


class _Entries:
    """Reads a document's entries, with each question under the name that it has today."""

    def __init__(self, setup: Setup, revision: int, *, is_recorded: bool) -> None:
        self._revision, self._is_recorded = revision, is_recorded
        self._renamed = [e for e in corrections.RENAMED_QUESTIONS if e.ruleset == setup.ruleset.id]

    def one(self, raw: Json) -> Entry:
        entry = entry_from_json(raw, self._revision, is_recorded=self._is_recorded)
        for each in self._renamed:
            if not isinstance(entry, Ruled) and entry.revision < each.revision:
                name, slash, rest = entry.question.partition("/")
                if name == each.old:
                    entry = replace(entry, question=f"{each.new}{slash}{rest}")
        return entry

    def read(self, field: Rows, values: Values) -> Log:
        entries = []
        for index, raw in enumerate(field.get(values)):
            with inside(f"{field.name}[{index}]"):
                entries.append(self.one(check_entry(raw)))
        return tuple(entries)

    def edits(self, field: Rows, values: Values) -> tuple[Edit, ...]:
        edits = []
        for index, raw in enumerate(field.get(values)):
            with inside(f"{field.name}[{index}]"):
                check((_KEEP, _TAIL, _KEPT), raw)
                edits.append(Edit(_KEEP.get(raw), self.read(_TAIL, raw), self.read(_KEPT, raw)))
        return tuple(edits)
