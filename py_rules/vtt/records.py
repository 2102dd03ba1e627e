"""A melee or a bout as the world stores it. `docs/formats.md` describes them."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from itertools import takewhile
from zlib import crc32

from py_rules.engine.errors import TussleError
from py_rules.games import corrections
from py_rules.importing.actors import System
from py_rules.play.entries import Allowed, Chosen, Entry, compact, entry_from_json, entry_to_json
from py_rules.play.history import History
from py_rules.saves import bout_file, melee_file
from py_rules.saves.reading import read_document
from py_rules.vtt.links import Link, LinkedBout
from py_rules.vtt.scenes import SceneMelee
from py_rules.vtt.world import Fight

FORMAT = "tussle-linked-bout"
VERSION = 1
MELEE_FORMAT = "tussle-linked-melee"
_MELEE_START = compact({"format": MELEE_FORMAT})[:-1]
_MELEE_KEYS = ("scene", "activity", "cards", "offers", "is_closing")


def dump(fight: Fight) -> tuple[str, str | None]:
    """Return the record that every client can read, and any secret that it leaves out."""
    return _dump_melee(fight) if isinstance(fight, SceneMelee) else _dump_bout(fight)


def log_length(record: str) -> int:
    return record.index(',"links":[')


def load(name: str, system: System, text: object, secret: object) -> Fight:
    is_melee = isinstance(text, str) and text.startswith(_MELEE_START)
    return (_load_melee if is_melee else _load_bout)(name, system, text, secret)


def _dump_melee(melee: SceneMelee) -> tuple[str, str | None]:
    history = melee.history
    keys = {(step.at, each.key) for step in history.moment.steps for each, _ in step.waiting.sealed}
    entries = (entry for record in history.records for entry in record.entries) if keys else ()
    sealed = [e for e in entries if isinstance(e, Chosen | Allowed) and (e.at, e.question) in keys]
    # What Redo would play again may hold a choice that was never revealed.
    text = melee_file.dump(replace(history.without(sealed) if sealed else history, redos=()))
    # The calls come first, so that a step leaves the start of the text as it was.
    record = {"format": MELEE_FORMAT, "version": VERSION, "melee": text}
    rest = {key: getattr(melee, key) for key in _MELEE_KEYS}
    links = [asdict(link) for link in melee.links.values()]
    secret = {"of": crc32(text.encode()), "sealed": list(map(entry_to_json, sealed))}
    return compact(record | {"links": links} | rest), compact(secret) if sealed else None


def _load_melee(name: str, system: System, text: object, secret: object) -> SceneMelee:
    saved = read_document(text, MELEE_FORMAT, VERSION).get("melee")
    history = melee_file.load(saved)
    with suppress(ValueError, KeyError, TypeError):
        kept = json.loads(str(secret))
        # Another referee may have played on since this browser kept its secret.
        if kept["of"] == crc32(str(saved).encode()):
            entries = (entry_from_json(each, corrections.REVISION) for each in kept["sealed"])
            history = history.adding(*entries)
    try:
        raw = json.loads(str(text))
        links = {link["token"]: Link(**link) for link in raw["links"]}
        return SceneMelee(name, system, history, links, **{key: raw[key] for key in _MELEE_KEYS})
    except (KeyError, TypeError, ValueError):
        raise TussleError("links", "the record of its tokens is damaged") from None


def _dump_bout(bout: LinkedBout) -> tuple[str, str | None]:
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
    return compact(record), None if text == whole else whole


def _load_bout(name: str, system: System, text: object, whole: object) -> LinkedBout:
    record = read_document(text, FORMAT, VERSION)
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
