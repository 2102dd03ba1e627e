"""Typical bodies, for estimating what a sheet leaves out.

The races' heights and weights are AD&D averages for males, as is the Strength of the races
and the common humanoids. Most monsters' weights are those of the 3.5 SRD. The rest is ours.
"""

import re
from typing import NamedTuple

from py_rules.sheets.abilities import Strength

SHAPES = ("humanoid", "beast", "serpent", "tentacled", "spirit")


class Build(NamedTuple):
    size: str
    height_in: float
    weight_lb: float
    strength: Strength
    shape: str = "humanoid"


SIZES = {
    build.size: build
    for build in (
        Build("fine", 4, 0.1, Strength(3)),
        Build("diminutive", 9, 0.5, Strength(3)),
        Build("tiny", 18, 4, Strength(3)),
        Build("small", 42, 45, Strength(8)),
        Build("medium", 72, 175, Strength(10)),
        Build("large", 108, 650, Strength(18)),
        Build("huge", 216, 6000, Strength(21)),
        Build("gargantuan", 480, 40_000, Strength(24)),
        Build("colossal", 900, 300_000, Strength(25)),
    )
}
_HEAVIEST_LB = (0.125, 1, 8, 60, 499, 4000, 32_000, 250_000)
_TALLEST_IN = (6, 12, 24, 47, 84, 192, 384, 768)

KINDS = {
    "human": Build("medium", 72, 175, Strength(10)),
    "dwarf": Build("medium", 48, 150, Strength(14)),
    "elf": Build("medium", 60, 100, Strength(12)),
    "gnome": Build("small", 42, 80, Strength(10)),
    "half-elf": Build("medium", 66, 130, Strength(11)),
    "halfling": Build("small", 36, 60, Strength(8)),
    "half-orc": Build("medium", 66, 150, Strength(12)),
    "kobold": Build("small", 36, 40, Strength(9)),
    "goblin": Build("small", 48, 43, Strength(10)),
    "orc": Build("medium", 72, 210, Strength(12)),
    "hobgoblin": Build("medium", 78, 220, Strength(15)),
    "gnoll": Build("large", 87, 300, Strength(16)),
    "bugbear": Build("large", 84, 350, Strength(17)),
    "ogre": Build("large", 108, 625, Strength(18)),
    "troll": Build("large", 108, 500, Strength(18, 50)),
    "troglodyte": Build("medium", 66, 150, Strength(12)),
    "lizardfolk": Build("medium", 80, 225, Strength(14)),
    "lizard man": Build("medium", 80, 225, Strength(14)),
    "minotaur": Build("large", 90, 700, Strength(18)),
    "ape": Build("medium", 70, 350, Strength(18)),
    "choker": Build("small", 42, 35, Strength(15)),
    "hill giant": Build("large", 126, 1100, Strength(19)),
    "stone giant": Build("large", 144, 1500, Strength(20)),
    "frost giant": Build("large", 180, 2800, Strength(21)),
    "fire giant": Build("large", 144, 7000, Strength(22)),
    "cloud giant": Build("huge", 216, 5000, Strength(23)),
    "storm giant": Build("huge", 252, 12_000, Strength(24)),
    "ettin": Build("large", 156, 5200, Strength(20)),
    "centaur": Build("large", 90, 2100, Strength(18)),
    "stirge": Build("tiny", 12, 1, Strength(3), "beast"),
    "rat": Build("tiny", 12, 1, Strength(3), "beast"),
    "giant rat": Build("tiny", 24, 4, Strength(3), "beast"),
    "wolf": Build("small", 54, 90, Strength(12), "beast"),
    "lion": Build("large", 78, 440, Strength(18), "beast"),
    "tiger": Build("large", 108, 500, Strength(18, 50), "beast"),
    "bear": Build("large", 96, 800, Strength(18, 50), "beast"),
    "brown bear": Build("large", 108, 1800, Strength(19), "beast"),
    "cave bear": Build("large", 144, 2400, Strength(20), "beast"),
    "owlbear": Build("large", 96, 1500, Strength(19), "beast"),
    "owl bear": Build("large", 96, 1500, Strength(19), "beast"),
    "crocodile": Build("large", 144, 600, Strength(18), "beast"),
    "snake": Build("large", 240, 200, Strength(17), "serpent"),
    "python": Build("large", 240, 200, Strength(17), "serpent"),
    "constrictor": Build("large", 240, 200, Strength(17), "serpent"),
    "octopus": Build("large", 144, 600, Strength(18), "tentacled"),
    "squid": Build("huge", 360, 1500, Strength(19), "tentacled"),
    "kraken": Build("gargantuan", 720, 40_000, Strength(24), "tentacled"),
    "wraith": Build("medium", 72, 100, Strength(10), "spirit"),
}
_SPELLED = {kind: kind.replace("-", " ").removesuffix("s") for kind in KINDS}
_LONGEST_FIRST = sorted(KINDS, key=len, reverse=True)


def kind_named_in(text: str) -> str | None:
    """Return the kind that a name ends with (`Old brown bear 2`), or the people it starts with."""
    words = " ".join(re.findall(r"[a-z]+", text.lower())).removesuffix("s")
    for kind in _LONGEST_FIRST:
        if f" {words}".endswith(f" {_SPELLED[kind]}"):
            # A dire wolf is no wolf as far as size goes.
            is_outsize = words.removesuffix(_SPELLED[kind]).split()[-1:] in (["dire"], ["giant"])
            return None if is_outsize and size_rank(KINDS[kind].size) < 1 else kind
    peoples = [kind for kind, build in KINDS.items() if build.shape == "humanoid"]
    return next((kind for kind in peoples if words.startswith(f"{_SPELLED[kind]} ")), None)


def size_rank(size: str) -> int:
    """Return the steps from man-sized: small is -1 and large is 1."""
    return list(SIZES).index(size) - list(SIZES).index("medium")


def size_from(size: str, steps: int) -> str:
    """Return the size so many steps larger, or smaller, stopping at the ends of the scale."""
    sizes = list(SIZES)
    return sizes[min(len(sizes) - 1, max(0, sizes.index(size) + steps))]


def size_by_weight(weight_lb: float) -> str:
    return list(SIZES)[sum(weight_lb > limit for limit in _HEAVIEST_LB)]


def size_by_height(height_in: float) -> str:
    return list(SIZES)[sum(height_in > limit for limit in _TALLEST_IN)]
