"""A fighter's size, shape and Strength, estimated from whatever the sheet does say."""

from py_rules.engine.prose import number
from py_rules.fighters import sheet
from py_rules.fighters.ledger import Ledger
from py_rules.tables.adnd_combat import HitDice
from py_rules.tables.bands import band
from py_rules.tables.creatures import (
    KINDS,
    SIZES,
    Build,
    kind_named_in,
    size_by_height,
    size_by_weight,
)

_SIZE_BY_HIT_DICE = {0: "small", 1: "medium", 4: "large", 12: "huge"}


def feet_and_inches(inches: float) -> str:
    feet, rest = divmod(round(inches), 12)
    if not feet:
        return f"{number(inches)} in"
    return f"{feet} ft {rest} in" if rest else f"{feet} ft"


def read_body(ledger: Ledger, hit_dice: HitDice | None) -> Build:
    """`hit_dice` is `None` for a character, whose name says nothing about their body."""
    kind = kind_named_in(ledger.given(sheet.RACE) or "")
    if kind is None and hit_dice:
        kind = kind_named_in(sheet.NAME.get(ledger.sheet))
    size = ledger.estimate(sheet.SIZE, *_likely_size(ledger, kind, hit_dice))
    if kind and KINDS[kind].size == size:
        typical, why = KINDS[kind], f"a typical {kind}"
    else:
        typical, why = SIZES[size], f"typical of {size} size"
    shape = ledger.estimate(sheet.SHAPE, _likely_shape(ledger, kind), "from its name and attacks")
    strength = ledger.estimate(sheet.STRENGTH, typical.strength, why, "Str {}".format)
    height = ledger.given(sheet.HEIGHT) or typical.height_in
    # Weight grows with the cube of height, but not with the cube of a tail or tentacle.
    bulk = (height / typical.height_in) ** (3 if shape == "humanoid" else 1)
    likely_weight = typical.weight_lb if bulk == 1 else _rounded(typical.weight_lb * bulk)
    weight = ledger.estimate(sheet.WEIGHT, likely_weight, why, lambda lb: f"{number(lb)} lb")
    ledger.estimate(sheet.HEIGHT, height, why, feet_and_inches)
    return Build(size, height, weight, strength, shape)


def _rounded(weight_lb: float) -> float:
    return round(weight_lb) if weight_lb >= 1 else max(0.01, round(weight_lb, 2))


def _likely_size(ledger: Ledger, kind: str | None, hit_dice: HitDice | None) -> tuple[str, str]:
    if kind:
        return KINDS[kind].size, f"a typical {kind}"
    if weight := ledger.given(sheet.WEIGHT):
        return size_by_weight(weight), "from its weight"
    if height := ledger.given(sheet.HEIGHT):
        return size_by_height(height), "from its height"
    if hit_dice and ledger.given(sheet.HIT_DICE):
        return band(_SIZE_BY_HIT_DICE, hit_dice.count), "from its Hit Dice"
    return "medium", "taken to be man-sized"


def _likely_shape(ledger: Ledger, kind: str | None) -> str:
    attacks = " ".join(row["name"].lower() for row in ledger.given(sheet.ATTACKS) or ())
    if kind:
        return KINDS[kind].shape
    if "tentacle" in attacks:
        return "tentacled"
    if "coil" in attacks:
        return "serpent"
    is_armed = ledger.given(sheet.WEAPON) or ledger.given(sheet.CLASS)
    return "beast" if attacks and not is_armed else "humanoid"
