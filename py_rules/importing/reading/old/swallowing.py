"""The roll with which an old-school monster swallows or hugs, and what it is like inside."""

import re

from py_rules.engine.fields import Json
from py_rules.importing.reading.attack_rows import COUNT, count_of, filled
from py_rules.importing.reading.old.passages import damage_each_round
from py_rules.importing.reading.old_school import ASCENDING_AC_ZERO
from py_rules.importing.reading.printed import number_in
from py_rules.sheets.attack_fields import Start, When

_SIZES = {
    "small": r"halfling|dwarf|gnome|goblin|small",
    "medium": r"human|man|medium",
    "large": r"ogre|horse|large",
}
_PERCENT_A_PIP = 5


def high_roll(text: str) -> Json:
    """Read `a natural 19 or 20`, `4 or more over the roll needed`, or both."""
    natural = number_in(
        r"(?:natural|unmodified|(?:roll|score|throw)s?(?: to hit)?(?: of| is)?|\bon|scores)"
        r"(?: (?:attack |to-hit |hit )?roll of)?(?: an?)? (1[5-9]|20)\b(?!%|'| f[eo]| point)"
        r"|\b(1[5-9]) or (?:better|higher)|100% \((20)\)",
        text,
    )
    margin = number_in(
        r"\b(\d) (?:(?:or )?(?:more|higher|better|greater) |points? )*(?:than|over|above)\b"
        r"|\bby (?:at least )?(\d)\b(?! point)",
        re.sub(COUNT, lambda found: str(count_of(found[0])), text),
    )
    if percent := number_in(r"\b(\d\d)% (?:or more |\(\d\) )?(?:over|above|more|higher)", text):
        margin = percent // _PERCENT_A_PIP
    found = filled(natural_roll=natural, margin=margin or None)
    return found and {"starts": Start.HIGH_ROLL.value} | found


def largest_victim(text: str) -> str | None:
    for size, words in _SIZES.items():
        victim = r"(?: \(?or smaller\)?)? (?:victim|prey|creature|opponent)"
        named = rf"(?<!than[ -])\b(?:{words})(?:[ -]sized?\b|{victim})"
        if re.search(rf"{named}|(?:size of|no larger than|swallows?) an? (?:{words})\b", text):
            return size
    return None


def read_swallow(text: str, attack: str) -> Json:
    inside = damage_each_round(text)
    armor_class = number_in(r"\b(?:ac|armou?r class)(?: of| is)? (\d\d?)\b", text)
    if armor_class and armor_class > 10:
        armor_class = ASCENDING_AC_ZERO - armor_class
    room = re.search(
        rf"\b(?:only|at most|up to) ({COUNT}) (?:such |[a-z-]+ )?(?:vic|cre|cha)", text
    )
    return (
        filled(attack=attack)
        | high_roll(text)
        | filled(
            up_to=largest_victim(text),
            limbs=room and count_of(room[1]),
            cut_ac=armor_class,
            cut_damage=number_in(r"\bcut[^.]{0,80}?\b(\d\d?) (?:or more )?(?:points|hp|dam)", text),
            harms=[filled(when=When.HOLDER_END.value, damage=inside)] if inside else None,
        )
    )
