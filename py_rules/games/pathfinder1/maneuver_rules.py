"""The combat maneuvers besides grappling, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
U1 = Rule("U1", "The check is an attack roll",
    "Whatever hinders an attack hinders a maneuver or a grapple, miss chances included. A bonus "
    "to attack counts if it suits the means used.",
    "The bonuses of a weapon (its magic, masterwork quality and Weapon Focus) count only when it "
    "is used to disarm, sunder or trip, or is a whip used to steal. Every modifier that the "
    "referee puts on attack rolls counts. The only miss chance played is that of blindness.")
U2 = Rule("U2", "Margins",
    "A check that succeeds automatically is taken as a natural 20. Some maneuvers gain a step "
    "for every full 5 points over CMD.",
    "A margin is measured from the total, even when a natural 1 or 20 decides the check.")
U3 = Rule("U3", "Trip",
    "In place of a melee attack, knock the target prone. If you fail by 10 or more, you fall "
    "instead, or drop the weapon if it is made for tripping: a flail, gnome hooked hammer, "
    "guisarme, halberd, kama, scythe, sickle, spiked chain or whip. The target can be at most one "
    "size larger. Oozes, swarms, fliers and creatures with no legs cannot be tripped.",
    "It is enough to equal CMD. You can trip with any melee weapon, or without one. The referee "
    "marks who is flying. Incorporeal creatures take no part in any maneuver. A trip as an "
    "attack of opportunity is played as a separate maneuver.")
U4 = Rule("U4", "Monsters that trip",
    "A hit with the attack that trips gives a free check. It provokes nothing, and the monster "
    "does not fall if it fails.",
    "The check is always made, if the target can be tripped. It does not follow an attack of "
    "opportunity, or an attack that is made to grab.")
U5 = Rule("U5", "Many legs",
    "CMD against a trip or an overrun is 2 higher for every leg after the second.",
    "A CMD against trips that is given on the sheet already counts the legs.")
U6 = Rule("U6", "Bull rush",
    "As a standard action, or to end a charge, push the target 5 ft straight back, and up to 5 ft "
    "more for each step. You can follow if you have the movement. To push on into another "
    "creature takes a new check, at −4 for each one already pushed. The target can be at most one "
    "size larger, and cannot be a swarm.",
    "Tussle gives the distance, and the table moves the figures and stops them at obstacles. A "
    "forced move ends no hold unless the referee ends it.")
U7 = Rule("U7", "Overrun",
    "As a standard action during a move or charge, pass through the space of a target at most one "
    "size larger, who may step aside. With one step, the target also falls prone. If you fail, "
    "you stop in front of them.",
    "A charge adds nothing to this check. One who cannot move cannot step aside.")
U8 = Rule("U8", "Sunder",
    "In place of a melee attack, deal your damage to something that the target holds or wears. "
    "It is broken once half its hit points are gone. If all are gone, you destroy it or leave it "
    "with 1.",
    "You have that choice at exactly 0 too. A piercing weapon cannot sunder. A fist must strike "
    "for lethal damage, which is at −4 without training.")
U9 = Rule("U9", "Broken items",
    "A broken weapon has −2 on attack and damage, and only a double critical, on a 20. Broken "
    "armor or a broken shield gives half its bonus to AC, rounded down, and the armor's check "
    "penalty doubles.",
    "Critical hits and the check penalty are left to the referee.")
U10 = Rule("U10", "Dirty trick",
    "As a standard action, leave the target entangled, or with a condition of U11, for 1 round "
    "and another for each step. They can end it with a move action.",
    "You pick the condition once the check has succeeded. Rounds are counted as your turns "
    "begin, or the target's turns if you are down. If a melee is not told of turns, the referee "
    "lifts the condition.")
U11 = Rule("U11", "Blinded, dazzled, deafened, shaken and sickened",
    "Blinded is −2 AC, no Dexterity bonus to AC, a 50% miss chance, and −4 on most skills of "
    "Strength or Dexterity. Dazzled is −1 on attacks. Deafened is −4 on initiative, and a 20% "
    "chance to lose a spoken spell. Shaken is −2 on attacks, saves, skills and ability checks. "
    "Sickened is the same, with −2 on weapon damage too.",
    "One who is blinded makes no attacks of opportunity. Every spell is taken to be spoken. "
    "Initiative and saves are left to the table.")
U12 = Rule("U12", "Drag",
    "As a standard action, pull a target at most one size larger 5 ft back with you, and up to "
    "5 ft more for each step. You stop when your movement runs out, or something is in the way.",
    "Your movement is taken to be your speed.")
U13 = Rule("U13", "Reposition",
    "As a standard action, shift a target at most one size larger 5 ft, and up to 5 ft more for "
    "each step. All but the last 5 ft must be within your reach, and none of it into a hazard.",
    "The table judges reach and hazards.")
U14 = Rule("U14", "Steal",
    "As a standard action, take an item that you name first. You need an empty hand, or a whip at "
    "−4. A loose item such as a brooch is against plain CMD. A cloak, pouch or sheathed weapon is "
    "fastened, and adds at least 5. You cannot take what is held, packed away or closely worn, "
    "such as armor, boots or a ring. The victim knows at once.",
    "The referee adds anything over 5. A stolen weapon goes to your weapon hand if that is empty, "
    "and otherwise lies at your feet.")
U15 = Rule("U15", "The Improved feats",
    "That maneuver provokes nothing, and has +2 on both the check and CMD. Nobody can step aside "
    "from Improved Overrun.")
U16 = Rule("U16", "The Greater feats",
    "Each adds another 2 to the check. One whom Greater Trip or Overrun floors provokes. One whom "
    "Greater Bull Rush, Drag or Reposition moves provokes from your allies, but not from you. "
    "With Greater Sunder, the damage left from a destroyed item goes to its bearer. A Greater "
    "Dirty Trick lasts 1d4 rounds and its steps, and takes a standard action to end. A Greater "
    "Steal is not noticed until the fight is over or the item is needed.",
    "Tussle offers your own attack of opportunity, and reminds the table of your allies'. The "
    "story tells every seat of a theft, noticed or not.")
U17 = Rule("U17", "Choosing and taking in a disarm",
    "You choose which held item falls. If you used no weapon, you can take it for free. A flail, "
    "nunchaku, ranseur, sai, spiked chain or whip gives +2.",
    "A humanoid with a free hand and no weapon always takes it, since dropping it is free too.")
U18 = Rule("U18", "Sparing and binding",
    "Damage in a grapple can be lethal or nonlethal, even with a light or one-handed weapon. "
    "Anyone who is pinned, restrained or unconscious can be tied up.",
    "To tie up one whom you do not hold is a standard action, with no roll. Restrained means "
    "marked as incapacitated.")
# fmt: on

MANEUVERS = Section("The other maneuvers", (U3, U4, U5, U6, U7, U8, U9, U10, U11, U12, U13, U14))
MANEUVER_FEATS = Section("Feats for those maneuvers", (U15, U16))
