"""Undoing what copying out of a PDF or a message has done to a stat block."""

import re

from py_rules.importing.reading.printed import plain

_REPAIRS = tuple(
    (re.compile(pattern, re.MULTILINE | re.ASCII), mended)
    for pattern, mended in (
        (r"[ \t]?\n[ \t]?", "\n"),
        (r"^[-:\t]{3,}$", ""),  # A ruled line.
        (r"^\t?[-\u2022] (?=[A-Z])", ""),
        # A word broken at the end of a line, though the lines may since have been joined.
        (r"(?<=[a-z])-(?:\n|(?<=[a-z]{2}-) (?!(?:and|or|to)\b))(?=[a-z])", ""),
        # Likewise a range, a fraction, a minus sign or 1,200.
        (r"(?<=\d[-/]| -)\n(?=\d)|(?<=\d,)\n(?=\d00\b)", ""),
        (r"\n(?=\(\d)", " "),
        # The gaps that kerning and a change of type leave.
        (r"(?<=\d)(?: d|d )(?=\d)", "d"),
        (r"(?<!\d )(?<=[ \t\n:/(])\+\s(?=\d)", "+"),
        (r"(?<=[\w)]) (?=[:;,.](?:\s|$))", ""),
        (r"^([A-Z][a-z]+ or Small)\n", r"\1 "),
        (r"\n{3,}", "\n\n"),
    )
)


def mend(text: str) -> str:
    """Return plain text, in which a tab stands for any gap between cells."""
    text = plain(re.sub("\xad[ \t]?\n[ \t]?|\xad ", "", text))
    text = re.sub("[*_]", "", text)  # Marks of footnotes and emphasis.
    text = re.sub(r"[ \t|]{2,}|\|", lambda gap: " " if gap[0] == "  " else "\t", text)
    for pattern, mended in _REPAIRS:
        text = pattern.sub(mended, text)
    return text + "\n"
