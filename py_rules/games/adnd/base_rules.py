"""The rules of the base game that several AD&D rulesets use, in our words."""

from py_rules.engine.citations import Rule, Section

# fmt: off
B1 = Rule("B1", "Attack rolls",
    "Each point of AC below 10 adds 1 to the roll needed, except that 20 is needed six times "
    "over before 21 is. Characters add Strength. A natural 1 or 20 is nothing special.")
B2 = Rule("B2", "Prone target", "Attacks on a prone or stunned target are at +4.",
    "This holds inside a grapple too.")
B3 = Rule("B3", "Weapon damage",
    "A weapon deals its listed dice for the target's size, plus the Strength damage "
    "adjustment.",
    "On a sheet from 3.5, Pathfinder or 5e, dice written with a plus already include Strength "
    "and magic, and are dealt as written.")
# fmt: on

BASE_GAME = Section("From the base game", (B1, B2, B3), source="AD&D 1e")
