"""The rules in our words."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.adnd.base_rules import BASE_GAME

# fmt: off
K1 = Rule("K1", "The secret variable",
    "It is the attack-matrix column plus a secret d6 when attacking, or d4 when defending. "
    "Before each attack, both commit theirs to the hit chance or to the result; the "
    "attacker's is added and the defender's subtracted. The unconscious have none.",
    "Each fighter's two dice are rolled once for the bout.")
K2 = Rule("K2", "First attack",
    "It goes by surprise, then charging, then Dexterity, then the higher die.",
    "The die is a d6, and the order stands for the bout. Surprise, a charge, bracing and "
    "coming from behind last for one round.")
K3 = Rule("K3", "Two rolls",
    "Roll d% against the hit chance, and after a hit a modified d% on the result table. Any "
    "damage gains the Strength adjustment.",
    "A certain hit or miss is not rolled. Damage is at least 1. Of slowed, stunned and "
    "helpless, only the one worth most counts.")
K4 = Rule("K4", "Real damage",
    "A quarter of pummeling and grappling damage is real, and half of overbearing. The rest "
    "comes back at 1 point a round.",
    "The point returns at the end of a round in which the fighter was not hurt.")
K5 = Rule("K5", "Knock-outs",
    "At 0 hit points a fighter is out for a round, and one more for each point below. One "
    "round is enough to bind or kill them.",
    "A fighter whom real damage alone takes to 0 is dying, and the bout ends.")
K6 = Rule("K6", "Attacks in a round",
    "Pummeling has two attacks a round. A grapple is an attack and a counter, and whoever has "
    "a hold goes first.",
    "Each fighter has a turn every round. A result that allows a counter or another attack "
    "gives an extra one at once, but a counter cannot be countered.")
K7 = Rule("K7", "Hands",
    "Grappling takes two empty hands. Overbearing does not, but some other attack must come "
    "after it.",
    "Dropping things is free. Only an overbear that hits needs following.")
K8 = Rule("K8", "An armed defender",
    "Unless surprised, they strike first. A hit does no harm but stops the attempt, and a "
    "real attack can follow.",
    "This is tried once a turn, and not in a hold. The real attack uses up the defender's "
    "turn, if that is still to come.")
K9 = Rule("K9", "From behind", "The defender gets nothing for a shield or for Dexterity.",
    "That holds for an ordinary attack too, which is at +2. A prone, stunned or helpless "
    "target gives +4 instead, from any side.")
K10 = Rule("K10", "Monsters and monks",
    "Monsters without weapons overbear, and huggers grapple. Clever humanoids use their best "
    "mode and others pick at random. A monk has open-hand attacks until stunned or out.",
    "Anything caught in a hold may grapple back. The mode with the most damage on average is "
    "marked. A monk's open hand is 1d3 unless the sheet lists it.")
K11 = Rule("K11", "Stuns", "A stunned fighter makes no attack or counter for a round.",
    "They lose their next turn, and any hold.")
K12 = Rule("K12", "In a hold, or on the ground", "",
    "While a hold stands, both can only grapple, though a monk can strike. A fighter who is "
    "flat cannot pummel or overbear. Getting up takes a turn, and cannot be done while held.")
K13 = Rule("K13", "A brawl", "",
    "In a melee the table keeps the turns, and anyone may attack anyone. Each attack that the "
    "table begins counts as a turn. Counters, second pummels and further attacks are asked for "
    "at once, and stay between the same two fighters. Each secret die is rolled when it is first "
    "needed and then kept, so a fighter places their first variable before seeing the die.")
K14 = Rule("K14", "Attacking a pair", "",
    "An outsider may pummel, grapple, overbear or strike either fighter in a hold, and never "
    "hits the other by mistake. A fighter in a hold can do nothing to an outsider, and cannot "
    "fend one off or counter. Only a monk's open hand is free to strike.")
K15 = Rule("K15", "Several holds", "",
    "Two fighters have at most one hold between them, but several can hold one victim. A new "
    "hold breaks every lower hold that its victim has on anyone, so a friend can be rescued. A "
    "holder who takes a hold or uses a blow on someone else lets go first. A hold that the "
    "referee records is a waist clinch, until the Hold ruling names a higher one.")
K16 = Rule("K16", "Time in a brawl", "",
    "A stun or a held leg ends with its victim's next turn, or with the next round at the "
    "latest. A stunned fighter can also end it by giving up a turn. Temporary damage comes back "
    "when the table ends a round, or when the referee rules a rest.")
K17 = Rule("K17", "The fallen in a brawl", "",
    "One who falls is out of every hold, and the fight goes on. A bound fighter stays helpless "
    "until the referee frees them. One who is killed drops to −10 hit points.")
H1 = Rule("H1", "Chance to pummel",
    "Ten times the defender's AC, plus the attacker's Dexterity, Strength over 15 and AC "
    "(without its sign). The defender gives +10 if slowed, +20 if stunned, −5 if faster than "
    "12\" and −10 if hasted. One who is helpless, or prone with no shield or weapon, is "
    "always hit.",
    "The attacker's AC, here and in H2, is that of their armor or hide alone.")
H2 = Rule("H2", "Chance to grapple or overbear",
    "Ten times the attacker's AC, plus their Dexterity. The defender gives +10 in leather or "
    "padded armor, +20 in chain, ring or scale, +30 in heavier; +20 if slowed or stunned; "
    "−10 for every 3\" of greater speed; and −20 if hasted.",
    "A helpless defender counts as stunned.")
R1 = Rule("R1", "Pummeling result",
    "Add Strength over 12, 2 for each 10% of exceptional Strength, and 5 for a mailed fist or "
    "butt or 10 for a pommel. The defender gives +10, +20 or +30 if slowed, stunned or "
    "helpless; −2 a point of Dexterity over 14; −10 for a shield; −10, −20 or −40 for light, "
    "medium or heavy armor; −30 for a magic cloak or ring; and −5, −10 or −20 for an open, "
    "nasal or visored helmet.",
    "Metal armor is taken to include a mailed fist. A gauntlet or cestus is one too, and leaves "
    "the hand empty.")
R2 = Rule("R2", "Grappling result",
    "Add Strength, 1 for each 10% of exceptional Strength, Dexterity, and 5 either way for "
    "each 10% of weight and of height. The defender gives +10, +20 or +30 if slowed, stunned "
    "or helpless; −2 a point of Dexterity over 14; −1 a point of Strength over 12 and for "
    "each exceptional 10%; and −10 each for a shield, banded or plate, and a gorget with a "
    "helmet.")
R3 = Rule("R3", "Overbearing result",
    "Add Strength, 2 for each 10% of exceptional Strength, 15 for a rush, 10 either way for "
    "each 10% of weight and 5 for height. The defender gives +10 if slowed or held by a foot, "
    "or +20 if stunned or held by both; −2 a point of Dexterity over 14; −1 a point of "
    "Strength over 14 and −2 for each exceptional 10%; and −10 if braced.")
T1 = Rule("T1", "Pummeling table",
    "Up to 0, the foe may counter. From 1, no damage and another swing; from 21, 2 damage; "
    "from 41, 4 and another; from 61, 6; from 81, 8 and another; from 101, 10 and a stun.",
    "Each of the round's two attacks is its own series of swings. A result with no further "
    "swing ends that series, and leaves the other.")
T2 = Rule("T2", "Grappling table",
    "Up to 20, a waist clinch that the foe may counter. From 21, an arm lock or elbow for 1; "
    "41, a finger lock or bite for 2; 56, a bear hug or trip for 3; 71, a headlock or flip "
    "for 5; 86, a stranglehold or butt for 6; 96, a stunning blow for 8 and another attack. A "
    "hold hurts again each round, until a higher one breaks it or it is changed. The one held "
    "can still use the blows.",
    "A holder who tries for better and fails keeps the hold and its damage. Using a blow "
    "gives up one's own hold. A trip or flip floors a foe who has no hold.")
T3 = Rule("T3", "Overbearing table",
    "Up to 20, the foe may counter. From 21, the attacker has a leg; from 41, 1 damage and "
    "another attack; from 61, 2 and the foe kneels; from 81, 3 and all fours; from 101, 4, "
    "flat and stunned.",
    "The leg is held until the foe's turn has passed. No result raises a foe who is already "
    "lower.")
N1 = Rule("N1", "Size differences", "",
    "One of our three transcriptions has +25 for each 10% where the others have ±5. We take "
    "it for a misprint.")
N2 = Rule("N2", "A prone defender", "",
    "The transcriptions disagree on which terms are halved or dropped, and one changes none. "
    "We change none.")
N3 = Rule("N3", "Magic armor", "",
    "Each plus adds 1% to its wearer's chance to grapple or overbear, and not a whole step "
    "of AC.")
N4 = Rule("N4", "Points with one source", "",
    "We follow it. Speed gives no −5 to a defender who cannot move freely, and rings, bracers "
    "and cloaks are left out of the AC for pummeling. Unarmored characters other than "
    "monks are pummeled as AC 10.")
N5 = Rule("N5", "Rounding real damage", "", "Each blow's share is rounded, with halves up.")
N6 = Rule("N6", "Ten percent of whom", "",
    "A difference is counted in full tenths of the smaller fighter's figure, so that it is "
    "the same from both sides.")
N7 = Rule("N7", "The first column", "",
    "Level 0 is the fighter's column 1, so a 1st-level fighter has column 2.")
N8 = Rule("N8", "Studded leather", "",
    "It is grabbed at +20, with the chain, ring and scale that it joins for pummeling.")
N9 = Rule("N9", "Strength over 18", "",
    "It also counts as 100% of exceptional Strength, so that 19 is stronger than 18/00.")
# fmt: on

REFERENCE = (
    Section("Procedure", (K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12)),
    Section("In a melee", (K13, K14, K15, K16, K17)),
    Section("Hit chances and modifiers", (H1, H2, R1, R2, R3)),
    Section("Results", (T1, T2, T3)),
    Section("Where our sources conflict or are silent", (N1, N2, N3, N4, N5, N6, N7, N8, N9)),
    BASE_GAME,
)
