"""Which words of an old-school entry describe a hold, and of what kind."""

import re
from collections.abc import Container, Iterable, Iterator
from enum import Enum
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.importing.reading.blows import DICE_OR_RANGE, dice_in
from py_rules.importing.reading.printed import sentences


class Kind(Enum):
    """Each value is what the card calls the ability. An earlier kind wins over a later one."""

    SWALLOW = "Swallowing"
    SEVER = "Severing"
    HUG = "Hug"
    CONSTRICT = "Constriction"
    ATTACH = "Attaching"
    ENGULF = "Engulfing"
    GRAB = "Grabbing"


class Passage(NamedTuple):
    kind: Kind
    title: str
    """Empty for one that was found in running text."""
    text: str
    """In lower case, with the title in front."""
    attack: str = ""
    """The attack that it is printed beside."""


_TITLES = {
    Kind.SWALLOW: r"\bswallow|\bgulp",
    Kind.SEVER: r"^sever(?:ing)?\b",
    Kind.HUG: r"\b(?:bear)?hug(?:s|ging)?\b",
    Kind.CONSTRICT: r"\bconstrict|\bsqueez|^coils?\b",
    Kind.ATTACH: r"\battach|\blatch|blood ?(?:suck|drain)|(?:suck|drain)s?(?:ing)? blood",
    Kind.ENGULF: r"\bengulf|\benvelop",
    Kind.GRAB: r"\bgrab|\bgrasps?\b|^grapples?\b|(?:^|round )holds?(?: on| fast|$| \()"
    r"|\bholds for\b|lock(?:s|ed|ing)? (?:its )?jaw",
}
_VICTIM = "victim|prey|opponent|target|foe"
_VERBS = {
    Kind.SWALLOW: r"\bswallow|\bgulp(?:s|ed) down",
    Kind.SEVER: r"\bsever(?:s|ed|ing)?\b|\b(?:cut|chop|lop)(?:s|ped)? (?:it )?off",
    Kind.HUG: r"\bhug(?:s|ged|ging)?\b",
    Kind.CONSTRICT: r"\bconstrict(?:s|ed|ing|ion)?\b|\bsqueez"
    r"|\bcoils? (?:itself )?(?:a?round|about)|\bstrangles\b|\bentwine[ds]\b",
    Kind.ATTACH: r"\b(?:attach|fasten)(?:es|s)?\b(?! (?:just|behind|at))"
    r"|\b(?:remains|stays|once|is) (?:attached|fastened)"
    r"|\b(?:sticks|clings|adheres) (?:on)?to (?:the|its|a) (?:victim|target|prey)"
    r"|\b(?:suck|drain)(?:s|ing)? (?:\S+ ){0,2}blood",
    Kind.ENGULF: r"\b(?:engulf|envelop)(?:s|ed|ing)?\b|\bto envelope\b",
    Kind.GRAB: r"\bgrab(?:s|bed)?\b|\bgrasps\b|\bseizes\b|\bgrapple[ds]\b|\bgrips\b"
    r"|\b(?:lock|latch|clamp)(?:e?s|ing)? (?:on|down|shut|(?:its|their) jaws)|\bjaws (?:lock|clamp)"
    rf"|\b(?:hold|pin)(?:s|n?ing)? (?:the|its|an?) (?:{_VICTIM})"
    r"|\b(?:is|be|are) (?:seized|gripped|pinned|caught (?:and|fast|in its))\b"
    r"|\b(?:hold|hang)s? (?:on(?! to (?!the|its|an?\b))|fast|tight)|\b(?:is|be|are) held\b(?! at)"
    r"|\bwraps? (?:itself |its \w+ )?(?:a?round|about)",
}
_FOE = re.compile(rf"\b(?:{_VICTIM}|character|enem|creature|anyone)")
_HIT = re.compile(
    r"\b(?:(?<!to )hits?(?! points?| dice)|hitting|successful(?:ly)?|succeeds|bit(?:es?|ten|ing)"
    r"|strikes|struck|rolls?|attack throw|natural (?:1\d|20))\b"
)
_SCENERY = re.compile(r"\b(?:hull|boat|vessel|ship|deck)s?\b")
_CLIMBING = re.compile(r"\b(?:wall|ceiling|roof|crack|hole|tree)s?\b")
_DENIED = re.compile(r"\b(?:not|never|cannot|can't|unable to)(?: \w+){0,2} $")
_LIKE_A_HOLD = re.compile(
    r"\b(?:webs?\b|entangl|ensnar|stuck|stick[sy]|adhe[rs]|swoop|carry (?:prey|off)|drag(?:s|ged)\b"
    r"|cling|grasp|grappl|grab|automatic|pins\b|pinned|strangl|smother)"
)
_OTHER_HOLDS = {
    "Entangling": r"\b(?:strands?|webs?|entangl\w+|ensnar\w+|stuck)\b",
    "Carrying off": r"\bsnatch|\bcarr(?:y|ies|ied) (?:\w+ ){0,2}(?:off|away|aloft)\b",
    "Dragging": r"\bdrag(?:s|ged)? (?:\w+ ){0,2}(?:under|down|into|to|towards?)\b",
    "Pinning": r"\bpin(?:s|ned)\b",
    "Strangling": r"\b(?:strangl(?:e[ds]?|ing)|smother|throttl)",
}
"""What is like a hold and is never played, by the name that the card gives it."""
_A_ROUND = (
    r"\b(?:per|each|every|(?<!in )a|following|subsequent) (?:\w+ ){0,2}?rounds?\b"
    r"|rounds? thereafter"
)
_AMOUNT = rf"{DICE_OR_RANGE}|\b\d\d?(?= (?:points?|hp|hit points?|(?:automatic )?damage))"
_NOT_DAMAGE = re.compile(r" ?(?:more |additional )?(?:rounds?|turns?|feet|'|minutes?|hours?|days?)")
_FOLLOWING = 2


def kind_of_title(title: str) -> Kind | None:
    text = title.lower().strip()
    if re.search(r"immun|cannot|can't", text):
        return None
    return next((kind for kind, pattern in _TITLES.items() if re.search(pattern, text)), None)


def titled_passage(title: str, description: str, known: Container[Kind] = ()) -> Passage | None:
    """Return an ability as a hold, if its title says so and its description does not differ."""
    kind, text = kind_of_title(title), description.lower()
    if not kind or _SCENERY.search(f"{title.lower()} {text}"):
        return None
    # A bat drinks from a sleeper, and rats "engulf" by knocking down. Neither holds.
    is_doubtful = kind is Kind.ENGULF or (kind is Kind.ATTACH and "blood" in title.lower())
    holds = any(re.search(_VERBS[each], text) for each in (kind, Kind.GRAB))
    if (
        kind not in known
        and text
        and is_doubtful
        and not (holds and (_HIT.search(text) or "attach" in text))
    ):
        return None
    return Passage(kind, title, f"{title.lower()}. {text}")


def described_passages(
    description: str, title: str = "", known: Container[Kind] = ()
) -> Iterator[Passage]:
    """Yield each sentence in which a hold follows a hit, with those that go on about it.

    A sentence about a hold that the monster is `known` to have need not mention a hit.
    """
    parts = [each.lower() for each in sentences(description)]
    for index, sentence in enumerate(parts):
        kind = kind_of_sentence(sentence)
        if kind and (kind in known or _is_in_a_fight(kind, sentence)):
            following = parts[index + 1 : index + 1 + _FOLLOWING]
            same = [each for each in following if kind_of_sentence(each) in {None, kind}]
            yield Passage(kind, title, " ".join([sentence, *same]))


def unnamed_passages(description: str, kind: Kind) -> Iterator[Passage]:
    """Yield the sentences that give a listed hold's damage each round, without naming it."""
    for sentence in map(str.lower, sentences(description)):
        if damage_each_round(sentence) and _HIT.search(sentence) and not kind_of_sentence(sentence):
            yield Passage(kind, "", sentence)


def other_holds(description: str) -> list[str]:
    """Name what running text says follows a hit, and is like a hold but of no known kind."""
    hits = [each for each in map(str.lower, sentences(description)) if _HIT.search(each)]
    return [name for name, words in _OTHER_HOLDS.items() if re.search(words, " ".join(hits))]


def severing_passages(passages: Iterable[Passage]) -> Iterator[Passage]:
    """Yield the sentences within a titled hold that say how its limb is cut off."""
    for passage in passages:
        if passage.kind is Kind.SEVER:
            continue
        for sentence in passage.text.split(". "):
            if kind_of_sentence(sentence) is Kind.SEVER and _is_in_a_fight(Kind.SEVER, sentence):
                yield Passage(Kind.SEVER, "", sentence)


def kind_of_sentence(sentence: str) -> Kind | None:
    if _SCENERY.search(sentence) or (_CLIMBING.search(sentence) and not _FOE.search(sentence)):
        return None
    for kind, pattern in _VERBS.items():
        found = re.search(pattern, sentence)
        if found and not _DENIED.search(sentence[: found.start()][-40:]):
            return kind
    return Kind.GRAB if hurts_while_entangling(sentence) else None


def hurts_while_entangling(text: str) -> bool:
    """Return whether a limb entangles and goes on dealing damage. That is a hold; a web is not."""
    hurts = damage_each_round(text) or re.search(r"damage automatically (?:each|every) round", text)
    return bool(hurts and re.search(r"\b(?:entangle|ensnare)", text) and "web" not in text)


def _is_in_a_fight(kind: Kind, sentence: str) -> bool:
    if kind is Kind.SEVER:
        return bool(re.search(r"\d", sentence))
    if _HIT.search(sentence):
        return True
    if kind in {Kind.HUG, Kind.CONSTRICT}:
        return bool(damage_in(sentence))
    # Blood may be drunk from a sleeper, without any hold.
    is_only_drinking = "blood" in sentence and not re.search("attach|fasten", sentence)
    return bool(damage_each_round(sentence)) and not is_only_drinking


def speaks_of_holds(title: str, description: str) -> bool:
    text = f"{title} {description}".lower()
    return bool(
        kind_of_title(title)
        or _LIKE_A_HOLD.search(text)
        or (
            (_FOE.search(text) or _SCENERY.search(text))
            and any(re.search(pattern, text) for pattern in _VERBS.values())
        )
    )


def unread_kinds(description: str) -> set[Kind]:
    """Return the kinds of hold that running text speaks of taking on a foe."""
    parts = (each.lower() for each in sentences(description))
    told = (e for e in parts if _FOE.search(e) or _HIT.search(e) or "swallow whole" in e)
    kinds = map(kind_of_sentence, told)
    return {kind for kind in kinds if kind and kind is not Kind.SEVER}


def damage_in(text: str) -> Dice | None:
    for found in re.finditer(_AMOUNT, text, re.ASCII):
        is_a_roll = re.search(r"(?:natural|roll of|on a) $", text[: found.start()][-10:])
        if not (is_a_roll or _NOT_DAMAGE.match(text, found.end())):
            return Dice(0, 0, int(found[0])) if found[0].isdigit() else dice_in(found[0])
    return None


def damage_each_round(text: str) -> Dice | None:
    for clause in re.split(r"[.;] |, but ", text):
        if (timing := re.search(_A_ROUND, clause)) and not re.search(r"\bcut|regenerat", clause):
            near = damage_in(clause[: timing.start()][-70:])
            if dice := near or damage_in(clause[timing.end() :]):
                return dice
    return None
