"""A bout or a melee as text for the fragment of a link, which no server ever sees."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.limits import MOST_BYTES, check_size, check_value_count
from py_rules.play.history import History
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.setup import Setup
from py_rules.saves import bout_file, melee_file

_LINK = "The link"


def pack(setup: Setup, history: History) -> str:
    """Leave out the undo history, to keep the link short."""
    return _packed(bout_file.dump(setup, History(history.replay)))


def pack_melee(history: MeleeHistory) -> str:
    """Fold every call, to keep the link short."""
    folded = replace(history, redos=()).folding(len(history.records) - 1)
    return _packed(melee_file.dump(folded))


def _packed(text: str) -> str:
    packed = zlib.compress(text.encode(), 9)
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
    text = data.decode("utf-8", "replace")
    check_value_count(text, _LINK)
    return text
