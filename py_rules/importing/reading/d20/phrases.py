"""Damage and saving throws, as 3.5 and Pathfinder word them."""

import re
from collections.abc import Iterator

from py_rules.engine.fields import Json
from py_rules.importing.reading.blows import DICE, dice_in
from py_rules.sheets.attack_fields import When

EACH_ROUND = r"\b(?:per|[Ee]ach|[Ee]very|a) (?:subsequent )?(?:round|turn)\b|/round|\bof each\b"
CONDITIONS = "paralyzed|stunned|nauseated|sickened|staggered|blinded|dazed|fatigued|exhausted"
_SCORES = {
    name[:3]: name
    for name in ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
}
_SCORE = rf"(?:{'|'.join([*_SCORES.values(), *_SCORES])})\b"
_TYPES = (
    "bludgeoning|crushing|piercing|slashing|acid|cold|fire|electricity|sonic|force|desiccation"
    "|negative energy|positive energy"
)
_AMOUNT = re.compile(
    rf"(?:(?P<dice>{DICE})|(?<![\w/+.-])(?<!DC )(?<!AC )(?P<fixed>\d{{1,3}})(?= [a-z]))"
    r"(?P<points> (?:additional |extra )?points?(?: of)?)?(?: extra| temporary| permanent)?"
    rf"(?: (?P<type>{_TYPES})\b| (?P<scores>{_SCORE}(?: and {_SCORE})?))?"
    r"(?P<other> (?:rounds?|minutes?|hours?|days?|negative levels?|bleed|hit points|temporary))?",
    re.IGNORECASE | re.ASCII,
)
_EFFECT = re.compile(r"(?!or |see |no |(?:fort|ref|will)(?:itude|lex)?\b)[a-z][a-z' -]{2,30}")
_SAVES = {"fort": "fortitude", "ref": "reflex", "will": "will"}
_SAVE = re.compile(
    r"\bDC (\d{1,2}) (fort|ref|will)|\b(fort|ref|will)(?:itude|lex)?(?: save| saving throw)?,? \(?"
    r"DC (\d{1,2})",
    re.IGNORECASE | re.ASCII,
)


def number_in(pattern: str, text: str) -> int | None:
    """Return the number that a pattern captures, in whichever of its groups."""
    found = re.search(pattern, text, re.IGNORECASE | re.ASCII)
    return int(next(filter(None, found.groups()))) if found else None


def damage_in(text: str, when: When) -> Iterator[Json]:
    """Yield a harm for each amount in `2d8+12 crushing damage plus 8 acid and 1d4 Con`."""
    for found in _AMOUNT.finditer(text):
        is_damage = found["dice"] or found["points"] or found["type"] or found["scores"]
        damage = dice_in(found["dice"]) if found["dice"] else found["fixed"]
        if not is_damage or not damage or found["other"]:
            continue
        harm = {"when": when.value, "damage": str(damage)}
        if found["scores"]:
            for score in found["scores"].lower().split(" and "):
                yield harm | {"ability": _SCORES[score[:3]]}
        elif found["type"]:
            yield harm | {"damage_type": found["type"].lower().replace("crushing", "bludgeoning")}
        else:
            yield harm


def save_in(text: str) -> Json:
    found = _SAVE.search(text)
    if not found:
        return {}
    kind = found[2] or found[3]
    dc = found[1] or found[4]
    return {"save": _SAVES[kind.lower()], "save_dc": int(dc)}


def save_dcs(text: str) -> set[int]:
    return set(map(int, re.findall(r"\bDC (\d{1,2})\b", text, re.ASCII)))


def harms_in(sentence: str, when: When) -> list[Json]:
    """Return what a sentence does to a victim. A save goes with the effect that it prevents."""
    save = save_in(sentence)
    harms = list(damage_in(sentence, when))
    condition = re.search(
        rf"\b(?:or|avoid) (?:be|become|being|becoming) ({CONDITIONS})"
        rf"(?: for ((?:{DICE}|\d{{1,3}}) (?:round|minute|hour)s?))?",
        sentence,
        re.ASCII,
    )
    if not condition:
        halves = {"half_on_save": True} if save and re.search(r"\bhal[fv]", sentence) else {}
        return [harm | save | halves for harm in harms]
    lasts = {"lasts": condition[2]} if condition[2] else {}
    return [{"when": when.value, "condition": condition[1]} | lasts | save, *harms]


def riders_in(text: str) -> list[str]:
    """Return the named effects in `2d6+4 plus 1d6 acid, grab and poison`."""
    parts = re.split(
        r"\bplus\b|\band\b|[,;&]|\+ ?(?=[a-z])",
        re.sub(r"/ ?(?:x\d|\d\d(?:-20)?)", "", text.lower()),
    )
    names = (re.sub(rf"^(?:{DICE}|\d+) (?=bleed)", "", part.strip(" .*()")) for part in parts)
    return [each for each in names if _EFFECT.fullmatch(each)]
