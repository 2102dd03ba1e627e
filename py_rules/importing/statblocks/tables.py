"""Stat blocks that hold several creatures side by side."""

import re
from collections.abc import Iterator
from dataclasses import replace

from py_rules.importing.reading.blows import Trait, hold_in
from py_rules.importing.reading.d20.creature import name_and_brief
from py_rules.importing.reading.printed import sentences
from py_rules.importing.statblocks.blocks import KIND_OF_CREATURE, Block

MOST_SIDE_BY_SIDE = 12
_MOST_TRAITS = 60
_NEXT_ATTACK = r"(?<=\))\s(?=[A-Z\d+])"
# Where one creature's value ends, in a 3.5 table whose tabs a PDF has lost.
_BREAKS = {
    "hd": r"(?<=hp\))\s",
    "ac": r"(?<=footed \d\d)\s|(?<=footed \d)\s",
    "base": r"\s(?=[+-]\d+/)",
    "scores": r"\s(?=Str\b)",
    "size": r"\s(?=(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)\b)",
    "move": r"(?<=[).])\s(?=\d+ ft|Fly|Swim)",
    "saves": r"\s(?=Fort\b)",
    "attack": _NEXT_ATTACK,
    "full": _NEXT_ATTACK,
    "special": r"(?<!,)\s(?=[A-Z]|-(?:\s|$))",
}
_USED = {
    "hd": "Hit Dice",
    "ac": "armor class",
    "base": "base attack",
    "scores": "abilities",
    "size": "size",
    "move": "speed",
    "attack": "attacks",
    "full": "full attack",
    "special": "special attacks",
    "feats": "feats",
    "damage": "damage",
    "thac0": "THAC0",
    "morale": "morale",
    "saves": "saves",
    "hp": "hit points",
    # These matter less, and are left out with no note.
    "skills": "",
    "qualities": "",
}


def side_by_side(block: Block) -> list[Block]:
    count = _count(block)
    if count == 1:
        if re.match(r"-?\d+ -?\d+(?: |$)", block.value("ac")):
            note = "It seems to hold several creatures side by side. Only the first is read."
            return [replace(block, notes=(*block.notes, note))]
        return [block]
    raw = dict(block.raw)
    kinds = [line for line in block.heading.split("\n") if KIND_OF_CREATURE.match(line.strip())]
    if kinds and (first := KIND_OF_CREATURE.search(block.heading, block.heading.rindex(kinds[0]))):
        raw["size"] = block.heading[first.start() :].strip()
    elif first := KIND_OF_CREATURE.search(block.heading):
        raw.setdefault("size", block.heading[first.start() :].strip())
    if "base" in raw:
        # In 3.5 this heads a table in the description, such as one of poisons.
        raw.pop("damage", None)
    cells = {key: _cells(key, value, count) for key, value in raw.items() if key in _USED}
    notes = tuple(
        f"The row for {_USED[key]} could not be parted between the creatures, and is left out."
        for key, found in cells.items()
        if not found and _USED[key]
    )
    names = _names(block, count)
    return [
        Block(
            name,
            "",
            {key: found[index] for key, found in cells.items() if found},
            f"{_description(block, names, index)}\n{_holds(block.traits)}",
            block.notes + notes + _shared_figures(block, cells, index),
            below=_description(block, names, index),
            own=tuple(_traits(block, cells, index)) if "base" in raw else None,
        )
        for index, name in enumerate(names)
    ]


def _names(block: Block, count: int) -> list[str]:
    above = [line for line in block.above.split("\n") if line]
    ways = [block.name.split("\t")[-count:]]
    # Some viewers put every cell on a line of its own.
    if all(block.raw.get(key, "").count("\n") == count - 1 for key in ("hd", "base")):
        ways.append([*above[1 - count :], block.name])
    # Without tabs, the table's title shows where the first name ends.
    if above and block.name.startswith(f"{above[-1]} "):
        ways.append([above[-1], block.name.removeprefix(f"{above[-1]} ")])
    numbered = [f"{block.name[:45]} (column {index + 1})" for index in range(count)]
    names = next((way for way in ways if len(way) == count), numbered)
    # Under the title Bear, the columns may be just Black and Brown.
    title = above[-1] if above and re.fullmatch(r"[A-Z][A-Za-z, ]{1,30}", above[-1]) else ""
    is_kind = "base" not in block.raw and all(" " not in name for name in names)
    if title and is_kind and title.lower().removesuffix("s") not in " ".join(names).lower():
        return [f"{title}, {name}" for name in names]
    return names


def _description(block: Block, names: list[str], index: int) -> str:
    """Return the sentences about one creature. Those that name none are about the first."""
    words = [set(re.findall(r"[a-z]{3,}", name.lower())) for name in names]
    telling = set.union(*words) - set.intersection(*words)
    kept = []
    is_its = index == 0
    for sentence in sentences(" ".join(block.below.split())):
        if named := telling.intersection(re.findall(r"[a-z]{3,}", sentence.lower())):
            is_its = named <= words[index]
        if is_its:
            kept.append(sentence)
    return " ".join(kept)


def _listing(cells: dict[str, list[str]], title: str) -> list[int]:
    """Return the columns that list an ability."""
    name = name_and_brief(title)[0].partition("/")[0]
    rows = (cells.get(key, ()) for key in ("special", "qualities", "full"))
    return sorted({index for row in rows for index, cell in enumerate(row) if name in cell.lower()})


def _traits(block: Block, cells: dict[str, list[str]], index: int) -> Iterator[Trait]:
    """Yield a column's paragraphs. Several of one title go to the columns that list it, in turn."""
    by_title: dict[str, list[Trait]] = {}
    for trait in block.traits[:_MOST_TRAITS]:
        by_title.setdefault(trait.title, []).append(trait)
    for title, traits in by_title.items():
        columns = _listing(cells, title)
        if index in columns:
            yield traits[min(columns.index(index), len(traits) - 1)]
        elif not columns:
            yield traits[0]


def _shared_figures(block: Block, cells: dict[str, list[str]], index: int) -> tuple[str, ...]:
    """Warn of each paragraph whose figures are printed once, for an earlier column."""
    titles = [each.title for each in block.traits[:_MOST_TRAITS] if re.search(r"\d", each.text)]
    return tuple(
        f"{title} is described once for the whole table, so check its figures."
        for title in titles
        if re.match("Swallow|Engulf|Trip|Blood Drain", title)
        and titles.count(title) == 1
        and index in _listing(cells, title)[1:]
    )


def _holds(traits: list[Trait]) -> str:
    return "\n".join(
        f"{each.title}: {each.text}" for each in traits if hold_in(each.title) != "none"
    )


def _count(block: Block) -> int:
    by_tabs = [
        len([cell for cell in block.raw.get(key, "").split("\t") if re.match(r"\s?-?\d", cell)])
        for key in ("hd", "ac")
    ]
    count = max(min(by_tabs), len(re.findall(r"d\d[^()]*\(\d+ ?hp\)", block.value("hd"))), 1)
    return min(count, MOST_SIDE_BY_SIDE)


def _cells(key: str, value: str, count: int) -> list[str]:
    line = " ".join(value.split())
    ways = [value.split("\t"), re.split(_BREAKS[key], line) if key in _BREAKS else []]
    if found := next((way for way in ways if len(way) == count), None):
        # Copied line by line, a wrapped cell is shuffled in with its neighbour.
        return [] if key == "scores" and any(each.count("Dex") > 1 for each in found) else found
    # Old-school tables print a value once if it is the same for all.
    return [line] * count if re.fullmatch(r"\S+|\d+' \(\d+'\)|\d+ [a-z]+", line) else []
