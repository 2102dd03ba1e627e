"""Nets, weapon masteries, effects and feats, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
V1 = Rule("V1", "The net in 2014",
    "It is a ranged weapon attack, and the only attack of that action. It reaches 15 ft, and has "
    "disadvantage beyond 5 ft or with a foe beside you who can see and act. A hit restrains a "
    "target that is Large or smaller, and not formless. They or a neighbor can end that with an "
    "action and a DC 10 Strength check, or with 5 slashing damage against AC 10.",
    "So the throw has disadvantage, unless the target is incapacitated and you are in no grapple. "
    "Whoever cannot be grappled cannot be netted. A weapon's name says what kind of damage it "
    "deals, and an unknown one bludgeons. A net can be picked up again, unless it was cut.")
V2 = Rule("V2", "The net in 2024",
    "It replaces one attack, and reaches 15 ft. The target is restrained on a failed Dexterity "
    "save, against 8 plus your Dexterity modifier and proficiency bonus. Anyone Huge or larger "
    "saves. Escape is as in V1, but by Athletics. The net has AC 10 and 5 hit points, and takes "
    "no bludgeoning, poison or psychic damage.")
V3 = Rule("V3", "Letting go",
    "You can let go at no cost, and on anyone's turn.")
V4 = Rule("V4", "Incapacitated",
    "You have no actions, bonus actions or reactions, but can still move. In 2024 you also "
    "cannot speak or concentrate.",
    "Speech and concentration are left to the referee.")
V5 = Rule("V5", "The least damage",
    "A penalty can bring damage down to 0, but no lower.")
V6 = Rule("V6", "Push",
    "In 2024, a master of the greatclub, heavy crossbow, pike or warhammer who hits with it may "
    "drive a Large or smaller target up to 10 ft straight back. There is no save.",
    "A barbarian, fighter, paladin, ranger or rogue has mastered the weapon in hand. Anyone else "
    "needs Weapon Mastery among the sheet's feats. The push ends holds as a shove does. Masteries "
    "other than Push and Topple, such as a whip's Slow, are left to the referee.")
V7 = Rule("V7", "Topple",
    "In 2024, a master of the battleaxe, lance, maul, quarterstaff or trident who hits with it "
    "may force a Constitution save. The DC is 8 plus the attack's ability modifier and your "
    "proficiency bonus. A target of any size who fails falls prone.",
    "Mastery is as in V6. A target who drops to 0 hit points rolls no save.")
Y1 = Rule("Y1", "Rage",
    "Out of heavy armor, you have advantage on Strength checks and saves, and take half of any "
    "bludgeoning, piercing or slashing damage. Attacks that use Strength deal 2 more, or 3 from "
    "level 9, or 4 from level 16; in 2014 they must be melee attacks. You cannot cast spells. No "
    "DC changes.",
    "Damage whose type is not given is of those kinds. Natural attacks use Strength, and a "
    "finesse weapon uses it unless Dexterity is better. The referee ends each effect. Reckless "
    "Attack and Danger Sense are left to the referee.")
Y2 = Rule("Y2", "Enlarge and reduce",
    "Enlarged, you are one size larger, have advantage on Strength checks and saves, and deal "
    "1d4 more with weapons. Reduced, you are one size smaller, have disadvantage on them, and "
    "deal 1d4 less, though that leaves at least 1. In 2024 the die counts for fists too.",
    "A natural attack that rolls to hit is a weapon. The two effects cancel. A change of size "
    "ends no hold.")
Y3 = Rule("Y3", "Bull's strength and grease",
    "Bull's strength gives advantage on Strength checks, but not on saves. Whoever is on grease "
    "makes a Dexterity save or falls prone. Grease is no help in escaping.",
    "“Greased” marks one who stands on it. The save is on their menu, and asks for the caster's "
    "DC.")
Y4 = Rule("Y4", "Freedom of movement",
    "You can be grappled, but 5 ft of movement takes you out of any hold or net that is not "
    "magical. No magic slows, paralyzes or restrains you.",
    "It works even when your speed is 0. Magical holds are left to the referee.")
Y5 = Rule("Y5", "Grappler",
    "You attack a foe whom you hold with advantage. In 2014, an action and another grapple check "
    "leave you both restrained until the hold ends. In 2024, once a turn, an Unarmed Strike that "
    "hits in your Attack action may grapple as well as hurt, with the usual save. In 2024 you "
    "also drag a foe of your size or smaller at full speed.")
Y6 = Rule("Y6", "Powerful Build",
    "In 2024 it gives advantage on checks to end a grapple, but not on the save against one.",
    "A goliath has it. Tavern Brawler is in neither SRD, and is not played.")
Y7 = Rule("Y7", "Martial arts",
    "A monk with no armor or shield may use Dexterity for an unarmed strike and its damage. The "
    "die is a d4, then a d6 from level 5, a d8 from 11 and a d10 from 17; in 2024 each is one "
    "step larger. A bonus action gives one more strike, which in 2014 must follow the Attack "
    "action. In 2024, Dexterity may also set the DC to grapple and shove.",
    "The better ability is used. A monk's weapon gains it too, and the die if that is larger: a "
    "short sword or a simple melee weapon, but a greatclub or scimitar only in 2024. In 2024 the "
    "extra strike may be a grapple or a shove. A bout's turn waits for it after an attack; before "
    "any other action, take it first. Flurry of Blows and Stunning Strike are left to the referee.")
# fmt: on

REFERENCE = (
    Section("Nets and weapon masteries", (V1, V2, V6, V7)),
    Section("Finer points", (V3, V4, V5)),
    Section("Effects", (Y1, Y2, Y3, Y4)),
    Section("Feats and features", (Y5, Y6, Y7)),
)
