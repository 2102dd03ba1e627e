"""The released results that have since been corrected, and the transcripts that each changes.

Fresh play of a listed transcript differs from its recording. Its saves still open as recorded.
"""

from py_rules.games import corrections

# fmt: off
CORRECTED = {
    corrections.RIPOSTE_ROLLED: {"disarm 72", "disarm 128"},
    corrections.WORN_GAUNTLET: set(),
    corrections.LIGHT_GAUNTLET: set(),
    corrections.SNATCH_SHEATHED: {"adnd-revised 21", "adnd-revised 1"},
    corrections.CARRY_ESTIMATE: set(),
    corrections.LOST_OPENING: set(),
    corrections.LATE_RULING: {
        "adnd-revised 33", "adnd-revised 121", "adnd-revised 13", "adnd-classic 4",
        "adnd-classic 74", "adnd-classic 22", "adnd-classic 3", "d20-srd 187", "d20-srd 12",
        "pathfinder-1e 85", "disarm 20", "disarm 42", "disarm 82", "arm-wrestling 29",
        "arm-wrestling 34",
    },
    corrections.FIFTH_FEATS: set(),
    corrections.FIFTH_HOLDS: set(),
    corrections.FIFTH_INCAPACITATED: {"dnd-5e 1"},
    corrections.FIFTH_MONKS: set(),
    corrections.FIFTH_WEAPONS: set(),
    corrections.FIFTH_ZERO_DAMAGE: set(),
    corrections.EDIT_KEEPS_CHANGES: set(),
    corrections.PATHFINDER_ATTACK_ROLL: set(),
    corrections.PATHFINDER_AUTOMATIC: set(),
    corrections.D20_NETS_AND_WHIPS: set(),
    corrections.PATHFINDER_DISARM: {"pathfinder-1e 6"},
    corrections.ONE_NATURAL_WEAPON: set(),
    corrections.D20_TRAITS: set(),
    corrections.D20_MONKS: {"d20-srd 7", "d20-srd 79"},
    corrections.PATHFINDER_GAUNTLET: set(),
    corrections.D20_LIMB_SQUEEZE: set(),
    corrections.D20_RAKE: {"pathfinder-1e 16"},
    corrections.PATHFINDER_GRAB_DAMAGE: set(),
    corrections.PATHFINDER_SEVERAL_HOLDS: set(),
    corrections.STREAMLINED_SEVERAL_VICTIMS: set(),
    corrections.WEAPON_FOCUS: set(),
    corrections.LOCKED_WEAPON: set(),
    corrections.D20_WEAPONS: set(),
    corrections.D20_DEATH: {"d20-streamlined 107", "d20-srd 13", "d20-srd 56"},
    corrections.NO_WEAPON: set(),
    corrections.KEPT_RULINGS: {
        "adnd-revised 37", "adnd-revised 104", "adnd-classic 4", "adnd-classic 148",
        "d20-streamlined 6", "d20-srd 187", "d20-srd 12", "d20-srd 103", "d20-srd 191",
        "pathfinder-1e 0", "pathfinder-1e 85", "pathfinder-1e 58", "dnd-5e 92", "dnd-5e 103",
        "disarm 3",
    },
}
# fmt: on

_THIRD = {
    *("charge", "crawl", "trip", "bull-rush", "charge-bull-rush"),
    *("overrun", "sunder", "sunder-carried"),
}
# A menu may have gained these. An id that ends in `@` has gained targets.
ADDED_OPTIONS = {
    "adnd-revised": {"cling", "drop-and-cling"},
    "adnd-classic": set(),
    "d20-streamlined": {
        *("net", "rake", "unlock-gauntlet", *_THIRD),
        *("stand", "disarm", "disarm-off-hand", "snatch"),
    },
    "d20-srd": {"net", "unlock-gauntlet", *_THIRD, "cling", "release@"},
    "pathfinder-1e": {
        "charge",
        "crawl",
        "cling",
        *("trip", "bull-rush", "charge-bull-rush", "overrun", "sunder"),
        *("dirty-trick", "drag-foe", "reposition", "steal", "steal-whip"),
        *("unlock-gauntlet", "net", "lasso", "rake"),
        *("disarm-other", "damage-nonlethal", "damage-weapon-nonlethal"),
    },
    "dnd-5e": {
        *("cling", "net", "topple", "push-mastery", "punch-and-grab", "pin"),
        *("bonus-strike", "bonus-grab", "bonus-shove", "bonus-push"),
    },
    "disarm": set(),
    "arm-wrestling": set(),
}

# A released id may also have gained a use under a new rule: (id, rule).
ADDED_USES = {("tie-up", "U18")}
