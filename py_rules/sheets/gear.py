"""Things that a fighter holds or carries, and natural attacks."""

import re
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.engine.prose import quoted
from py_rules.sheets.weapons import Weapon, weapon_named

_ROLL = r"\d*d\d+(?:\s?[+-]\s?\d+(?![\d-]))?|\d+-\d+"
_DICE = re.compile(rf"\(?\b({_ROLL})(?:\s?/\s?({_ROLL}))?\)?$", re.ASCII | re.IGNORECASE)
_CRITICAL = re.compile(r"[\s,/(]+(?:1[5-9]-20|[x\xd7][2-4])\b", re.IGNORECASE)
_STRAY_NUMBERS = re.compile(r"\dd\d|\d-\d|[+-]\d+\s+(?:melee|ranged|to hit)", re.IGNORECASE)
_TWO_HANDED = re.compile(
    r"\b(?:two.?handed|great ?(?:axe|club|sword)|pike|pole ?arm|glaive|lucern hammer)\b",
    re.IGNORECASE,
)
_PLUS = re.compile(r"(?:^|(?<=[\s,]))[+-]\d{1,2}\b|\+\d{1,2}\b", re.ASCII)


@dataclass(frozen=True)
class Item:
    """Written as a name, with a magic plus and dice if it needs them: `kris +1 1d4`."""

    text: str
    name: str
    plus: int = 0
    weapon: Weapon | None = None
    guessed: bool = False
    """Whether the weapon's length and space are estimates."""
    dice: Dice | None = None
    """Damage that was written with it, which wins over any game's table."""

    @classmethod
    def parse(cls, text: str) -> "Item":
        plain = re.sub(r"\b2.?handed", "two-handed", _CRITICAL.sub("", text), flags=re.IGNORECASE)
        written = _DICE.search(plain)
        dice = Dice.parse(written[1]) if written else None
        described = plain[: written.start()] if written else plain
        if _STRAY_NUMBERS.search(described):
            raise ValueError(
                f"must be a name, a magic plus and dice, as in dagger +1 1d4, not {quoted(text)}"
            )
        plus = _PLUS.search(described)
        # The plus stays out of the name, which players see even on an NPC's weapon.
        name = (
            " ".join(
                _PLUS.sub("", described)
                .replace("()", "")
                .strip(" ,")
                .removesuffix("" if "(" in described else ")")
                .split()
            )
            or "weapon"
        )
        weapon = weapon_named(name)
        guessed = weapon is None and dice is not None
        if written and dice:
            weapon = _dealing(dice, Dice.parse(written[2] or written[1]), weapon)
        return cls(text, name, int(plus[0]) if plus else 0, weapon, guessed, dice)

    @property
    def sounds_two_handed(self) -> bool:
        return bool(_TWO_HANDED.search(self.name))

    def __str__(self) -> str:
        return self.text


def _dealing(damage: Dice, to_large: Dice, listed: Weapon | None) -> Weapon:
    if listed is None:
        length, space = (1.25, 1) if damage.highest <= 4 else (3.5, 3)
        return Weapon("", length, space, damage, to_large)
    return replace(listed, damage=damage, damage_to_large=to_large)
