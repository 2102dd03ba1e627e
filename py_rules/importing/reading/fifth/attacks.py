"""One 5e ability as an attack: its roll or save, its damage, and the hold that it begins (HV2)."""

import re
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.games.dnd5e.tables import damage_type
from py_rules.importing.reading.attack_rows import filled
from py_rules.importing.reading.blows import hold_in
from py_rules.importing.reading.fifth import holds
from py_rules.importing.reading.fifth.phrases import (
    Ability,
    Damage,
    Save,
    damages,
    halves_on_save,
    saves,
    sentence_at,
    size_limit,
    split_sentences,
)
from py_rules.importing.reading.printed import number_in
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import HARMS, Rider, Start, When
from py_rules.sheets.weapons import OnHit

GRIPS = (HoldKind.GRAPPLE, HoldKind.ATTACH, HoldKind.ENGULF)
_ATTACK_ROLL = re.compile(
    r"(?:(melee|ranged)[a-z ]{0,30}attack(?: roll)?[:.,]? ?|(?=[^.]{0,30}to hit))([+-] ?\d\d?)\b",
    re.ASCII,
)
_OUTCOME = re.compile(r"(?<!to )\bhit(?:[:.]| (?=\d))|\bfailure:|\bon a hit\b")
_ON_FAILURE = re.compile(r"(?:first )?failure:|on a fail|if (?:it|the \w+(?: throw)?) fails")
_CONDITIONS = ("paralyzed", "stunned", "prone", "poisoned")
_ONLY_A_SIZE = re.compile(
    r"\bif (?:the target|it) is (?:an? )?(?:\w+ or smaller|creature)[a-z ]{0,9},"
)
_WITH_ADVANTAGE = re.compile(r"(?:^|(?<=\. ))if [^.]{0,100}\bha[sd] advantage[^.]*\.? ?")
_INSIDE = re.compile(r"pulled into [^.]{0,40}(?:space|body)|pull a creature [^.]{0,20}out of")


class Reading(NamedTuple):
    """What one ability gives. Either part may be empty."""

    row: Json
    swallow: Json


def read_ability(ability: Ability, size: str | None) -> Reading:
    """Read an attack, a hold, a use against someone held, or a swallow."""
    name = ability.name.lower()[:24].strip() or "attack"
    text = ability.text
    gulp = holds.find_grip(text, HoldKind.SWALLOW)
    # A Multiattack or a trait may speak of swallowing without saying what it does.
    if gulp and not re.search(r"swallowed|devoured|\binside\b|stomach|gullet", text):
        gulp = None
    if not _ATTACK_ROLL.match(text):
        if gulp:
            return Reading({}, _swallow(text, gulp.start, size))
        return Reading(_without_roll(name, text, size), {})
    if not gulp:
        return Reading(_with_roll(name, text, size), {})
    cut = _swallow_starts(text, gulp.start)
    aim = _OUTCOME.split(text)[0]
    swallow = _swallow(f"{aim} {text[cut:]}", len(aim) + 1 + gulp.start - cut, size, name)
    return Reading(_with_roll(name, text[:cut], size), swallow)


def begins_hold(text: str) -> bool:
    return bool(holds.find_grip(text, *GRIPS, HoldKind.SWALLOW))


def _swallow_starts(text: str, gulp: int) -> int:
    """Return where an attack's own words end, and those about swallowing start."""
    start = sentence_at(text, gulp)[0]
    if holds.find_grip(text[start:gulp], *GRIPS):
        return gulp
    if save := _save_against(text, gulp):
        start = sentence_at(text, save.start)[0]
    if _OUTCOME.search(text, start, gulp):
        return max((each.end for each in _blow(text[:gulp])), default=gulp)
    return start


def _with_roll(name: str, text: str, size: str | None) -> Json:
    roll, outcome = _ATTACK_ROLL.match(text), _OUTCOME.search(text)
    grip = holds.find_grip(text, *GRIPS)
    if not roll or (roll[1] == "ranged" and not grip):
        return {}
    after = outcome.start() if outcome else roll.end()
    aim, effect = re.sub(r"\([^()]*\)", "", text[:after]), text[after:]
    grip = holds.find_grip(effect, *GRIPS)
    first = effect[: min(sentence_at(effect, 5)[1], grip.start if grip else len(effect))]
    blow = _blow(first[: min((each.start for each in saves(first)), default=len(first))])
    row = _damaging(name, blow) | filled(
        bonus=int(roll[2].replace(" ", "")), needs_held=bool(holds.HELD.search(aim))
    )
    save = _save_against(effect, grip.start) if grip else None
    row = merged(row, _saved_harm(effect, save))
    if not grip:
        return merged(row, _plain_condition(effect, size))
    if save:
        row |= _save_fields(save) | {"starts": Start.HIT_AND_SAVE.value}
    exposes = re.search(r"with advantage if the target is grappled", text[:after])
    reach = number_in(r"\b(?:reach|range) (\d{1,3})", aim) or 0
    return merged(
        row
        | filled(reach_ft=reach > 5 and reach, riders=[Rider.EXPOSED.value] if exposes else None),
        hold_fields(name, text, grip._replace(start=after + grip.start), size),
    )


def _without_roll(name: str, text: str, size: str | None) -> Json:
    grip = holds.find_grip(text, *GRIPS)
    onset = text[: grip.start] if grip else text
    save = next(iter(saves(onset)), None) or (grip and _save_against(text, grip.start))
    aim = _OUTCOME.split(onset)[0]
    if grip and not save:
        aim = text[: sentence_at(text, grip.start)[1]]
    needs_held = bool(holds.HELD.search(aim)) and not (
        grip and grip.kind is HoldKind.GRAPPLE and not save
    )
    if not grip:
        is_use = (
            save and needs_held and not re.search(r"\b(?:thrown|throws (?:an?|one)|hurl)", text)
        )
        return _use(name, text, save, size) if save and is_use else {}
    starts = _start(text, save, needs_held=needs_held)
    if not starts:
        return {}
    told = text[save.end if save else 0 : sentence_at(text, grip.start)[1]]
    lasting = holds.EACH_TURN.search(text, grip.start, sentence_at(text, grip.start)[1])
    blow = _blow(onset[save.end if save else 0 :] if lasting else told)
    row = _damaging(name, blow) | filled(
        starts=starts is not Start.SAVE and starts.value, needs_held=needs_held
    )
    if save:
        row |= _save_fields(save) | filled(half_on_save=bool(blow) and halves_on_save(text))
    return merged(row, hold_fields(name, text, grip, size))


def _start(text: str, save: Save | None, *, needs_held: bool) -> Start | None:
    if save:
        enters = re.search(
            r"\benters? [^.]{0,40}\bspace|space [^.]{0,30}\benters", text[: save.end + 80]
        )
        return Start.ENTERING if enters and "moves" in text[: save.start] else Start.SAVE
    if re.search(r"\btouch(?:es|ing)? (?:it|the)\b", text):
        return Start.TOUCH
    return Start.AUTOMATIC if needs_held else None


def _use(name: str, text: str, save: Save, size: str | None) -> Json:
    """Read what a monster does to someone it holds, who may save against it."""
    effect = text[save.end :]
    blow = _blow(effect)
    harm = _condition(effect)
    if holds.EACH_TURN.search(text[: save.end]) or not (blow or harm):
        return {}
    row = _damaging(name, blow) | _save_fields(save)
    row |= filled(
        needs_held=True,
        half_on_save=bool(blow) and halves_on_save(effect),
        up_to=size_limit(_OUTCOME.split(text)[0], size),
    )
    return merged(row, filled(harms=(harm and [{"when": When.HIT.value} | harm]) or None))


def hold_fields(name: str, text: str, grip: holds.Grip, size: str | None) -> Json:
    """Read the hold that begins at `grip`, apart from how it is rolled for."""
    lasting, room = holds.lasting_effects(text[grip.start :]), holds.capacity(text, name)
    start, end = sentence_at(text, grip.start)
    crushes = any(each.get("damage_type") == "bludgeoning" for each in lasting.get("harms", ()))
    constricts = crushes or hold_in(name) is OnHit.CONSTRICTS
    covering = _WITH_ADVANTAGE.search(text)
    attaches = grip.kind is HoldKind.ATTACH
    engulfs = not attaches and bool(holds.find_grip(text, HoldKind.ENGULF) or _INSIDE.search(text))
    if room.get("limbs") == 1:
        del room["limbs"]
    found = filled(
        hold=(OnHit.CONSTRICTS if constricts and not engulfs else OnHit.GRABS).value,
        attaches=attaches,
        engulfs=engulfs,
        up_to=size_limit(text[:end], size),
        covers_with_advantage=bool(covering and holds.riders(covering[0])),
        replaces_damage=bool(re.search(r"(?:instead|in place) of (?:dealing )?\w* ?damage", text)),
        blocks_attack=holds.blocks_attack(text),
    )
    if holds.TWO_HITS.search(text, start, grip.start):
        found["starts"] = Start.TWO_HITS.value
    # A save before it may be against the fall alone.
    is_one_result = text.startswith("and grappled", grip.start) or not saves(
        text[start : grip.start]
    )
    if text.endswith("prone ", start, grip.start) and is_one_result:
        lasting = merged(lasting, {"riders": [Rider.PRONE.value]})
    return found | room | lasting | holds.ways_out(text)


def _swallow(text: str, gulp: int, size: str | None, attack: str = "") -> Json:
    end = sentence_at(text, gulp)[1]
    made = re.search(r"\bmakes (?:one|an?) ([a-z ]{1,24}?) attack", text[:gulp])
    attack = attack or (made[1] if made else "")
    save = next(iter(saves(text[:gulp])), None) or _save_against(text, gulp)
    needs_held = bool(holds.HELD.search(text[:gulp] if attack or save else text[:end]))
    if attack:
        starts = Start.HIT_AND_SAVE if save else None
    elif not (save or needs_held):
        return {}
    else:
        starts = None if save else Start.AUTOMATIC
    blocked = re.search(
        r"can't (?:use|make) (?:its )?([a-z]+)(?! another| against| on)\b", text[gulp:]
    )
    blow = [] if attack else _blow(text[:gulp])
    lasting = holds.lasting_effects(re.sub(r"no longer grappled|isn't grappled", "", text[gulp:]))
    lasting.pop("restrains", None)
    found = filled(
        attack=attack or (blocked and blocked[1]),
        starts=starts and starts.value,
        needs_held=needs_held,
        save=save and save.ability,
        save_dc=save and save.dc,
        damage=blow[0].dice if blow else None,
        up_to=size_limit(text[:end], size),
        blocks_attack=bool(blocked),
    )
    found = merged(found, filled(harms=_further(blow)))
    return merged(found, holds.capacity(text) | lasting | holds.ways_out_of_stomach(text))


def _blow(text: str) -> list[Damage]:
    """Return the first damage in some text, and whatever its sentence always adds to it."""
    found = damages(text)
    end = sentence_at(text, found[0].start)[1] if found else 0
    return found[:1] + [
        each
        for each in found[1:]
        if each.start < end
        and text.endswith(("plus ", "and ", "+ "), 0, each.start)
        and not text.startswith((" if", " when", " against", " to "), each.end)
    ]


def _damaging(name: str, blow: list[Damage]) -> Json:
    kind = blow[0].type if blow else ""
    return filled(
        name=name,
        damage=blow[0].dice if blow else Dice(0, 0),
        damage_type=kind != damage_type(name) and kind,
        harms=_further(blow),
    )


def _further(blow: list[Damage]) -> list[Json]:
    return [filled(when=When.HIT.value, damage=d.dice, damage_type=d.type) for d in blow[1:]]


def _save_fields(save: Save) -> Json:
    """Return a save's fields, leaving out the ability if it is the default, Strength."""
    return filled(save=save.ability != "strength" and save.ability, save_dc=save.dc)


def _save_against(text: str, grip: int) -> Save | None:
    """Return the save that decides the hold which begins at `grip`."""
    start, end = sentence_at(text, grip)
    if _ON_FAILURE.match(text, start):
        start = 0
    before = [each for each in saves(text) if start <= each.start < grip]
    unless = text.find("unless", grip, end)
    after = [each for each in saves(text) if 0 <= unless < each.start < end]
    return next(iter(before[-1:] + after), None)


def _saved_harm(effect: str, taken: Save | None) -> Json:
    """Read the poison, paralysis or fall that a hit brings unless the target saves."""
    for save in saves(effect):
        start, end = sentence_at(effect, save.start)
        if _ON_FAILURE.match(effect, end + 1):
            end = sentence_at(effect, end + 1)[1]
        told = effect[save.end : end]
        is_special = re.search(r"\bmove[ds]\b|\balready\b", effect[start : save.start])
        if save == taken or is_special or holds.EACH_TURN.search(effect[start : save.end + 40]):
            continue
        hurt = next(iter(damages(holds.EACH_TURN.split(told)[0])), None)
        if hurt and holds.EACH_TURN.match(told, hurt.end + 1):
            hurt = None
        harm = filled(damage=hurt and hurt.dice, damage_type=hurt and hurt.type) | _condition(told)
        if harm:
            halves = bool(hurt) and halves_on_save(effect[save.end :])
            rolled = filled(save=save.ability, save_dc=save.dc, half_on_save=halves)
            return {"harms": [{"when": When.HIT.value} | harm | rolled]}
    return {}


def _plain_condition(effect: str, size: str | None) -> Json:
    """Read a condition that a hit brings with no save, on anyone of the right size."""
    for sentence in split_sentences(effect[: min((s.start for s in saves(effect)), default=None)]):
        bare = _ONLY_A_SIZE.sub("", sentence)
        if (harm := _condition(bare)) and not re.search(r"\b(?:if|while|must|when)\b", bare):
            return filled(up_to=size_limit(sentence, size), harms=[{"when": When.HIT.value} | harm])
    return {}


def _condition(text: str) -> Json:
    name = next((each for each in _CONDITIONS if each in text), None)
    if name in {None, "prone"}:
        return filled(condition=name)
    span = re.search(r"\b(?:for|after) (\d{1,3}(?:d\d+)? (?:round|minute|hour|day)s?)", text)
    lasts = span[1] if span else "1 round" if "next turn" in text else None
    return filled(condition=name, lasts=lasts)


def merged(row: Json, more: Json) -> Json:
    """Return a row with more values. Their lists of harms and riders are joined."""
    harms = [*row.get("harms", ()), *more.get("harms", ())][: HARMS.most]
    riders = list(dict.fromkeys((*row.get("riders", ()), *more.get("riders", ()))))
    return row | more | filled(harms=harms, riders=riders)
