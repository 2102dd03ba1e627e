"""Tussle's rules core. The names here are public; every module below is private."""

from py_rules.api.bout import Bout
from py_rules.api.melee import Melee
from py_rules.api.values import Hold, Question
from py_rules.engine.errors import RefusedError, ReplayError, TussleError
from py_rules.sheets.ready_made import ready_made

__version__ = "0.1.0"
__all__ = [
    "Bout",
    "Hold",
    "Melee",
    "Question",
    "RefusedError",
    "ReplayError",
    "TussleError",
    "ready_made",
]
