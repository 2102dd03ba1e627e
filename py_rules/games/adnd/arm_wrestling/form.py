"""Setting up an arm-wrestling bout."""

from py_rules.games.adnd.arm_wrestling.position import SETTING, WATCHERS
from py_rules.games.adnd.arm_wrestling.tables import MODIFIERS, REACTIONS, RESULTS
from py_rules.melee.ruleset import FormPart, by_name
from py_rules.sheets import sheet as s
from py_rules.sheets.ready_made import character, ready_made

OPTION_FORM = (
    FormPart("Fouls", (SETTING, WATCHERS), folded=True),
    FormPart(
        "Reconstructed tables",
        (RESULTS, MODIFIERS, REACTIONS),
        folded=True,
        note="These are Tussle's reconstruction, not the author's tables. Edit them freely.",
    ),
)
ON_THE_CARD = (s.CLASS, s.LEVEL, s.HIT_DICE, s.STRENGTH, s.DEXTERITY, s.HEIGHT)
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.ADND_CLASS, s.LEVEL, s.HIT_DICE)),
    FormPart("Body", (s.STRENGTH, s.DEXTERITY, s.HEIGHT, s.RACE)),
    FormPart("Other numbers", (s.COLUMN, s.SAVE_PARALYSIS, s.NPC), folded=True),
)
WRESTLERS = by_name(
    *map(ready_made, ("Fighter", "Cleric", "Thief", "Wizard", "Guard")),
    character("Farmhand", "fighter", 0, 5, strength="14", dexterity=9, height_in=70, npc=True),
    character("Sailor", "fighter", 1, 7, strength="15", dexterity=13, height_in=68, npc=True),
    character("Blacksmith", "fighter", 0, 6, strength="17", dexterity=10, height_in=72, npc=True),
    character("Dwarf miner", "fighter", 2, 15, strength="18", dexterity=8, race="dwarf", npc=True),
    character("Champion", "fighter", 7, 50, strength="18/91", dexterity=14, height_in=77, npc=True),
    *map(ready_made, ("Orc", "Ogre")),
)
