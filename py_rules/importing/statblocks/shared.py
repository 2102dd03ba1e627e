"""What 3.5 and 5e stat blocks word alike."""

import re
from typing import Any

from py_rules.engine.fields import Field
from py_rules.engine.prose import quoted
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old_school import armor_named
from py_rules.importing.statblocks.blocks import KIND_OF_CREATURE, SIZE, Block
from py_rules.sheets import sheet


def put_leading(draft: Draft, field: Field[Any], text: str) -> bool:
    """Put the whole number that a value starts with."""
    found = re.match(r"([+-]?) ?(\d{1,3}(?:,\d{3})(?![\d,])|\d{1,6})", text, re.ASCII)
    if found and re.match(r"[OolI](?![a-z])", text[found.end() :]):
        found = None  # A scan's letter for a digit.
    elif found and re.match(r" \d\d?(?![\w/-])", text[found.end() :]):
        draft.note(f"Check {quoted(text)}, of which only {found[2]} is read.")
    if text and not found:
        draft.leave_out(field.label, f"must start with a number, not {quoted(text)}")
    return bool(found and draft.put(field, found[1] + found[2].replace(",", "")))


def kind_line(block: Block) -> str:
    """Return the words that give a creature's size and type.

    A heading that has them comes first, since a table in the description may be headed Size.
    """
    found = list(KIND_OF_CREATURE.finditer(block.heading))
    if not found:
        return block.value("size") or block.heading
    # The name above it may start with a size too, and a swarm's line has two.
    line = block.heading.rfind("\n", 0, found[-1].start())
    return block.heading[next(each.start() for each in found if each.start() > line) :]


def defences(block: Block) -> str:
    """Return the words that list a 3.5 or Pathfinder creature's immunities and the like."""
    above_speed = re.split(r" (?:Speed|Spd)\b", block.prose[:1500])[0] if block.heading else ""
    return "; ".join((above_speed, block.value("defenses"), block.value("qualities")))


def entries(text: str) -> list[str]:
    """Part a list at the commas and semicolons that are outside brackets."""
    parts = re.findall(r"(?:[^,;(]|\([^)]*\)?)+", text)
    return [entry for part in parts if (entry := part.strip(" .-"))]


def put_size_and_speed(block: Block, draft: Draft) -> None:
    kind = kind_line(block)
    found = KIND_OF_CREATURE.search(kind) or re.match(f"({SIZE})", kind.lower())
    found = found or KIND_OF_CREATURE.search(block.prose[:400])
    draft.put(sheet.SIZE, found and found[1])
    if "incorporeal" in kind.lower():
        draft.put(sheet.SHAPE, "spirit", "incorporeal")
    speed = re.search(r"(\d{1,3}) ?(?:ft|feet|')", block.value("move"), re.ASCII)
    draft.put(sheet.SPEED, speed and speed[1])


def put_worn(draft: Draft, text: str) -> None:
    """Put the armor and shield that an armor class is said to come from."""
    worn = re.sub(r"ring (?:of|\+)|shield (?:spell|of)|no shield", "", text.lower())
    draft.put(sheet.ARMOR, armor_named(worn))
    draft.put(sheet.SHIELD, "shield" in worn or None)


def singular(name: str, count: int) -> str:
    if count < 2 or name.endswith("ss"):
        return name
    return re.sub(r"(?<=[cs]h|ss)es$|s$", "", name.replace("hooves", "hoof"))
