"""The phrases that every 5e ability is built from: damage, saves, sizes and sentences."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.importing.reading.blows import DICE, dice_in
from py_rules.importing.reading.printed import one_line
from py_rules.sheets.attack_fields import ABILITIES
from py_rules.sheets.creatures import SIZES, size_from

_LONGEST = 4000
_ABILITY = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in ABILITIES)
_SAVE = re.compile(
    rf"\bdc:? ?(?P<dc>\d\d?) (?P<ability>{_ABILITY})(?: or [a-z]+)? sav(?:e|ing throw)"
    rf"|\b(?P<first>{_ABILITY}) sav(?:e|ing throw)(?:[:,] | \(| (?:against|of) (?:a )?| )"
    r"dc:? ?(?P<last>\d\d?)\b",
    re.ASCII,
)
DAMAGE_TYPE = re.compile(
    r"\b(?:acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant"
    r"|slashing|thunder)\b"
)
_AMOUNT = rf"(?<![\w+-])(?:\d{{1,3}} ?\([^()]{{1,30}}\)|{DICE}|\d{{1,3}}\b)"
_DAMAGE = re.compile(
    rf"{_AMOUNT} (?!or more|feet|hit points)(?:[a-z]+ ){{0,3}}?damage(?! or more)"
    rf"|(?<=loses ){_AMOUNT} hit points|(?:(?<=\bhit: )|(?<=failure: )){_AMOUNT}",
    re.ASCII,
)
SIZE = "|".join(SIZES)
_SIZE_LIMIT = re.compile(
    rf"\b({SIZE})(?:[ -]sized?)?(?: creatures?| targets?)? or (?:smaller|small\b|less)"
    rf"|(?:no (?:larger|bigger) than|up to|small or) (?:size )?({SIZE})\b"
)
_TOO_LARGE = re.compile(rf"(?:n't|not|unless [a-z ]{{2,12}} is) ({SIZE}) or (?:larger|bigger)")
_RELATIVE_LIMITS = {
    r"(?:no more than|up to|at most) one size (?:category )?larger": 1,
    r"two (?:or more )?sizes (?:or more )?smaller": -2,
    r"smaller than (?:it|itself|the)\b": -1,
    r"size or smaller|no (?:larger|bigger) than (?:it|itself|the)\b": 0,
}
"""Each wording's largest victim, in sizes above the monster's own."""


class Section(Enum):
    """The part of a stat block that an ability is in."""

    ACTION = "A trait or an action"
    BONUS = "A bonus action"
    REACTION = "A reaction"
    LEGENDARY = "A legendary or lair action"


@dataclass(frozen=True)
class Ability:
    title: str
    """As printed, with any remark in brackets."""
    description: str
    section: Section = Section.ACTION

    @cached_property
    def name(self) -> str:
        return one_line(self.title[:200]).partition("(")[0].strip(" .:")

    @cached_property
    def text(self) -> str:
        """The description in lower case, in which a full stop always ends a sentence."""
        text = one_line(self.description[:_LONGEST])
        text = re.sub(r"\bft\.(?= [A-Z])", "feet.", text)
        return re.sub(r"\bft\b\.?", "feet", text).lower().replace("cannot", "can't")


class Damage(NamedTuple):
    dice: Dice
    type: str
    start: int
    end: int


class Save(NamedTuple):
    ability: str
    dc: int
    start: int
    end: int


def damages(text: str) -> list[Damage]:
    """Return each mention of damage, such as `7 (2d6) fire damage`."""
    found = []
    for match in _DAMAGE.finditer(text):
        fixed, kind = re.match(r"\d+", match[0]), DAMAGE_TYPE.search(match[0])
        dice = dice_in(match[0]) or Dice(0, 0, int(fixed[0]) if fixed else 0)
        found.append(Damage(dice, kind[0] if kind else "", *match.span()))
    return found


def saves(text: str) -> list[Save]:
    return [
        Save(
            next(name for name in ABILITIES if name.startswith(each["ability"] or each["first"])),
            int(each["dc"] or each["last"]),
            *each.span(),
        )
        for each in _SAVE.finditer(text)
    ]


def halves_on_save(text: str) -> bool:
    return bool(re.search(r"success[^.]{0,40} half|half as much|half [a-z ]{0,30}on a succ", text))


def size_limit(text: str, own: str | None) -> str | None:
    """Return the largest victim. `own` is the monster's size."""
    if named := _SIZE_LIMIT.search(text):
        return named[1] or named[2]
    if too_large := _TOO_LARGE.search(text):
        return size_from(too_large[1], -1)
    steps = (steps for words, steps in _RELATIVE_LIMITS.items() if re.search(words, text))
    return next((size_from(own, each) for each in steps if own), None)


def split_sentences(text: str) -> list[str]:
    return re.split(r"(?<=\.) ", text)


def sentence_at(text: str, index: int) -> tuple[int, int]:
    """Return where the sentence around a place starts and ends."""
    before, after = text.rfind(". ", 0, index), text.find(". ", index)
    return before + 2 if before >= 0 else 0, after + 1 if after >= 0 else len(text)
