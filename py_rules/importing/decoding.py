"""A file's bytes as text."""

import re
import unicodedata

from py_rules.engine.limits import check_size
from py_rules.importing.refusals import FILE, refusal

# Where several fit, the lowest is taken: a short file gives too little to judge by its letters.
# Latin-1 stands for Windows-1252 in a file with one of the five bytes that Python's codec lacks.
_ENCODINGS = {
    "utf_32": 0,
    "utf_16": 1,
    "utf_8": 2,
    "cp1252": 3,
    "latin_1": 4,
    "utf_16_le": 5,
    "utf_16_be": 5,
}
_NOT_TEXT = {
    b"PK\x03\x04": "is a workbook or a zip archive; save the sheet as CSV, or unpack it",
    b"\xd0\xcf\x11\xe0": "is an Excel or Word file; save it as CSV, or paste its text",
    b"\x1f\x8b": "is compressed; unpack it first",
    b"%PDF": "is a PDF; copy the stat block out of it and paste that",
    b"{\\rtf": "is rich text; save it as plain text, or paste it",
}
_UNPRINTABLE = re.compile(  # Starting with a terminal's colour codes.
    "\x1b\\[[0-9;]{0,20}m|[\x01-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufeff]"
)


def decode(data: bytes | str) -> tuple[str, list[str]]:
    """Return the text with plain line ends, and a note if its encoding was a guess."""
    check_size(data, FILE)
    text, notes = (data, []) if isinstance(data, str) else _as_text(data)
    text = unicodedata.normalize("NFC", text.rstrip("\0"))
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise refusal(f"is not text, or is damaged: line {line:,} holds a zero byte")
    text = re.sub("\r{1,2}\n|[\r\x0b\x0c\x85\u2028\u2029]", "\n", _UNPRINTABLE.sub("", text))
    # A chat program wraps what is copied from it in a code fence.
    text = re.sub(r"^```\w{0,20}$", "", text, flags=re.MULTILINE)
    if not text.strip():
        raise refusal("is empty")
    return text, notes


def _as_text(data: bytes) -> tuple[str, list[str]]:
    from charset_normalizer import from_bytes  # noqa: PLC0415 (a browser installs it on first use)

    for start, problem in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(problem)
    # At this threshold a reading is dropped once a quarter of it is control codes.
    fits = from_bytes(data, threshold=2, cp_isolation=[*_ENCODINGS], preemptive_behaviour=False)
    best = min(fits, key=lambda each: _ENCODINGS[each.encoding], default=None)
    if best is None:
        raise refusal("is not text, or is damaged; save it as UTF-8")
    note = "The file is not UTF-8, so it is read as Windows-1252. Check any accented names."
    return str(best), [] if best.encoding.startswith("utf") else [note]
