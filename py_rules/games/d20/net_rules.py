"""Being entangled, and the weapons that entangle or trip from a distance, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
N2 = Rule("N2", "Entangled",
    "You have −2 on attacks and −4 Dexterity. You move at half speed, or not at all if the "
    "bonds are anchored, and cannot run or charge. A spell is lost without a concentration "
    "check, DC 15 plus its level.",
    "Anchors and running are left to the referee. One who is also grappled makes one "
    "concentration check, against the higher DC.")
N3 = Rule("N3", "Nets",
    "A ranged touch attack at up to 10 ft entangles a target within one size of you. Throwing "
    "provokes. To keep them on the rope, win an opposed Strength check. They get out with a "
    "full-round action and Escape Artist against DC 20, or Strength against DC 25. The net has 5 "
    "hit points. Once thrown, it is at −4 until it is folded, which takes 2 rounds, or 4 if you "
    "are not proficient. In 3.5, the DC to cast in a net is 15 at any level.",
    "You are taken to be proficient with a net on your own sheet, and no other. Pulling on the "
    "rope is the victim's move action, and a win takes it from your hand. A net has AC 10 and no "
    "hardness, and a check of Strength bursts it. It deals no damage and threatens nothing.")
N4 = Rule("N4", "Lassos",
    "A lasso works like a net, but has 2 hit points and AC 10. The DCs are 15 for Escape Artist, "
    "23 for Strength, and 10 plus the spell's level to cast. After a hit, it takes a standard "
    "action to make it ready again.",
    "A miss leaves it ready. In 3.5, a lasso is left to the referee.")
N5 = Rule("N5", "Bolas",
    "Bolas trip at a distance, with a range increment of 10 ft. The throw provokes, and the "
    "thrower is never tripped by failing.",
    "The trip deals no damage, and in Pathfinder uses the usual CMB. The bolas end up on the "
    "ground. Range penalties, and a throw for damage alone, are left to the referee.")
N6 = Rule("N6", "Whips",
    "A whip reaches anywhere within 15 ft, but threatens nothing, and using it provokes. It deals "
    "1d3 nonlethal damage, or 1d2 if Small. Any armor stops that damage, and so does natural "
    "armor of +3 or more.",
    "It provokes even with an Improved feat. If the sheet names no armor, whatever AC has over "
    "touch AC and a shield is taken as natural armor for one with natural attacks, and as worn "
    "armor for anyone else.")
# fmt: on

ENTANGLING = Section("Nets, bolas and whips", (N2, N3, N5, N6), source="D&D 3.5 and Pathfinder")
LASSOS = Section("Lassos", (N4,))
