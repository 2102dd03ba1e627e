"""The ready-made fighters of D&D 5e. Their numbers are ours."""

from py_rules.engine.fields import Json
from py_rules.games.d20.ready_made import scores
from py_rules.melee.ruleset import by_name
from py_rules.sheets.ready_made import attack, character


def _monster(name: str, hit_points: int, **rest: object) -> Json:
    return {"name": name, "hit_points": hit_points, "proficiency": 2} | rest


# fmt: off
FIGHTERS = by_name(
    character("Fighter", "fighter", 5, 44, **scores("medium", 18, 12, 17), weapon="long sword",
              athletics=7),
    character("Barbarian", "barbarian", 4, 41, **scores("medium", 18, 14, 14), athletics=6),
    character("Monk", "monk", 5, 35, **scores("medium", 12, 18, 16), athletics=4, acrobatics=7),
    character("Rogue", "rogue", 5, 33, **scores("medium", 10, 18, 16), weapon="rapier",
              acrobatics=10),
    character("Wizard", "wizard", 5, 27, **scores("medium", 8, 14, 12), sheathed=["dagger"]),
    character("Guard", "fighter", 1, 12, **scores("medium", 14, 11, 14), weapon="spear", npc=True),
    _monster("Goblin", 8, **scores("small", 9, 15, 14), weapon="scimitar"),
    _monster("Orc", 16, **scores("medium", 17, 11, 13), weapon="battle axe", athletics=5),
    _monster("Ogre", 62, **scores("large", 20, 9, 12), weapon="greatclub 2d8"),
    _monster("Crocodile", 21, **scores("large", 16, 10, 13), hands=0, grabs_up_to="medium",
             attacks=[attack("bite", "1d8+3", "grabs", escape_dc=13, restrains=True)]),
    _monster("Constrictor", 18, **scores("large", 16, 13, 12), grabs_up_to="medium", attacks=[
        attack("coils", "2d6", "constricts", escape_dc=13, save_dc=13), attack("bite", "1d6+3")]),
    _monster("Giant octopus", 48, **scores("large", 18, 12, 12), attacks=[
        attack("tentacles", "2d6+4", "grabs", escape_dc=14, restrains=True)]),
    _monster("Rat swarm", 20, **scores("medium", 8, 12, 11), hands=0, ungrappleable=True,
             attacks=[attack("bites", "2d4", bonus=3)]),
    _monster("Dragon", 210, **scores("huge", 25, 10, 19), proficiency=5, shape="beast",
             attacks=[attack("bite", "2d10+7"), attack("claw", "2d6+7", count=2)]),
    _monster("Kraken", 420, **scores("gargantuan", 28, 11, 18), proficiency=6, shape="tentacled",
             hands=0, attacks_per_action=3, attacks=[
        attack("tentacle", "2d8+9", "grabs", count=8, escape_dc=19, restrains=True)]),
    character("Halfling", "rogue", 5, 31, **scores("small", 8, 18, 15), weapon="dagger",
              acrobatics=10),
)
# fmt: on
