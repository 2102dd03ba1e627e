"""Attacks that are named on one line and given their damage on another."""

import re
from dataclasses import replace
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.importing.reading.blows import DICE_OR_RANGE, Blow, dice_in, is_weapon
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old.passages import Kind, kind_of_title
from py_rules.importing.statblocks.shared import singular

NOT_A_BLOW = re.compile(r"\b(?:breath|gaze|spell|magic|charm|song)s?$")
# A plus parts two attacks, except in `1d8+2 bite`. A comma may be missing before `2d6 tail`.
_BETWEEN = re.compile(
    r"[/,;&]|\b(?:and|or|plus)\b|\+(?= ?(?:\d*d\d|\d+-\d|[a-z]{3}))"
    r"|(?<=[a-z] )\+(?= ?\d+ [a-z]{3})|(?<=[a-z]{4})(?<!plus) (?=\d+d\d+ [a-z]{4})"
)
_FILLER = re.compile(r"\b(?:by|as|type|each|per|round|for|with|damage|points?|of|and|or|to|x|hd)\b")
_AN_EFFECT = re.compile(r"special|\bsee\b|below|none|\bnil\b|poison|paraly|drain|against|loss")
_FOLLOW_UPS = {"hold", "swallow", "swallow whole"}


class Listed(NamedTuple):
    blow: Blow
    remarks: tuple[str, ...] = ()
    """What is printed beside it, such as `poison` or `1d4 per round`."""


def words_in(text: str) -> str:
    bare = re.sub(r"[^a-z' -]|(?<![a-z])-|-(?![a-z])", " ", re.sub(DICE_OR_RANGE, "", text))
    return " ".join(_FILLER.sub(" ", bare).split())


def damage_of(text: str) -> Dice | None:
    fixed = re.match(r" ?(\d{1,2})(?: ?(?:hp|point|\+ ?[a-z])| ?$)", text)
    return dice_in(text) or (Dice(0, 0, int(fixed[1])) if fixed else None)


def paired(attacks: str, damage: str, draft: Draft) -> list[Listed]:
    """Give each attack its damage, by the labels if there are any and else by their order."""
    names, parts = _names(attacks), _parts(damage)
    for text in _BETWEEN.split(damage):
        if re.search(DICE_OR_RANGE, text) and not damage_of(text):
            draft.note(f"The damage {quoted(text)} is left out: no usual dice give it.")
    # These have no damage of their own, unless the line has enough for all.
    apart = [each for each in names if each.name in _FOLLOW_UPS or NOT_A_BLOW.search(each.name)]
    if any(_meant(part, names) for part in parts):
        found = _by_label(names, parts)
    else:
        is_enough = len(parts) in {len(names), sum(each.count for each in names)}
        found = _in_order([n for n in names if is_enough or n not in apart], parts, damage, draft)
    given = {each.blow.name for each in found}
    return found + [Listed(each) for each in apart if each.name not in given]


def _names(text: str) -> list[Blow]:
    """Read attacks written as `2 claws/1 bite` or `3 (2 claws, bite)`."""
    if in_brackets := re.match(r"([\d or]+)\(([^()]*)\)", text):
        is_one_kind = not re.search(r"\d", in_brackets[2]) and not _BETWEEN.search(in_brackets[2])
        text = in_brackets[1] + in_brackets[2] if is_one_kind else in_brackets[2]
    blows = []
    for part in _BETWEEN.split(text):
        counted = re.match(r" ?(\d{1,2})\b", part)
        count = int(counted[1]) if counted else 1
        if (name := words_in(re.sub(r"\(.*| per .*", "", part))) and not _AN_EFFECT.search(name):
            blows.append(Blow(singular(name, count), None, count))
    return blows


def _parts(damage: str) -> list[list[str]]:
    """Return each attack's damage, followed by whatever a plus adds to it."""
    parts: list[list[str]] = []
    marks = ["", *_BETWEEN.findall(damage)]
    for mark, text in zip(marks, _BETWEEN.split(damage), strict=True):
        is_effect = not damage_of(text) or _AN_EFFECT.search(text)
        is_added = mark in {"+", "plus", "and"} and is_effect
        if parts and (is_added or (mark != "or" and "per round" in text)):
            parts[-1].append(text.strip())
        elif damage_of(text) or kind_of_title(text) is Kind.GRAB:
            parts.append([text.strip()])
    return parts


def _label(part: list[str]) -> str:
    label = words_in(part[0])
    return "" if _AN_EFFECT.search(label) or (label == "grab" and not dice_in(part[0])) else label


def _meant(part: list[str], names: list[Blow]) -> Blow | None:
    """Return the attack that some damage is labelled with. `sting` will do for a stinger."""
    label = _label(part)
    if exact := [each for each in names if each.name in {label, singular(label, each.count)}]:
        return exact[0]
    words = label.split() or [w for text in part[1:] if not dice_in(text) for w in text.split()[1:]]
    stems = {word.removesuffix("s")[:5] for word in words}
    return next(
        (each for each in names if stems & {w.removesuffix("s")[:5] for w in each.name.split()}),
        None,
    )


def _by_label(names: list[Blow], parts: list[list[str]]) -> list[Listed]:
    meant = [_meant(part, names) for part in parts]
    spare = [each for each in names if each not in meant and each.name not in _FOLLOW_UPS]
    found = []
    for blow, part in zip(meant, parts, strict=True):
        label = _label(part)
        if blow and label and (meant.count(blow) > 1 or is_weapon(label)):
            found.append(_listed(Blow(label, None), part))
        elif blow or label or not spare:
            found.append(_listed(blow or Blow(label or "attack", None), part))
        else:
            found.append(_listed(spare.pop(0), part))
    return found + [Listed(each) for each in spare if is_weapon(each.name)]


def _in_order(names: list[Blow], parts: list[list[str]], damage: str, draft: Draft) -> list[Listed]:
    labels, ways = list(map(_label, parts)), damage.split(" or ")
    # `bite or weapon` goes with `1-4 or by weapon`, and `slam or tongue` with `1d6 or special`.
    if len(names) == len(ways) > len(parts) > 0:
        return [
            _listed(blow, next(iter(_parts(way)), [""]))
            for blow, way in zip(names, ways, strict=True)
        ]
    one_by_one = [replace(blow, count=1) for blow in names for _ in range(blow.count)]
    if (parts and all(labels)) or (any(labels) and not names):
        names = [Blow(label or "attack", None) for label in labels]
    elif len(one_by_one) == len(parts):
        names = one_by_one
    elif len(names) != len(parts):
        names = _unpaired(names, len(parts), damage, draft)
    return [_listed(blow, part) for blow, part in zip(names, parts or [[""]], strict=False)]


def _unpaired(names: list[Blow], parts: int, damage: str, draft: Draft) -> list[Blow]:
    if parts <= 1 and (armed := [blow for blow in names if is_weapon(blow.name)]):
        return armed[:1]
    if parts <= 1 and "weapon" in damage:
        return [Blow("weapon", None)]
    if not parts:
        return [each for each in names if kind_of_title(each.name)][:1]
    if len(names) == 1 and names[0].count == 1 and " or " in damage:
        draft.note(f"Of the damage {quoted(damage)}, the first is used.")
        return names
    if names:
        draft.note("Its attacks and damage differ in number, and are paired in order.")
    return (names + [Blow("attack", None)] * parts)[:parts]


def _listed(blow: Blow, part: list[str]) -> Listed:
    name = blow.name
    first, *added = part
    # In `1d4 + poison bite`, the last word is the label.
    remarks = [re.sub(rf" {re.escape(name[:5])}\w*$", "", each) for each in added]
    if grabbing := re.fullmatch(r"(.+) (grab|grasp|hold)", name):
        name, remarks = grabbing[1], [grabbing[2], *remarks]
    elif first and not damage_of(first):
        remarks.insert(0, first)
    times = re.search(r"x ?(\d{1,2})\b", first)
    count = int(times[1]) if times else blow.count
    return Listed(Blow(name, damage_of(first), count), tuple(remarks))
