"""Chances as they are shown."""

from decimal import Decimal
from fractions import Fraction


def fraction(value: Fraction) -> str:
    # `str` refuses an integer of over 4,300 digits, which a long contest can reach.
    return f"{Decimal(value.numerator):f}/{Decimal(value.denominator):f}"


def percent(chance: float | Fraction, places: int = 0) -> str:
    """Word a chance as a percentage. Only what is certain is called 0% or 100%."""
    least = 10**-places
    if 0 < chance * 100 < least:
        return f"under {least}%"
    if 100 - least < chance * 100 < 100:
        return f"over {100 - least}%"
    return f"{float(chance) * 100:.{places}f}".removesuffix(".0") + "%"


def chance_of(success: str, low: Fraction, high: Fraction) -> str:
    """Word a range of chances. `success` is what they are of, such as `to hit`."""
    if low == 1:
        return "Certain"
    if high == 1 and low * 100 > 99:
        return f"{percent(low)} {success}"
    if high == 1:
        return f"At least {percent(low)} {success}"
    return f"{_between(percent(low), percent(high))} {success}"


def amounts(low: Fraction, high: Fraction) -> str:
    written = [f"{float(each):.1f}".removesuffix(".0") for each in (low, high)]
    return "under 0.1" if high and written[1] == "0" else _between(*written)


def _between(low: str, high: str) -> str:
    return low if low == high else f"{low} to {high}"


def points(margin: float) -> str:
    return f"{max(0.1, margin * 100):.1f} points"
