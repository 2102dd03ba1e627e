"""Attacks as other sources list them, sorted into weapons and natural attacks."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from py_rules.engine.dice import Dice
from py_rules.engine.fields import Json
from py_rules.games.d20 import weapon_tables
from py_rules.importing.reading.draft import Draft
from py_rules.importing.reading.printed import one_line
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


@dataclass(frozen=True)
class Blow:
    name: str
    damage: Dice | None
    count: int = 1
    bonus: int | None = None
    hold: OnHit = OnHit.NONE
    squeeze: Dice | None = None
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
    is_known = (
        weapon_named(name) or weapon_tables.weapon(name) or _ARMS.search(text) or is_missile(name)
    )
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


def as_row(attack: Blow) -> Json:
    """Return an attack as a sheet's row, with `None` for what it lacks."""
    holds = attack.hold is not OnHit.NONE
    damage = attack.damage or (Dice(0, 0) if holds else None)
    return {
        "name": attack.name.lower()[:24].strip(),
        "damage": str(damage) if damage else None,
        "hold": attack.hold.value if holds else None,
        "squeeze": str(attack.squeeze) if attack.squeeze not in {None, damage} else None,
        "count": attack.count if attack.count > 1 else None,
        "bonus": attack.bonus,
        "trips": attack.trips or None,
    } | attack.more
