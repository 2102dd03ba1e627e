"""Numbers and lists as they are written in a sentence."""

from collections.abc import Iterable

MINUS = "\N{MINUS SIGN}"


def number(value: float) -> str:
    return f"{value:,.2f}".rstrip("0").rstrip(".").replace("-", MINUS)


def signed(value: int) -> str:
    return f"{value:+}".replace("-", MINUS)


def listed(words: Iterable[str], last: str = "and") -> str:
    *first, final = [*words] or [""]
    return f"{', '.join(first)} {last} {final}" if first else final


def plural(count: int, noun: str) -> str:
    """Write a count with its noun: `1 round`, or `3 rounds`."""
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def capitalised(text: str) -> str:
    """Capitalise the first letter. Unlike `str.capitalize`, this leaves the others alone."""
    return text[:1].upper() + text[1:]


def quoted(value: object) -> str:
    """Quote a bad value, shortened for an error message."""
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, int) and value.bit_length() > 64:
        return "a number that large"
    text = " ".join(str(value).split())
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def plain_signs(text: str) -> str:
    """Replace the dashes that printed books use for a minus."""
    return text.translate({0x2212: "-", 0x2013: "-", 0x2014: "-"})
