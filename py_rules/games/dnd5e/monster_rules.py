"""The rules for monsters' special holds, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
HV2 = Rule("HV2", "Other ways to take hold",
    "A hold may need a hit and then a failed save, or two hits in one turn. It may come in "
    "place of the damage. Some attacks need a target who is held already, and take no hold.",
    "Such an attack also works on one who is restrained or incapacitated, if it deals damage. "
    "The referee allows it on a willing target.")
HV3 = Rule("HV3", "Many limbs",
    "A monster holds as many victims as its entry says. Some have room for one large victim or "
    "several smaller ones, and some reel their victims in.",
    "Limbs of one name hold a victim only once. Reeling is free, once a turn.")
HV4 = Rule("HV4", "The largest victim",
    "An entry may limit the size that it holds or swallows. The attack still hurts anyone larger.",
    "If it prints no size, there is no limit.")
HG2 = Rule("HG2", "Severing",
    "Attack the limb's AC. At 0 hit points it lets go, and the body is unhurt. Some limbs also "
    "break to an action and a Strength check.",
    "The victim may try. The AC is the monster's unless one is printed. If a monster holds with "
    "three or more limbs and prints no hit points for them, each has a tenth of its own.")
HG6 = Rule("HG6", "Attaching",
    "A hit latches on, with no check. The victim is not grappled, and carries the monster along. "
    "Some monsters blind or smother only if they had advantage.",
    "A hold that the referee records is taken to have had none.")
HG7 = Rule("HG7", "Detaching",
    "The victim or a neighbor spends an action, with a check only if one is printed. The monster "
    "can leave by itself for 5 ft of movement.")
HG11 = Rule("HG11", "Swallowing",
    "Any grapple ends. The victim is restrained, usually blinded, and has total cover from "
    "outside. If one creature inside deals the printed damage in one turn, the monster makes a "
    "Constitution save as that turn ends, or spits everyone out prone. When it dies they come "
    "out prone.",
    "A swallow takes one attack. One that calls for a save, or is a bonus action, comes on top, "
    "once a turn. A monster with no printed DC spits with no save. The crawl out of a corpse is "
    "left to the table. If the damage from inside was rolled at the table, pick the monster's "
    "“Save or spit”.")
HG13 = Rule("HG13", "Engulfing, Multiattack and damage",
    "An engulfed victim moves with the monster, and gets out by the printed check. A neighbor may "
    "pull them out, if the entry says so. A hold that Multiattack names comes on top of its "
    "attacks. A hit deals all of its damage types.",
    "One move can engulf each foe once. A victim whose escape is by any skill counts as grappled "
    "too. A squeeze that the sheet lists is dealt as the victim's turn starts.")
HG15 = Rule("HG15", "No air",
    "In 2014, breath lasts 1 minute plus the Constitution modifier, and at least 30 seconds. After "
    "that modifier in rounds more, and at least one, you drop to 0 hit points as your turn "
    "starts. In 2024, a suffocating creature gains a level of Exhaustion as each turn ends. Each "
    "is −2 on d20 rolls, the sixth kills, and air lifts them all.",
    "In 2024, a hold that suffocates allows no held breath.")
M3 = Rule("M3", "Adhesive",
    "A sticky monster grapples whoever touches it, with no roll.",
    "To grapple, shove or climb it is to touch it, and so is a hit with a fist or a natural "
    "attack. For any other touch, pick the attack from its menu, at no cost.")
M4 = Rule("M4", "Shared damage",
    "Some monsters take only half of any damage while they hold a victim, who takes the rest. In "
    "2024 both halves round down.",
    "Damage that the referee enters is taken as entered.")
K4 = Rule("K4", "Blinded and poisoned",
    "Blinded, you attack with disadvantage, and are attacked with advantage. Poisoned, you have "
    "disadvantage on attacks and ability checks.")
K5 = Rule("K5", "Paralyzed and stunned",
    "You are incapacitated, fail Strength and Dexterity saves, and are attacked with advantage. "
    "Paralysis keeps you from moving, and so does a stun in 2014.",
    "Repeated saves and critical hits are left to the referee.")
# fmt: on

REFERENCE = Section(
    "Monsters that hold", (HV2, HV3, HV4, HG2, HG6, HG7, HG11, HG13, HG15, M3, M4, K4, K5)
)
