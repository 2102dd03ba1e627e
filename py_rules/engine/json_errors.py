"""What is wrong with a JSON text, in plain words."""

import re

from py_rules.engine.prose import quoted

CUT_OFF = "is cut off before its end; save or copy the whole of it again"
# By how the parser's own message starts.
_CAUSES = {
    "Expecting value": "a value is missing, or is text without quotes",
    "Expecting property name": "a field's name must be in double quotes",
    "Found": "a field's name or its colon is missing, or a value needs quotes",
    "Expecting ':'": "a colon is missing",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Illegal trailing comma": "there is a comma too many",
    "Invalid control": "a closing quote is missing",
    "Invalid \\": "a backslash must be written twice",
    "Extra data": "there is more after its end",
}
# What a cut leaves of `true`, `-1.5e3` or `\u00e9`.
_LAST_SCRAP = re.compile(r"[\w.+\\-]{0,6}\s*")


def json_problem(message: str, text: str, position: int) -> str:
    """Put a parser's message about a place in the text into words that follow a file's name."""
    if not text.strip():
        return "is empty"
    is_at_end = message.startswith("Unterminated") or _LAST_SCRAP.fullmatch(text, position)
    if is_at_end and text.lstrip()[0] in "{[/" and not message.startswith("Extra data"):
        return CUT_OFF
    line = text.count("\n", 0, position) + 1
    rest = text[position : position + 20].partition("\n")[0].strip()
    near = f", near {quoted(rest)}" if rest else ""
    causes = (words for start, words in _CAUSES.items() if message.startswith(start))
    return f"is not valid JSON at line {line:,}{near}: {next(causes, 'it has a typing mistake')}"
