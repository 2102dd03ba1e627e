"""The rules for a monster's special hold that every game of turns has, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
HV5 = Rule("HV5", "What comes with a hold",
    "A monster's hold may blind, poison, stifle or otherwise hamper its victim. That ends with "
    "the hold, except for being prone and for anything that has a duration of its own.",
    "A duration in rounds runs down as the victim's turns end. Any other lasts until the referee "
    "lifts it.")
HV6 = Rule("HV6", "Harm each turn",
    "A hold may deal damage or drain an ability as the holder's or the victim's turn starts or "
    "ends. Some monsters let go once they have drained enough.",
    "In a melee it falls due when the table tells of that turn, and holds nothing up. If it is "
    "still unplayed a turn later, it is not doubled.")
HV7 = Rule("HV7", "Busy limbs",
    "Some monsters make no other attack while they hold a victim.",
    "A limb that holds one victim attacks nobody else.")
HV8 = Rule("HV8", "Ways out",
    "A limb that is severed lets go. It costs the body hit points only if the monster says so, "
    "and some limbs are back by its next turn.",
    "Damage to a limb is forgotten when it lets go. A holder who falls frees everyone. A victim "
    "who falls stays inside whatever has swallowed or engulfed them. Nobody outside can reach "
    "one who is swallowed.")
HV9 = Rule("HV9", "Immunity",
    "A creature may be immune to a hold, or to one thing that comes with it.",
    "The rest of the attack still applies.")
# fmt: on

SPECIAL_HOLDS = Section("Special holds", (HV5, HV6, HV7, HV8, HV9))
