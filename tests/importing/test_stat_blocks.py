import re
import textwrap

import pytest

from py_rules import TussleError
from tests.importing.support import BLOCKS, attack, fighters, only, picked, sheets

# fmt: off
PRINTED = {
    "adnd": [{
        "name": "MOSS BEAR", "hit_dice": "6+2", "armor_class": 6, "move": 12, "size": "large",
        "height_in": 120, "weight_lb": 900, "hugs": True,
        "attacks": [attack("attack", "1d6", hold="constricts", squeeze="2d6", count=2),
                    attack("attack 2", "2d4")],
    }],
    "basic-fantasy": [{
        "name": "Reed Serpent", "hit_dice": "4", "ascending_ac": 14, "armor_class": None,
        "thac0": 16, "move": 9, "morale": 8, "height_in": 192,
        "attacks": [attack("bite", "1d3", hold="constricts", squeeze="2d4")],
    }],
    "essentials": [{
        "name": "Rock Leech", "hit_dice": "2", "hit_points": 9, "armor_class": 8,
        "ascending_ac": 11, "thac0": 18, "save_wands": 13, "save_paralysis": 14, "height_in": 48,
        "attacks": [attack("tail", "1d2"),
                    attack("bite", "1d4", hold="grabs", count=2, attaches=True, until_death=True)],
    }],
    "fifth-2014": [{
        "name": "Kelp Horror", "size": "huge", "ascending_ac": 13, "hit_points": 76,
        "hit_dice": "8", "strength": "21", "dexterity": 8, "speed_ft": 15, "constitution": 16,
        "attacks": [attack("long lash", "2d6+5", hold="grabs", bonus=7, escape_dc=15,
                           up_to="large", reach_ft=15),
                    attack("bite", "1d8+5", bonus=7)],
    }],
    "fifth-2024": [{
        "name": "Toll Keeper", "size": "medium", "ascending_ac": 16, "hit_points": 19,
        "strength": "14", "dexterity": 12, "armor": "chain", "shield": True,
        "weapon": "spear 1d6+2", "proficiency": 2,
        "attacks": [attack("squeeze", "2d4", hold="constricts", escape_dc=12, save_dc=12,
                           up_to="small")],
    }],
    "pathfinder": [{
        "name": "Weir Cat", "size": "large", "ascending_ac": 17, "touch_ac": 12, "hit_points": 57,
        "hit_dice": "6", "strength": "21", "dexterity": 15, "base_attack": 6, "speed_ft": 40,
        "cmb": 12, "grapple_cmb": 16, "cmd": 25, "grapple_cmd": 25, "grapple_bonus": None,
        "grabs_up_to": "huge", "rake": "1d6+5", "rake_bonus": 10, "escape_artist_bonus": 7,
        "attacks": [attack("bite", "1d8+5", bonus=10), attack("claw", "1d6+5", count=2, bonus=10),
                    attack("tail", "1d4+2", hold="constricts", squeeze="1d6+7", bonus=5)],
    }, {
        "name": "Dock Bailiff", "size": "medium", "hit_points": 38, "hit_dice": "5", "cmb": 8,
        "grapple_cmb": 10, "cmd": 18, "grapple_cmd": 20, "concentration": 3,
        "weapon": "mwk light mace 1d6+3",
        "feats": ["Improved Grapple", "Improved Unarmed Strike", "Toughness"],
    }],
    "labyrinth": [{
        "name": "Cellar Crab", "hit_dice": "3+1", "armor_class": 3, "move": 6, "morale": 7,
        "attacks": [attack("pincer", "1d6", count=2), attack("bite", "1d3")],
    }],
    "lines": [
        {"name": "Gate ogre", "armor_class": 5, "hit_dice": "4+1", "hit_points": 22, "move": 9},
        {"name": "Captain Orsa (F5)", "class": "fighter", "level": 5, "strength": "18/51",
         "dexterity": 13, "armor": "plate", "shield": True, "hit_points": 33},
        {"name": "Tunnel rats", "hit_dice": "1/2", "hit_points": 3, "move": 12},
        {"name": "Pit wolf", "armor_class": 6, "ascending_ac": 13, "hit_dice": "2+2"},
    ],
    "osric": [{
        "name": "Barrow hound", "armor_class": -1, "hit_dice": "1-1", "size": "small", "move": 15,
        "morale": None, "attacks": [attack("bite", "1d4+1")],
    }],
    "third": [{
        "name": "Mire Strangler", "size": "large", "hit_dice": "5", "hit_points": 37,
        "ascending_ac": 14, "touch_ac": 8, "base_attack": 3, "grapple_bonus": 15, "strength": "19",
        "dexterity": 9, "height_in": 144, "weight_lb": 1200, "grabs_up_to": "medium",
        "attacks": [attack("bite", "1d8+2", bonus=1,
                           harms=[{"when": "hit", "damage": "1d4", "damage_type": "acid"}]),
                    attack("frond", "1d6+4", hold="constricts", squeeze="2d4+4", count=3, bonus=6)],
    }],
    "third-two": [
        {"name": "Crag Imp", "size": "tiny", "hit_dice": "1/2", "grapple_bonus": -11,
         "strength": "4", "feats": ["Weapon Finesse"],
         "attacks": [attack("bite", "1d2-3", bonus=5)]},
        {"name": "Crag Imp Elder, 2nd-Level Monk", "size": "small", "hit_dice": "5",
         "hit_points": 21, "grapple_bonus": 3, "strength": "12",
         "feats": ["Dodge", "Improved Grapple"], "weapon": "short sword +1 1d4+2"},
    ],
}
THIRD = "Eel\nLarge Animal\nHit Dice: 4d8 (18 hp)\nAC: 12, touch 10\nBase Attack/Grapple: +3/+9\n"
FIFTH = "Eel\nLarge beast, unaligned\nArmor Class 12\nHit Points 22 (4d10)\nActions\n"
OLD = "Tunnel Hound\nArmor Class: 6\nHit Dice: 3\nAttacks: 1 bite\nDamage: 2d4\nMorale: 8\n\n"
WORDINGS = [
    ("ogre: ac 5, hd 4+1, hp 19", {"name": "Ogre", "armor_class": 5, "hit_points": 19}),
    ("Ogre: AC5, HD4+1, #AT1, D1-10", {"attacks": [attack("attack", "1d10")]}),
    ("Orc: MV 9, THAC0 17, AC 6, HD 1", {"name": "Orc", "move": 9, "thac0": 17}),
    ("Orc (Int Low; AL LE; AC 6; HD 1)", {"name": "Orc", "hit_dice": "1"}),
    # Play adds 4 for this Strength, and the magic.
    ("Orla (AC 3; hp 27; Dmg 1-8+6 (long sword +2); Str 18/76; 5'9\", 160 lbs)",
     {"weapon": "long sword +2 1d8", "strength": "18/76", "attacks": None, "height_in": 69,
      "weight_lb": 160}),
    ("Orc: AC 6, HD 1, Att sword +1 (1d8+3)", {"weapon": "sword +1 1d8+2"}),
    ("Orc: AC 6, HD 1, Att club +6 (2d6+3)", {"weapon": "club 2d6+3"}),
    ("Giant constrictor: HD 6; AC 5; Atk bite (1d4), constrict (2d4)",
     {"attacks": [attack("bite", "1d4", hold="constricts", squeeze="2d4")]}),
    ("Rat: AC 7, HD 3, Att 1 bite or 1 weapon, Dmg 1-4 or by weapon",
     {"weapon": "weapon", "attacks": [attack("bite", "1d4")]}),
    ("Frog: AC 7, HD 2, Att 1 tongue or 1 bite, Dmg grab or 1d4",
     {"attacks": [attack("tongue", "0", hold="grabs"), attack("bite", "1d4")]}),
    (THIRD + "Attack: Tail +5 melee (2d8) and arm +0 melee (1d6)\n"
     "Special Attacks: Constrict 2d8 or 1d6\nConstrict (Ex): With its tail or arm.",
     {"attacks": [attack("tail", "2d8", hold="constricts", bonus=5),
                  attack("arm", "1d6", hold="constricts", bonus=0)]}),
    ("Grasping imp: HD 1; AC 5; Atk bite (1d4)", {"attacks": [attack("bite", "1d4")]}),
    ("Duke\nARMOR CLASS: -8\nHIT DICE: 66 hit points", {"hit_points": 66, "hit_dice": None}),
    ("Worm\nARMOR CLASS: 5\nHIT DICE: 45-75 hit points", {"hit_points": 60}),
    ("Sir Aldous, 7th-level\npaladin: AC \u2212\n2; hp 52",
     {"name": "Sir Aldous, 7th-level paladin", "level": 7, "armor_class": -2}),
    ("Newt (MV 60'\n(20'), AC 5, HD 2)", {"name": "Newt", "move": 6}),
    (OLD + "If its bite hits, it locks its jaws.",
     {"attacks": [attack("bite", "2d4", hold="grabs")]}),
    (OLD + "It clings to the roof.", {"attacks": [attack("bite", "2d4")]}),
    (OLD + "A tunnel hound is fifteen feet long and weighs half a ton.",
     {"height_in": 180, "weight_lb": 1000}),
    (OLD + "It is twenty-five feet long, and weighs 4,\n000 pounds.\n47",
     {"height_in": 300, "weight_lb": 4000}),
    (OLD + "It weighs two hundred and fifty pounds.", {"weight_lb": None}),
    (FIFTH + "Chill Grasp. Melee Spell Attack: +4 to hit. Hit: 4 (1d8) cold damage.",
     {"attacks": [attack("chill grasp", "1d8", bonus=4, damage_type="cold")]}),
    (FIFTH + "Fin. Melee Weapon Attack: +4 to hit. Hit: 3 damage, and it grapples the target.",
     {"attacks": [attack("fin", "3", hold="grabs", bonus=4)]}),
    (FIFTH + "STR DEX CON\n6 (-2) 16 (+3) 8 (-1)\nINT WIS CHA", {"strength": "6", "dexterity": 16}),
    ("Eel: AC 7, HD 2, Dmg 1d8+2 bite", {"attacks": [attack("bite", "1d8+2")]}),
    ("Ape: AC 6, HD 4, Att 2 (claws), Dmg 1d4/1d4", {"attacks": [attack("claw", "1d4", count=2)]}),
    ("Orc: AC 6, HD 1, Dmg 1d8 (axe) or 1d6/1d6 (bow)", {"weapon": "axe 1d8", "attacks": None}),
    ("Worm\nAC: 5\nHD: 6\nDamage: 1-4/2-8\nSpecial Attacks: Constriction (2-8)",
     {"attacks": [attack("attack", "1d4", hold="constricts", squeeze="2d4")]}),
    ("Name: Hilda\nClass: Fighter\nLevel: 3\nAC: 4\nHP: 20\nHeight: 5'9\"\nWeapon: mace",
     {"name": "Hilda", "level": 3, "height_in": 69, "weapon": "mace"}),
    (THIRD + "Melee 2 fins +0 each (1d4)", {"attacks": [attack("fin", "1d4", count=2, bonus=0)]}),
    (THIRD + "Atk +9 melee (1d10+5/x3, waraxe)", {"weapon": "waraxe 1d10+5"}),
    (THIRD + "Attack: Bite +5 melee (1d6) or tail +5 melee (1d4)\nImproved Grab (Ex)\nBy its tail.",
     {"attacks": [attack("bite", "1d6", bonus=5), attack("tail", "1d4", hold="grabs", bonus=5)]}),
    (THIRD + "\nIt grows as long as 12 feet. It eats creatures up to 14 feet tall.",
     {"height_in": 144}),
    (FIFTH + "Bite: Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage.",
     {"attacks": [attack("bite", "1d6+2", bonus=4)]}),
    (FIFTH + "Tail. Melee Weapon Attack: +4 to hit. Hit: 3 (1d6) damage, and it is grappled. "
     "It takes 7 (2d6) bludgeoning damage at the start of each turn.",
     {"attacks": [attack("tail", "1d6", hold="constricts", bonus=4, harms=[
         {"when": "holder-start", "damage": "2d6", "damage_type": "bludgeoning"}])]}),
]
DOUBTS = [
    ("4 goblins (AC 6; HD 1-1)", "for 4 of them"),
    ("Rats: AC 7, HD 1, hp 4, 3, 5", "the first is used"),
    ("Hydra: AC 5; HD 5; hp 8 per head", "not added up"),
    ("Troll: AC 4; HD 6; hp 1 9", "only 1 is read"),
    ("Troll: AC 4; HD 6; hp 3O", "left out"),
    ("Squid: AC 7/3; HD 12", "7 is used"),
    ("Slug: AC 12; HD 2; THAC0 19", "taken as ascending"),
    ("Ox\nArmor Class: 7\nHit Dice: 3\nYak\nHit Dice: 4", "another creature"),
    (THIRD + "Attack: Bite +5 melee (1d6) and swarm (2d6)", "No attack could be read"),
    (THIRD + "Attack: Bite +5 melee (1d6), fin +0 melee (1d4)\nSpecial Attacks: Improved grab",
     "so bite is used"),
    (THIRD + "\nIt weighs 2 pounds.", "odd for a large creature"),
    (FIFTH + "it has a Melee Weapon Attack: +4 to hit.", "could not be read"),
]
# fmt: on


def wrapped(width):
    def wrap(text):
        lines = text.replace("\t", " ").split("\n")
        return "\n".join(textwrap.fill(line, width, break_on_hyphens=False) for line in lines)

    return wrap


COPIES = {
    "narrow column": wrapped(31),
    "wide column": wrapped(52),
    "cell to a line": lambda text: text.replace("\t", "\n"),
    "double spaced": lambda text: text.replace("\n", "\r\n\r\n"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "thin spaces": lambda text: text.replace(" ", " \u2009"),
    "ligatures": lambda text: text.replace("fl", "\ufb02").replace("fi", "\ufb01"),
    "hyphens": lambda text: re.sub("[\u2013\u2212]", "-", text),
    "minus signs": lambda text: text.replace("\u2013", "\u2212"),
    "em dashes": lambda text: re.sub("[\u2013\u2212]", "\u2014", text),
    "broken words": lambda text: text.replace("Constrict", "Con-\nstrict"),
    "words hyphenated": lambda text: re.sub("([a-z]{3})([a-z]{3})", r"\1-\n\2", text),
    "soft hyphens": lambda text: re.sub("([a-z]{3})([a-z]{3})", "\\1\xad\n\\2", text),
    "hyphens in joined lines": lambda text: re.sub("([a-z]{3})([a-z]{3})", r"\1- \2", text),
    "broken numbers": lambda text: re.sub(r"(?<=\d)([\u2013+/])", r"\1\n", text),
    "gaps before dice": lambda text: re.sub(r"(?<=\d)d(?=\d)", " d", text),
    "gaps in dice": lambda text: re.sub(r"(?<=\d)d(?=\d)", "d ", text),
    "gaps after signs": lambda text: re.sub(r"([+\u2013\u2212])(?=\d)", r"\1 ", text),
    "gaps before stops": lambda text: re.sub(r"([:.])(?=\s)", r" \1", text),
    "page furniture": lambda text: f"Chapter 2: Monsters\n46\n{text}47\nChapter 2: Monsters",
    "code fence": lambda text: f"```text\n{text}\n```",
}


@pytest.mark.parametrize("layout", BLOCKS)
def test_each_layout_gives_what_is_printed(layout):
    pairs = zip(sheets(BLOCKS[layout]), PRINTED[layout], strict=True)
    assert [picked(sheet, expected) for sheet, expected in pairs] == PRINTED[layout]


@pytest.mark.parametrize("copy", COPIES)
@pytest.mark.parametrize("layout", sorted(BLOCKS.keys() - {"third-two"}))
def test_a_copy_from_a_pdf_reads_as_the_clean_text(layout, copy):
    assert sheets(COPIES[copy](BLOCKS[layout])) == sheets(BLOCKS[layout])


def test_a_table_without_its_tabs_is_parted_and_says_what_could_not_be():
    imp, elder = fighters(BLOCKS["third-two"].replace("\t", " "))
    assert (imp["sheet"]["grapple_bonus"], elder["sheet"]["grapple_bonus"]) == (-11, 3)
    assert "feats" not in elder["sheet"]
    assert any("feats could not be parted" in note for note in elder["notes"])


@pytest.mark.parametrize(
    ("row", "expected"),
    [
        ("Str 4, Dex 17, Str 12, Dex 15,\nCon 10 Con 11", [17, 15]),
        ("Str 4, Str 12,\nDex 17, Con 10 Dex 15, Con 11", [None, None]),
    ],
)
def test_wrapped_cells_copied_line_by_line_never_go_to_the_wrong_creature(row, expected):
    text = re.sub("Str 4.*", row, BLOCKS["third-two"].replace("\t", " "))
    assert [each.get("dexterity") for each in sheets(text)] == expected


def test_labels_copied_apart_from_their_values_are_refused():
    with pytest.raises(TussleError, match="labels are apart from their values"):
        fighters("Eel\nARMOR CLASS:\nHIT DICE:\nDAMAGE/ATTACK:\n4\n7+3\n1-4")


def test_a_tables_description_goes_to_the_creature_that_it_names():
    text = BLOCKS["third-two"] + "\nAn elder weighs 30 pounds. It is 3 feet tall."
    wanted = ("weight_lb", "height_in")
    assert [list(picked(each, wanted).values()) for each in sheets(text)] == [[None] * 2, [30, 36]]


def test_an_old_school_table_takes_its_title_into_each_name():
    text = "Bear\n\tBlack\tCave\nArmor Class:\t6\t5\nHit Dice:\t4\t7\nMorale:\t8\n"
    read = [(each["name"], each["hit_dice"], each["morale"]) for each in sheets(text)]
    assert read == [("Bear, Black", "4", 8), ("Bear, Cave", "7", 8)]


def test_many_blocks_in_one_paste_read_as_they_do_apart():
    apart = [sheet for text in BLOCKS.values() for sheet in sheets(text)]
    assert sheets("\n".join(BLOCKS.values())) == apart


def test_one_liners_are_found_in_running_text():
    text = "Room 4. Three ghouls (AC 6, HD 2, hp 9) lurk here with an ogre (AC 5, HD 4, hp 20)."
    read = [(each["name"], each["hit_points"]) for each in sheets(text)]
    assert read == [("Ghouls", 9), ("Ogre", 20)]


@pytest.mark.parametrize(("text", "expected"), WORDINGS)
def test_other_wordings(text, expected):
    assert picked(only(text)["sheet"], expected) == expected


@pytest.mark.parametrize(("text", "words"), DOUBTS)
def test_what_is_in_doubt_is_said(text, words):
    assert words in " ".join(only(text)["notes"])


def test_a_printed_grapple_bonus_wins_and_a_difference_is_flagged():
    # Base attack 3, Strength 19 and large give 3 + 4 + 4.
    [difference] = only(BLOCKS["third"])["differences"]
    assert "+15, is used" in difference
    assert "give +11" in difference
    assert only(BLOCKS["third"].replace("+3/+15", "+3/+11"))["differences"] == []


def test_the_preview_parts_what_was_read_estimated_and_missing():
    crab = only(BLOCKS["labyrinth"])
    read, estimated = ({line["field"] for line in crab[part]} for part in ("read", "estimated"))
    assert {"hit_dice", "armor_class"} <= read - estimated
    assert {"hit_points", "strength", "weight_lb"} <= estimated - read
    assert crab["missing"] == ["Hit points", "Strength", "Dexterity", "Weight", "Height or length"]


def test_the_second_edition_of_pathfinder_is_refused():
    with pytest.raises(TussleError, match="Pathfinder 2e"):
        fighters("Eel Creature 1\nAC 16; Fort +8, Ref +10\nHP 20")
