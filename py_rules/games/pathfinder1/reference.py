"""The rules in our words."""

from py_rules.games.d20.reference import BASE_GAME
from py_rules.melee.ruleset import Rule, Section

# fmt: off
_MANEUVERS = (
    Rule("B1", "CMB",
         "Add base attack, Strength (Dexterity if Tiny or smaller) and size: +1, +2, +4 and +8 "
         "from Large up, and the same taken off from Small down.",
         "A figure on the sheet is used as given, and its card says if the rules make it "
         "otherwise."),
    Rule("C1", "CMD",
         "Add 10, base attack, Strength, Dexterity and the same size modifier. Penalties to AC "
         "count, and so do deflection, dodge and the like. One who is flat-footed has no Dexterity "
         "bonus.",
         "Those bonuses and penalties are read off touch AC. Whoever loses a Dexterity bonus to "
         "AC loses it here too."),
    Rule("C2", "The check",
         "Roll d20 plus CMB, and reach the target's CMD. A natural 20 succeeds and a natural 1 "
         "fails."),
    Rule("C3", "Provoking",
         "The target gets an attack of opportunity, and its damage is a penalty on the check.",
         "One who is flat-footed or cannot act gets none."),
    Rule("C4", "Easy targets",
         "The check is at +4 against a stunned target, and is not needed against an incapacitated "
         "one.",
         "The referee switches these on. Neither can act, and their other effects are the "
         "referee's to add."),
)
_GRAPPLING = (
    Rule("G1", "Starting",
         "A standard action and a check leave both fighters grappled, whatever their sizes. A "
         "humanoid without two free hands has −4.",
         "The −4 is on this check alone, and dropping a weapon is free. One who is grappled "
         "starts no other grapple. Swarms and incorporeal creatures take no part."),
    Rule("G2", "Keeping the hold",
         "Each round the holder spends a standard action on a check, at +5 if the foe has not "
         "broken free. Success also gives one of G3 to G6.",
         "The +5 begins in the turn after the hold is taken or reversed. A hold that is not kept "
         "ends with the holder's turn, and letting go is free."),
    Rule("G3", "Damage", "Deal damage to the foe.",
         "It is that of a natural attack, a weapon in one hand, or a fist, which can be lethal or "
         "not."),
    Rule("G4", "Pin", "The foe becomes pinned.", "It lasts as long as the hold does."),
    Rule("G5", "Move",
         "Move both of you at half speed. A foe who is moved into a hazard gets a free escape at "
         "+4.",
         "They use the better of CMB and Escape Artist, and cannot reverse."),
    Rule("G6", "Tie up",
         "The check is at −10 unless the foe is pinned. Getting out of the ropes has a DC of 20 "
         "plus your CMB.",
         "The foe counts as pinned, and you are free. The DC leaves out bonuses to grapple, and a "
         "natural 20 does not beat it by itself."),
    Rule("G7", "Escape",
         "A standard action and a CMB or Escape Artist check against the holder's CMD. Success "
         "frees you, or makes you the holder.",
         "The CMB leaves out bonuses to grapple, but the CMD is that against grapples. Escape "
         "Artist has no natural 1 or 20."),
    Rule("G8", "Helpers", "Each helper adds 2 by aiding another.",
         "It takes a standard action and an attack roll against AC 10, and counts on the next "
         "check to hold or escape before the helper's next turn. A foe has only one holder."),
)
_CONDITIONS = (
    Rule("K1", "Grappled",
         "You cannot move, use two hands or make attacks of opportunity. You have −4 Dexterity, "
         "and −2 on attacks and on maneuvers other than grappling and escaping.",
         "The lower Dexterity counts in AC, CMD, Escape Artist and a Tiny creature's CMB."),
    Rule("K2", "Pinned",
         "It replaces grappled. You have no Dexterity bonus and a further −4 to AC. The pinner "
         "has no Dexterity bonus to AC either.",
         "You can only try to escape, or cast a spell that has no gestures."),
    Rule("K3", "Casting",
         "A spell is lost without a concentration check, DC 10 plus the grappler's CMB and the "
         "spell's level.",
         "That CMB leaves out bonuses to grapple."),
)
_MONSTERS = (
    Rule("F1", "Improved Grapple and Improved Disarm",
         "That maneuver provokes nothing, and has +2 on both CMB and CMD."),
    Rule("F2", "Greater Grapple and Greater Disarm",
         "Another +2 on the check. Keeping a hold is then a move action, or the weapon flies "
         "15 ft.",
         "Of two checks in a turn, either one keeps the hold."),
    Rule("M1", "Grab",
         "A hit on a foe of the monster's size or less gives a free check to grapple, which "
         "provokes nothing. The monster has +4 to start and to keep a grapple.",
         "A rake is left to the referee."),
    Rule("M2", "Holding at −20", "A monster with grab can take −20, and not be grappled itself.",
         "The choice is made with the attack, and lasts as long as the hold. Each limb holds one "
         "foe, and then attacks no other. Moving still takes the check of G5."),
    Rule("M3", "Constrict", "Each check that succeeds deals extra damage.",
         "That is a check to start or keep a hold."),
)
_DISARM = (
    Rule("D1", "Disarm",
         "It takes the place of an attack, and is at −4 without a weapon. The target drops what "
         "is in one hand.",
         "That is the weapon, if there is one. Natural attacks count as weapons."),
    Rule("D2", "By 10 or more",
         "Succeed by that much, and both the target's hands are emptied. Fail by that much, and "
         "you drop your own weapon."),
)
# fmt: on

REFERENCE = (
    Section("Combat maneuvers", _MANEUVERS),
    Section("Grappling", _GRAPPLING),
    Section("Conditions", _CONDITIONS),
    Section("Feats and monsters", _MONSTERS),
    Section("Disarming", _DISARM),
    BASE_GAME,
)
