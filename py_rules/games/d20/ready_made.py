"""The ready-made fighters of D&D 3.5 and Pathfinder. Their numbers are ours."""

from py_rules.engine.fields import Json
from py_rules.melee.ruleset import by_name
from py_rules.sheets.ready_made import attack, character


def scores(size: str, strength: int, dexterity: int, armor_class: int) -> Json:
    return {
        "size": size,
        "strength": str(strength),
        "dexterity": dexterity,
        "ascending_ac": armor_class,
    }


def _monster(name: str, hit_points: int, base_attack: int, **rest: object) -> Json:
    return {"name": name, "hit_points": hit_points, "base_attack": base_attack} | rest


# fmt: off
FIGHTERS = by_name(
    character("Fighter", "fighter", 6, 52, **scores("medium", 18, 12, 19), weapon="long sword",
              sheathed=["dagger"]),
    character("Monk", "monk", 6, 38, **scores("medium", 15, 16, 16), feats=["Improved Grapple"],
              escape_artist_bonus=9),
    character("Rogue", "rogue", 5, 24, **scores("medium", 11, 18, 17), weapon="short sword",
              escape_artist_bonus=12),
    character("Cleric", "cleric", 5, 33, **scores("medium", 14, 10, 18), weapon="mace",
              concentration=9),
    character("Wizard", "wizard", 6, 21, **scores("medium", 8, 14, 12), sheathed=["dagger"],
              concentration=10),
    character("Duelist", "fighter", 6, 44, **scores("medium", 15, 16, 17), weapon="flail",
              off_hand="dagger", secured="locked", feats=["Improved Disarm", "Greater Disarm"]),
    character("Wrestler", "fighter", 6, 50, **scores("medium", 18, 13, 14),
              feats=["Improved Unarmed Strike", "Improved Grapple", "Greater Grapple"]),
    character("Guard", "fighter", 1, 9, **scores("medium", 13, 11, 15), weapon="spear", npc=True),
    _monster("Goblin", 6, 1, **scores("small", 10, 14, 14), weapon="club 1d4"),
    _monster("Orc", 7, 1, **scores("medium", 16, 10, 14), weapon="battle axe"),
    _monster("Ogre", 31, 3, **scores("large", 20, 9, 15), weapon="greatclub 2d8"),
    _monster("Brown bear", 48, 4, **scores("large", 25, 12, 15), grabs_up_to="large",
             attacks=[attack("claw", "1d8+7", "grabs", count=2), attack("bite", "2d6+3")]),
    _monster("Lion", 34, 3, **scores("large", 20, 16, 15), rake="1d4+2",
             attacks=[attack("claw", "1d4+5", count=2), attack("bite", "1d8+2", "grabs")]),
    _monster("Constrictor", 22, 2, **scores("medium", 16, 16, 15), grabs_up_to="medium",
             attacks=[attack("bite", "1d3+4", "constricts")]),
    _monster("Weasel", 3, 0, **scores("tiny", 4, 16, 15), grabs_up_to="medium",
             attacks=[attack("bite", "1d2", "grabs", bonus=5)]),
    _monster("Rat swarm", 15, 3, **scores("tiny", 3, 14, 14), ungrappleable=True,
             attacks=[attack("bites", "1d6")]),
    _monster("Dragon", 160, 16, **scores("huge", 27, 10, 25), shape="beast",
             attacks=[attack("bite", "2d8+8"), attack("claw", "2d6+4", count=2)]),
    _monster("Kraken", 270, 19, **scores("gargantuan", 34, 10, 21), shape="tentacled", hands=0,
             attacks=[attack("tentacle", "2d6+12", "constricts", count=8),
                      attack("bite", "3d6+6")]),
    _monster("Wolf", 14, 1, **scores("medium", 13, 15, 14), speed_ft=50,
             attacks=[attack("bite", "1d6+1", trips=True)]),
    character("Halfling", "rogue", 5, 23, **scores("small", 10, 19, 18), weapon="dagger 1d3",
              climb=10, escape_artist_bonus=12),
)
# fmt: on
