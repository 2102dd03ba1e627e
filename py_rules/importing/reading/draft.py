"""A sheet put together from another program's data, keeping only what is usable."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json, Text, folded, is_blank
from py_rules.engine.prose import capitalised, listed, number, quoted
from py_rules.games.d20 import tables as d20
from py_rules.importing.reading.measures import length_in, weight_in
from py_rules.sheets import sheet
from py_rules.sheets.classes import CLASSES, nearest_class

T = TypeVar("T")
_TEXT = Text("text", "Text", 200)
_LONGEST_ABILITY = 60


class Draft:
    def __init__(self, name: object) -> None:
        self.sheet: Json = {}
        self.notes: list[str] = []
        self.problems: list[str] = []
        """What was wrong with each value that had to be left out."""
        self.origins: dict[str, str] = {}
        """For a value that was not simply copied, the words that it was read from."""
        usable = isinstance(name, str | int) and not isinstance(name, bool)
        text = " ".join(str(name)[:1000].split()) if usable else ""
        text = unicodedata.normalize("NFC", text)
        self.sheet[sheet.NAME.name] = text[: sheet.NAME.longest].rstrip() or "Unnamed"
        if len(text) > sheet.NAME.longest:
            self.note(f"The name is cut to {sheet.NAME.longest} characters.")
        elif not text:
            self.note("No name was found.")

    def note(self, sentence: str) -> None:
        if sentence not in self.notes:
            self.notes.append(sentence)

    def leave_out(self, label: str, problem: str) -> None:
        self.problems.append(f"{label} {problem}")
        subject = "" if problem.startswith(("“", "no ")) else "it "
        self.note(f"{label} is left out: {subject}{problem}.")

    def put_unplayed(self, ability: str) -> None:
        """Name an ability that the sheet cannot describe, for the preview and the card."""
        name = capitalised(" ".join(ability.split())[:_LONGEST_ABILITY].strip(" .,;:"))
        named = self.get(sheet.UNPLAYED) or ()
        if not name or name.lower() in map(str.lower, named):
            return
        if len(named) < sheet.UNPLAYED.most:
            self.put(sheet.UNPLAYED, [*named, name])
        else:
            self.note(f"{quoted(name)} is not played either.")

    def get(self, field: Field[T]) -> T | None:
        return field.find(self.sheet)

    def put(self, field: Field[Any], raw: object, origin: str = "") -> bool:
        """Keep a value if the field takes it. A blank is skipped, and a bad one is noted."""
        if is_blank(raw):
            return False
        try:
            self.sheet[field.name] = field.stored(field.get({field.name: raw}))
        except TussleError as error:
            part = quoted(error.field.rpartition(".")[2])
            within = "" if error.field == field.name else f"has an entry whose {part} "
            self.leave_out(field.label, within + error.problem)
            return False
        if origin:
            self.origins[field.name] = origin
        return True

    def convert(self, field: Field[Any], raw: object, read: Callable[[str], object]) -> bool:
        """Put what `read` makes of some text. `read` may raise `ValueError` as a field does."""
        if is_blank(raw):
            return False
        try:
            text = _TEXT.parse(raw)
            return self.put(field, read(text), text)
        except ValueError as error:
            self.leave_out(field.label, str(error))
            return False

    def put_health(self, now: object, full: object) -> None:
        self.put(sheet.MAX_HIT_POINTS, full)
        self.put(sheet.HIT_POINTS, now)
        current, most = self.get(sheet.HIT_POINTS), self.get(sheet.MAX_HIT_POINTS)
        if current and most and current > most:
            self.note(f"Full hit points are raised from {number(most)} to the current {current}.")
            self.put(sheet.MAX_HIT_POINTS, current)

    def put_classes(self, levels: Sequence[tuple[str, object]]) -> None:
        """Put a class and its level. Of several classes, keep the one that attacks best."""
        choices = [
            (nearest_class(part), level)
            for name, level in levels[:20]
            for part in re.split(r"[/,&]", name[:200])
            if part.strip()
        ]
        if not choices:
            self.put(sheet.LEVEL, next((level for _, level in levels), None))
            return
        name, level = max(choices, key=lambda each: _prowess(*each))
        self.put(sheet.CLASS, name)
        self.put(sheet.LEVEL, level)
        written = [each for each, _ in levels[:20]]
        if len(choices) > 1 or folded(written[0][:200]) != folded(name):
            self.note(f"The class {listed(map(quoted, written))} is taken as {name}.")

    def put_prose(self, prose: str) -> None:
        """Take a height and a weight from a description, unless they are known."""
        for field, find in ((sheet.HEIGHT, length_in), (sheet.WEIGHT, weight_in)):
            if field.name not in self.sheet and (found := find(prose)):
                self.put(field, found.value, found.words)


def _prowess(name: str, level: object) -> tuple[int, int]:
    known = int(level) if isinstance(level, int | float) and 0 <= level <= 99 else 1
    return d20.base_attack(name, known), CLASSES[name].hit_die
