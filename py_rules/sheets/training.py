"""Class and level, or Hit Dice, and the hit points that follow from them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypedDict

from py_rules.engine.fields import Field, Values
from py_rules.sheets import sheet
from py_rules.sheets.classes import CLASSES
from py_rules.sheets.hit_dice import HitDice
from py_rules.sheets.reader import SheetReader


@dataclass(frozen=True)
class Training:
    character_class: str
    """Empty for a monster."""
    level: int
    hit_dice: HitDice | None
    """`None` for a character."""
    is_estimate: bool

    @property
    def description(self) -> str:
        if self.hit_dice:
            return f"{self.hit_dice} Hit Dice"
        return f"level {self.level} {self.character_class}"

    def derive(
        self,
        reader: SheetReader,
        field: Field[int],
        value: int,
        brief: Callable[[int], str] | None = None,
    ) -> int:
        """Take a number that the tables give for this training."""
        return reader.derive(field, value, self.description, brief, from_estimate=self.is_estimate)


def read_training(reader: SheetReader, *, is_likely_a_fighter: bool = False) -> Training:
    has_class = reader.given(sheet.CLASS) is not None or reader.given(sheet.LEVEL) is not None
    if has_class and reader.given(sheet.HIT_DICE) is not None:
        raise sheet.HIT_DICE.error("give either a class and level or Hit Dice, not both")
    strength, hit_points = reader.given(sheet.STRENGTH), _known_hit_points(reader)
    # Only a fighter has exceptional Strength.
    is_likely_a_fighter |= bool(strength and strength.percentile)
    if has_class or (is_likely_a_fighter and reader.given(sheet.HIT_DICE) is None):
        name = reader.estimate(sheet.CLASS, "fighter", "no class given", str.capitalize)
        likely_level = min(99, max(1, round(2 * (hit_points or 0) / (CLASSES[name].hit_die + 1))))
        level = reader.estimate(
            sheet.LEVEL,
            likely_level,
            "from hit points" if hit_points else "the lowest",
            "level {}".format,
        )
        return Training(name, level, None, reader.is_estimated(sheet.CLASS, sheet.LEVEL))
    likely = HitDice(min(99, max(1, round((hit_points or 0) / 4.5))))
    why = "from its hit points" if hit_points else "no class or Hit Dice given"
    hit_dice = reader.estimate(sheet.HIT_DICE, likely, why, "{} HD".format)
    return Training("", 0, hit_dice, reader.is_estimated(sheet.HIT_DICE))


def _known_hit_points(reader: SheetReader) -> int | None:
    return reader.given(sheet.MAX_HIT_POINTS) or reader.given(sheet.HIT_POINTS)


class Basics(TypedDict):
    id: str
    side: str
    name: str
    sheet: Values
    hit_points: int
    max_hit_points: int
    npc: bool


def basics(reader: SheetReader, training: Training, fighter_id: str, side: str) -> Basics:
    """Return the values that every game's fighter starts with."""
    if training.hit_dice:
        average = training.hit_dice.average_hit_points
    else:
        average = int(training.level * (CLASSES[training.character_class].hit_die + 1) / 2) or 4
    likely = _known_hit_points(reader) or average
    hit_points = reader.estimate(
        sheet.HIT_POINTS, likely, f"the average for {training.description}"
    )
    full = reader.derive(sheet.MAX_HIT_POINTS, hit_points, "taken to be unhurt")
    if hit_points > full:
        raise sheet.MAX_HIT_POINTS.error(f"must be at least the current {hit_points}")
    return Basics(
        id=fighter_id,
        side=side,
        name=sheet.NAME.get(reader.sheet),
        sheet=reader.sheet,
        hit_points=hit_points,
        max_hit_points=full,
        npc=reader.derive(sheet.NPC, training.hit_dice is not None, "monsters' numbers are hidden"),
    )
