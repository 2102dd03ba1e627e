"""A file's bytes as text."""

import codecs
import re

from py_rules.engine.limits import check_size
from py_rules.importing.refusals import FILE, refusal

_MARKS = (
    *((codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32")),
    *((codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16")),
    (codecs.BOM_UTF8, "utf-8"),
)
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
    text = text.rstrip("\0")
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
    for start, problem in _NOT_TEXT.items():
        if data.startswith(start):
            raise refusal(problem)
    declared = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    if declared is None and data[:200].count(0) > len(data[:200]) // 4:
        declared = "utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"
    try:
        return data.decode(declared or "utf-8"), []
    except UnicodeDecodeError as error:
        if declared:
            raise refusal(f"is damaged at byte {error.start:,}: it is not {declared}") from None
    note = "The file is not UTF-8, so it is read as Windows-1252. Check any accented names."
    return data.decode("cp1252", "replace"), [note]
