"""Attacks as other sources list them, sorted into weapons and natural attacks."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.engine.prose import quoted
from py_rules.games.d20 import tables as d20
from py_rules.importing.reading.attack_rows import put_rows
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.printed import one_line, sentences
from py_rules.sheets import sheet
from py_rules.sheets.weapons import OnHit, weapon_named

DICE = r"(?<![\w.])\d{0,3}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?"
_RANGE = r"(?<![\w.-])\d{1,3} ?- ?\d{1,3}(?![\d'-])(?: ?\+ ?\d{1,2}(?![\dd-]))?"
DICE_OR_RANGE = rf"{DICE}|{_RANGE}"
_BODY_PART = re.compile(
    r"\b(?:bite|claw|slam|tentacle|tail|tongue|gore|sting|talon|hoof|hoove|horn|tusk|beak|kick"
    r"|fist|punch|unarmed|coil|constrict|pincer|wing|touch|hug|paw)s?\b"
)
_MISSILE = re.compile(
    r"bow\b|\b(?:sling|dart|arrow|bolt|quarrel|blowgun|shuriken|rock|boulder|oil|holy water)s?\b"
)
_ARMS = re.compile(
    r"(?:weapon|sword|axe|spear|club|mace|hammer|blade|lance|javelin|trident|glaive|scythe|sickle"
    r"|maul|pike|pole ?arm|guisarme|ranseur|kukri|chain|sap|cutlass|sabre|saber|fork|cudgel)s?\b"
)
_SQUEEZES = re.compile(r"\b(?:constrict|squeez|coils?\b|hugs?\b)", re.IGNORECASE)
_GRABS = re.compile(
    # Improved Grapple is a feat, and makes no attack hold.
    r"\b(?:grab|grasp|(?<!improved )(?<!greater )grappl(?:e$|ed|es)|attach|latch|cling|blood ?suck"
    r"|lock(?:ed|ing|s)? (?:its |their )?jaw|holds? (?:on|fast)\b)",
    re.IGNORECASE,
)
_ALSO_CALLED = {"claw": "claw|paw", "bite": "bit(?:e|ing)|jaw", "tentacle": "tentacle|arm"}


@dataclass(frozen=True)
class Blow:
    name: str
    damage: Dice | None
    count: int = 1
    bonus: int | None = None
    hold: OnHit = OnHit.NONE
    squeeze: Dice | None = None
    escape_dc: int | None = None
    save_dc: int | None = None
    restrains: bool = False
    trips: bool = False
    more: Json = field(default_factory=dict)
    """Further fields of the attack's row, such as `limbs` or `harms`."""


class Trait(NamedTuple):
    """A special ability, such as Constrict, and its description."""

    title: str
    text: str = ""


def dice_in(text: str) -> Dice | None:
    """Return the first dice, or range of damage, in some text."""
    found = re.search(DICE_OR_RANGE, text, re.ASCII | re.IGNORECASE)
    if not found:
        return None
    # Old modules add Strength to a range: 1-8+3.
    roll, _, plus = found[0].partition("+")
    try:
        dice = Dice.parse(roll.strip())
    except ValueError:
        return None
    return replace(dice, plus=dice.plus + int(plus or 0))


def hold_in(text: str) -> OnHit:
    if _SQUEEZES.search(text):
        return OnHit.CONSTRICTS
    return OnHit.GRABS if _GRABS.search(text) else OnHit.NONE


def is_missile(name: str) -> bool:
    return bool(_MISSILE.search(name.lower())) and not weapon_named(name)


def is_weapon(name: str, *, by_default: bool = False) -> bool:
    """Return whether a name is a weapon's. `by_default` settles one that is not recognised."""
    text = name.lower()
    is_known = weapon_named(name) or d20.weapon(name) or _ARMS.search(text) or is_missile(name)
    if is_known and not re.match(r"tail|tongue|tentacle", text):
        return True
    return by_default and not _BODY_PART.search(text)


def weapon_text(name: str, dice: Dice | None, plus: int = 0) -> str:
    """Return a weapon as a sheet writes it, whatever else its name holds."""
    text = re.sub(DICE_OR_RANGE, "", one_line(name[:200]), flags=re.IGNORECASE)
    if written := re.search(r"\+(\d)\b", text):
        plus = int(written[1])
    text = re.sub(r"\b2[ -]?h(?:anded)?\b", "two-handed", text, flags=re.IGNORECASE)
    words = " ".join(re.sub(r"[+-]?\d+|\(\W*\)", " ", text).split())
    words = re.sub(r"\(\W*\)", "", words)[:50].strip(" ,/+-") or "weapon"
    magic = f"{plus:+}" if 0 < abs(plus) < 100 else ""
    return " ".join(filter(None, (words, magic, str(dice) if dice and dice.count else "")))


def put_weapons(draft: Draft, texts: Sequence[str]) -> None:
    """Put the first weapon in hand, and the rest within reach."""
    if texts:
        draft.put(sheet.WEAPON, texts[0])
    if texts[1:]:
        draft.put(sheet.SHEATHED, list(texts[1 : 1 + sheet.SHEATHED.most]))


def put_printed_weapons(draft: Draft, texts: Sequence[str]) -> None:
    """Put a stat block's weapons, and note that their printed attack bonuses are not used."""
    put_weapons(draft, texts)
    if texts:
        draft.note(
            "A weapon's attack bonus is worked out anew, and may differ from the printed one."
        )


def put_natural(
    draft: Draft, blows: Sequence[Blow], traits: Iterable[Trait] = (), *, by_name: bool = True
) -> None:
    """Write natural attacks, marking those that a trait, or their name, says grab or constrict."""
    attacks, follow_ups = without_follow_ups(blows)
    holds = [trait for trait in (*traits, *follow_ups) if hold_in(trait.title) is not OnHit.NONE]
    # Grabs come first, since constriction follows whichever attack grabs.
    holds = sorted(holds[:20], key=lambda trait: hold_in(trait.title) is OnHit.CONSTRICTS)
    attacks = [
        replace(each, hold=hold_in(each.name)) if by_name and each.hold is OnHit.NONE else each
        for each in attacks
    ]
    for trait in holds:
        if re.search(r"\bhug", trait.title, re.IGNORECASE):
            draft.put(sheet.HUGS, raw=True)
            draft.note("Its hug is taken as constriction, which goes on until the hold is broken.")
        is_known = any(each.hold is not OnHit.NONE for each in attacks)
        if len({each.name for each in attacks}) > 1 and not (
            is_known or _named_in(trait.text, attacks)
        ):
            draft.note(f"No attack is named as the one that holds, so {attacks[0].name} is used.")
        attacks = _marked(attacks, trait)
    if holds and not attacks:
        draft.note(f"{quoted(holds[0].title)} is left out: it has no natural attack to go with.")
    put_rows(draft, [as_row(each) for each in attacks])


def without_follow_ups(blows: Sequence[Blow]) -> tuple[list[Blow], list[Trait]]:
    """Turn a constriction or hug that is listed as an attack into a trait of another attack."""
    follow_ups = [
        blow
        for blow in blows
        if blow.hold is OnHit.NONE
        and blow.bonus is None
        and re.match(r"constrict|squeez|(?:bear ?)?hug", blow.name.lower())
    ]
    attacks = [blow for blow in blows if blow not in follow_ups]
    if not attacks:
        attacks, follow_ups = follow_ups, []
    return attacks, [Trait(f"{blow.name} {blow.damage or ''}") for blow in follow_ups]


def _marked(attacks: list[Blow], trait: Trait) -> list[Blow]:
    hold = hold_in(trait.title)
    holding = [each for each in attacks if each.hold is not OnHit.NONE]
    named = _named_in(trait.text, attacks)
    chosen = (holding or named if hold is OnHit.CONSTRICTS else named or holding) or attacks[:1]

    def mark(attack: Blow) -> Blow:
        if hold is OnHit.GRABS:
            return attack if attack.hold is OnHit.CONSTRICTS else replace(attack, hold=hold)
        # `Constrict 2d8 or 1d6` gives one figure for each kind of limb.
        own = attack.damage if attack.damage in map(dice_in, trait.title.split(" or ")) else None
        squeeze = attack.squeeze or own or dice_in(trait.title) or dice_in(trait.text)
        return replace(attack, hold=hold, squeeze=squeeze)

    return [mark(each) if each in chosen else each for each in attacks]


def _named_in(text: str, attacks: Sequence[Blow]) -> list[Blow]:
    """Return the attacks in the first sentence that names any."""
    stems = [(each.name.lower().split() or [""])[-1].removesuffix("s") for each in attacks]
    for sentence in sentences(re.sub(r"\([^()]*\)", "", text))[:4]:
        named = [
            attack
            for attack, stem in zip(attacks, stems, strict=True)
            if re.search(rf"\b(?:{_ALSO_CALLED.get(stem, re.escape(stem))})", sentence.lower())
        ]
        if named:
            return named
    return []


def as_row(attack: Blow) -> Json:
    holds = attack.hold is not OnHit.NONE
    damage = attack.damage or (Dice(0, 0) if holds else None)
    return {
        "name": attack.name.lower()[:24].strip(),
        "damage": str(damage) if damage else None,
        "hold": attack.hold.value if holds else None,
        "squeeze": str(attack.squeeze) if attack.squeeze not in {None, damage} else None,
        "count": attack.count if attack.count > 1 else None,
        "bonus": attack.bonus,
        "escape_dc": attack.escape_dc,
        "save_dc": attack.save_dc,
        "restrains": attack.restrains or None,
        "trips": attack.trips or None,
    } | attack.more
