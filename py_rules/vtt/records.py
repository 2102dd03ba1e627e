"""A linked bout as the world stores it. `docs/formats.md` describes it."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import takewhile

from py_rules.engine.errors import TussleError
from py_rules.importing.actors import System
from py_rules.play.entries import Allowed, Chosen, Entry
from py_rules.play.history import History
from py_rules.saves import bout_file
from py_rules.vtt.links import Link, LinkedBout

FORMAT = "tussle-linked-bout"
VERSION = 1


def dump(bout: LinkedBout) -> tuple[str, str | None]:
    """Return the record that every client can read, and the whole bout if that holds more."""
    whole = bout_file.dump(bout.setup, bout.history)
    public = _without_secrets(bout.history)
    text = whole if public == bout.history else bout_file.dump(bout.setup, public)
    record = {
        "format": FORMAT,
        "version": VERSION,
        "bout": text,
        "links": [asdict(link) for link in bout.links.values()],
        "cards": bout.cards,
        "round_offset": bout.round_offset,
        "is_closing": bout.is_closing,
    }
    return json.dumps(record, separators=(",", ":")), None if text == whole else whole


def load(name: str, system: System, text: object, whole: object) -> LinkedBout:
    record = bout_file.read_document(text, FORMAT, VERSION)
    setup, history = bout_file.load(record.get("bout"))
    with suppress(TussleError):
        fuller = bout_file.load(whole)[1]
        # Another referee may have played on since this browser kept its copy.
        public = _without_secrets(fuller)
        if (public.replay.log, public.kept) == (history.replay.log, history.kept):
            history = fuller
    try:
        raw = json.loads(str(text))
        links = {link["token"]: Link(**link) for link in raw["links"]}
        rest = (dict(raw["cards"]), raw["round_offset"], raw["is_closing"])
    except (KeyError, TypeError, ValueError):
        raise TussleError("links", "the record of its tokens is damaged") from None
    return LinkedBout(name, system, setup, history, links, *rest)


def _without_secrets(history: History) -> History:
    """Remove every sealed choice from the log, and from what undo and redo have kept."""
    replay = history.replay
    sealed = {(replay.at, choice.key) for choice, _ in replay.waiting.sealed}

    def is_sealed(entry: Entry) -> bool:
        return isinstance(entry, Chosen | Allowed) and (entry.at, entry.question) in sealed

    keep = len(list(takewhile(lambda entry: not is_sealed(entry), replay.log)))
    rest = tuple(entry for entry in replay.log[keep:] if not is_sealed(entry))
    plain = takewhile(lambda edit: not (edit.tail or edit.kept), reversed(history.undos))
    return replace(
        history,
        replay=replay.spliced(keep, rest) if sealed else replay,
        kept=tuple(entry for entry in history.kept if not isinstance(entry, Chosen | Allowed)),
        undos=tuple(edit for edit in plain if edit.keep < keep)[::-1],
        redos=(),
    )
