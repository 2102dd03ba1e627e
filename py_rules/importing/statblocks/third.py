"""D&D 3.5 stat blocks."""

import re
from dataclasses import replace
from typing import Any

from py_rules.engine.fields import Field
from py_rules.engine.prose import quoted
from py_rules.importing.reading.blows import dice_in
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.blocks import Block
from py_rules.importing.statblocks.old_attacks import put_old_attacks
from py_rules.importing.statblocks.shared import put_leading, put_size_and_speed, put_worn
from py_rules.importing.statblocks.third_attacks import abilities, put_attacks
from py_rules.importing.statblocks.third_extras import put_extras
from py_rules.sheets import sheet

_TOUCH_AC = re.compile(
    r"touch(?: AC)?:? ?(-?\d{1,2})\b|(?<=[,(;] )(\d{1,2}) touch\b", re.IGNORECASE | re.ASCII
)
_BARE_ATTACK = re.compile(r"[^,;]{1,60}?[+-]\d[\d/+-]{0,20} (?:melee|ranged)(?: touch)?", re.ASCII)
_NAMED_DAMAGE = re.compile(r"(?:\d )?([a-z' -]{0,40}?)s? ?(\d[^()]*)", re.ASCII)
_SCORES: tuple[Field[Any], ...] = (sheet.STRENGTH, sheet.DEXTERITY, sheet.CONSTITUTION)


def is_third(block: Block) -> bool:
    is_third_edition = "scores" in block.raw and "Fort" in block.value("saves")
    return "base" in block.raw or is_third_edition or bool(_TOUCH_AC.search(block.value("ac")))


def read_third(block: Block, draft: Draft) -> None:
    put_size_and_speed(block, draft)
    _read_health(block, draft)
    put_leading(draft, sheet.ASCENDING_AC, block.value("ac").removeprefix("AC "))
    touch = _TOUCH_AC.search(block.value("ac"))
    draft.put(sheet.TOUCH_AC, touch and (touch[1] or touch[2]))
    put_worn(draft, block.value("ac").partition(")")[0])
    for field in _SCORES:
        pattern = rf"\b{field.name[:3]}:? ?(\d+|-)(?=[ ,;*]|/\d|$)"
        found = re.search(pattern, block.value("scores") or block.prose, re.IGNORECASE)
        if found and found[1] != "-":
            draft.put(field, found[1])
        elif found and field is not sheet.CONSTITUTION:
            draft.note(f"It has no {field.label} score, so an estimate stands in.")
    # Before 3.5, the damage had a line of its own.
    if "base" in block.raw or not dice_in(block.value("damage")):
        put_attacks(block, draft)
    elif joined := _with_damage(block.value("attack"), block.value("damage")):
        put_attacks(replace(block, raw=block.raw | {"attack": joined}), draft)
    else:
        listed, _ = abilities(block, [])
        put_old_attacks(draft, block.value("attack"), block.value("damage"), listed)
    _read_grapple(block, draft)
    put_extras(block, draft)


def _with_damage(attacks: str, damage: str) -> str:
    """Write `2 claws +9 melee` and `Claw 1d6+6` as 3.5 does: `2 claws +9 melee (1d6+6)`."""
    parts = re.split(r"[,;] (?:or |and )?| or | and (?=[a-z ]+ \d)", damage[:800].lower())
    rolls = [found for each in parts if (found := _NAMED_DAMAGE.match(each))]
    written = []
    for index, attack in enumerate(_BARE_ATTACK.finditer(attacks[:800])):
        named = [each for each in rolls if each[1] and each[1].strip() in attack[0].lower()]
        if roll := next(iter(named or rolls[index:]), None):
            written.append(f"{attack[0]} ({roll[2]})")
    return ", ".join(written)


def _read_health(block: Block, draft: Draft) -> None:
    # What follows the bracket after the hit points may hold other dice and totals.
    text = block.value("hd") or block.value("hp").partition(")")[0]
    counts = re.findall(r"(?<![\d/])(1/[248]|\d{1,3}) ?(?:d\d|HD)", text, re.ASCII)
    # Pathfinder gives the total, and then its parts: `6 HD; 3d8+3d10`.
    counts = counts[:1] if re.search(r"\d HD; ?\d+d", text) else counts
    whole = sum(int(count) for count in counts if "/" not in count)
    draft.put(sheet.HIT_DICE, whole or (counts[0].replace("8", "4") if counts else text))
    in_brackets = re.search(r"\(([\d,]{1,6}) ?hp", block.value("hd"), re.IGNORECASE)
    put_leading(draft, sheet.HIT_POINTS, in_brackets[1] if in_brackets else block.value("hp"))


def _read_grapple(block: Block, draft: Draft) -> None:
    put_leading(draft, sheet.BASE_ATTACK, block.value("base").partition("/")[0])
    grapple = block.value("grapple") or _after_base_attack(block)
    if re.match(r"-(?! ?\d)", grapple):
        draft.note("Its stat block gives no grapple bonus: by the book, it cannot grapple.")
    elif put_leading(draft, sheet.GRAPPLE_BONUS, grapple) and (
        other := re.search(r"\(([+-]\d{1,3})[^()]*\)", grapple)
    ):
        is_used = "attached" in other[0] and put_attached_bonus(draft, other[1])
        if not is_used:
            printed = quoted(other[0].strip("()"))
            draft.note(f"A second grapple bonus is printed, and is not used: {printed}.")


def _after_base_attack(block: Block) -> str:
    """Return the grapple bonus in `+8/+14`, as opposed to a second attack's in `+8/+3`."""
    figures = re.match(r"((?:[+-]? ?\d{1,3} ?/ ?){1,5})(.*)", block.value("base"), re.ASCII)
    if not figures:
        return ""
    is_labelled = not block.heading or re.search(r"/ ?(?:Grapple|Grp)", block.prose, re.IGNORECASE)
    last = int(re.findall(r"\d+", figures[1])[-1])
    is_iterative = last > 5 and re.match(rf"\+{last - 5}\b", figures[2])
    return "" if is_iterative and not is_labelled else figures[2]


def put_attached_bonus(draft: Draft, bonus: str) -> bool:
    """Put the grapple bonus that is printed for while it is attached, if it does attach."""
    rows = draft.get(sheet.ATTACKS) or []
    if not any(row.get("attaches") for row in rows):
        return False
    marked = [row | {"hold_bonus": bonus} if row.get("attaches") else row for row in rows]
    return draft.put(sheet.ATTACKS, marked)
