"""Lasting effects, feats and traits in D&D 3.5 and Pathfinder, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
E1 = Rule("E1", "Stacking",
    "Of one type, only the best bonus and the worst penalty count. Dodge, racial, circumstance "
    "and untyped modifiers all add up. No source counts twice.")
E2 = Rule("E2", "Changed scores",
    "When a score or a size changes, so does every figure that is built on it.",
    "Printed figures change too, so a sheet gives its numbers with no effect on. Printed damage "
    "whose plus is half of the Strength modifier, or half as much again, keeps that share. An "
    "effect lasts until the referee ends it.")
E3 = Rule("E3", "Rage",
    "You have +4 Strength and Constitution, or +6 from level 11 and +8 at level 20. In Pathfinder "
    "that is a morale bonus. You have −2 to AC, and so to CMD. The hit points that Constitution "
    "gives are lost when the rage ends. You cannot cast, nor use Escape Artist in Pathfinder. "
    "Below level 17 you are then fatigued: −2 Strength and Dexterity, and no charging.",
    "The level is the sheet's, whatever its class, and a monster has the least rage.")
E4 = Rule("E4", "Enlarge person and reduce person",
    "An enlarged humanoid is one size larger, with a +2 size bonus to Strength and −2 Dexterity. "
    "A reduced one is the reverse. Neither spell stacks with itself.",
    "The spell's 1 point on attacks and AC is the usual size modifier, and counts once. The two "
    "spells together cancel out.")
E5 = Rule("E5", "Damage dice by size",
    "A Medium creature's dice become these when it is Small or Large. 1d3: 1d2, 1d4. 1d4: 1d3, "
    "1d6. 1d6: 1d4, 1d8. 1d8: 1d6, 2d6. 1d10: 1d8, 2d8. 1d12 and 2d6: 1d10, 3d6. 2d4: 1d6, 2d6. "
    "2d8: 2d6, 3d8. 2d10: 2d8, 4d8. That goes for a monk's fists, and for a change of size.",
    "Other sizes take further steps of the same kind. Dice that have no step stay as they are.")
E6 = Rule("E6", "Bull's strength", "You have a +4 enhancement bonus to Strength.")
E7 = Rule("E7", "Grease",
    "Greased clothes or armor give a +10 circumstance bonus on Escape Artist, and on checks to "
    "escape a grapple. In 3.5 it also counts on checks to resist a grapple or to escape a pin. "
    "In Pathfinder it counts in CMD against being grappled.",
    "That includes the CMD against a check to keep a hold on you.")
E8 = Rule("E8", "Freedom of movement",
    "Every attempt to grapple you fails, and you always escape a grapple or a pin.",
    "An escape still takes its action. Other maneuvers and nets work as usual. Being tied up "
    "counts as a pin. A ring of free action on the sheet gives the same at all times.")
E9 = Rule("E9", "Powerful Build",
    "Where it helps, you count as one size larger for the size modifier of an opposed check, and "
    "against an attack with a size limit, such as improved grab. It stacks with being enlarged.",
    "It counts in a disarm, in a sunder and against a net, but not for a maneuver's own size "
    "limit. List it among the feats.")
E10 = Rule("E10", "Stability",
    "A dwarf on firm ground has +4 against a bull rush or a trip. In Pathfinder it is a racial "
    "bonus to CMD, and also counts against a drag.",
    "In 3.5 it is the same +4 that extra legs give, so it counts once, and also against an "
    "overrun. The ground is taken to be firm. Anyone else can list Stability among the feats.")
E11 = Rule("E11", "Monks",
    "A monk with no armor, shield or load adds any Wisdom bonus to AC and touch AC, and 1 for "
    "every five levels. In Pathfinder it is 1 for every four, and all of it counts in CMD. From "
    "level 3, a Pathfinder monk's CMB uses the monk level in place of that class's base attack.",
    "The load is taken to be light. An AC on the sheet has the bonus in it already.")
E12 = Rule("E12", "Agile Maneuvers and Defensive Combat Training",
    "The first puts Dexterity in place of Strength in CMB. The second puts Hit Dice in place of "
    "base attack in CMD.")
E13 = Rule("E13", "Weapon Finesse",
    "You may attack with Dexterity in place of Strength, using a light or natural weapon, a fist, "
    "a rapier, a whip or a spiked chain. A shield's check penalty then applies.",
    "The better of the two is used. It counts in touch attacks, and in a disarm, sunder or "
    "Pathfinder trip that is made with such a weapon or with none. It counts in no grapple "
    "check. A shield's penalty is taken to be −2.")
E14 = Rule("E14", "Combat Casting",
    "You have +4 on concentration, to cast in a grapple or on the defensive.",
    "Casting on the defensive is left to the referee.")
E15 = Rule("E15", "Locked gauntlet",
    "It gives +10 against a disarm: on the roll in 3.5, and to CMD in Pathfinder. Locking or "
    "unlocking it takes a full round, and provokes.",
    "A weapon that is locked in cannot be dropped, or changed for another. A grappler cannot work "
    "the lock, except in the streamlined rules. In a melee, the table rolls any attack that it "
    "provokes.")
E16 = Rule("E16", "Weapon Focus",
    "It gives +1 on attack rolls with the chosen weapon.",
    "A bonus that the sheet gives for a natural attack has it already. Weapon Focus (grapple) "
    "counts on the touch attack of a grab in 3.5, and on grapple checks in Pathfinder.")
# fmt: on

EFFECTS = Section("Effects", (E1, E2, E3, E4, E5, E6, E7, E8), source="D&D 3.5 and Pathfinder")
TRAITS = Section("Feats and traits", (E10, E11, E13, E16), source="D&D 3.5 and Pathfinder")
POWERFUL_BUILD = Section("Large for their size", (E9,), source="D&D 3.5")
AGILE_FEATS = Section("Feats that change CMB and CMD", (E12,))
CASTING = Section("Casting", (E14,), source="D&D 3.5 and Pathfinder")
GAUNTLETS = Section("Gauntlets", (E15,), source="D&D 3.5 and Pathfinder")
