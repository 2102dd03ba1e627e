"""The saved form of a melee. `docs/formats.md` describes it."""

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from weakref import WeakKeyDictionary

from py_rules.engine.errors import ReplayError, TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.limits import MOST_BYTES
from py_rules.games import corrections
from py_rules.games.registry import find_ruleset
from py_rules.melee.open_play import Aim
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Log, Rolled, Step, canonical, compact, entry_from_json, log_text
from py_rules.play.melee.history import MeleeHistory, Record, Redo
from py_rules.play.melee.moments import Moment, OpenStep
from py_rules.play.setup import OPTIONS, RULESET, read_options
from py_rules.play.steps import Passage
from py_rules.saves import stored
from py_rules.saves.bout_file import REVISION
from py_rules.saves.house_rules import check_loaded, naming
from py_rules.saves.reading import read_document

FORMAT = "tussle-melee"
VERSION = 2
"""There is no version 1, since melees came with version 2 of the other files."""
_CHECKED = ("ruleset", "options", "folded", "calls", "kept", "redo", "dropped")

_texts: WeakKeyDictionary[Record | Passage, str] = WeakKeyDictionary()
"""Each call is written once, since a melee is saved after every one."""


def dump(history: MeleeHistory) -> str:
    parts = _parts(history)
    # A saved melee must stay small enough to open. Its state and latest calls always do.
    while sum(map(len, parts.values())) > MOST_BYTES - 256 and len(history.records) > 1:
        half = replace(history, folded=history.folded[len(history.folded) // 2 :], redos=())
        history = half.folding(len(history.records) // 2)
        parts = _parts(history)
    parts["checksum"] = str(stored.checksum(parts[name] for name in _CHECKED))
    return stored.document_text(parts)


def _parts(history: MeleeHistory) -> dict[str, str]:
    records = history.records
    return {
        "format": compact(FORMAT),
        "version": str(VERSION),
        "ruleset": compact(history.ruleset.id),
        **{name: compact(value) for name, value in naming(history.ruleset).items()},
        "revision": str(corrections.REVISION),
        "options": canonical(history.state.options),
        "folded": stored.joined(map(_passage_text, history.folded)),
        "calls": stored.joined(map(_record_text, (None, *records), records)),
        "kept": log_text(history.kept),
        "redo": stored.joined(map(_redo_text, history.redos)),
        "dropped": str(history.dropped),
    }


def _passage_text(passage: Passage) -> str:
    if passage not in _texts:
        _texts[passage] = canonical(_passage_json(passage))
    return _texts[passage]


def _passage_json(passage: Passage) -> Json:
    return {"at": str(passage.at), "lines": stored.lines_json(passage.lines)}


def _record_text(previous: Record | None, record: Record) -> str:
    if record not in _texts:
        before = previous.moment if previous else None
        moment = record.moment
        unchanged = {each.at: _step_json(each) for each in before.steps} if before else {}
        steps = ((each.at, _step_json(each)) for each in moment.steps)
        row = _passage_json(record.passage) | {
            "involved": sorted(record.involved),
            "log": json.loads(log_text(record.entries)),
            "open": [str(at) if unchanged.get(at) == step else step for at, step in steps],
            "state": stored.state_changes(before.state if before else None, moment.state),
        }
        if previous is None and record.number:
            row["number"] = record.number
        _texts[record] = canonical(row)
    return _texts[record]


def _step_json(step: OpenStep) -> Json:
    return stored.progress_json(step.progress) | {
        "at": str(step.at),
        "actor": step.aim.actor,
        "target": step.aim.target,
        "outside": step.aim.is_outside,
        "revision": step.revision,
        "involved": sorted(step.involved),
    }


def _redo_text(redo: Redo) -> str:
    calls = stored.joined(map(log_text, redo.calls))
    return f'{{"calls":{calls},"keep":{redo.keep},"kept":{log_text(redo.kept)}}}'


def load(text: object) -> MeleeHistory:
    document = read_document(text, FORMAT, VERSION)
    check_loaded(document, _story)
    ruleset = find_ruleset(RULESET.get(document))
    if REVISION.get(document) > corrections.REVISION:
        raise ReplayError("revision", "this melee used newer rules; update to play on", ())
    if stored.checksum(canonical(document.get(n)) for n in _CHECKED) != document.get("checksum"):
        raise TussleError("checksum", "this melee has been edited or damaged since it was saved")
    with stored.reading_intact():
        history = _history(ruleset, read_options(ruleset, OPTIONS.get(document)), Json(document))
        history.moment  # noqa: B018 (so that a state which cannot be read fails here)
    return history


def _story(raw: Json) -> list[object]:
    return [line["text"] for row in (*raw["folded"], *raw["calls"]) for line in row["lines"]]


def _history(ruleset: AnyRuleset, options: Values, raw: Json) -> MeleeHistory:
    steps = stored.StoredSteps(ruleset, options, is_melee=True)
    folded = [steps.passage(Step.parse(row["at"]), row["lines"]) for row in raw["folded"]]
    records, still_open = list[Record](), Json()
    for row in raw["calls"]:
        rows = (still_open[each] if isinstance(each, str) else each for each in row["open"])
        still_open = {each["at"]: each for each in rows}
        read = partial(_moment, ruleset, steps, steps.state(row["state"]), [*still_open.values()])
        passage = steps.passage(Step.parse(row["at"]), row["lines"])
        number = raw["calls"][0].get("number", 0) + len(records)
        records.append(Record(_log(row["log"]), passage, frozenset(row["involved"]), read, number))
    _texts.update(
        zip([*folded, *records], map(canonical, raw["folded"] + raw["calls"]), strict=True)
    )
    redos = (
        Redo(each["keep"], tuple(map(_log, each["calls"])), _dice(each["kept"]))
        for each in raw["redo"]
    )
    return MeleeHistory(
        ruleset, tuple(records), tuple(folded), _dice(raw["kept"]), tuple(redos), raw["dropped"]
    )


def _moment(
    ruleset: AnyRuleset,
    steps: stored.StoredSteps,
    read_state: Callable[[], AnyState],
    still_open: Sequence[Json],
) -> Moment:
    with stored.reading_intact():
        state = read_state()
        saved = [
            OpenStep(
                ruleset,
                state,
                Step.parse(each["at"]),
                Aim(each["actor"], each["target"], bool(each.get("outside"))),
                each["revision"],
                steps.progress(each),
                involved=frozenset(each["involved"]),
            )
            for each in still_open
        ]
        return Moment.resumed(ruleset, state, saved)


def _log(rows: Sequence[Json]) -> Log:
    return tuple(entry_from_json(row, corrections.REVISION, is_recorded=True) for row in rows)


def _dice(rows: Sequence[Json]) -> tuple[Rolled, ...]:
    return tuple(entry for entry in _log(rows) if isinstance(entry, Rolled))
