"""5etools: a homebrew file, or one monster from it."""

import re
from collections.abc import Iterator

from py_rules.importing.actors.document import Document
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.fifth.phrases import Ability, Section
from py_rules.importing.reading.fifth.scores import BONUSES, SCORES
from py_rules.importing.reading.printed import LONGEST_PROSE
from py_rules.importing.tools.creature import Creature, put_creature

_SIZES = {"T": "tiny", "S": "small", "M": "medium", "L": "large", "H": "huge", "G": "gargantuan"}
_SECTIONS = {
    "trait": Section.ACTION,
    "action": Section.ACTION,
    "spellcasting": Section.ACTION,
    "bonus": Section.BONUS,
    "reaction": Section.REACTION,
    "legendary": Section.LEGENDARY,
    "mythic": Section.LEGENDARY,
}
_TAG = re.compile(r"\{@(\w{1,30}) ?([^{}]{0,300})\}")
_WORDING = {
    "h": "Hit: ",
    "m": "Miss: ",
    "dc": "DC {}",
    "recharge": "(Recharge)",
    "actSave": "{} Saving Throw:",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actSaveSuccessOrFail": "Either way:",
}
_MOST_NESTED_TAGS = 3


def is_monster(entry: Document) -> bool:
    return entry.first("hp.average", "hp.formula", "hp.special") is not None and bool(entry.name)


def read_monster(entry: Document) -> Draft:
    draft = Draft(entry.name)
    armor = next(iter(entry.entries("ac")), Document(None))
    size = next(iter(entry.texts("size")), entry.text("size"))
    creature = Creature(
        size=_SIZES.get(size, ""),
        armor_class=armor.first("ac", "special") if isinstance(armor.data, dict) else armor.data,
        armor=_untagged(" ".join(armor.texts("from"))),
        hit_points=entry.first("hp.average", "hp.special"),
        hit_dice=entry.text("hp.formula"),
        speed=str(entry.whole("speed.walk") or entry.whole("speed.walk.number")),
        rating=entry.text("cr") or entry.text("cr.cr"),
        scores={key: entry.whole(key) for key in SCORES},
        bonuses={k: entry.whole(f"{'save' if k in SCORES else 'skill'}.{k}") for k in BONUSES},
        conditions=_listed(entry, "conditionImmune"),
        immune=_listed(entry, "immune"),
        resistant=_listed(entry, "resist"),
        vulnerable=_listed(entry, "vulnerable"),
        abilities=[
            Ability(_untagged(each.name), _untagged(" ".join(_words(each))), section)
            for key, section in _SECTIONS.items()
            for each in entry.entries(key)
        ],
    )
    put_creature(draft, creature)
    return draft


def _listed(entry: Document, key: str) -> str:
    """Join a list's words, and its groups with a note such as `from nonmagical attacks`."""
    groups = (f"{' '.join(each.texts(key))} {each.text('note')}" for each in entry.entries(key))
    return ";".join([" ".join(entry.texts(key)), *groups])


def _words(entry: Document) -> Iterator[str]:
    """Yield the text within an entry, whose lists and insets may be nested."""
    if isinstance(entry.data, str):
        yield entry.data
    yield entry.long_text("entry")
    for each in (*entry.entries("entries"), *entry.entries("items")):
        yield from _words(each)


def _untagged(text: str) -> str:
    """Return text such as `{@atk mw} {@hit 4} to hit` as a book prints it."""
    text = text[:LONGEST_PROSE]
    for _ in range(_MOST_NESTED_TAGS):
        text = _TAG.sub(_printed, text)
    return text


def _printed(tag: re.Match[str]) -> str:
    name = tag[1]
    value, *others = tag[2].split("|")
    if name in {"atk", "atkr"}:
        return "Melee Attack:" if "m" in value else "Ranged Attack:"
    if name == "hit":
        return value if value.startswith(("+", "-")) else f"+{value}"
    # After a link's source may come the words to show for it.
    shown = others[1] if len(others) > 1 and others[1] else value
    return _WORDING.get(name, "{}").format(shown)
