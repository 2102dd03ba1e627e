"""Words as a search compares them, and the words for what a fighter does."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from py_rules.engine.fields import Json

_SPELLINGS = {"grey": "gray", "mould": "mold", "sabre": "saber", "spectre": "specter"}
_SPELLINGS |= {"armour": "armor", "octopi": "octopus", "fungi": "fungus", "mice": "mouse"}
_ENDINGS = tuple(
    (re.compile(rf"(?<=\w\w){ending}$"), bare)
    for ending, bare in (
        ("men", "man"), ("lves", "lf"), ("rves", "rf"), ("eves", "ef"), ("ies?", "y"),
        # Both "horse" and "horses" lose their ends, since a plural does not show which it had.
        (r"(\w)\1ing", r"\1"), (r"(?<=\w)ing", ""), ("(?:es?|s)", ""), (r"(?<=\w)s", ""),
    )
)  # fmt: skip

# What other games call a creature whose name has these words.
_OTHER_NAMES = {
    "large monstrous": "giant",
    "dire rat": "giant",
    "kyton": "chain devil",
    "brown bear": "grizzly",
    "grizzly": "brown",
    "constrictor": "python boa",
    "lizard man": "lizardfolk",
    "lizardfolk": "lizard man",
    "tyrannosaurus": "t rex",
    "gorilla": "ape",
}
_SYNONYMS = {
    "grabs": "grapples grappler holds",
    "constricts": "constrictor constriction squeezes hugs grabs grapples holds",
    "swallows": "swallower whole",
    "attaches": "latches",
    "tethers": "strands",
    "trips": "knocks down",
    "suffocates": "smothers",
}


def words_in(text: str) -> list[str]:
    """Return the words without capitals, accents or apostrophes."""
    bare = re.sub("[\u0300-\u036f'\u2019]", "", unicodedata.normalize("NFD", text.casefold()))
    return re.findall(r"\w+", bare)


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    """Return what a word shares with its plural and its other spellings. It may be no word."""
    word = _SPELLINGS.get(word) or _SPELLINGS.get(word.removesuffix("s"), word)
    for ending, bare in _ENDINGS:
        word = ending.sub(bare, word)
    return "elf" if word == "elv" else word


def deeds(sheet: Json) -> list[str]:
    """Return a verb for each way that a fighter holds or fells, such as "constricts"."""
    found = [verb for attack in sheet.get("attacks", ()) for verb in _attack_deeds(attack)]
    flags = {"swallow": "swallows", "rake": "rakes", "hugs": "hugs"}
    return [*dict.fromkeys((*found, *(verb for key, verb in flags.items() if sheet.get(key))))]


def _attack_deeds(attack: Json) -> Iterator[str]:
    special = [verb for verb in ("attaches", "tethers", "engulfs") if attack.get(verb)]
    yield from special
    hold = attack.get("hold", "none")
    # Some games call a mere hold Constrict.
    if hold == "constricts" or (hold != "none" and attack["name"].startswith("constrict")):
        yield "constricts"
    elif hold != "none" and not special:
        yield "grabs"
    if attack.get("trips"):
        yield "trips"
    if "no-air" in attack.get("riders", ()):
        yield "suffocates"


def keywords(sheet: Json) -> Iterator[str]:
    """Yield all that a fighter can be found by, besides its name."""
    name = sheet["name"].casefold()
    yield from (other for words, other in _OTHER_NAMES.items() if words in name)
    for key in ("class", "race", "size", "shape", "weapon", "armor"):
        yield str(sheet.get(key, ""))
    yield from (*sheet.get("feats", ()), *sheet.get("unplayed", ()))
    for attack in sheet.get("attacks", ()):
        yield attack["name"]
        yield from (verb for verb in ("restrains",) if attack.get(verb))
        if attack.get("hold", "none") != "none":
            yield f"grabs {_SYNONYMS['grabs']}"
    for verb in deeds(sheet):
        yield f"{verb} {_SYNONYMS.get(verb, '')}"
