"""Setting up a disarm: a level and a weapon are enough."""

from py_rules.games.adnd.disarming import METHOD
from py_rules.games.basic.disarm.duelist import INITIATIVE, TABLES
from py_rules.melee.ruleset import FormPart, ReadyMade
from py_rules.sheets import sheet as s
from py_rules.sheets.classes import ADND_CLASSES, RACE_CLASSES

OPTION_FORM = (FormPart("", (TABLES,)), FormPart("Rule options", (METHOD, INITIATIVE), folded=True))
FIGHTER_FORM = (
    FormPart("Who", (s.NAME, s.class_field(*ADND_CLASSES, *RACE_CLASSES), s.LEVEL, s.HIT_DICE)),
    FormPart("To disarm", (s.THAC0, s.STRENGTH)),
    FormPart("To hold on", (s.WEAPON, s.SAVE_WANDS, s.DEXTERITY, s.SECURED, s.TWO_HANDED)),
    FormPart("For the full-armor method", (s.AC, s.HEIGHT), folded=True),
    FormPart("Other", (s.MORALE, s.NPC), folded=True),
)
ATTACKERS = tuple(
    ReadyMade(f"Level {level}", {"name": "Fighter", "class": "fighter", "level": level}, level == 1)
    for level in range(1, 11)
)
_WEAPONS = ("dagger", "club", "hand axe", "mace", "short sword", "spear", "scimitar", "long sword")
FOES = tuple(ReadyMade(name.capitalize(), {"name": "Enemy", "weapon": name}) for name in _WEAPONS)
