"""Printed and pasted text, reduced to one plain spelling."""

import re

from py_rules.importing.markup import html_text

_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212\ufe63", "-")
    | dict.fromkeys("\u2018\u2019\u2032\u02bc\xb4", "'")
    | dict.fromkeys("\u201c\u201d\u2033", '"')
    | dict.fromkeys("\xad\u200b\u200c\u200d\u2060\ufeff", "")
    | dict.fromkeys(("\xa0", "\u202f", "\u205f", "\u3000", *map(chr, range(0x2000, 0x200B))), " ")
    | {chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)}  # Full-width forms.
    | {"\ufb00": "ff", "\ufb01": "fi", "\ufb02": "fl", "\ufb03": "ffi", "\ufb04": "ffl"}
    | {"\xd7": "x", "\u2044": "/", "\xbd": " 1/2", "\xbc": " 1/4", "\xbe": " 3/4"}
)
_COMMANDS = re.compile(r"\[\[/\w+ |\]\]|@\w+\[[^\]\[]{0,200}\]|[{}]")
LONGEST_PROSE = 20_000


def plain(text: str) -> str:
    """Make dashes, quotation marks, spaces and ligatures plain. Tabs and lines are kept."""
    return text if text.isascii() else text.translate(_PLAIN)


def one_line(text: str) -> str:
    return " ".join(plain(text).split())


def without_markup(text: str) -> str:
    """Return the words of a description that is stored as HTML with Foundry's links and rolls."""
    text = text[:LONGEST_PROSE]
    if re.search("[<&]", text):
        text = html_text(text).replace("\n", ". ")
    words = _COMMANDS.sub(" ", text)
    return re.sub(r"(?: ?\.){2,}", ".", one_line(words)).strip(". ")


def sentences(text: str) -> list[str]:
    return re.split(r"(?<=[.!?]) (?=[A-Z])", text)


def number_in(pattern: str, text: str) -> int | None:
    """Return the figures in whichever group of a pattern matched."""
    found = re.search(pattern, text, re.ASCII)
    return int(found[found.lastindex or 0]) if found else None
