"""The base game's rules, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
B1 = Rule("B1", "Grapple checks",
    "Add base attack, the Strength modifier, and 4 for each size over Medium or −4 for each "
    "under. The higher modifier takes a tie; equal ones roll again.",
    "A natural 1 or 20 means nothing here. Only those who tied roll again. A bonus on the "
    "sheet is used as given, and its card says if the rules make it otherwise.")
B2 = Rule("B2", "Attack rolls",
    "Add base attack, Strength and size. A natural 1 misses and a natural 20 hits. Secondary "
    "natural attacks are at −5.",
    "Critical hits are left to the referee. The first natural attack listed is the primary. "
    "One named a touch, such as a stirge's, is rolled against touch AC.")
B3 = Rule("B3", "Damage",
    "Unarmed strikes are nonlethal and weapons lethal; the other kind is at −4 to hit, except "
    "for the fists of a monk or with Improved Unarmed Strike. Nonlethal damage equal to "
    "current hit points staggers, and more knocks out. Below 0 a fighter is dying. Death "
    "comes at −10, or in Pathfinder as far below 0 as the Constitution score.",
    "That is the score on the sheet, or else 10. At exactly 0 a fighter counts as staggered. A "
    "damage roll deals at least 1, but an attack that lists no damage deals none.")
B4 = Rule("B4", "Turns",
    "A turn is a standard and a move action, two moves, or a full attack, with another attack "
    "at base attack +6, +11 and +16, each at 5 less. A staggered fighter has one action. Each "
    "fighter has one attack of opportunity a round, if armed.",
    "The sides alternate, attacker first, until the referee reorders them. The bout stops "
    "whenever nobody has a hold, and can be played on. In a melee the table keeps the turns, and "
    "nothing is refused for its cost. Later attacks take their −5 steps only within a turn "
    "that the table has told of.")
B5 = Rule("B5", "Improved Grapple", "It gives +4 on grapple checks, and a grab provokes nothing.")
B7 = Rule("B7", "Weapons",
    "A magic weapon adds its plus to attacks and damage, and any other masterwork one adds 1 to "
    "attacks, whoever wields it. A bow, crossbow or sling attacks with Dexterity, and threatens "
    "nobody. Strength counts in the damage of a sling, but of a bow only as a penalty.",
    "Write masterwork or mwk in the weapon's name. A composite bow is taken to be made for its "
    "wielder's usual Strength. Range and reloading are left to the referee.")
HG18 = Rule("HG18", "Clinging", "",
    "With a free hand you can cling to a foe two or more sizes larger. It costs an attack (in "
    "Pathfinder a standard action), provokes an attack of opportunity, and needs Climb against "
    "15 plus the foe's Dexterity modifier. Nobody is grappled. You are carried, have one hand "
    "busy, gain +2 on attacks against that foe, and have no Dexterity bonus to AC. At the same "
    "cost the foe can shake you off: roll Climb against 15 plus its Strength modifier, or fall "
    "prone. Letting go is free, and being grappled pulls you off.")
# fmt: on

GRAPPLE_CHECKS = Section("Grapple checks", (B1,), source="D&D 3.5")
CLIMBING = Section("On a larger foe's back", (HG18,))
BASE_GAME = Section("From the base game", (B2, B3, B4, B7), source="D&D 3.5")
