"""The parts that a saved bout and a saved melee share: states, story and unfinished steps."""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import MISSING
from functools import cache

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.state import Ending, Fighter, RefereeModifier
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Chosen, Rolled, Step, canonical, entry_from_json, entry_to_json
from py_rules.play.setup import melee_rules
from py_rules.play.steps import Passage, Progress
from py_rules.saves.codec import Decoder, defaults_of, encode
from py_rules.sheets.sheet import check_sheet

_SINGLE = ("round", "turn", "ending", "modifiers")
_KEYED = ("fighters", "hit_points", "nonlethal_damage", "position")


def checksum(texts: Iterable[str]) -> int:
    """Return a number that shows whether a save was edited or damaged. It is no signature."""
    return zlib.crc32("".join(texts).encode())


def joined(texts: Iterable[str]) -> str:
    return f"[{','.join(texts)}]"


def document_text(parts: Mapping[str, str]) -> str:
    """Return a JSON object whose values are already JSON text."""
    return "{" + ",".join(f'"{name}":{text}' for name, text in parts.items()) + "}"


@contextmanager
def reading_intact() -> Iterator[None]:
    """Report any failure as damage, since an intact save is not checked value by value."""
    try:
        yield
    except TussleError:
        raise
    except (AttributeError, LookupError, TypeError, ValueError):
        raise TussleError("saved", "its stored steps are damaged") from None


def state_changes(before: AnyState | None, after: AnyState) -> Json:
    """Return what differs between two states. From `None`, that is the whole state."""
    changes = {
        name: encode(getattr(after, name))
        for name in _SINGLE
        if before is None or getattr(before, name) != getattr(after, name)
    }
    old = _keyed(before) if before else {}
    for name, values in _keyed(after).items():
        had = old.get(name, {})
        changed = {key: value for key, value in values.items() if had.get(key, MISSING) != value}
        if changed:
            changes[name] = {key: encode(value) for key, value in changed.items()}
    return changes


def _keyed(state: AnyState) -> dict[str, Mapping[str, object]]:
    position, fighters = state.position, state.fighters
    return {
        "fighters": {key: {"side": e.side, "sheet": e.sheet} for key, e in fighters.items()},
        "hit_points": state.hit_points,
        "nonlethal_damage": {key: state.nonlethal(key) for key in fighters},
        "position": {name: getattr(position, name) for name in defaults_of(type(position))},  # type: ignore[arg-type]
    }


def lines_json(lines: Sequence[Line]) -> list[Json]:
    return [encode(line) for line in lines]


def progress_json(progress: Progress) -> Json:
    answers = progress.answers.items()
    return {
        "answers": [[key, entry_to_json(e) | {"revision": e.revision}] for key, e in answers],
        "allowed": encode(progress.allowed),
        "used": list(progress.used),
        "lines": lines_json(progress.lines),
    }


class StoredSteps:
    """Reads a save's steps in order. Each state and passage is decoded on first use."""

    def __init__(self, ruleset: AnyRuleset, options: Values, *, is_melee: bool) -> None:
        self._ruleset, self._options, self._is_melee = ruleset, options, is_melee
        self._decoder = Decoder(ruleset)
        self._raw = Json({name: {} for name in _KEYED})
        self._fighters: dict[tuple[str, str], Fighter] = {}

    def state(self, changes: Json) -> Callable[[], AnyState]:
        """Take in the next changes, and return a function that gives the state after them."""
        merged = {name: self._raw[name] | changes[name] for name in _KEYED if name in changes}
        raw = self._raw = self._raw | changes | merged
        return cache(lambda: self._read_state(raw))

    def passage(self, at: Step, lines: Sequence[Json]) -> Passage:
        return Passage(at, [str(line["text"]) for line in lines], lambda: self.lines(lines))

    def lines(self, raw: Sequence[Json]) -> tuple[Line, ...]:
        return tuple(self._decoder.read(Line, line) for line in raw)

    def progress(self, raw: Json) -> Progress:
        entries = {key: entry_from_json(each, 1, is_recorded=True) for key, each in raw["answers"]}
        return Progress(
            {key: entry for key, entry in entries.items() if isinstance(entry, Chosen | Rolled)},
            frozenset((key, option, target) for key, option, target in raw["allowed"]),
            tuple(raw["used"]),
            self.lines(raw["lines"]),
        )

    def _read_state(self, raw: Json) -> AnyState:
        ruleset, read = self._ruleset, self._decoder.read
        with reading_intact():
            ids = [f"f{number + 1}" for number in range(len(raw["fighters"]))]
            fighters = {each: self._fighter(each, raw["fighters"][each]) for each in ids}
            procedure = melee_rules(ruleset) if self._is_melee else ruleset
            position_type = type(procedure.begin(list(fighters.values())))
            return ruleset.state_type(
                self._options,
                fighters,
                {each: read(int, raw["hit_points"][each]) for each in ids},
                read(position_type, raw["position"]),
                read(int, raw["round"]),
                tuple(read(RefereeModifier, each) for each in raw["modifiers"]),
                raw["ending"] and read(Ending, raw["ending"]),
                {each: read(int, n) for each in ids if (n := raw["nonlethal_damage"][each])},
                is_melee=self._is_melee,
                turn=raw["turn"] and fighters[raw["turn"]].id,
                stacking=ruleset.stacking,
            )

    def _fighter(self, fighter_id: str, raw: Json) -> Fighter:
        """Work out a stored fighter's numbers again from the sheet, by today's rules."""
        key = fighter_id, canonical(raw)
        if key not in self._fighters:
            sheet = check_sheet(raw["sheet"])
            self._fighters[key] = self._ruleset.fighter(
                sheet, fighter_id, raw["side"], self._options
            )
        return self._fighters[key]
