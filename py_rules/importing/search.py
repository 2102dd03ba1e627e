"""Finding a fighter among a roster, a bestiary and the ready-made ones."""

import copy
import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple

from py_rules.engine.fields import Json
from py_rules.importing.refusals import check_count
from py_rules.importing.search_words import deeds, keywords, stem, words_in
from py_rules.importing.shapes import FoundFighter, SearchResult
from py_rules.melee.ruleset import AnyRuleset
from py_rules.sheets.library import LIBRARY

YOURS, READY_MADE = "Yours", "Ready-made"
# With one of these in its name, a monster is still the plain kind: "Normal Wolf" is the wolf.
_PLAIN = frozenset(map(stem, ("normal", "common", "warrior", "hybrid", "form", "a", "the", "of")))
_MOST_WORDS = 6
_FILLERS = frozenset(("the", "of", "an", "and", "token", "copy", "png", "webp", "jpg"))
# Many monsters have one of these in their names, so alone it means none of them.
_ADJECTIVES = frozenset(
    (
        "giant", "dire", "great", "greater", "lesser", "young", "adult", "old", "ancient",
        "big", "large", "huge", "small", "black", "white", "red", "green", "blue", "brown",
    )
)  # fmt: skip


class Listing(NamedTuple):
    """A fighter and its words. Each word is there as it is and as its stem, between spaces."""

    sheet: Json
    origin: str
    name: str
    head: str
    """The name up to any brackets."""
    name_length: tuple[int, int]
    """How many words tell it from the plain kind: before any brackets, and in all."""
    everything: str


def listing(sheet: Json, origin: str, more: str = "") -> Listing:
    """Index a checked sheet. `more` has other words to find it by."""
    name = words_in(sheet["name"])
    in_name = _spaced((*name, *_joined(name)))
    rest = _spaced(words_in(" ".join((more, *keywords(sheet)))))
    head = words_in(sheet["name"].partition("(")[0])
    length = len({*map(stem, head)} - _PLAIN), len({*map(stem, name)} - _PLAIN)
    return Listing(sheet, origin, in_name, _spaced((*head, *_joined(head))), length, in_name + rest)


def _joined(words: Sequence[str]) -> list[str]:
    """Run each pair of neighboring words together, so that `owl bear` finds an owlbear."""
    return ["".join(pair) for pair in pairwise(words)]


def _spaced(words: Iterable[str]) -> str:
    return "".join(f" {word} ={stem(word)} " for word in dict.fromkeys(words))


@cache
def _ready_made(ruleset: AnyRuleset | None) -> list[Listing]:
    """List a ruleset's own ready-made fighters, and then those of the library that it lacks."""
    offered = chain(*ruleset.ready_made) if ruleset else ()
    # One whose label is not its name stands for a level or a weapon.
    sheets = {each.label: each.sheet for each in offered if each.label == each.sheet["name"]}
    words = {entry.sheet["name"]: entry.words for entry in LIBRARY}
    for entry in LIBRARY:
        sheets.setdefault(entry.sheet["name"], entry.sheet)
    return [listing(sheet, READY_MADE, words.get(name, "")) for name, sheet in sheets.items()]


def list_roster(roster: Sequence[Json]) -> list[Listing]:
    check_count(len(roster))
    return [listing(sheet, YOURS) for sheet in roster]


def search_fighters(
    query: str,
    roster: Sequence[Listing] = (),
    monsters: Sequence[Listing] = (),
    most: int = 60,
    ruleset: AnyRuleset | None = None,
) -> SearchResult:
    """Search a roster, a game's monsters and the ready-made fighters. Ties go in that order."""
    listings = (*roster, *monsters, *_ready_made(ruleset))
    places = ranked(query, listings)
    return {
        "total": len(places),
        "fighters": [_found(listings[place], place) for place in places[:most]],
    }


def offers(
    names: Sequence[str],
    roster: Sequence[Listing],
    monsters: Sequence[Listing],
    ruleset: AnyRuleset | None,
) -> list[FoundFighter | None]:
    """Return the fighter to offer for each token's name, or `None` if no name is close."""
    listings = (*roster, *monsters, *_ready_made(ruleset))

    @cache
    def best(words: tuple[str, ...]) -> int | None:
        # Only whole words of a name count, or a token called Al would be offered an alligator.
        wanted = [f" ={stem(each)} " for each in words]
        named = [at for at, each in enumerate(listings) if all(e in each.name for e in wanted)]
        places = ranked(" ".join(words), [listings[at] for at in named])
        return named[places[0]] if places else None

    found = (next((at for at in map(best, _readings(e)) if at is not None), None) for e in names)
    return [None if at is None else _found(listings[at], at) for at in found]


def _readings(name: str) -> list[tuple[str, ...]]:
    """List what a token's name may mean: all of it, and then ever shorter runs of its words."""
    whole = tuple(words_in(name.replace("_", " ")))[:_MOST_WORDS]
    bare = (re.sub(r"\d+", "", each) for each in whole)
    words = tuple(each for each in bare if len(each) > 1 and each not in _FILLERS)
    runs = [
        words[at : at + length]
        for length in range(len(words), 0, -1)
        for at in range(len(words) - length + 1)
    ]
    return [each for each in (whole, *runs) if each and not _ADJECTIVES.issuperset(each)]


def ranked(query: str, listings: Sequence[Listing]) -> list[int]:
    """Return the places of those that have every word of the query, best match first.

    A word may be in another number or spelling, or be only the start of a word.
    """
    words = words_in(query[:200])
    words = [each for each in words if each not in {"a", "an", "the"}] or words
    readings = [words]
    readings += [
        [*words[:at], words[at] + words[at + 1], *words[at + 2 :]] for at in range(len(words) - 1)
    ][:3]
    ranks: dict[int, tuple[int, ...]] = {}
    for reading in readings:
        terms = [(f" {word}", f" ={stem(word)} ") for word in reading]
        for place, each in enumerate(listings):
            if all(start in each.everything or whole in each.everything for start, whole in terms):
                rank = _rank(terms, each)
                ranks[place] = min(rank, ranks.get(place, rank))
    return sorted(ranks, key=lambda place: (ranks[place], place))


def _rank(terms: Sequence[tuple[str, str]], each: Listing) -> tuple[int, ...]:
    """Return a sort key: matches by name first, then the user's own, then the closest names."""
    if not terms or any(
        start not in each.name and whole not in each.name for start, whole in terms
    ):
        return (1,)
    partial = sum(whole not in each.name for _, whole in terms)
    in_brackets = sum(whole not in each.head for _, whole in terms)
    return 0, each.origin != YOURS, partial, in_brackets, *each.name_length


def _found(each: Listing, place: int) -> FoundFighter:
    is_own = each.origin == YOURS
    return {
        "key": f"{each.origin}/{place if is_own else each.sheet['name']}",
        "name": each.sheet["name"],
        "summary": summary(each.sheet),
        "origin": each.origin,
        "index": place if is_own else None,
        "sheet": copy.deepcopy(each.sheet),
    }


def summary(sheet: Json) -> str:
    """Return a few words that tell a fighter from others, such as `large, 93 hp, grabs`."""
    level, hit_dice, hit_points = map(sheet.get, ("level", "hit_dice", "hit_points"))
    training = f"{'' if level is None else f'level {level}'} {sheet.get('class', '')}".strip()
    figures = (hit_dice and f"{hit_dice} HD", hit_points and f"{hit_points} hp")
    return ", ".join(filter(None, (training or sheet.get("size"), *figures, *deeds(sheet))))
