"""The attack lines and special abilities of a 3.5 or Pathfinder block."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.importing.reading.attack_rows import COUNT, count_of
from py_rules.importing.reading.blows import (
    Blow,
    Trait,
    dice_in,
    is_weapon,
    put_printed_weapons,
    weapon_text,
)
from py_rules.importing.reading.d20 import put_d20_attacks
from py_rules.importing.reading.d20.creature import name_and_brief
from py_rules.importing.reading.d20.phrases import damage_in, riders_in
from py_rules.importing.reading.draft import Draft
from py_rules.importing.statblocks.blocks import Block
from py_rules.importing.statblocks.labels import find_labels
from py_rules.importing.statblocks.shared import defences, entries, singular
from py_rules.importing.statblocks.traits import TaggedTrait
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import When
from py_rules.sheets.weapons import OnHit

_ATTACK = re.compile(
    r"(?:(?P<count>\d{1,2}) )?(?P<name>(?:\+\d )?[A-Za-z][^();]{0,60}?(?: ?\([^()]{1,30}\))?) ?"
    r"(?P<bonus>[+-] ?\d{1,2})(?: ?/ ?[+-]\d{1,2}){0,4}\*? ?(?P<way>melee|ranged)?"
    r"(?P<touch> ?touch)?(?: attacks?| each)?,? ?\((?P<damage>[^()]{0,120})",
    re.ASCII,
)
# A character's one-liner names the weapon last: `+9 melee (1d10+5/x3, waraxe)`.
_NAMED_LAST = re.compile(
    r"(?:^|(?<=or )|(?<=and )|(?<=[,;] ))([+-][\d/+-]{1,20} (?:melee|ranged)(?: touch)?) "
    r"\(([^(),]{1,40}), ([^()]{1,60})\)"
)
_JOINS = re.compile(r"^(?:(?:and|or|plus)\b ?|or(?=\d|tongue|tail|bite|claw|slam))+")
_GRABS = re.compile(r"(?:improved )?grab|grapple|attach")
_HOLD = re.compile(r"(?:improved )?grab|constrict|attach|swallow|engulf", re.IGNORECASE)
_CONSTANTLY_FREE = re.compile(
    r"\b(?:constant|continuous|always active)\b(?:(?!at will|/day)[^.]){0,300}?freedom of movement",
    re.IGNORECASE,
)
# `Bite:` heads the figures of a poison.
_NO_ABILITY = (
    r"\d|^(?:Racial|Note|Combat|Tactics|Carrying)|^(?:Bite|Sting|Claws?|Tail|Slam|Breath)$"
)
_USES_A_DAY = re.compile(r"\b(?:Constant|At will|\d/day) ?-")
# These are not special attacks, but each changes how a fight with the creature comes out.
_DEFENCES = {
    "damage reduction": r"\b(?:DR|[Dd]amage reduction) \d",
    "regeneration": r"\b[Rr]egeneration \d",
    "fast healing": r"\b[Ff]ast healing \d",
}


@dataclass
class _Attacks:
    weapons: dict[str, str] = field(default_factory=dict)
    natural: dict[str, Blow] = field(default_factory=dict)
    ranged: dict[str, Blow] = field(default_factory=dict)
    effects: list[Trait] = field(default_factory=list)
    """What follows `plus` in their damage, such as poison."""


def put_attacks(block: Block, draft: Draft) -> None:
    attacks = _Attacks()
    for match, is_ranged in _printed(block, draft):
        _sort(match, attacks, draft, is_ranged=is_ranged)
    put_printed_weapons(draft, list(attacks.weapons.values()))
    listed, unlisted = abilities(block, attacks.effects)
    put_d20_attacks(
        draft,
        list(attacks.natural.values()),
        listed,
        unlisted=unlisted,
        ranged=list(attacks.ranged.values()),
        prose=" ".join(block.below.split()),
        names_all=True,
    )
    if "spells" in block.raw:
        draft.put_unplayed("spells")
    if "powers" in block.raw or (block.heading and _USES_A_DAY.search(block.prose)):
        draft.put_unplayed("spell-like abilities")
    for name, pattern in _DEFENCES.items():
        if re.search(pattern, defences(block)):
            draft.put_unplayed(name)


def _printed(block: Block, draft: Draft) -> Iterator[tuple[re.Match[str], bool]]:
    """Yield each attack, and whether it is made from afar."""
    is_any_read = False
    for key in ("full", "attack", "melee", "ranged"):
        line = re.sub(r"</?[a-z][^<>]{0,60}>", " ", block.value(key)[:800])
        line = _NAMED_LAST.sub(r"\3 \1 (\2)", line)
        for match in _ATTACK.finditer(line):
            is_any_read = True
            yield match, key == "ranged" or match["way"] == "ranged"
        unread = re.sub(r"^(?:\W|and\b|or\b)+", "", _ATTACK.sub("", line))
        if key != "ranged" and (dice_in(unread) or (line.strip("-") and not is_any_read)):
            draft.note(f"No attack could be read from {quoted(unread)}.")


def _sort(match: re.Match[str], attacks: _Attacks, draft: Draft, *, is_ranged: bool) -> None:
    count = int(match["count"] or 1)
    name = _JOINS.sub("", match["name"].lower().strip())
    if counted := re.match(rf"({COUNT}) (.+)", name, re.ASCII):
        count, name = count_of(counted[1]), counted[2]
    printed, riders = match["damage"], riders_in(match["damage"])
    damage, harms = _damage(printed), list(damage_in(printed, When.HIT))
    holds = any(map(_GRABS.fullmatch, riders))
    if is_weapon(name) and not holds and not (is_ranged and match["touch"]):
        if not is_ranged:
            name = singular(name.strip(), count)
            attacks.weapons.setdefault(name.removesuffix("s"), weapon_text(name, dice_in(printed)))
            bare = re.sub(r"\+\d ?", "", name)
            attacks.effects += [Trait(f"{each} with its {bare}") for each in riders]
        return
    # Hero Lab names the creature again after each natural attack.
    name = singular(re.sub(r" ?\(.*", "", name).strip(), count)
    if harms and "ability" in harms[0]:
        damage = None
        if not (holds or is_ranged):
            draft.put(sheet.TOUCH_EFFECT, printed[:80])
            return
    elif damage and harms and not re.match(r"\d+ plus|1d1\b", printed):
        del harms[0]
    more = {"harms": harms or None, "attaches": "attach" in riders or None}
    blow = Blow(
        f"{name} touch" if match["touch"] and "touch" not in name else name,
        damage,
        count,
        int(match["bonus"].replace(" ", "")),
        OnHit.CONSTRICTS if "constrict" in riders else OnHit.GRABS if holds else OnHit.NONE,
        trips="trip" in riders,
        more={key: value for key, value in more.items() if value},
    )
    known = attacks.ranged if is_ranged else attacks.natural
    first = known.setdefault(name.removesuffix("s"), blow)
    if holds and first.hold is OnHit.NONE:
        known[name.removesuffix("s")] = replace(blow, count=max(count, first.count))
    if not is_ranged:
        played = {"trip", "grab", "improved grab", "grapple", "constrict"}
        attacks.effects += [Trait(each) for each in riders if each not in played]


def _damage(text: str) -> Dice | None:
    if fixed := re.match(r"(\d{1,2})(?:d1([+-]\d{1,2})?)?(?: [a-z]|/|$)", text, re.ASCII):
        return Dice(0, 0, max(0, int(fixed[1]) + int(fixed[2] or 0)))
    return dice_in(text)


def abilities(block: Block, effects: list[Trait]) -> tuple[list[Trait], list[Trait]]:
    """Return the special attacks, each with its paragraph, and the other described abilities."""
    described: dict[str, Trait] = {}
    for trait in block.traits:
        described.setdefault(name_and_brief(trait.title)[0].partition("/")[0], trait)
    # The later books list feats among the special attacks.
    feats = {each.lower() for each in entries(block.value("feats")) if not _HOLD.match(each)}
    titles = [
        each
        for key in ("special", "actions")
        for each in entries(block.value(key))
        if each.lower() not in {*feats, "see text", "see below", "none"}
    ]
    listed = []
    for title in [*titles, *(each.title for each in effects)]:
        trait = described.pop(name_and_brief(title)[0], Trait(""))
        brief = name_and_brief(title)[1] or not trait.title
        listed.append(Trait(title if brief else trait.title.partition("/")[0], trait.text))
    others = list(filter(_is_an_ability, described.values()))
    if not {"special", "actions"} & block.raw.keys() and "CMD" not in block.prose:
        # With no list of special attacks, the paragraphs are all that there is to go by.
        listed += [
            each for each in others if isinstance(each, TaggedTrait) or _HOLD.match(each.title)
        ]
    qualities = [each for key in ("qualities", "defenses") for each in entries(block.value(key))]
    qualities = [each for each in qualities if _is_a_name(each)]
    if _CONSTANTLY_FREE.search(block.prose):
        qualities.append("freedom of movement")
    return listed, [*others, *map(Trait, qualities)]


def _is_a_name(quality: str) -> bool:
    return "be tripped" not in quality and len(name_and_brief(quality)[0].split()) <= 5


def _is_an_ability(trait: Trait) -> bool:
    """Return whether a paragraph describes an ability, and not skills, saves or tactics."""
    if isinstance(trait, TaggedTrait):
        return True
    is_sentence = re.match(r"[A-Z][a-z]* [a-z]", trait.text)
    is_other = re.search(_NO_ABILITY, trait.title)
    return bool(is_sentence) and not (is_other or any(find_labels(f"{trait.title}:")))
