"""The released results that have since been corrected, and the transcripts that each changes.

Fresh play of a listed transcript differs from its recording. Its saves still open as recorded.
"""

from py_rules.games import corrections

CORRECTED = {
    corrections.LATE_RULING: set(),
    corrections.KEPT_RULINGS: set(),
}

# A menu may have gained these. An id that ends in `@` has gained targets.
ADDED_OPTIONS = {
    "adnd-revised": set(),
    "adnd-classic": set(),
    "d20-streamlined": set(),
    "d20-srd": set(),
    "pathfinder-1e": set(),
    "dnd-5e": set(),
    "disarm": set(),
    "arm-wrestling": set(),
}
