"""The disarm rules in our words."""

from py_rules.engine.citations import Credit, Rule, Section

CREDIT = Credit(
    "poleandrope.blogspot.com",
    "Quick and Dirty Disarm Rule",
    "http://poleandrope.blogspot.com/2011/03/quick-and-dirty-disarm-rule.html",
)

# fmt: off
D1 = Rule("D1", "Who may try", "A fighter, or a race that fights as one, who is in melee.",
    "The races are dwarf, elf and halfling. The AD&D tables add rangers and paladins.")
D2 = Rule("D2", "One-handed weapons", "A weapon gripped in both hands cannot be knocked away.")
D3 = Rule("D3", "The attack",
    "The weapon has a descending AC of half its damage die, so a dagger is AC 2 and a long "
    "sword AC 4.",
    "Take half of the most that the dice can show, rounded down, without any plus. Strength "
    "to hit counts.")
D4 = Rule("D4", "The save",
    "If the attack hits, the foe saves against wands, with their initiative modifier where "
    "the table plays with one.",
    "The modifier comes from Dexterity (the reaction adjustment, in AD&D), and can be turned "
    "off. Wisdom gives nothing.")
D5 = Rule("D5", "A failed save", "The weapon flies 1d10 ft in a random direction.",
    "The direction is a d8, read as in F2.")
D6 = Rule("D6", "A made save",
    "The foe holds on, and gets either an immediate attack, even if they have already acted, "
    "or the next round's initiative over the fighter. The referee picks.",
    "Tussle rolls that attack, and its damage.")
F1 = Rule("F1", "The attack", "Hit the foe's whole AC and the weapon is gone, with no save.",
    "Anyone may try, against any weapon.")
F2 = Rule("F2", "Where it lands",
    "It goes 1d6−2 squares. A d8 gives the direction, with 1 toward the referee and the rest "
    "following clockwise.",
    "At 0 or less it drops at its owner's feet.")
F3 = Rule("F3", "Outmatched",
    "An attacker who is far smaller, far weaker or far more lightly armed needs a natural 20.",
    "The referee decides, and is asked if the foe is 1.75 times as tall, has 10 more "
    "Strength, or rolls a die with 6 more sides.")
F4 = Rule("F4", "A flourish",
    "A natural 20, when less would have done, lets the attacker catch the weapon or say "
    "where it falls.")
F5 = Rule("F5", "A mishap",
    "On a natural 1 the referee has the attacker run onto the foe's weapon, fall over, or "
    "drop their own.")
F6 = Rule("F6", "Lanyards",
    "The weapon stays hanging from its owner, whose hand is no use for fighting or casting "
    "until they take it up or cast it off.",
    "This holds under both methods.")
F7 = Rule("F7", "Locked gauntlets",
    "A weapon that is locked or tied into the hand cannot be lost. The hand is good for "
    "nothing else, and takes several rounds to free.",
    "This holds under both methods.")
F8 = Rule("F8", "Grabs against armor", "Grabs, too, are rolled against the whole AC.",
    "The option grab_against=full-armor does that in the revised AD&D grapple.")
# fmt: on

WEAPON_DIE = Section(
    "Disarming by the weapon's die", (D1, D2, D3, D4, D5, D6), source=CREDIT.author
)
FULL_ARMOR = Section(
    "Disarming against full armor",
    (F1, F2, F3, F4, F5, F6, F7, F8),
    source=f"a reader of {CREDIT.author}",
)
