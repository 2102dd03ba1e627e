"""D&D 3.5 stat blocks."""

import re
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.games.d20.fighter import grappling_feats
from py_rules.importing.reading.blows import (
    DICE,
    Blow,
    Trait,
    dice_in,
    hold_in,
    is_weapon,
    put_natural,
    put_printed_weapons,
    weapon_text,
)
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.grab_limits import put_grab_limit
from py_rules.importing.statblocks.blocks import Block
from py_rules.importing.statblocks.old_attacks import put_old_attacks
from py_rules.importing.statblocks.shared import put_leading, put_size_and_speed, put_worn, singular
from py_rules.importing.statblocks.third_extras import put_extras
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit

_TOUCH_AC = re.compile(r"touch(?: AC)?:? ?(-?\d{1,2})\b", re.IGNORECASE | re.ASCII)
_ATTACK = re.compile(
    r"(?:(?P<count>\d{1,2}) )?(?P<name>(?:\+\d )?[A-Za-z][^();]{0,60}?(?: ?\([^()]{1,30}\))?) ?"
    r"(?P<bonus>[+-] ?\d{1,2})(?: ?/ ?[+-]\d{1,2}){0,4} ?(?P<way>melee|ranged)?(?: touch| each)? ?"
    r"\((?P<damage>[^()]{0,120})",
    re.ASCII,
)
# A character's one-liner names the weapon last: `+9 melee (1d10+5/x3, waraxe)`.
_NAMED_LAST = re.compile(
    r"(?:^|(?<=or )|(?<=and )|(?<=[,;] ))([+-][\d/+-]{1,20} (?:melee|ranged)) "
    r"\(([^(),]{1,40}), ([^()]{1,60})\)"
)
_TRIP = re.compile(r"\btrip\b", re.IGNORECASE)
_ABILITY_DAMAGE = re.compile(rf"(?:{DICE}) (?:Str|Dex|Con|Int|Wis|Cha)")


def is_third(block: Block) -> bool:
    is_third_edition = "scores" in block.raw and "Fort" in block.value("saves")
    return "base" in block.raw or is_third_edition or bool(_TOUCH_AC.search(block.value("ac")))


def read_third(block: Block, draft: Draft) -> None:
    put_size_and_speed(block, draft)
    _read_health(block, draft)
    put_leading(draft, sheet.ASCENDING_AC, block.value("ac"))
    touch = _TOUCH_AC.search(block.value("ac"))
    draft.put(sheet.TOUCH_AC, touch and touch[1])
    put_worn(draft, block.value("ac").partition(")")[0])
    _read_grapple(block, draft)
    for field, short in ((sheet.STRENGTH, "Str"), (sheet.DEXTERITY, "Dex")):
        pattern = rf"\b{short}:? ?(\d+|-)(?=[ ,;]|$)"
        found = re.search(pattern, block.value("scores") or block.prose, re.IGNORECASE)
        if found and found[1] == "-":
            draft.note(f"It has no {field.label} score, so an estimate stands in.")
        elif found:
            draft.put(field, found[1])
    draft.put(sheet.FEATS, grappling_feats(block.value("feats").split(",")) or None)
    # Before 3.5, the damage had a line of its own.
    if "base" not in block.raw and dice_in(block.value("damage")):
        put_old_attacks(draft, block.value("attack"), block.value("damage"), _holds(block))
    else:
        _read_attacks(block, draft)
    put_extras(block, draft)


def _read_health(block: Block, draft: Draft) -> None:
    text = block.value("hd") or block.value("hp")
    counts = re.findall(r"(?<![\d/])(1/[248]|\d{1,3}) ?(?:d\d|HD)", text, re.ASCII)
    # Pathfinder gives the total, and then its parts: `6 HD; 3d8+3d10`.
    counts = counts[:1] if re.search(r"\d HD; ?\d+d", text) else counts
    whole = sum(int(count) for count in counts if "/" not in count)
    draft.put(sheet.HIT_DICE, whole or (counts[0].replace("8", "4") if counts else text))
    in_brackets = re.search(r"\(([\d,]{1,6}) ?hp", text, re.IGNORECASE)
    put_leading(draft, sheet.HIT_POINTS, in_brackets[1] if in_brackets else block.value("hp"))


def _read_grapple(block: Block, draft: Draft) -> None:
    base, _, grapple = block.value("base").partition("/")
    put_leading(draft, sheet.BASE_ATTACK, base)
    grapple = grapple.strip() or block.value("grapple")
    if re.match(r"-(?! ?\d)", grapple):
        draft.note("Its stat block gives no grapple bonus: by the book, it cannot grapple.")
    elif put_leading(draft, sheet.GRAPPLE_BONUS, grapple) and (
        other := re.search(r"\(([+-]\d[^()]*)\)", grapple)
    ):
        draft.note(f"A second grapple bonus is printed, and is not used: {quoted(other[1])}.")


def _read_attacks(block: Block, draft: Draft) -> None:
    weapons: dict[str, str] = {}
    natural: dict[str, Blow] = {}
    matches: list[re.Match[str]] = []
    for key in ("full", "attack", "melee"):
        line = _NAMED_LAST.sub(r"\3 \1 (\2)", block.value(key)[:800])
        matches += _ATTACK.finditer(line)
        unread = re.sub(r"^(?:\W|and\b|or\b)+", "", _ATTACK.sub("", line))
        if dice_in(unread) or (line.strip("-") and not matches):
            draft.note(f"No attack could be read from {quoted(unread)}.")
    for match in matches:
        count = int(match["count"] or 1)
        name = re.sub(r"^(?:(?:and|or|plus) )+", "", match["name"].lower())
        if counted := re.match(r"(\d{1,2}) (.+)", name):
            count, name = int(counted[1]), counted[2]
        name, damage = singular(name.strip(), count), match["damage"]
        if match["way"] == "ranged":
            continue
        if is_weapon(name):
            weapons.setdefault(name, weapon_text(name, dice_in(damage)))
        elif _ABILITY_DAMAGE.match(damage):
            draft.put(sheet.TOUCH_EFFECT, damage[:80])
        else:
            bonus = int(match["bonus"].replace(" ", ""))
            trips = bool(_TRIP.search(damage))
            blow = Blow(name, _damage(damage), count, bonus, hold_in(damage), trips=trips)
            natural.setdefault(name, blow)
    put_printed_weapons(draft, list(weapons.values()))
    traits = _holds(block)
    put_natural(draft, _with_trip(block, draft, list(natural.values())), traits)
    for trait in traits:
        if hold_in(trait.title) is OnHit.GRABS:
            put_grab_limit(draft, f"{trait.title}. {trait.text}")


def _with_trip(block: Block, draft: Draft, blows: list[Blow]) -> list[Blow]:
    """Give a Trip that is only listed among the special attacks to the bite, or the first."""
    listed = (each.strip() for each in re.split(r"[,;]", block.value("special")))
    if not blows or any(each.trips for each in blows) or not any(map(_TRIP.match, listed)):
        return blows
    tripping = next((each for each in blows if "bite" in each.name), blows[0])
    if len(blows) > 1:
        draft.note(f"Its Trip is taken to go with its {tripping.name}.")
    return [replace(each, trips=each is tripping) for each in blows]


def _damage(text: str) -> Dice | None:
    fixed = re.match(r"(\d{1,2})(?: plus|$)", text)
    return Dice(0, 0, int(fixed[1])) if fixed else dice_in(text)


def _holds(block: Block) -> list[Trait]:
    """Return each special attack that grabs or constricts, with any pasted paragraph on it."""
    described = {trait.title.lower(): trait.text for trait in reversed(block.traits)}
    if "special" not in block.raw:
        return [trait for trait in block.traits if hold_in(trait.title) is not OnHit.NONE]
    listed = (each.strip() for each in re.split(r"[,;]", block.value("special")))
    return [
        Trait(title, described.get(re.sub(r" ?[\d(].*", "", title).lower(), ""))
        for title in listed
        if hold_in(title) is not OnHit.NONE
    ]
