"""Names the comparison that the odds lab and `tussle compare` show."""

from py_rules.games.dnd35.comparison import STREAMLINED_BESIDE_THE_BOOK

READY_COMPARISON = STREAMLINED_BESIDE_THE_BOOK
