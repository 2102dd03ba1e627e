"""The rules in our words."""

from py_rules.engine.citations import Rule, Section

NOTICE = (
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by "
    "Wizards of the Coast LLC and available at "
    "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. "
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards "
    "of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License, available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. The rules are reworded and abridged."
)

# fmt: off
G1 = Rule("G1", "Grappling",
    "It takes one attack, which in 2024 is an Unarmed Strike. The target must be in reach and "
    "at most one size larger, and you need a free hand for each grapple.",
    "Everyone is taken to be in reach. A weapon or a shield fills a hand, and a beast's paws "
    "count as hands.")
G2 = Rule("G2", "The test in 2014",
    "Your Athletics against the target's Athletics or Acrobatics, as they choose. A tie "
    "changes nothing.",
    "The better defence is listed first, and the target can decline to resist.")
G3 = Rule("G3", "The test in 2024",
    "The target chooses a Strength or Dexterity save, against 8 plus your Strength modifier "
    "and proficiency bonus. Meeting that DC resists.",
    "A monk's DC is in Y7. Any other feature that changes it is entered on the sheet.")
G4 = Rule("G4", "Escape",
    "An action, and Athletics or Acrobatics: in 2014 against the grappler's Athletics, and in "
    "2024 against the DC.",
    "Each hold is escaped separately.")
G5 = Rule("G5", "Dragging",
    "You take your captive along at half speed, or at full speed if they are two or more "
    "sizes smaller. In 2024 the same goes for anyone Tiny.",
    "Several captives slow you no more than one.")
G6 = Rule("G6", "The end of a hold",
    "It ends when you let go, are incapacitated, or lose reach of your captive.",
    "Incapacitated is the referee's switch, and so is any parting but a shove.")
G7 = Rule("G7", "Shoving",
    "The same cost, size limit and test as a grapple knock the target prone or push them "
    "5 ft.",
    "A push ends every hold that the target is in. You can push a friend out of one.")
K1 = Rule("K1", "Grappled",
    "Your speed is 0. In 2024 you also have disadvantage on attacks against anyone but your "
    "grappler.")
K2 = Rule("K2", "Prone",
    "You attack with disadvantage, and those beside you attack you with advantage. Standing "
    "takes half your speed, so it cannot be done while grappled. Crawling costs double.")
K3 = Rule("K3", "Restrained",
    "Your speed is 0. You have disadvantage on attacks and Dexterity saves, and attacks on you "
    "have advantage.")
M1 = Rule("M1", "Grappling on a hit",
    "Some attacks grapple when they hit, and may restrain. Escape is against the printed DC, "
    "which in 2014 is 10 plus Athletics if none is given.",
    "In 2024 a missing DC is that of G3. Each such limb holds one foe, and then attacks no other.")
M2 = Rule("M2", "Grappling on a failed save",
    "Some attacks call for a save in place of an attack roll. A save may halve the damage.",
    "It is a Strength save unless the sheet names another. A sheet has no Intelligence or "
    "Charisma, so those saves are at +0.")
HG18 = Rule("HG18", "Clinging", "",
    "With a free hand you can cling to a foe two or more sizes larger. It costs an attack, and "
    "needs the better of Athletics and Acrobatics against 10 plus the foe's Dexterity modifier. "
    "Nobody is grappled. You are carried, have one hand busy, and attack that foe with "
    "advantage. The foe can spend an attack to shake you off: roll again, against 10 plus its "
    "Strength modifier, or fall prone. Letting go is free, and being grappled or pushed pulls "
    "you off.")
B1 = Rule("B1", "Checks and saves",
    "Roll d20, and add the ability modifier and any proficiency. A natural 1 or 20 means "
    "nothing.",
    "A skill that is not on the sheet is taken as untrained, and a save as the class has it.")
B2 = Rule("B2", "Attack rolls",
    "Add proficiency and Strength, or Dexterity with a finesse or missile weapon. A natural 1 "
    "misses and a natural 20 hits. A two-handed weapon needs the other hand free.",
    "A shot has disadvantage from inside a grapple, or at a prone target whom you are not "
    "grappling. A versatile weapon has its larger die if the sheet says that it is two-handed. "
    "Range and critical hits are left to the referee.")
B3 = Rule("B3", "Damage",
    "An unarmed strike deals 1 plus Strength. At 0 hit points a fighter falls.",
    "Death saves are left to the referee, and so is any resistance that is not on the sheet.")
B4 = Rule("B4", "Turns",
    "A turn is one action and your speed in movement. With Extra Attack or Multiattack the "
    "action has several attacks.",
    "They can be any mix of attacks, grapples and shoves. Changing weapons is free. The sides "
    "alternate until the referee reorders them. The bout stops whenever nobody has a hold, "
    "and can be played on. In a melee the table keeps the turns, and nothing is refused for its "
    "cost.")
B5 = Rule("B5", "Advantage and disadvantage",
    "Roll two dice, and keep the higher or the lower. Any of one cancels all of the other.",
    "The referee's two switches, for any cause that Tussle does not play, apply to checks "
    "and saves.")
# fmt: on

REFERENCE = (
    Section("Grappling and shoving", (G1, G2, G3, G4, G5, G6, G7)),
    Section("Conditions", (K1, K2, K3)),
    Section("Monsters", (M1, M2, HG18)),
    Section("From the base game", (B1, B2, B3, B4, B5)),
)
