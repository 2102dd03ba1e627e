"""A fighter's size, shape, Strength and natural attacks, with estimates for the gaps."""

from py_rules.engine.bands import band, by_ending
from py_rules.engine.prose import number
from py_rules.sheets import sheet
from py_rules.sheets.creatures import (
    KINDS,
    SIZES,
    Build,
    kind_named_in,
    size_by_height,
    size_by_weight,
)
from py_rules.sheets.hit_dice import HitDice
from py_rules.sheets.reader import SheetReader

_SIZE_BY_HIT_DICE = {0: "small", 1: "medium", 4: "large", 12: "huge"}
_LEGS_BY_SHAPE = {"humanoid": 2, "beast": 4}
_LEGS_BY_NAME = {
    **dict.fromkeys(("ooze", "pudding", "jelly", "cube", "shark", "worm"), 0),
    **dict.fromkeys(("eagle", "hawk", "owl", "roc", "wyvern", "tyrannosaurus"), 2),
    "centaur": 4,
    **dict.fromkeys(("ant", "beetle", "mantis", "wasp"), 6),
    **dict.fromkeys(("spider", "scorpion", "crab", "basilisk"), 8),
}


def feet_and_inches(inches: float) -> str:
    feet, rest = divmod(round(inches), 12)
    if not feet:
        return f"{number(inches)} in"
    return f"{feet} ft {rest} in" if rest else f"{feet} ft"


def read_body(reader: SheetReader, hit_dice: HitDice | None) -> Build:
    """Read or estimate a fighter's build.

    `hit_dice` is `None` for a character, whose name says nothing about their body.
    """
    kind = kind_named_in(reader.given(sheet.RACE) or "")
    if kind is None and reader.given(sheet.CLASS) in KINDS:
        kind = reader.given(sheet.CLASS)
    if kind is None and hit_dice:
        kind = kind_named_in(sheet.NAME.get(reader.sheet))
    size = reader.estimate(sheet.SIZE, *_likely_size(reader, kind, hit_dice))
    if kind and KINDS[kind].size == size:
        typical, why = KINDS[kind], f"a typical {kind}"
    else:
        typical, why = SIZES[size], f"typical of {size} size"
    shape = reader.estimate(sheet.SHAPE, _likely_shape(reader, kind), "from its name and attacks")
    strength = reader.estimate(sheet.STRENGTH, typical.strength, why, "Str {}".format)
    height = reader.given(sheet.HEIGHT) or typical.height_in
    # Weight grows with the cube of height, but not with the cube of a tail or tentacle.
    bulk = (height / typical.height_in) ** (3 if shape == "humanoid" else 1)
    likely_weight = typical.weight_lb if bulk == 1 else _rounded(typical.weight_lb * bulk)
    weight = reader.estimate(sheet.WEIGHT, likely_weight, why, lambda lb: f"{number(lb)} lb")
    reader.estimate(sheet.HEIGHT, height, why, feet_and_inches)
    return Build(size, height, weight, strength, shape)


def read_legs(reader: SheetReader, body: Build) -> int:
    name = "" if reader.given(sheet.CLASS) else sheet.NAME.get(reader.sheet).rstrip("0123456789 ")
    named = by_ending(_LEGS_BY_NAME, reader.given(sheet.RACE) or name)
    likely = _LEGS_BY_SHAPE.get(body.shape, 0) if named is None else named
    return reader.estimate(sheet.LEGS, likely, "from its name and shape")


def _rounded(weight_lb: float) -> float:
    return round(weight_lb) if weight_lb >= 1 else max(0.01, round(weight_lb, 2))


def _likely_size(
    reader: SheetReader, kind: str | None, hit_dice: HitDice | None
) -> tuple[str, str]:
    weight = reader.given(sheet.WEIGHT)
    if kind and (weight is None or 1 / 3 <= weight / KINDS[kind].weight_lb <= 3):
        return KINDS[kind].size, f"a typical {kind}"
    if weight:
        return size_by_weight(weight), "from its weight"
    if height := reader.given(sheet.HEIGHT):
        return size_by_height(height), "from its height"
    if hit_dice and reader.given(sheet.HIT_DICE):
        return band(_SIZE_BY_HIT_DICE, hit_dice.count), "from its Hit Dice"
    return "medium", "taken to be man-sized"


def _likely_shape(reader: SheetReader, kind: str | None) -> str:
    attacks = " ".join(row["name"].lower() for row in reader.given(sheet.ATTACKS) or ())
    if kind:
        return KINDS[kind].shape
    if "tentacle" in attacks:
        return "tentacled"
    if "coil" in attacks:
        return "serpent"
    is_armed = reader.given(sheet.WEAPON) or reader.given(sheet.CLASS)
    return "beast" if attacks and not is_armed else "humanoid"
