"""Fighters from stat blocks, Foundry actors and rosters, and rosters written out again.

`read_fighters` gives the preview of a file or a paste, `search_fighters` searches a roster, a
bestiary and the ready-made fighters, and `write_roster` gives CSV. Each returns plain JSON values,
and raises `TussleError` for bad input. `shapes.py` has their types.
"""

from py_rules.importing.export import write_roster
from py_rules.importing.reader import read_fighters
from py_rules.importing.search import search_fighters

__all__ = ["read_fighters", "search_fighters", "write_roster"]
