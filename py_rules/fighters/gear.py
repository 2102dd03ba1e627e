"""Things that a fighter holds or carries, and natural attacks."""

import re
from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.tables.adnd_weapons import Hold, Weapon, weapon_named

_DICE = re.compile(r"\(?\b(\d*d\d+(?:\s?[+-]\s?\d+)?)\)?$", re.ASCII | re.IGNORECASE)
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

    @classmethod
    def parse(cls, text: str) -> "Item":
        dice = _DICE.search(text)
        name = text[: dice.start()].strip() if dice else text
        plus = _PLUS.search(name)
        weapon = weapon_named(_PLUS.sub("", name).strip(" ,"))
        guessed = weapon is None and dice is not None
        if dice:
            weapon = _dealing(Dice.parse(dice[1]), weapon)
        return cls(text, name or "weapon", int(plus[0]) if plus else 0, weapon, guessed)

    def __str__(self) -> str:
        return self.text


def _dealing(damage: Dice, listed: Weapon | None) -> Weapon:
    if listed is None:
        length, space = (1.25, 1) if damage.highest <= 4 else (3.5, 3)
        return Weapon("", length, space, damage, damage)
    return replace(listed, damage=damage, damage_to_large=damage)


@dataclass(frozen=True)
class NaturalAttack:
    name: str
    damage: Dice
    hold: Hold
    squeeze: Dice
    """What it deals each round, if it constricts."""
