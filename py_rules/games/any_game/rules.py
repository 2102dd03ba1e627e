"""The rules, all of which are ours."""

from py_rules.engine.citations import Rule, Section

# fmt: off
Z1 = Rule("Z1", "The roll", "",
    "Each side rolls your table's dice and adds one bonus, and the higher total wins. The bonus "
    "is the last one that you typed for that fighter, or else the sheet's, or else 0. You choose "
    "who takes a tie, and whether the defender rolls or adds their bonus to a flat number.")
Z2 = Rule("Z2", "What a win does", "",
    "It does what was tried: grab, escape, pin a held foe, break a pin, shove prone or away, or "
    "disarm. One who is pinned must break the pin first, and one who is shoved away is out of "
    "every hold. Standing and picking up need no roll. Letting go needs none either, uses no turn, "
    "and can be done on anyone's. Size, damage and the cost in actions are the referee's.")
Z3 = Rule("Z3", "The headline chance", "", "It is the chance that the attacker wins one roll.")
# fmt: on

REFERENCE = (Section("A plain opposed roll", (Z1, Z2, Z3)),)
