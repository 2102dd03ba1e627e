"""Swallowing and engulfing."""

import re

from py_rules.engine.fields import Json
from py_rules.importing.reading.attack_rows import COUNT, count_of
from py_rules.importing.reading.blows import Blow, as_row
from py_rules.importing.reading.d20.creature import Ability, Creature, add_harms, make_hold
from py_rules.importing.reading.d20.phrases import (
    EACH_ROUND,
    damage_in,
    harms_in,
    number_in,
    riders_in,
    save_in,
)
from py_rules.importing.reading.grab_limits import size_limit
from py_rules.importing.reading.printed import sentences
from py_rules.sheets import attack_fields, sheet
from py_rules.sheets.attack_fields import Rider, When
from py_rules.sheets.creatures import SIZES, size_rank

_SWALLOW = r"swallow(?: whole)?(?:/.*)?"
_LIKE_SWALLOWING = r"(?:functions|works|acts|treated|identical)\b[^.]{0,30} swallow whole"
_ENGULF = r"engulf|envelop"
_SIZE = "|".join(SIZES)
_ROOM = re.compile(
    rf"\b(?:holds?|contains?|room for|engulf|fits?) (?:up to |only |no more than |at most )?"
    rf"({COUNT}) ({_SIZE})\b(?: (?!or )\w+)?(?:(?:,| or|, or) ({COUNT}) ({_SIZE}))?"
)
_CUTS_OUT = re.compile(r"\b(?:cut|hack|carv|slash|slic)\w*\b[^.]{0,60}\b(?:out|free|exit|escape)")
_NO_AIR = r"hold (?:its|their) breath|suffocat|cannot breathe"
_AC = r"\b(?:AC|armor class)(?: of| is)? (\d{1,2})\b"
_HIT_POINTS = r"\b(\d{1,3}) (?:hp|hit points)\b|\bhp (\d{1,3})\b"


def read_swallow(creature: Creature) -> None:
    alike = [each for each in creature.listed if each.says(_LIKE_SWALLOWING)]
    for ability in (creature.called(_SWALLOW) or alike)[:1]:
        rows = creature.holding or creature.rows
        mouth = (creature.named_in("bite", rows) or rows or [{"name": "bite"}])[0]
        fast = creature.called("(?:fast|quick|rapid) swallow")
        swallow = {"attack": mouth["name"], "fast": bool(fast) or None}
        swallow |= _room(creature, ability) | _way_out(ability)
        add_harms(swallow, _harms_inside(ability))
        if ability.says(_NO_AIR) and not ability.says("enough air"):
            swallow["riders"] = [Rider.NO_AIR.value]
        if creature.draft.put(sheet.SWALLOW, swallow):
            creature.plays(ability, *fast)
        if _has_more(creature, ability) or ability.says(
            r"\bexcept\b|hardness|save that|energy drain"
        ):
            creature.in_part.add(ability.name)


def _has_more(creature: Creature, ability: Ability) -> bool:
    """Return whether an effect such as `plus poison` is printed with it, and is not played."""
    return bool(set(riders_in(ability.brief)) - creature.played)


def _room(creature: Creature, ability: Ability) -> Json:
    """Return the largest victim and how many fit. A printed capacity beats a looser limit."""
    if room := _ROOM.search(ability.words.lower()):
        most = count_of(room[1])
        smaller = room[3] and count_of(room[3])
        is_next = room[4] and size_rank(room[4]) == size_rank(room[2]) - 1
        return {
            "up_to": room[2],
            "limbs": min(most, attack_fields.LIMBS.high),
            "smaller": min(smaller, attack_fields.SMALLER.high) if is_next and smaller else None,
        }
    opening = ". ".join(
        each
        for each in [ability.brief, *sentences(ability.text)]
        if each == ability.brief
        or re.search(r"swallow|engulf|envelop|mow|flow over", each, re.IGNORECASE)
    )
    limit = size_limit(opening, creature.draft.get(sheet.SIZE))
    only = re.search(rf"\bonly ({COUNT}) \w+ [^.]{{0,40}}at a time", ability.text)
    return {"up_to": limit and limit.size, "limbs": only and count_of(only[1])}


def _way_out(ability: Ability) -> Json:
    said = sentences(ability.text)
    # The figures may come in the sentence after the one that speaks of cutting.
    cutting = " ".join(
        " ".join(said[index : index + 2])
        for index, each in enumerate(said)
        if _CUTS_OUT.search(each)
    )
    dealt = number_in(
        r"\b(?:deal|inflict|do|caus)\w* (?:at least |a total of )?(\d{1,3}) (?:or more )?"
        r"(?:points|damage)|\b(\d{1,3}) points of (?:\w+ )?damage to",
        cutting,
    )
    return {
        "cut_ac": number_in(_AC, f"{ability.brief} {cutting} {ability.text}"),
        "cut_damage": number_in(_HIT_POINTS, ability.brief)
        or dealt
        or number_in(_HIT_POINTS, ability.text),
    }


def _harms_inside(ability: Ability) -> list[Json]:
    if harms := list(damage_in(ability.brief, When.HOLDER_START)):
        return harms
    said = [
        each
        for each in sentences(ability.text)
        if re.search(EACH_ROUND, each) and not _CUTS_OUT.search(each)
    ]
    return next(filter(None, (harms_in(each, When.HOLDER_START) for each in said)), [])


def read_engulf(creature: Creature) -> None:
    """Read engulfing by moving over a victim. Other abilities of that name are left unplayed."""
    for ability in creature.listed:
        is_engulf = ability.is_called(_ENGULF) or ability.says(rf"\bcan (?:{_ENGULF})\b")
        save = save_in(ability.text)
        dc = number_in(r"\bDC (\d{1,2})", ability.brief)
        dc = dc or (save["save_dc"] if save.get("save") == "reflex" else None)
        needs_hold = re.search("grabbed|grappl", sentences(ability.text)[0])
        is_loose = ability.says("does not gain the pinned")
        if ability.name in creature.played or not (is_engulf and dc) or needs_hold or is_loose:
            continue
        row = as_row(Blow("engulf", None)) | {"engulfs": True, "save": "reflex", "save_dc": dc}
        make_hold(row)
        row |= _room(creature, ability)
        add_harms(row, _harms_inside(ability))
        _add_named_harms(creature, ability, row)
        creature.rows.append(row)
        creature.plays(ability)
        if _has_more(creature, ability):
            creature.in_part.add(ability.name)
        return


def _add_named_harms(creature: Creature, ability: Ability, row: Json) -> None:
    """Add what `subject to its paralysis and acid` refers to."""
    subject = ability.says(r"\b(?:subject|exposed) to [^.,]{1,80}")
    named = f"{ability.brief} {subject[0] if subject else ''}".lower()
    if "harms" not in row:
        on_hits = (harm for each in creature.rows for harm in each.get("harms", ()))
        meant = [harm for harm in on_hits if harm.get("damage_type", "?") in named]
        add_harms(row, (harm | {"when": When.HOLDER_START.value} for harm in meant))
    for other in creature.abilities:
        if other is ability or other.name not in named:
            continue
        harms = [harm for each in sentences(other.text) for harm in harms_in(each, When.HIT)]
        conditions = [harm for harm in harms if "condition" in harm]
        for each in [row, *(creature.rows if other.says(r"\bmelee\b") else ())]:
            add_harms(each, conditions)
        if conditions or any(
            harm.get("damage_type") == other.name for harm in row.get("harms", ())
        ):
            creature.plays(other)
