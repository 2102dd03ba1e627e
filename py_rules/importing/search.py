"""Finding a fighter among the ready-made ones and a roster."""

import copy
import re
import unicodedata
from collections.abc import Sequence

from py_rules.engine.fields import Values, as_object
from py_rules.importing.refusals import check_count
from py_rules.importing.shapes import SearchResult
from py_rules.sheets.library import LIBRARY, Entry

_SEARCHED = ("class", "race", "size", "shape", "weapon", "armor")


def search_fighters(query: str = "", roster: Sequence[object] = (), most: int = 60) -> SearchResult:
    """Find those in which each word of the query starts a word. Matches by name come first."""
    check_count(len(roster))
    wanted = _words(query[:200]).split()
    own = [Entry(dict(as_object(each, "roster")), "") for each in roster]
    matches = []
    for index, entry in enumerate((*own, *LIBRARY)):
        name = _words(_text(entry.sheet, "name"))
        rest = _words(" ".join((entry.words, *(_text(entry.sheet, key) for key in _SEARCHED))))
        if all(f" {word}" in name + rest for word in wanted):
            matches.append((not all(f" {word}" in name for word in wanted), index, entry))
    return {
        "total": len(matches),
        "fighters": [
            {
                "name": _text(entry.sheet, "name"),
                "summary": _summary(entry.sheet),
                "words": entry.words,
                "index": index if index < len(own) else None,
                "sheet": entry.sheet if index < len(own) else copy.deepcopy(entry.sheet),
            }
            for _, index, entry in sorted(matches, key=lambda match: match[:2])[:most]
        ],
    }


def _text(values: Values, key: str) -> str:
    value = values.get(key)
    return str(value)[:80] if isinstance(value, str | int) else ""


def _words(text: str) -> str:
    """Return the words, each after a space, without capitals or accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.casefold()))
    return "".join(f" {word}" for word in re.findall(r"\w+", bare))


def _summary(values: Values) -> str:
    level, hit_dice, hit_points = (_text(values, k) for k in ("level", "hit_dice", "hit_points"))
    training = f"{level and f'level {level}'} {_text(values, 'class')}".strip()
    parts = (training, hit_dice and f"{hit_dice} HD", hit_points and f"{hit_points} hp")
    return ", ".join(filter(None, parts))
