"""Words about odds that the d20 rulesets share."""

GRAB_MEANS = (
    "{a} grabs {b}, no attack of opportunity deals damage, and {b} resists. "
    "It is the chance that they end up grappling."
)
SHARED_WORDS = {
    **dict.fromkeys(("grab", "seize"), "to grapple"),
    **dict.fromkeys(
        ("attack", "weapon", "weapon-nonlethal", "unarmed", "unarmed-lethal"), "to hit"
    ),
    **dict.fromkeys(("damage", "damage-lethal"), "to hurt"),
    **dict.fromkeys(("escape", "escape-artist"), "to get free"),
    **dict.fromkeys(("net", "lasso"), "to entangle"),
    **dict.fromkeys(("escape-net", "escape-net-artist"), "to get out"),
    **dict.fromkeys(("cut-net", "cut-loose"), "to cut it apart"),
    "pull-rope": "to pull it away",
    "seize-lightly": "to hold",
    "cling": "to hang on",
    "shake-off": "to shake them off",
    **dict.fromkeys(("charge", "strike-in-passing"), "to hit"),
    **dict.fromkeys(("bull-rush", "charge-bull-rush"), "to push them"),
    **dict.fromkeys(("sunder", "sunder-carried"), "to strike it"),
    "trip": "to trip",
    "overrun": "to get past",
    "pin": "to pin",
    **dict.fromkeys(("disarm", "disarm-off-hand", "try-back"), "to disarm"),
    "swallow": "to swallow them",
    "engulf": "to engulf them",
    "cut-out": "to hit",
    "sever": "to strike it",
    **dict.fromkeys(("detach", "detach-artist"), "to pull it off"),
    "pull-weapon": "to pull it free",
    "rake": "to hit",
    "level": "to cast it",
}
FEEDING = ("swallow", "engulf", "use")
"""The kinds of option by which a monster makes the most of a victim."""
CUTTING_FREE = ("cut-out", "detach", "sever")
