"""The labels in a stat block, found wherever the line breaks have fallen."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from py_rules.engine.fields import folded

_SPELLINGS = {
    "ac": "Armor Class, Armour Class, AC",
    "aac": "AAC, Ascending AC",
    "hd": "Hit Dice, Hit Die, HD",
    "hp": "Hit Points, HP",
    "thac0": "THAC0, THACO, THAC\xd8",
    "bonus": "Attack Bonus, AB",
    "base": "Base Attack/Grapple, Base Atk/Grapple, Base Attack/Grp, Base Atk/Grp, BAB/Grapple, "
    "BAB/Grp, Base Attack, Base Atk, BAB",
    "grapple": "Grapple, Grp, Grap",
    "attack": "Attacks, Attack, No. of Attacks, No. Attacks, Number of Attacks, # of Attacks, "
    "Melee Attacks, #AT, #ATT, #Attacks, Att, Atk, Atks, AT",
    "melee": "Melee",
    "full": "Full Attack, Full Atk, Attack/Full Attack, Atk/Full Atk",
    "damage": "Damage/Attack, Damage per Attack, Damage, Dmg, Dam, Dm, DG, D",
    "special": "Special Attacks, Special Attack, Special Atks, Special, Atk Options, SA, SP",
    "actions": "Special Actions",
    "qualities": "Special Qualities, SQ",
    "defenses": "Defensive Abilities",
    "spells": "Spells Prepared, Spells Known",
    "powers": "Spell-Like Abilities",
    "ranged": "Ranged",
    "skills": "Skills",
    "move": "Movement, Move, MV, Speed, Spd",
    "saves": "Saving Throws, Saving Throw, Save As, Saves, Save, SV",
    "morale": "Morale, ML",
    "size": "Size/Type, Size, SZ",
    "scores": "Abilities",
    "feats": "Feats",
    "weapon": "Weapons, Weapon",
    "height": "Height",
    "weight": "Weight",
    "class": "Class",
    "level": "Level, Lvl",
    "name": "Name",
    "frequency": "Frequency",
    "climate": "Climate/Terrain",
    "number": "No. Appearing, Number Appearing, No. Enc., No. Encountered, NA",
    "alignment": "Alignment, AL",
    # These hold nothing that is used, but each ends the value before it.
    "other": "Initiative, Init, Space/Reach, Face/Reach, Possessions, Racial Modifiers, "
    "Environment, Organization, Challenge Rating, Challenge, Treasure Type, Treasure, TT, "
    "Advancement, Level Adjustment, XP, XP Value, Level/XP, Experience, Hoard Class, % in Lair, "
    "Lair Chance, Lair Probability, Special Defenses, Special Defences, SD, Magic Resistance, "
    "Intelligence, Psionic Ability, Senses, Languages, Loot, Activity Cycle, Diet, Space, Gear",
}
_KEYS = {folded(name): key for key, names in _SPELLINGS.items() for name in names.split(", ")}


def _pattern(name: str) -> str:
    loose = re.escape(name).replace(r"\.", r"\.?").replace(r"\ ", r"\s?").replace("/", r"\s?/\s?")
    return loose.replace(r"\#", r"\# ?")


_NAMES = sorted((n for names in _SPELLINGS.values() for n in names.split(", ")), key=len)
_LABEL = re.compile(
    rf"(?<![\w/'-])(?<!racial\s)(?=[a-il-twx#%])"
    rf"({'|'.join(map(_pattern, reversed(_NAMES)))})(?![a-z])"
    r"(?!(?<=damage)\sreduction)(\.?\s?[:=])?",
    re.IGNORECASE | re.ASCII,
)
_NUMBER = re.compile(r"\s{0,3}[+-]? ?\.?\d")
_DAMAGE = re.compile(
    r"\d+[-d]\d|\s{1,3}(?:\d+ ?[-d] ?\d|d\d|(?:by |as )?weapon|\d(?!\d))", re.IGNORECASE
)
# In a list of feats or abilities, a line may break before the last word of a name.
_ENDS_A_NAME = re.compile(
    r"\b(?:(?:Power|Sneak|Spring|Flyby|Natural|Whirlwind|By|Death)\sAttack"
    r"|(?:Improved|Greater|Superior)\s(?:Initiative|Grapple))$"
)
# Where a copy has lost its line breaks, what follows these words shows that they are labels.
_RUN_ON = re.compile(
    r"(?:Melee|Ranged) [^.:\n]{0,60}[+-]\d{1,2}[\d/+-]{0,12}(?: touch| each)? ?\("
    r"|(?:Feats|Skills|Languages) [A-Z][a-z]|(?:Environment|Organization|Treasure) [a-z]"
)
_NUMERIC = {"ac", "aac", "hd", "hp", "thac0", "bonus", "base", "grapple", "morale", "level"}


class Label(NamedTuple):
    key: str
    start: int
    end: int


def find_labels(text: str) -> Iterator[Label]:
    for match in _LABEL.finditer(text):
        key = _KEYS.get(folded(match[1]))
        if key and _is_label(key, match):
            yield Label(key, match.start(), match.end())


def _is_label(key: str, match: re.Match[str]) -> bool:
    """Return whether a match is a label, and not the same word in a sentence."""
    word, text = match[1], match.string
    before = text[max(0, match.start() - 8) : match.start()]
    is_set_apart = not before.strip() or before.rstrip(" ")[-1] in "\n\t,;:(["
    has_number = bool(_NUMBER.match(text, match.end()))
    is_set_apart = is_set_apart or bool(_RUN_ON.match(text, match.start()))
    is_other_ac = key == "ac" and before.lower().rstrip().endswith(("touch", "footed"))
    is_in_a_name = _ENDS_A_NAME.search(text, max(0, match.start() - 12), match.end())
    # In a table's row of Hit Dice, `1d4 hp` is one cell.
    is_unit = key == "hp" and re.search(r"\d $", before) and text.startswith("\t", match.end())
    if is_other_ac or is_unit or (not match[2] and (is_in_a_name or key == "powers")):
        return False
    if word.upper() == "D":
        return bool(word == "D" and _DAMAGE.match(text, match.end()))
    if match[2]:
        return is_set_apart or word[0].isupper() or word[0] in "#%" or key in _NUMERIC
    if key in _NUMERIC:
        heads_a_row = before.endswith("\n") and text.startswith("\t", match.end())
        return heads_a_row or (has_number and (is_set_apart or not word.islower() or key == "hp"))
    if word.islower() or key in {"class", "name", "weapon", "height", "weight"}:
        return is_set_apart and has_number and key in {"move", "attack", "damage"} and word != "at"
    is_title = word.isupper() if len(word) < 5 else " " in word and word.istitle()
    return word != "At" and (is_set_apart or has_number or is_title)
