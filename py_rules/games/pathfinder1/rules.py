"""The rules in our words."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.d20.base_rules import BASE_GAME, CLIMBING
from py_rules.games.d20.effect_rules import AGILE_FEATS, CASTING, EFFECTS, GAUNTLETS, TRAITS
from py_rules.games.d20.maneuver_rules import FOOTING_AND_ITEMS
from py_rules.games.d20.monster_rules import MONSTERS_THAT_HOLD, RAKING
from py_rules.games.d20.net_rules import ENTANGLING, LASSOS
from py_rules.games.pathfinder1.maneuver_rules import MANEUVER_FEATS, MANEUVERS, U1, U2, U17, U18

# fmt: off
B1 = Rule("B1", "CMB",
    "Add base attack, Strength (Dexterity if Tiny or smaller) and size: +1, +2, +4 and +8 "
    "from Large up, and the same taken off from Small down.",
    "A figure on the sheet is used as given, and its card says if the rules make it "
    "otherwise.")
C1 = Rule("C1", "CMD",
    "Add 10, base attack, Strength, Dexterity and the same size modifier. Penalties to AC "
    "count, and so do deflection, dodge and the like. One who is flat-footed has no Dexterity "
    "bonus.",
    "Those bonuses and penalties are read off touch AC. Whoever loses a Dexterity bonus to "
    "AC loses it here too.")
C2 = Rule("C2", "The check",
    "Roll d20 plus CMB, and reach the target's CMD. A natural 20 succeeds and a natural 1 "
    "fails.")
C3 = Rule("C3", "Provoking",
    "The target gets an attack of opportunity, and its damage is a penalty on the check.",
    "One who is flat-footed or cannot act gets none.")
C4 = Rule("C4", "Easy targets",
    "The check is at +4 against a stunned target, and is not needed against an incapacitated "
    "one.",
    "The referee switches these on. Neither can act, and their other effects are the "
    "referee's to add.")
G1 = Rule("G1", "Starting",
    "A standard action and a check leave both fighters grappled, whatever their sizes. A "
    "humanoid without two free hands has −4.",
    "The −4 is on this check alone, and dropping a weapon is free. One who is grappled "
    "starts no other grapple. Swarms and incorporeal creatures take no part.")
G2 = Rule("G2", "Keeping the hold",
    "Each round the holder spends a standard action on a check, at +5 if the foe has not "
    "broken free. Success also gives one of G3 to G6.",
    "The +5 begins in the turn after the hold is taken or reversed. A hold that is not kept "
    "ends with the holder's turn, and letting go is free. In a melee it stays, with a reminder, "
    "until the check is made or the referee ends it.")
G3 = Rule("G3", "Damage", "Deal damage to the foe.",
    "It is that of a natural attack, a weapon in one hand, or a fist.")
G4 = Rule("G4", "Pin", "The foe becomes pinned.", "It lasts as long as the hold does.")
G5 = Rule("G5", "Move",
    "Move both of you at half speed. A foe who is moved into a hazard gets a free escape at "
    "+4.",
    "They use the better of CMB and Escape Artist, and cannot reverse.")
G6 = Rule("G6", "Tie up",
    "The check is at −10 unless the foe is pinned. Getting out of the ropes has a DC of 20 "
    "plus your CMB.",
    "The foe counts as pinned, and you are free. The DC leaves out bonuses to grapple, and a "
    "natural 20 does not beat it by itself.")
G7 = Rule("G7", "Escape",
    "A standard action and a CMB or Escape Artist check against the holder's CMD. Success "
    "frees you, or makes you the holder.",
    "The CMB leaves out bonuses to grapple, but the CMD is that against grapples. Escape "
    "Artist has no natural 1 or 20.")
G8 = Rule("G8", "Helpers", "Each helper adds 2 by aiding another.",
    "It takes a standard action and an attack roll against AC 10, and counts on the next "
    "check to hold or escape before the helper's next turn. A foe has only one holder.")
K1 = Rule("K1", "Grappled",
    "You cannot move, use two hands or make attacks of opportunity. You have −4 Dexterity, "
    "and −2 on attacks and on maneuvers other than grappling and escaping.",
    "The lower Dexterity counts in AC, CMD, Escape Artist and any roll that is made with it.")
K2 = Rule("K2", "Pinned",
    "It replaces grappled. You have no Dexterity bonus and a further −4 to AC. The pinner "
    "has no Dexterity bonus to AC either.",
    "You can only try to escape, or cast a spell that has no gestures.")
K3 = Rule("K3", "Casting",
    "A spell is lost without a concentration check, DC 10 plus the grappler's CMB and the "
    "spell's level.",
    "That CMB leaves out bonuses to grapple.")
F1 = Rule("F1", "Improved Grapple and Improved Disarm",
    "That maneuver provokes nothing, and has +2 on both CMB and CMD.")
F2 = Rule("F2", "Greater Grapple and Greater Disarm",
    "Another +2 on the check. Keeping a hold is then a move action, or the weapon flies "
    "15 ft.",
    "Of two checks in a turn, either one keeps the hold.")
M1 = Rule("M1", "Grab",
    "A hit on a foe of the monster's size or less gives a free check to grapple, which "
    "provokes nothing. The monster has +4 to start and to keep a grapple.")
M2 = Rule("M2", "Holding at −20", "A monster with grab can take −20, and not be grappled itself.",
    "The choice is made with the attack, and lasts as long as the hold. Each limb holds one "
    "foe, and then attacks no other. Moving still takes the check of G5.")
M3 = Rule("M3", "Constrict", "Each check that succeeds deals extra damage.",
    "That is a check to start or keep a hold.")
M4 = Rule("M4", "Death roll",
    "A crocodile that wins a check to keep its hold on a foe of its size or less can roll over. "
    "That deals the listed damage and knocks the foe prone.",
    "It takes the place of the check's other outcomes, and HG3 adds to it.")
HG3 = Rule("HG3", "The holding attack's damage",
    "Each check that a monster wins in a round after its grab deals the holding attack's damage, "
    "on top of whatever else the check does.",
    "Resisting an escape deals nothing. A swallow deals the bite's damage only once.")
HG1 = Rule("HG1", "Several victims", "",
    "Each limb's hold is separate, so a victim escapes or is let go alone. In a melee, a monster "
    "that is in a grapple only by its own limbs can seize another victim with a spare one. It "
    "then holds them all at −20, and one standard action makes a check to keep each.")
D1 = Rule("D1", "Disarm",
    "It takes the place of an attack, and is at −4 without a weapon. The target drops what "
    "is in one hand.",
    "Natural attacks count as weapons.")
D2 = Rule("D2", "By 10 or more",
    "Succeed by that much, and both the target's hands are emptied. Fail by that much, and "
    "you drop your own weapon.")
# fmt: on

REFERENCE = (
    Section("Combat maneuvers", (B1, C1, C2, U1, U2, C3, C4)),
    Section("Grappling", (G1, G2, G3, G4, G5, G6, G7, G8, U18)),
    Section("Conditions", (K1, K2, K3)),
    Section("Feats and monsters", (F1, F2, M1, M2, M3, M4, HG1, HG3)),
    RAKING,
    *MONSTERS_THAT_HOLD,
    Section("Disarming", (D1, D2, U17)),
    MANEUVERS,
    MANEUVER_FEATS,
    EFFECTS, TRAITS, AGILE_FEATS, CASTING, GAUNTLETS,
    CLIMBING,
    ENTANGLING,
    LASSOS,
    FOOTING_AND_ITEMS,
    BASE_GAME,
)  # fmt: skip
