"""Fighters that are one tap away. The monsters' numbers are ours, not any book's."""

from py_rules.engine.fields import Json


def attack(name: str, damage: str, hold: str = "none", **rest: object) -> Json:
    return {"name": name, "damage": damage, "hold": hold} | rest


def character(name: str, character_class: str, level: int, hit_points: int, **rest: object) -> Json:
    return {"name": name, "class": character_class, "level": level, "hit_points": hit_points} | rest


def monster(name: str, hit_dice: str, hit_points: int, armor_class: int, **rest: object) -> Json:
    basics = {"hit_dice": hit_dice, "hit_points": hit_points, "armor_class": armor_class}
    return {"name": name} | basics | rest


# fmt: off
SHEETS: tuple[Json, ...] = (
    character(
        "Fighter", "fighter", 4, 28, strength="18/51", dexterity=12, weight_lb=200, height_in=74,
        armor="chain", weapon="long sword", sheathed=["dagger"],
    ),
    character(
        "Cleric", "cleric", 4, 21, strength="14", dexterity=9, weight_lb=165, height_in=68,
        armor="banded", shield=True, weapon="footman's mace",
    ),
    character(
        "Thief", "thief", 5, 17, strength="11", dexterity=17, weight_lb=135, height_in=66,
        armor="leather", weapon="dagger", sheathed=["garrote"], escape_artist=35, pick_pockets=55,
    ),
    character(
        "Wizard", "magic-user", 5, 13, strength="8", dexterity=15, weight_lb=140, height_in=70,
        armor="none", protection=1, off_hand="wand", sheathed=["dagger"], packed=["scroll"],
    ),
    character("Guard", "fighter", 1, 6, npc=True, armor="studded", sheathed=["short sword"]),
    monster("Goblin", "1-1", 4, 7, armor="leather", weapon="short sword"),
    monster("Orc", "1", 5, 6, armor="scale", weapon="hand axe"),
    monster("Ogre", "4+1", 21, 5, weapon="club 1d10", attacks=[attack("slam", "1d6")]),
    monster("Hill giant", "8+2", 39, 4, attacks=[attack("slam", "2d6")]),
    monster("Wolf", "2+1", 10, 7, hands=0, attacks=[attack("bite", "1d4+1", "grabs")]),
    monster("Brown bear", "5+4", 27, 6, attacks=[attack("claw", "1d6"), attack("bite", "1d8")]),
    monster("Giant rat", "1/2", 2, 7, nimbleness=3, hands=0,
            attacks=[attack("bite", "1d3", "grabs")]),
    monster("Constrictor", "5", 23, 6, attacks=[attack("coils", "2d4", "constricts")]),
    monster("Giant octopus", "7", 32, 7, attacks=[attack("tentacles", "1d6", "constricts")]),
    monster("Kraken", "20", 95, 4, attacks=[attack("tentacles", "2d6", "constricts")]),
    monster("Wraith", "5+2", 24, 4, touch_damage="1d6", touch_effect="level drain"),
    character(
        "Sailor", "fighter", 1, 7, npc=True, strength="12", dexterity=12, weight_lb=165,
        height_in=69, armor="none", weapon="short sword", sheathed=["knife"],
    ),
    character(
        "Halfling", "thief", 3, 12, race="halfling", strength="9", dexterity=16, weight_lb=58,
        height_in=38, armor="leather", weapon="dagger",
    ),
    monster("Giant reef octopus", "8", 37, 7, strength="18", weight_lb=500, hands=0,
            attacks=[attack("tentacle", "1d3", "constricts", limbs=8, sever_damage=6),
                     attack("beak", "1d6")]),
    monster("Young dragon", "10", 48, 2, size="huge", shape="beast", strength="21",
            weight_lb=7000, height_in=360, arm_length_in=60, hands=0,
            attacks=[attack("claw", "1d6", count=2), attack("bite", "2d8")]),
    monster("Marsh stirge", "1", 4, 8, nimbleness=2, hands=0,
            attacks=[attack("beak", "1d3", "grabs", attaches=True, until_death=True)]),
)
# fmt: on
