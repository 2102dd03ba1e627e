"""The rules in our words, beyond those shared with the AD&D grapple."""

from py_rules.engine.citations import Rule, Section
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.base_rules import BASE_GAME

# fmt: off
D7 = Rule("D7", "Afterwards", "The ordinary rules take over.",
    "We offer what usually follows: a morale check if surrender is demanded, failed by 2d6 "
    "over morale; a fighting withdrawal; a retreat; or a turn to pick the weapon up.")
D8 = Rule("D8", "In a melee", "",
    "Anyone may try to disarm anyone who holds a weapon, as often as the table allows, and needs "
    "no weapon to do so. A beast holds none. "
    "Tussle remembers an initiative that a foe has won, but the "
    "table plays it. Getting up after a fall takes a turn. One who has surrendered tries nothing "
    "and picks up nothing.")
D9 = Rule("D9", "Lost weapons", "",
    "A weapon stays where it fell until someone with a free hand spends a turn to pick it up. A "
    "fighter who holds two weapons uses their own, or else the one that they took first, and "
    "that is the one that can be knocked away. A lanyard or a lock helps only the weapon's owner.")
L1 = Rule("L1", "Attack rolls",
    "The roll needed is THAC0 less AC, but never under 2 or over 20. A natural 20 hits and a "
    "natural 1 misses. The two games have their own attack, save and weapon tables.",
    "A monster saves as a fighter of its Hit Dice. Other games' classes use the nearest "
    "table. A weapon that a game lacks is taken from AD&D, or else deals 1d6. A "
    "missing AC is estimated from AD&D's armor and Dexterity, and is at worst 9.")
# fmt: on

REFERENCE = (
    disarm_rules.WEAPON_DIE,
    Section("After a disarm", (D7,)),
    disarm_rules.FULL_ARMOR,
    Section("In a melee", (D8, D9)),
    Section("The Basic tables", (L1,), source="Labyrinth Lord and B/X"),
    BASE_GAME,
)
