"""What is particular to a holding limb: strands, pulling, severing and handing a victim on."""

import re

from py_rules.engine.fields import Json
from py_rules.importing.reading.blows import Blow, as_row
from py_rules.importing.reading.d20.creature import (
    Ability,
    Creature,
    add_harms,
    any_word,
    limb_pattern,
    make_hold,
)
from py_rules.importing.reading.d20.phrases import EACH_ROUND, harms_in, number_in, save_in
from py_rules.importing.reading.printed import sentences
from py_rules.sheets.attack_fields import When

_FEET = r"(\d{1,3})[ -]?(?:ft|feet|foot)"
_PULLS = rf"\b(?:drag|pull|reel|draw)s?\b[^.]{{0,60}}?{_FEET} (?:closer|toward|nearer)"
_STICKS = r"\b(?:latch|attach|stuck|stick|adhere|grabbed by|caught|grappled)"
_CUT = re.compile(r"\b(?:sever(?:s|ed|ing)?|sunder\w*|(?:cut|hack|chop)\w* (?:off|through))\b")
_HIT_POINTS = r"\b(\d{1,3}) (?:hit points|hp)\b|\bhp (\d{1,3})\b"
_STAYS_FREE = re.compile(
    r"(?:does(?: not|n't)|never|without) (?:itself )?gain(?:s|ing)? the grappled condition"
    r"|is(?: not|n't) (?:itself )?considered (?:to be )?grappled"
)
_TRANSFER = (
    r"\b(?:transfer|pass|move)s? (?:an? )?(?:grabbed|grappled|held) \w+ from [^.]{1,20}? "
    r"to (?:its|her|his) ([a-z]{3,20})"
)


def read_tethers(creature: Creature) -> None:
    """Read the attacks from afar that stick to a victim and pull them in."""
    for row in [*creature.ranged, *_only_described(creature)]:
        about = [
            each
            for each in creature.abilities
            if re.search(limb_pattern(row), f"{each.name} {each.words}".lower())
        ]
        words = ". ".join(each.words for each in about)
        pulls = re.search(_PULLS, words) or any(each.is_called("pull") for each in about)
        if not (pulls and re.search(_STICKS, words)):
            continue
        make_hold(row)
        row |= {
            "name": row["name"].removesuffix(" touch"),
            "tethers": True,
            "pull_ft": number_in(_PULLS, words),
            "reach_ft": number_in(rf"(?:range of|up to|as far as) {_FEET}", words),
            "escape_dc": _dc_of("Escape Artist", words),
            "break_dc": _dc_of("Strength", words),
        }
        saved = [each for each in sentences(words) if save_in(each)]
        if harms := [harm for each in saved for harm in harms_in(each, When.HIT)]:
            row["harms"] = harms[:2]
        creature.rows.append(row)
        creature.plays(*about)


def _only_described(creature: Creature) -> list[Json]:
    """Return the attack that a pull names, if no attack line has it."""
    names = [each.brief.partition(",")[0].lower() for each in creature.called("pull")]
    known = [*creature.rows, *creature.ranged]
    return [
        as_row(Blow(name, None))
        for name in names
        if name.isalpha() and not creature.named_in(name, known)
    ]


def _dc_of(check: str, words: str) -> int | None:
    return number_in(rf"DC (\d{{1,2}}) {check} check|{check} check,? \(?DC (\d{{1,2}})", words)


def read_pull(creature: Creature) -> None:
    for ability in creature.called("pull"):
        if feet := number_in(_FEET, ability.brief):
            for row in creature.named_in(ability.brief, creature.holding):
                row["pull_ft"] = feet
                creature.plays(ability)


def read_severing(creature: Creature) -> None:
    # `Each has 6 hit points` goes on about the limb that the sentence before it names.
    prose = re.sub(r"\. (?=(?:Each|They|Each one) ha(?:s|ve) )", ", as ", creature.prose)
    said = [each.lower() for each in sentences(prose)]
    for row in creature.holding:
        own = [each for each in said if re.search(limb_pattern(row), each)]
        # Cutting a way out of a swallower is not severing.
        own = [each for each in own if not re.search(r"swallow|\bcut\w* \w+ (?:way )?out", each)]
        if not any(map(_CUT.search, own)) and not row.get("tethers"):
            continue
        clauses = ". ".join(_clause(creature, row, each) for each in own)
        cuts = ". ".join(filter(_CUT.search, own))
        hit_points = number_in(_HIT_POINTS, clauses)
        is_frail = re.search(r"any amount of (?:\w+ )?damage", cuts)
        least = 1 if is_frail else number_in(r"(\d{1,3}) (?:or more )?points[^.]{0,40} sever", cuts)
        if not (hit_points or least):
            continue
        cost = number_in(r"\b(?:deals|costs it) (\d{1,3}) (?:points? of damage|hit points)", cuts)
        if hit_points and re.search(r"damage[^.]{0,40}\bhalf\b", cuts):
            cost = hit_points // 2
        row |= {
            "limb_hit_points": hit_points,
            "sever_damage": None if hit_points else least,
            "limb_ac": number_in(r"\b(?:ac|armor class)(?: of)? (\d{1,2})\b", clauses),
            "sever_cost": cost,
            "regrows": bool(re.search(r"(?:new one|regrow)[^.]{0,40}next (?:turn|round)", cuts))
            or None,
        }
        for ability in creature.abilities:
            if _CUT.search(ability.text) and re.search(limb_pattern(row), ability.text.lower()):
                creature.plays(ability)


def _clause(creature: Creature, row: Json, sentence: str) -> str:
    """Return a limb's own part of `its tentacles have 20 hit points, and its arms have 10`."""
    clauses = re.split(r"[,;] (?:and |while |but )?(?=its |the |each )", sentence)
    named = [each for each in clauses if row in creature.named_in(each)]
    return " ".join(named)


def read_staying_free(creature: Creature) -> None:
    for ability in creature.abilities:
        sentence = next(filter(_STAYS_FREE.search, sentences(ability.text)), "")
        if not sentence or ability.says(r"-20\b|\bpin"):
            continue
        rows = creature.named_in(f"{ability.name} {sentence}", creature.holding)
        if not rows and not re.search(r"\b(?:with|using) (?:its|her|his)\b", sentence):
            rows = creature.holding
        for row in rows:
            row["stays_free"] = True
            creature.plays(ability)
        if rows and ability.says(r"\dd\d|\bbonus|\bmodifier"):
            creature.in_part.add(ability.name)


def read_transfer(creature: Creature) -> None:
    """Read a limb that takes over a victim whom another limb holds."""
    for ability in creature.listed:
        found = ability.says(_TRANSFER)
        if not found or not creature.holding or creature.named_in(found[1]):
            continue
        row = as_row(Blow(found[1], None)) | {"needs_held": True}
        make_hold(row)
        add_harms(row, _each_round(ability, found[1]))
        creature.rows.append(row)
        creature.plays(ability)


def _each_round(ability: Ability, limb: str) -> list[Json]:
    return [
        harm
        for sentence in sentences(ability.text)
        if re.search(EACH_ROUND, sentence) and re.search(any_word([limb]), sentence)
        for harm in harms_in(sentence, When.HOLDER_START)
    ]
