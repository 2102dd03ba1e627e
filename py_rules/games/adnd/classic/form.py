"""Setting up a brawl."""

from py_rules.melee.ruleset import FormPart, by_name
from py_rules.sheets import attack_fields as a
from py_rules.sheets import hold_forms as holds
from py_rules.sheets import sheet as s
from py_rules.sheets.ready_made import character, ready_made

ON_THE_CARD = (
    s.CLASS,
    s.LEVEL,
    s.HIT_DICE,
    s.STRENGTH,
    s.DEXTERITY,
    s.WEIGHT,
    s.HEIGHT,
    s.ARMOR,
    s.AC,
)
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.HIT_POINTS, s.ADND_CLASS, s.LEVEL, s.HIT_DICE, s.AC)),
    FormPart("Body", (s.STRENGTH, s.DEXTERITY, s.WEIGHT, s.HEIGHT)),
    FormPart("Arms and armor", (s.WEAPON, s.ARMOR, s.HELMET, s.SHIELD, holds.attacks(a.BASICS))),
    FormPart(
        "More gear and magic", (s.KNUCKLES, s.ARMOR_PLUS, s.PROTECTION, s.GORGET), folded=True
    ),
    FormPart("Size and shape", (s.RACE, s.SIZE, s.SHAPE, s.MOVE, s.HUGS), folded=True),
    FormPart("Other numbers", (s.COLUMN, s.THAC0, s.MAX_HIT_POINTS, s.NPC), folded=True),
)
# fmt: off
BRAWLERS = by_name(
    character("Brawler", "fighter", 3, 22, strength="17", dexterity=13, weight_lb=210,
              height_in=73, armor="none"),
    character("Drunk", "fighter", 0, 5, strength="11", dexterity=7, armor="none", npc=True),
    character("Monk", "monk", 3, 12, strength="15", dexterity=14, weight_lb=150, height_in=69,
              armor="none", move=17, attacks=[{"name": "open hand", "damage": "1d6"}]),
    *map(ready_made, ("Fighter", "Cleric", "Thief", "Wizard", "Guard")),
    *map(ready_made, ("Goblin", "Orc", "Ogre", "Wolf", "Brown bear")),
)
# fmt: on
