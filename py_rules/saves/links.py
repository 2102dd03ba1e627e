"""A bout as text for the fragment of a link, which no server ever sees."""

import zlib
from base64 import b64decode, urlsafe_b64encode

from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_BYTES, check_size
from py_rules.play.history import History
from py_rules.play.setup import Setup
from py_rules.saves import bout_file

_LINK = "The link"


def pack(setup: Setup, history: History) -> str:
    """Without the undo history, to keep it short."""
    packed = zlib.compress(bout_file.dump(setup, History(history.replay)).encode(), 9)
    return urlsafe_b64encode(packed).decode().rstrip("=")


def unpack(token: str) -> str:
    check_size(token, _LINK)
    inflater = zlib.decompressobj()
    try:
        packed = b64decode(token + "=" * (-len(token) % 4), "-_", validate=True)
        data = inflater.decompress(packed, MOST_BYTES + 1)
    except (ValueError, zlib.error):
        data = b""
    check_size(data, _LINK)
    if not inflater.eof:
        raise TussleError(_LINK, "is damaged or cut short; ask for it again, or for the file")
    return data.decode("utf-8", "replace")
