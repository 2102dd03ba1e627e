"""Being entangled, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
N2 = Rule("N2", "Entangled",
    "You have −2 on attacks and −4 Dexterity. You move at half speed, or not at all if the "
    "bonds are anchored, and cannot run or charge. A spell is lost without a concentration "
    "check, DC 15 plus its level.",
    "Anchors and running are left to the referee. One who is also grappled makes one "
    "concentration check, against the higher DC.")
# fmt: on

ENTANGLING = Section("Entangling", (N2,), source="D&D 3.5 and Pathfinder")
