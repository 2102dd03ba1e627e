"""What the maneuvers of D&D 3.5 and Pathfinder have in common, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
N1 = Rule("N1", "Prone",
    "You have −4 on melee attacks, and can shoot only a crossbow or throw shuriken. Your AC is 4 "
    "lower against melee attacks, and 4 higher against ranged ones. In Pathfinder the penalties "
    "also apply to CMB and CMD. It takes a move action to stand, or to crawl 5 ft, and either "
    "provokes.",
    "The attack of opportunity is made while you are still prone, and cannot be a trip. A bout "
    "offers it to each armed foe. A melee offers it to whoever floored you, and the table plays "
    "any others first. Falling damage is left to the referee.")
N7 = Rule("N7", "Damage to items",
    "Hardness comes off each blow, and nonlethal damage does nothing. A light, one-handed or "
    "two-handed weapon has 2, 5 or 10 hit points, with hardness 10 for a blade and 5 for a haft. "
    "A metal haft has hardness 10, and 10 hit points if light or else 20. Bows have hardness 5 "
    "and 5 hit points. A buckler, light steel shield and heavy steel shield have hardness 10, "
    "and 5, 10 and 20 hit points. Light wooden, heavy wooden and tower shields have hardness 5, "
    "and 7, 15 and 20. Armor has 5 hit points for each point of its bonus, and hardness 10 if "
    "steel or 2 if leather. Hit points double for each size over Medium, and halve for each "
    "under. Every +1 of magic adds 2 to hardness and 10 hit points.",
    "Hit points are rounded down, but never to 0. Swords and daggers count as blades, maces as "
    "metal-hafted, and all other melee weapons as hafted. The different figures in 3.5's chapter "
    "on magic weapons are not used. An item is of its owner's size. A shield is heavy steel, "
    "unless the sheet names another in the other hand.")
N8 = Rule("N8", "Charging",
    "The attack or bull rush that ends a charge has +2. Your AC is 2 lower until your next turn.",
    "A bull rush gets the +2 only once. The referee judges whether there is room to charge. If "
    "a melee is not told of turns, the referee lifts the penalty.")
# fmt: on

FOOTING_AND_ITEMS = Section(
    "Falling, charging and breaking things", (N1, N7, N8), source="D&D 3.5 and Pathfinder"
)
