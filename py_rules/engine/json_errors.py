"""What is wrong with a JSON text, in plain words."""

import re
from json import JSONDecodeError

from py_rules.engine.prose import quoted

_CAUSES = {
    "Expecting value": "a value is missing, or is text without double quotes",
    "Expecting property name": "a field's name must be in double quotes",
    "Expecting ':'": "a colon is missing",
    "Expecting ','": "a comma or a closing bracket is missing",
    "Illegal trailing comma": "there is a comma too many",
    "Invalid control": "a closing quote is missing",
    "Invalid \\": "a backslash must be written twice",
    "Extra data": "there is more after its end",
}
# What a cut leaves of `true`, `-1.5e3` or `\u00e9`.
_LAST_SCRAP = re.compile(r"[\w.+\\-]{0,6}\s*")


def json_problem(error: JSONDecodeError, text: str) -> str:
    """Word an error to follow a file's name. `text` is the file, with any comments still in it."""
    if not text.strip():
        return "is empty"
    if error.msg.startswith("Unterminated") or _LAST_SCRAP.fullmatch(error.doc, error.pos):
        is_started = text.lstrip().startswith(("{", "[", "/"))
        if is_started and not error.msg.startswith("Extra data"):
            return "is cut off before its end; save or copy the whole of it again"
    rest = error.doc[error.pos : error.pos + 20].partition("\n")[0].partition("/")[0].rstrip()
    # Taking comments out moves the fault forward, so it is found again by what follows it.
    line = text.count("\n", 0, max(text.find(rest, error.pos), error.pos)) + 1
    causes = (words for start, words in _CAUSES.items() if error.msg.startswith(start))
    near = f", near {quoted(rest)}" if rest else ""
    return f"is not valid JSON at line {line:,}{near}: {next(causes, 'it has a typing mistake')}"
