"""What a 5e hold does while it lasts, and the ways out of it (HV3 to HV8)."""

import re
from typing import NamedTuple

from py_rules.engine.fields import Json
from py_rules.importing.reading.attack_rows import COUNT, count_of, filled
from py_rules.importing.reading.fifth.phrases import (
    SIZE,
    damages,
    halves_on_save,
    saves,
    split_sentences,
)
from py_rules.importing.reading.printed import number_in
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import Rider, When

_ALREADY_HELD = re.compile(
    r"\b(?:if|while|unless|when(?:ever)?|as long as) (?:(?:the|an?|this|that) )?(?:\w+ )?"
    r"(?:is|are|has|was)(?:n't| not)? (?:already |also |currently )?(?:the )?"
    r"(?:grappled|swallowed|engulfed)"
    r"|\b(?:that|who|which) (?:is|are|has) (?:already |the )?(?:\w+(?:, or|,| or) ){0,4}grappled"
    r"|(?:can't|no longer|not) be (?:grappled|swallowed|engulfed)"
    # An attempt is a contest of its own, and no part of the hit.
    r"|\b(?:attempts?|try|tries) to grapple"
)
_BECOMES = r"\b(?:is|are|be|becomes?|becoming|being|and) (?:also |then |\w+ly )?"
_VICTIM = r"(?:the|that|an?|one|it|them|each|up to)\b"
_BEGINS = {
    HoldKind.ATTACH: re.compile(
        r"\b(?:attach(?:es)?|latch(?:es)?|clings|fastens) (?:itself )?(?:on ?to|to|on)\b"
        r"(?! (?:an? |the )?(?:wall|ceiling|surface))"
    ),
    HoldKind.ENGULF: re.compile(
        rf"{_BECOMES}(?:engulfed|enveloped)|\b(?:engulf|envelop)s {_VICTIM}"
    ),
    HoldKind.GRAPPLE: re.compile(
        rf"{_BECOMES}(?:grappled|grabbed)(?! by)|\b(?:ha(?:s|ve)|gains?|gives? [a-z ]{{2,12}}) the "
        r"(?:\w+,? (?:and )?){0,2}grappled|\bgrapples? (?:the (?:target|creature)|it|them)\b"
        r"|\b(?:or be(?:come)?|and the target is) grappled"
        r"|\b(?:grapple[ds]?|grabbed|grabs|seize[ds]|held)\b[^.()]{0,50}\(escape dc"
    ),
    HoldKind.SWALLOW: re.compile(
        rf"{_BECOMES}swallowed|\bswallows {_VICTIM}|\bto swallow {_VICTIM}"
        rf"|{_BECOMES}devoured(?=.{{0,200}}total cover)"
    ),
}
_MAY_GRIP = re.compile(
    r"grab|grappl|attach|latch|cling|fasten|engulf|envelop|swallow|devour|escape"
)
HELD = re.compile(
    r"(?<!not )(?<!n't )(?<!longer )\bgrappled (?:by|creature|target|victim|or)\b"
    r"|\b(?:is|has|have|or) (?:already |currently |the )?grappled\b(?! \(escape)"
    r"|(?:\bis|'s) (?:already |currently )?grappling(?! it\b)"
)
"""A mention of someone whom the monster holds."""
EACH_TURN = re.compile(
    r"\b(?:at|on) the (?P<edge>start|beginning|end) of (?P<whose>[^.,]{0,50}?)\bturns?\b"
    r"|\b(?:each|every|per) (?:round|turn)\b|\b(?P<own>starts|begins|ends) (?:its|their) turn"
    r"|\b(?P<ongoing>ongoing)\b(?![^.]*\bturns?\b)"
)
_RIDERS = {
    Rider.BLINDED: r"\bblind(?:ed)?\b",
    Rider.POISONED: r"\bpoisoned\b(?! (?:condition )?(?:for|until the (?:start|end)))",
    Rider.PRONE: r"\bprone\b",
    Rider.NO_AIR: r"(?:can't|unable to) (?:speak or )?breathe|suffocat|\bdrown",
    Rider.NO_SPEECH: r"(?:can't|unable to) (?:breathe or )?speak|can't cast [a-z ]{0,20}verbal",
    Rider.WEAKENED: r"disadvantage on strength (?:ability )?checks",
    Rider.HARD_TO_ESCAPE: r"escape[^.()]{0,40} disadvantage|disadvantage on [^.,]{0,40}to escape",
    Rider.SHARES_DAMAGE: r"takes the other half|halves the damage[^.]{0,60} takes the same",
    Rider.EXPOSED: r"(?<!target )(?<!creature )\bhas advantage on (?:its |the )?attack",
}
_SOMETIMES = re.compile(
    r"(?:if|on) [^,]{0,80}(?:critical|fails by|reduce|surprised|underwater|water)"
)
TWO_HITS = re.compile(
    r"\b(?:both|two)\b[^.,]{0,40}\bhit\b|\bhits\b[^.,]{0,60}\b(?:both|two|twice)\b[^.,]{0,20}"
)
_LEAVING = re.compile(r"regurgitat|disgorg|\bspits?\b|vomit|\bexpel|\bdies\b|corpse|no longer")
_LIMBS = re.compile(
    rf"\bone of (?:its |the [a-z' -]{{1,30}}'s )?({COUNT}) [a-z]"
    rf"|\bhas ({COUNT}) [a-z -]{{1,30}}[,;.] (?:and )?each"
    rf"|\b(?:have|has) (?:up to |only |no more than |fewer than )?({COUNT}) "
    r"(?:[a-z]+ ){1,5}?(?:grappled|swallowed|engulfed|at (?:a|one) time)"
    rf"|\bcan (?:only )?(?:grapple|hold|swallow|engulf) (?:up to |only |no more than )?({COUNT}) "
)
_TWO_CAPACITIES = re.compile(
    rf"({COUNT}) ({SIZE})(?: creatures?| targets?)?,? or (?:up to )?({COUNT}) (?:{SIZE})"
)
_ESCAPE_DC = (
    r"escape(?: dc)?:? ?(?:of )?(\d\d?)\b(?! feet)|dc (\d\d?) to escape|grappled \(dc (\d\d?)\)"
)
_CHECK = re.compile(r"\bdc (\d\d?) (strength|athletics)(?! sav)( \(athletics\))?( or\b)?", re.ASCII)
_RESCUE = re.compile(r"\b(?:pull|drag)s? [^.]{0,50}\b(?:out|free)\b")
_SEVERED = re.compile(
    r"can be (?:attacked|damaged|severed|targeted|cut|destroyed)|\bsever"
    r"|\bha(?:s|ve) (?:an? )?(?:ac|armor class)(?: of)? \d[^.]{0,30} (?:hit points|hp)\b"
)
_BLOCKED = re.compile(
    r"(?:doesn't|does not|can't) (?:attack|make (?:[a-z]+ ){0,2}attacks|take this action)"
    r"(?= ?[,.]| and| while|$)"
)


class Grip(NamedTuple):
    """The words with which a hold begins, such as `is grappled`."""

    kind: HoldKind
    start: int


def find_grip(text: str, *kinds: HoldKind) -> Grip | None:
    """Return the first place where one of these holds begins, and is not merely spoken of."""
    if not _MAY_GRIP.search(text):
        return None
    masked = _ALREADY_HELD.sub(lambda found: "_" * len(found[0]), text)
    found = [Grip(kind, match.start()) for kind in kinds if (match := _BEGINS[kind].search(masked))]
    return min(found, key=lambda grip: grip.start, default=None)


def lasting_effects(text: str) -> Json:
    """Read what follows the words with which a hold begins."""
    # What is decided by a save of its own, or comes with the end of the hold, is no rider.
    parts = (_before_save(each) for each in split_sentences(text) if not _SOMETIMES.match(each))
    held = " ".join(_LEAVING.split(each)[0] for each in parts)
    return filled(
        restrains=bool(re.search(r"(?<!n't )(?<!not )\brestrained", held)),
        riders=riders(held),
        harms=turn_harms(text),
    )


def _before_save(sentence: str) -> str:
    return sentence[: found[0].start] if (found := saves(sentence)) else sentence


def riders(text: str) -> list[str]:
    return [rider.value for rider, pattern in _RIDERS.items() if re.search(pattern, text)]


def turn_harms(text: str) -> list[Json]:
    """Read the damage that falls due each turn."""
    harms = []
    leaves_at = number_in(r"(?:after|once|when) it (?:has )?drain(?:s|ed) (\d{1,3})", text)
    for sentence in split_sentences(text):
        if not (timing := EACH_TURN.search(sentence)):
            continue
        save = next(iter(saves(sentence)), None)
        harms += [
            filled(
                when=_when(timing, sentence).value,
                damage=each.dice,
                damage_type=each.type,
                save=save and save.ability,
                save_dc=save and save.dc,
                half_on_save=bool(save) and halves_on_save(sentence),
                leaves_at=leaves_at,
            )
            for each in damages(sentence)
        ]
    return harms


def _when(timing: re.Match[str], sentence: str) -> When:
    if timing["ongoing"]:
        # Level Up's ongoing damage comes as each of the victim's turns ends.
        return When.VICTIM_END
    whose = timing["whose"] or ""
    if re.search(r"\b(?:its|their)\b", whose):
        # "Its" is the one that the sentence is about: the holder deals, and the victim takes.
        is_victims = not re.search(r"\b(?:deals|inflicts|drains)\b", sentence)
    else:
        is_victims = bool(timing["own"] or re.search(r"(?:target|creature|victim)'s", whose))
    if (timing["edge"] or timing["own"]) in {"end", "ends"}:
        return When.VICTIM_END if is_victims else When.HOLDER_END
    return When.VICTIM_START if is_victims else When.HOLDER_START


def capacity(text: str, limb: str = "") -> Json:
    """Read how many victims there is room for. `limb` is the name of the attack that holds."""
    if both := _TWO_CAPACITIES.search(text):
        return {"limbs": count_of(both[1]), "up_to": both[2], "smaller": count_of(both[3])}
    if re.search(r"(?:n't|not) (?:already )?swallowed another", text):
        return {"limbs": 1}
    found = _LIMBS.search(text) or (
        limb and re.search(rf"has ({COUNT}) {re.escape(limb)}s\b", text)
    )
    return {"limbs": count_of(found[found.lastindex or 1])} if found else {}


def blocks_attack(text: str) -> bool:
    return bool(_BLOCKED.search(text))


def ways_out(text: str) -> Json:
    """Read the escape, a rescuer's pull, and the breaking or severing of a limb."""
    found = filled(escape_dc=number_in(_ESCAPE_DC, text))
    parts = split_sentences(text)
    for sentence, following in zip(parts, [*parts[1:], ""], strict=True):
        check = _CHECK.search(sentence)
        if _RESCUE.search(sentence) and "itself" not in sentence:
            told = sentence if check else f"{sentence} {following}"
            if check := _CHECK.search(told):
                hurt = next(iter(damages(told)), None)
                found |= filled(rescue_dc=int(check[1]), rescue_damage=hurt and hurt.dice)
        elif check and re.search(r"\bbroken\b|\bbreak(?! free)|\bsnap", sentence):
            found["break_dc"] = int(check[1])
        elif check and re.search(r"escap|detach|\bfree|remov|\bpr(?:y|ies)\b|dislodg", sentence):
            skill = "athletics" if check[3] or check[2] == "athletics" else "strength"
            found = filled(escape_dc=int(check[1]), escape_by=not check[4] and skill) | found
    return found | _severing(text)


def _severing(text: str) -> Json:
    if not _SEVERED.search(text):
        return {}
    found = filled(
        limb_ac=number_in(r"\b(?:ac|armor class)(?: of)? (\d\d?)\b", text),
        limb_hit_points=number_in(r"\bhp:? (\d{1,3})\b|\b(\d{1,3}) (?:hit points|hp)\b", text),
        sever_damage=number_in(
            r"\b(\d{1,3}) (?:or more )?(?:slashing )?damage[^.]{0,50}\bsever", text
        ),
    )
    regrows = re.search(
        r"(?:regrow|replace|extrude|grows? (?:back|a new))[^.]{0,60}next turn", text
    )
    return found and found | filled(regrows=bool(regrows))


def pull(text: str) -> Json:
    return filled(pull_ft=number_in(r"\b(?:pull|reel|drag)s [^.]{0,80}?(\d{1,3}) feet", text))


def ways_out_of_stomach(text: str) -> Json:
    """Read the damage from inside that makes a monster spit, or that cuts a way out."""
    found: Json = {}
    for sentence in split_sentences(text):
        amount = number_in(r"\b(\d{1,3}) (?:or more )?(?:points of )?(?:[a-z]+ )?damage", sentence)
        if re.search(r"regurgitat|disgorg|\bspits?\b|vomit|\bexpel", sentence) and amount:
            dc = next((save.dc for save in saves(sentence)), None)
            found |= filled(spit_damage=amount, spit_dc=dc)
        elif re.search(r"\bcuts? (?:its|their|a) way|\bcuts? itself", sentence):
            found |= filled(cut_damage=amount, cut_ac=number_in(r"\bac (\d\d?)\b", sentence))
    return found
