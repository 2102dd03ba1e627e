"""An old-school monster's natural attacks, with the holds that its entry gives them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.engine.prose import quoted
from py_rules.importing.reading.attack_rows import filled, put_rows
from py_rules.importing.reading.blows import Blow, Trait, as_row
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.old.passages import (
    Kind,
    Passage,
    damage_each_round,
    damage_in,
    described_passages,
    hurts_while_entangling,
    kind_of_title,
    other_holds,
    severing_passages,
    speaks_of_holds,
    titled_passage,
    unnamed_passages,
    unread_kinds,
)
from py_rules.importing.reading.old.swallowing import high_roll, largest_victim, read_swallow
from py_rules.importing.reading.printed import number_in
from py_rules.sheets import sheet
from py_rules.sheets.attack_fields import Start, When
from py_rules.sheets.weapons import OnHit

_MOST_TRAITS = 60
_ALSO_CALLED = {
    "claw": "claw|paw",
    "paw": "claw|paw",
    "bite": "bit(?:e|ing|ten)|jaw|mandible",
    "tentacle": "tentacle|arms",
}
_MOUTH = r"bite|beak|jaw|maw|mouth|proboscis"
_USUAL_ATTACK = {
    Kind.SWALLOW: _MOUTH,
    Kind.ATTACH: _MOUTH,
    Kind.HUG: r"claw|paw|fist|arm",
    Kind.CONSTRICT: r"tentacle|tendril|vine|tail",
}
_LIMB = re.compile(r"tentacle|tendril|vine|strand|\barm\b")
_TWO_HITS = re.compile(
    r"\bboth\b|\b(?:two|2)(?: or more)? \w+(?: attacks)? (?:hit|are succ)|hits with (?:two|2)\b"
)
_UNTIL_DEATH = re.compile(
    r"must be killed|detach it is to kill|only be removed by killing"
    r"|(?:detach|releas)\w*:? (?:only )?if [^.]{0,40}dies"
    r"|until [^.]{0,40}\b(?:dead|dies|killed|slain)"
)
_AS_THE_HIT = r"(?:automatic (?:\w+ )?damage|damage automatically) (?:each|every|per) round"
_UNGRAPPLEABLE = re.compile(
    r"(?:cannot|can't|can not|may not|never) be (?:\w+(?:,| or|, or) ){0,3}(?:grappled|wrestled)"
    r"|immune to (?:\w+(?:,| and|, and| or) ){0,3}(?:being )?(?:grappl|wrestl)"
)
_LEFTOVERS = {
    "saving throw": r"\bsav(?:e|ing throw)s? (?:vs|versus|against|or)\b",
    "check": r"open doors|bend bars|strength (?:check|roll)",
    "death": r"\b(?:dies?|dead|killed) (?:in|after|within) \S+ (?:melee )?rounds",
    "suffocation": r"\bsuffocat",
    "drowning": r"\bdrown",
    "automatic hit": r"\bbit(?:ten|es?) automatically|automatically (?:hit|bit)"
    r"|damage automatically on the",
    "attack bonus": r"\+\d bonus",
    "dragging": r"\bdrag",
    "acid on armor": r"(?:destroy|dissolv)\w* [^.]{0,20}armou?r",
}
_NO_ABILITY = re.compile(
    r"(?:nil|none|no|n/a|special|see\b.*|(?:by|or|as) .*|.*\bweapon.*|[\W\d]*)"
)
_GENERAL_TITLE = re.compile(
    r"combat|description|special|ecology|habitat.*|society|notes?|tactics|.* modes"
)


def put_old_natural(
    draft: Draft,
    blows: Sequence[Blow],
    traits: Sequence[Trait],
    description: str = "",
    remarks: Iterable[tuple[str, str]] = (),
) -> None:
    """Put natural attacks and their holds, and name the abilities that are not played.

    `remarks` pairs an attack's name with words printed beside it, such as `constriction`.
    """
    attacks, passages = _without_follow_ups(_counted(blows))
    traits = _joined(traits[:_MOST_TRAITS])
    general = [each for each in traits if _GENERAL_TITLE.fullmatch(each.title.lower())]
    description = " ".join([description, *(each.text for each in general)])
    beside, unread_remarks = _from_remarks(remarks, passages)
    known = {each.kind for each in passages + beside}
    titled, unread = _from_traits([each for each in traits if each not in general], known)
    passages += [*beside, *titled, *severing_passages(titled)]
    passages += described_passages(description, known={each.kind for each in passages})
    kinds = {each.kind for each in passages} - {Kind.SEVER}
    if len(kinds) == 1 and not damage_each_round(" ".join(each.text for each in passages)):
        passages += unnamed_passages(description, *kinds)
    whole = " ".join([*(f"{title}: {text}" for title, text in traits), description]).lower()
    attacks = _without_squeeze(_with_holds(draft, attacks, passages, whole))
    # A gaze or a paralyzing touch deals no damage, and is only named.
    named = {name for name, _ in unread_remarks}
    kept = [b for b in attacks if b.damage or b.hold is not OnHit.NONE or b.name not in named]
    put_rows(draft, list(map(as_row, kept)))
    if denial := _UNGRAPPLEABLE.search(whole):
        draft.put(sheet.UNGRAPPLEABLE, raw=True, origin=denial[0])
    for name in (*_unread(description, passages), *unread):
        draft.put_unplayed(name)
    for name, words in unread_remarks:
        draft.put_unplayed(f"{name} ({words})")


def _unread(description: str, passages: Sequence[Passage]) -> list[str]:
    """Name the holds that running text speaks of, and that were not read."""
    read = {each.kind for each in passages}
    if read - {Kind.SWALLOW}:
        read |= {Kind.GRAB, Kind.ATTACH}
    kinds = unread_kinds(description) - read
    names = [kind.value for kind in Kind if kind in kinds]
    return names if read else names + other_holds(description)


def _counted(blows: Sequence[Blow]) -> list[Blow]:
    """Count like attacks together, as the two of `1-6/1-6/2-12` are."""
    counts: dict[tuple[str, Dice | None], int] = {}
    for blow in blows:
        counts[blow.name, blow.damage] = counts.get((blow.name, blow.damage), 0) + blow.count
    return [Blow(name, damage, count) for (name, damage), count in counts.items()]


def _without_squeeze(blows: list[Blow]) -> list[Blow]:
    """Drop a constrictor's squeeze, which AD&D prints as the second of two unnamed attacks."""
    is_pair = [(each.name, each.count) for each in blows] == [("attack", 1)] * 2
    return blows[:1] if is_pair and blows[1].damage == blows[0].squeeze else blows


def _joined(traits: Sequence[Trait]) -> list[Trait]:
    """Join a paragraph such as `Inside it: ...` to the one that it continues."""
    joined: list[Trait] = []
    for title, text in traits:
        if joined and re.match(r"(?:Inside|While|Once|Detach)", title):
            joined[-1] = Trait(joined[-1].title, f"{joined[-1].text} {title}: {text}")
        else:
            joined.append(Trait(title, text))
    return joined


def _from_traits(traits: Sequence[Trait], known: set[Kind]) -> tuple[list[Passage], list[str]]:
    """Return the holds, and the titles of the other special attacks and hold-like abilities."""
    passages, unread = [], []
    for title, text in traits:
        titled = titled_passage(title, text, known)
        found = [titled] if titled else list(described_passages(text, title))
        passages += found
        is_read = found or _UNGRAPPLEABLE.search(f"{title} {text}".lower())
        matters = speaks_of_holds(title, text) if text else not _NO_ABILITY.fullmatch(title.lower())
        if matters and not is_read:
            unread.append(title)
    return passages, unread


def _from_remarks(
    remarks: Iterable[tuple[str, str]], others: Sequence[Passage]
) -> tuple[list[Passage], list[tuple[str, str]]]:
    """Return the holds among the words beside attacks, and the words that are not holds."""
    passages, unread = [], []
    holds = any(each.kind is Kind.GRAB for each in others)
    for attack, words in remarks:
        if passage := titled_passage(words, ""):
            passages.append(passage._replace(attack=attack))
        elif (holds and damage_each_round(words)) or hurts_while_entangling(f"{attack} {words}"):
            passages.append(Passage(Kind.GRAB, "hold", f"{words}. ", attack))
        elif not _NO_ABILITY.fullmatch(words):
            unread.append((attack, words))
    return passages, unread


def _without_follow_ups(blows: Sequence[Blow]) -> tuple[list[Blow], list[Passage]]:
    """Part the attacks from a hug or the like that is listed among them, and needs one to hit."""
    attacks: list[Blow] = []
    passages = []
    for blow in blows:
        kind = kind_of_title(blow.name)
        follows = (kind is not None and kind not in {Kind.GRAB, Kind.ENGULF}) or blow.name == "hold"
        is_alone = all(kind_of_title(each.name) for each in blows) and not attacks
        if is_alone or not follows:
            attacks.append(blow)
        if kind:
            own = blow.name if blow in attacks else ""
            each_round = " per round" if kind in {Kind.ATTACH, Kind.GRAB} and not own else ""
            text = f"{blow.name} {blow.damage or ''}{each_round}. "
            passages.append(Passage(kind, blow.name, text, own))
    return attacks, passages


def _with_holds(
    draft: Draft, attacks: list[Blow], passages: Sequence[Passage], whole: str
) -> list[Blow]:
    # Grabs come first, since constriction and severing follow whichever attack grabs.
    for kind in reversed(Kind):
        own = [each for each in passages if each.kind is kind]
        if not own:
            continue
        title = next((each.title for each in own if each.title), "")
        name = re.split(r" for | ?[(\d]", title)[0] or kind.value
        text = " ".join(each.text for each in own)
        if not attacks and kind is not Kind.SWALLOW:
            draft.put_unplayed(name)
            continue
        if not title and kind is not Kind.SEVER:
            draft.note(f"Its hold is read from the description: {quoted(text)}.")
        if kind is Kind.GRAB:
            attacks = attacks + _unlisted_limb(text, attacks)
        chosen = _chosen(draft, kind, attacks, own) if attacks else []
        if kind is Kind.SWALLOW:
            swallow = read_swallow(text, _row_name(chosen[0], attacks) if chosen else "")
            draft.put(sheet.SWALLOW, swallow)
        else:
            told = f"{text} {whole}" if kind is Kind.ATTACH else text
            attacks = [_holding(draft, kind, b, text, told) if b in chosen else b for b in attacks]
        left = [label for label, pattern in _LEFTOVERS.items() if re.search(pattern, text)]
        if kind is Kind.HUG and not damage_in(text):
            left.append("no damage is printed")
        is_played = any(blow.more.get("starts") == Start.TWO_HITS for blow in attacks)
        if _TWO_HITS.search(text.partition(". ")[0]) and not is_played:
            left.append("needs several hits")
        if left:
            draft.put_unplayed(f"{name} ({'; '.join(left)})")
    return attacks


def _row_name(blow: Blow, attacks: Sequence[Blow]) -> str:
    """Return an attack's name on the sheet, where a namesake is numbered by its place."""
    place = attacks.index(blow)
    is_first = all(each.name != blow.name for each in attacks[:place])
    return blow.name if is_first else f"{blow.name} {place + 1}"


def _unlisted_limb(text: str, attacks: Sequence[Blow]) -> list[Blow]:
    """Return an attack that deals no damage, and so is only in the description."""
    limb = re.search(r"\b(strand|tongue|tendril|tentacle|vine)s? (?:attack|hits)", text)
    is_new = limb and not any(limb[1] in blow.name for blow in attacks)
    return [Blow(limb[1], None)] if limb and is_new else []


def _chosen(draft: Draft, kind: Kind, attacks: list[Blow], own: Sequence[Passage]) -> list[Blow]:
    """Return the attacks that an ability goes with."""
    beside = [blow for blow in attacks if any(each.attack == blow.name for each in own)]
    holding = [blow for blow in attacks if blow.hold is not OnHit.NONE]
    named = _named_in(" ".join(each.text for each in own), attacks)
    usual = [blow for blow in attacks if re.search(_USUAL_ATTACK.get(kind, "^$"), blow.name)]
    if kind is Kind.SEVER:
        return holding
    ways = [beside, named, holding, usual]
    if kind is Kind.CONSTRICT:
        ways = [beside, holding, named, usual]
    elif kind in {Kind.SWALLOW, Kind.HUG}:
        ways = [usual, beside, named]
    if found := next(filter(None, ways), None):
        return found
    if len({blow.name for blow in attacks}) > 1:
        draft.note(f"No attack is named as the one that holds, so {attacks[0].name} is used.")
    # Unnamed attacks are told apart by their damage: a swallower's jaws deal the most.
    if kind is Kind.SWALLOW:
        return [max(attacks, key=lambda blow: blow.damage.highest if blow.damage else 0)]
    return [blow for blow in attacks if blow == attacks[0]]


def _named_in(text: str, attacks: Sequence[Blow]) -> list[Blow]:
    """Return the attack that is said to hit, or else named first, with any of its kind."""
    if hitting := re.search(r"\bif an? (\w+) hits|\bhits? (?:by|with) (?:\w+ ){1,2}?\w+", text):
        text = f"{hitting[0]} {text}"
    stems = {blow.name: blow.name.split()[-1].removesuffix("s") for blow in attacks}
    places = {
        name: found.start()
        for name, stem in stems.items()
        if stem != "attack"
        and (found := re.search(rf"\b(?:{_ALSO_CALLED.get(stem, re.escape(stem))})", text))
    }
    first = min(places.values(), default=None)
    return [blow for blow in attacks if places.get(blow.name, -1) == first]


def _holding(draft: Draft, kind: Kind, blow: Blow, text: str, told: str) -> Blow:
    """Add a hold to an attack. `text` is the words about this hold, and `told` the whole entry."""
    each_round, more = damage_each_round(text), dict(blow.more)
    if kind is Kind.SEVER:
        return replace(blow, more=more | filled(sever_damage=_severing(text, blow.name)))
    if blow.count > 1 and _LIMB.search(blow.name):
        more["limbs"] = blow.count
    limits = [each for each in text.split(". ") if re.search(r"or smaller|up to|no larger", each)]
    more |= filled(up_to=largest_victim(" ".join(limits)))
    # A squeeze that both claws bring, for that round only, is a hug by another name.
    is_one_round = _two_hits(text, blow) and re.search(r"additional|extra", text) and not each_round
    if kind is Kind.HUG or (kind is Kind.CONSTRICT and is_one_round):
        return _hugging(draft, replace(blow, more=more), text)
    if kind is Kind.CONSTRICT:
        more.pop("harms", None)
        penalty = number_in(
            r"-(\d) (?:penalty )?(?:to|on) (?:\w+ )?(?:attack|hit)|attacks? at -(\d)", text
        )
        more |= filled(attack_penalty=penalty or None) | _two_hits(text, blow)
        squeeze = each_round or damage_in(text)
        return replace(blow, hold=OnHit.CONSTRICTS, squeeze=squeeze, more=more)
    if re.search(_AS_THE_HIT, text) and not each_round:
        each_round = blow.damage
    if each_round:
        more["harms"] = [filled(when=When.HOLDER_START.value, damage=each_round)]
    if kind is Kind.ATTACH:
        leaves_at = number_in(
            r"(?:until|when) (?:it has drained |a total of )?(\d\d?) (?:hit )?points", told
        )
        may_pull = re.search(r"strength (?:\w+ )?(?:check|roll)|break(?:s|ing)? free", told)
        until_death = bool(_UNTIL_DEATH.search(told)) and not may_pull
        more |= filled(attaches=True, until_death=until_death)
        more.get("harms", [{}])[0].update(filled(leaves_at=leaves_at))
    else:
        more |= filled(engulfs=kind is Kind.ENGULF) | _two_hits(text, blow)
    if more.get("attaches"):
        more.pop("engulfs", None)
    return replace(blow, hold=OnHit.GRABS, more=more)


def _two_hits(text: str, blow: Blow) -> Json:
    is_needed = blow.count > 1 and _TWO_HITS.search(" ".join(text.split(". ")[:2]))
    return {"starts": Start.TWO_HITS.value} if is_needed else {}


def _hugging(draft: Draft, blow: Blow, text: str) -> Blow:
    """Add a hug to an attack. After two hits it lasts one round, unless it is said to go on."""
    draft.put(sheet.HUGS, raw=True)
    damage, goes_on = damage_in(text), damage_each_round(text)
    more = blow.more | (
        {"starts": Start.TWO_HITS.value} if _TWO_HITS.search(text) else high_roll(text)
    )
    # B/X and its kin list a hug among the attacks, or describe it once for all bears.
    is_listed = not damage or re.fullmatch(r"(?:bear ?)?hug \S+\. ", text)
    if "starts" not in more and blow.count == 2 and is_listed:
        draft.note("Its hug is taken to follow a hit by both paws.")
        more["starts"] = Start.TWO_HITS.value
    if not damage:
        return replace(blow, hold=OnHit.GRABS, more=more)
    if more.get("starts") == Start.TWO_HITS and not goes_on:
        harms = [filled(when=When.HIT.value, damage=damage)]
        return replace(blow, hold=OnHit.GRABS, more=more | {"harms": harms})
    if not goes_on:
        draft.note("Its hug is taken as constriction, which goes on until the hold is broken.")
    return replace(blow, hold=OnHit.CONSTRICTS, squeeze=goes_on or damage, more=more)


def _severing(text: str, limb: str) -> int | None:
    """Return the damage that severs a limb. An entry may give one figure for each kind."""
    amounts = list(re.finditer(r"\b(\d\d?)\+? (?:or more )?(?:hit )?(?:damage|points|hp)", text))
    ends = [each.start() for each in amounts[1:]] + [len(text)]
    named = [
        each for each, end in zip(amounts, ends, strict=False) if limb in text[each.end() : end]
    ]
    return next((int(each[1]) for each in named + amounts), None)
