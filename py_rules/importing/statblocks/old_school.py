"""AD&D, B/X, Labyrinth Lord and Basic Fantasy stat blocks, long or on one line."""

import re
from dataclasses import replace

from py_rules.engine.prose import number, quoted
from py_rules.games.basic import tables as basic
from py_rules.importing.reading.blows import DICE, Trait, dice_in, put_weapons
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.measures import read_length, read_weight
from py_rules.importing.reading.old_school import ASCENDING_AC_ZERO, read_hit_dice, read_move
from py_rules.importing.reading.printed import number_in
from py_rules.importing.statblocks.blocks import SIZE, Block
from py_rules.importing.statblocks.labels import find_labels
from py_rules.importing.statblocks.old_attacks import put_old_attacks
from py_rules.importing.statblocks.shared import put_leading, put_worn
from py_rules.sheets import sheet
from py_rules.sheets.classes import CLASSES

_LETTERS = {"f": "fighter", "c": "cleric", "m": "magic-user", "t": "thief"}
_LETTERS |= {"d": "dwarf", "e": "elf", "h": "halfling"}
_SIZE_LETTERS = {"t": "tiny", "s": "small", "m": "medium", "l": "large", "h": "huge"}
_SIZE_LETTERS |= {"g": "gargantuan", "man": "medium"}
_CLASS = "|".join(CLASSES) + "|mage|magic ?user"
_TRAINING = re.compile(
    rf"(\d\d?)(?:st|nd|rd|th)[ -]level ({_CLASS})|level (\d\d?) ({_CLASS})|\b({_CLASS}) (\d\d?)\b"
    r"|\b(f|c|mu?|t) ?(\d\d?)\b"
)
_NEXT_SPECIAL = re.compile(r"[,;](?![^()]*\))(?! \d+[d-]\d+ (?:hp|points|damage))")
_ATTACK_IN_PROSE = re.compile(
    rf"\battacks? with (?:an? |its |their )?([a-z0-9 ]{{3,24}}?) for ({DICE})"
)
_LONGEST_REMARKS = 600
_IN_HIT_POINTS = re.compile(r"(?!1\b)\d+(?: ?- ?\d+)? ?(?:hp|hit points)", re.IGNORECASE)
"""AD&D gives its greatest monsters hit points in place of Hit Dice."""
_ROLLED = re.compile(r"(\d\d?)d8 \((\d{1,3})\)")
"""Dolmenwood gives Hit Dice only as the roll for hit points, with its average."""
_SPANNING = re.compile(r"^- (.+) -$")
"""Basic Fantasy puts dashes around a value that spans a table's columns."""
_BUILD = re.compile(r"""[;,.] (\d' ?\d\d?")[;,] (\d{2,3} ?lbs?)\b""")
_HIT_DICE = re.compile(
    r"(?:1(?:[d-]\d)? ?(?:hp|hit points?)|1/[24]|\d+(?:d\d+)?(?: ?[+-] ?\d+(?![\d/]))?)",
    re.IGNORECASE,
)


def read_old_school(block: Block, draft: Draft) -> None:
    block = replace(block, raw={key: _SPANNING.sub(r"\1", text) for key, text in block.raw.items()})
    _read_training(block, draft)
    _read_hit_points(block, draft)
    _read_armor_class(block, draft)
    is_basic_fantasy = sheet.AC.name not in draft.sheet and "ac" in block.raw
    _read_to_hit(block, draft, is_basic_fantasy=is_basic_fantasy)
    _read_saves(block.value("saves"), draft)
    _read_morale(block.value("morale"), draft)
    _read_move(block.value("move"), draft, is_per_round=is_basic_fantasy)
    _read_body(block, draft)
    attacks, damage = block.value("attack", "melee"), block.value("damage")
    # Castles & Crusades gives a short block as sentences.
    attacks = attacks or ", ".join(
        f"{name} ({dice})" for name, dice in _ATTACK_IN_PROSE.findall("" if damage else block.prose)
    )
    is_read = put_old_attacks(draft, attacks, damage, *_abilities(block))
    if not is_read and (damage or attacks).lower() not in {"", "none", "nil", "0", "-"}:
        draft.note(f"No attack could be read from {quoted(damage or attacks)}.")
    # Beside its attacks, a monster's `Weapons:` heads a paragraph and not a list.
    if not (dice_in(attacks) and "(" in attacks):
        put_weapons(draft, [each for each in block.value("weapon").split(",") if each.strip()])


def _read_training(block: Block, draft: Draft) -> None:
    if (text := block.value("hd")) and not _IN_HIT_POINTS.match(text):
        found = _HIT_DICE.match(text)
        draft.convert(sheet.HIT_DICE, found[0] if found else text[:40], read_hit_dice)
        draft.origins.pop(sheet.HIT_DICE.name, None)
        rest = text[found.end() :] if found else ""
        if re.match(r" ?(?:to|or|[-+/,]) ?\d", rest):
            draft.note(f"Hit Dice are printed as {quoted(text)}, and the first figure is used.")
        return
    if rolled := _ROLLED.match(block.value("hp")):
        draft.put(sheet.HIT_DICE, rolled[1], rolled[0])
        return
    if "class" in block.raw:
        level = re.match(r"\d\d?", block.value("level"))
        found = re.match(r"(\D*)(\d\d?)?", block.value("class"))
        if found:
            draft.put_classes([(found[1].strip(), level[0] if level else found[2])])
        return
    unsaved = block.prose[:400].replace(block.value("saves") or "\0", "").lower()
    if found := _TRAINING.search(unsaved):
        name, level_text = sorted(filter(None, found.groups()), reverse=True)
        draft.put_classes([(_LETTERS[name[0]] if len(name) < 3 else name, level_text)])
    else:
        put_leading(draft, sheet.LEVEL, block.value("level"))


def _read_hit_points(block: Block, draft: Draft) -> None:
    in_brackets = re.search(r"\((\d[\d/, ]{0,40}) ?hp", block.value("hd"), re.IGNORECASE)
    text = in_brackets[1] if in_brackets else block.value("hp")
    if rolled := _ROLLED.match(text):
        text = rolled[2]
    each_die = number_in(r"(?i)\b(\d\d?) ?(?:hp)? per (?:hd|hit die|die)", block.value("hd") + text)
    if each_die and (hit_dice := draft.get(sheet.HIT_DICE)):
        draft.put(sheet.HIT_POINTS, int(each_die * hit_dice.count), f"{each_die} for each Hit Die")
    elif not text and (instead := _IN_HIT_POINTS.match(block.value("hd"))):
        ends = [int(each[:6]) for each in re.findall(r"\d+", instead[0])]
        draft.put(sheet.HIT_POINTS, sum(ends) // len(ends), instead[0])
    elif re.match(r"\d+ ?[-d] ?\d", text):
        draft.note(f"Hit points are printed as {quoted(text)}, so the average is used.")
    elif put_leading(draft, sheet.HIT_POINTS, text) and re.match(r"\d+ ?[,/] ?\d", text):
        draft.note(f"Several hit point totals are printed, {quoted(text)}, and the first is used.")
    elif " per " in text:
        draft.note(f"Hit points are printed as {quoted(text)}, and are not added up.")


def _read_armor_class(block: Block, draft: Draft) -> None:
    put_leading(draft, sheet.ASCENDING_AC, block.value("aac"))
    text = re.sub(r"^- ", "-", block.value("ac"))
    found = re.match(r"(-?\d{1,2})(?!\d)(?: ?[\[(/] ?(-?\d{1,2})\b)?", text, re.ASCII)
    if not found:
        put_leading(draft, sheet.AC, text)
        return
    first = int(found[1])
    second = int(found[2] or 99)
    if first + second in {19, 20} or ("[" in found[0] and second > 9 >= first):
        draft.put(sheet.AC, min(first, second))
        draft.put(sheet.ASCENDING_AC, max(first, second))
    elif first > 10:
        draft.put(sheet.ASCENDING_AC, first)
        if "thac0" in block.raw:
            draft.note(f"Armor class {first} is taken as ascending, though a THAC0 is printed.")
    else:
        draft.put(sheet.AC, first)
    if not {sheet.AC.name, sheet.ASCENDING_AC.name} <= draft.sheet.keys() and re.match(
        r"-?\d+ ?(?:/|,|or|to|-) ?-?\d", text
    ):
        draft.note(f"Of the armor classes {quoted(text)}, {number(first)} is used.")
    if worn := re.search(r"\(([^()]*)\)", text):
        put_worn(draft, worn[1])


def _read_to_hit(block: Block, draft: Draft, *, is_basic_fantasy: bool) -> None:
    # Basic Fantasy prints the attack bonus after the Hit Dice, where they do not give it.
    printed = block.value("bonus") or "".join(
        re.findall(r"\((?:AB )?(\+\d\d?)\)", block.value("hd"))[:1]
    )
    bonus = re.match(r"[+-]?\d{1,2}\b", printed, re.ASCII)
    hit_dice = draft.get(sheet.HIT_DICE)
    if "thac0" in block.raw:
        put_leading(draft, sheet.THAC0, re.sub(r"(?i)^by hd \(", "", block.value("thac0")))
    elif bonus:
        draft.put(sheet.THAC0, ASCENDING_AC_ZERO - int(bonus[0]), f"attack bonus {bonus[0]}")
    elif is_basic_fantasy and hit_dice and "saves" in block.raw:
        thac0 = ASCENDING_AC_ZERO - basic.basic_fantasy_attack_bonus(hit_dice)
        draft.put(sheet.THAC0, thac0, f"{hit_dice} HD in Basic Fantasy")


def _read_saves(text: str, draft: Draft) -> None:
    if listed := re.match(r"D ?\d+,? W ?(\d+),? P ?(\d+)", text.upper()):
        draft.put(sheet.SAVE_WANDS, listed[1])
        draft.put(sheet.SAVE_PARALYSIS, listed[2])
    elif single := re.fullmatch(r"(\d\d?)(?: ?\(.*)?", text):
        # Swords & Wizardry has one number for every save.
        draft.put(sheet.SAVE_WANDS, single[1])
        draft.put(sheet.SAVE_PARALYSIS, single[1])
    elif found := re.match(r"(?:as )?([fcmtdeh])[a-z-]{0,10}:? ?(\d\d?)\b", text.lower()):
        needed = basic.BX.save_wands(_LETTERS[found[1]], int(found[2]))
        draft.put(sheet.SAVE_WANDS, needed, f"{found[0]} in the B/X table")


def _read_morale(text: str, draft: Draft) -> None:
    if re.match(r"\d\d?(?![\d%-])", text):
        put_leading(draft, sheet.MORALE, text)
    elif re.search(r"\d", text):
        draft.note(f"Morale is left out: {quoted(text)} is not one number from 2 to 12.")


def _read_move(text: str, draft: Draft, *, is_per_round: bool) -> None:
    found = re.search(r"(\d{1,3}) ?(''|'|ft|feet)?( ?\()?", text, re.ASCII)
    if not found:
        return
    is_feet = found[2] in {"'", "ft", "feet"} or int(found[1]) > 48
    is_per_round |= int(found[1]) <= 50 and not found[3]
    feet_per_inch = 1 if not is_feet else 10 / 3 if is_per_round else 10
    draft.put(sheet.MOVE, read_move(found[1], feet_per_inch), text)


def _read_body(block: Block, draft: Draft) -> None:
    size = re.match(rf"({SIZE}|man|[tsmlhg])\b", block.value("size").lower())
    draft.put(sheet.SIZE, size and _SIZE_LETTERS.get(size[1], size[1]))
    draft.convert(sheet.HEIGHT, block.value("height"), read_length)
    draft.convert(sheet.WEIGHT, block.value("weight"), read_weight)
    if build := _BUILD.search(block.prose):
        draft.convert(sheet.HEIGHT, build[1], read_length)
        draft.convert(sheet.WEIGHT, build[2], read_weight)
    score = r":? ?(18 ?[/(] ?\d\d|\d\d?)\b"
    strength = re.search(rf"\b(?:Str|STR|Strength){score}|\bS{score},? I:? ?\d", block.prose)
    dexterity = re.search(rf"\b(?:Dex|DEX|Dexterity){score}|\bD{score},? Co?:? ?\d", block.prose)
    draft.put(sheet.STRENGTH, strength and (strength[1] or strength[2]))
    draft.put(sheet.DEXTERITY, dexterity and (dexterity[1] or dexterity[2]))


def _abilities(block: Block) -> tuple[list[Trait], str]:
    """Return the special attacks and titled paragraphs, and the description before those."""
    special = [each.strip() for each in _NEXT_SPECIAL.split(block.value("special"))]
    titled = [each for each in block.traits if not _is_label(each.title)]
    # The word "Special" may only start a sentence.
    if special[0][:1].islower() and any(f"Special {special[0]}" in each.text for each in titled):
        special = []
    last_line = block.text.rstrip().rpartition("\n")[2]
    if any(find_labels(last_line)):
        # A one-liner may end with remarks that have no label.
        remarks = re.search(r"\d; ([a-z][^;]{20,}(?:; [a-z].*)?)$", last_line[-_LONGEST_REMARKS:])
        last_line = remarks[1] if remarks and not any(find_labels(remarks[1])) else ""
    elif not last_line.endswith("."):
        last_line = ""
    description = " ".join((block.below or last_line).split())
    for each in titled:
        description = description.replace(f"{each.title}: {each.text}", "")
    return [*map(Trait, filter(None, special)), *titled], description


def _is_label(title: str) -> bool:
    return any(label.end > len(title) for label in find_labels(f"{title}: 1"))
