"""Layouts of 3.5 and Pathfinder that mislead: other figures, other capitals and other headings."""

import pytest

from tests.importing.support import BLOCKS, attack, only, picked, sheets

CAT = BLOCKS["pathfinder"].partition("\n\n")[0]
HERO_LAB = """SNAGTOOTH	CR 3
Male Small River Lurker
NE Large Magical Beast (Aquatic)
Init +1; Senses Darkvision; Perception +8
--------------------
DEFENSE
--------------------
AC 15, touch 10, flat-footed 14  (+1 Dex, -1 size, +5 natural)
hp 30 (4d10+8)
Fort +6, Ref +5, Will +2
--------------------
OFFENSE
--------------------
Spd 20 ft., Swimming (30 feet)
Melee Bite (River Lurker) +7 (1d8+4/20/x2) and
   Tail Slap (River Lurker) +2 (1d6+2/20/x2)
Special Attacks Sneak Attack +1d6, Constrict (1d6+6), Grab: Tail Slap (Medium)
--------------------
STATISTICS
--------------------
Str 19,  Dex 12,  Con 15,  Int 3,  Wis 12,  Cha 4
Base Atk +4; CMB +9 (+13 Grappling); CMD 20 (24 vs. Trip)
Feats Power Attack -2/+4, Toughness +4
--------------------
SPECIAL ABILITIES
--------------------
Constrict (1d6+6) (Ex) Won checks hurt.
"""
LATER_BOOKS = """Gorge Maw CR 7
Always N Huge magical beast
Init +0; Senses scent; Listen +6, Spot +6
AC 18, touch 8, flat-footed 18 (-2 size, +10 natural)
hp 95 (10 HD); DR 5/magic
Immune paralysis
Fort +11, Ref +7, Will +4
Speed 30 ft. (6 squares)
Melee 2 claws +15 each (1d8+7) and
bite +10 (2d6+3)
Base Atk +10; Grp +25
Atk Options Power Attack, improved grab
Special Actions swallow whole
Abilities Str 25, Dex 10, Con 19, Int 3, Wis 12, Cha 8
Feats Alertness, Power Attack
Skills Listen +6, Spot +6
Improved Grab (Ex) Its bite has to hit a foe of up to Large size.
Swallow Whole (Ex) A swallowed foe takes 2d6+7 points of bludgeoning damage per round. It can cut
its way out by dealing 15 points of damage to the gut (AC 15).
"""


def test_hero_lab():
    expected = {
        "name": "SNAGTOOTH",
        "size": "large",
        "grapple_cmb": 13,
        "trip_cmd": 24,
        "grabs_up_to": "medium",
        "feats": ["Power Attack", "Toughness"],
        "unplayed": ["Sneak attack"],
        "attacks": [
            attack("bite", "1d8+4", bonus=7),
            attack("tail slap", "1d6+2", bonus=2, hold="constricts", squeeze="1d6+6"),
        ],
    }
    assert picked(only(HERO_LAB)["sheet"], expected) == expected


def test_the_later_35_books():
    sheet = only(LATER_BOOKS)["sheet"]
    expected = {"name": "Gorge Maw", "hit_points": 95, "grapple_bonus": 25, "fortitude": 11}
    expected |= {"grabs_up_to": "large", "immune": ["paralyzed"], "unplayed": ["Damage reduction"]}
    assert picked(sheet, expected) == expected
    assert [each.get("hold") for each in sheet["attacks"]] == [None, "grabs"]
    assert (sheet["swallow"]["cut_ac"], sheet["swallow"]["cut_damage"]) == (15, 15)


@pytest.mark.parametrize(
    ("line", "base", "grapple"),
    [
        ("Base Atk +10/+5; Grp +25", 10, 25),
        ("Base Atk +11/+6/+1", 11, None),
        ("Base Atk +10/+25", 10, 25),
        ("Base Attack/Grapple: +10/+5", 10, 5),
        ("Base Attack/Grapple: +11/+6/+1/+26", 11, 26),
    ],
)
def test_a_second_attack_is_not_a_grapple_bonus(line, base, grapple):
    sheet = only(LATER_BOOKS.replace("Base Atk +10; Grp +25", line))["sheet"]
    assert (sheet["base_attack"], sheet.get("grapple_bonus")) == (base, grapple)


@pytest.mark.parametrize(
    "aside",
    [
        "Frenzy (Ex): Briefly it has AC 12 (touch 6); hp 47; Atk +8 melee (1d6+6); SV Fort +9.",
        "In winter its numbers change\nto these: AC 16, touch 8; hp 30; Atk +5 melee (1d6).",
        "Base Statistics When calm, its statistics are\nAC 19, touch 14\nhp 45\nSpeed 30 ft.",
        "Its cocoon (AC 11, hp 9, hardness 2) hangs nearby.\nSpeed: It is slow.",
    ],
)
@pytest.mark.parametrize("block", [BLOCKS["third"], CAT])
def test_figures_in_the_description_are_no_second_creature(block, aside):
    [alone], [read] = sheets(block), sheets(f"{block}\n\n{aside}")
    assert read == alone


@pytest.mark.parametrize(
    "next_block", ["Guard: hp 12; AC 16, touch 11; Atk +4 melee (1d8+2, mace)", "Orc (AC 6, HD 1)"]
)
def test_a_one_liner_after_a_block_is_still_a_creature(next_block):
    assert len(sheets(f"{BLOCKS['third']}{next_block}")) == 2


def test_a_full_attack_may_be_headed_attack():
    assert sheets(BLOCKS["third"].replace("Full Attack:", "Attack:")) == sheets(BLOCKS["third"])


def test_words_that_end_or_start_like_a_label_are_none():
    text = BLOCKS["third"].replace("Plant traits", "Damage reduction 5/slashing")
    fighter = only(f"{text}\nRacial Hit Dice: 5d8.")
    assert (fighter["sheet"]["unplayed"], fighter["notes"]) == (["Damage reduction"], [])


def test_a_pathfinder_block_that_has_lost_its_line_breaks():
    text = CAT.replace("Will +3", "Will +3\nImmune paralysis")
    text += "\nSPECIAL ABILITIES\nSlick (Ex) It is hard to grapple."
    assert sheets(" ".join(text.split())) == sheets(text) == sheets(text.replace("\n", "\n\n"))


def test_hit_points_and_dice_are_not_taken_from_a_later_bracket():
    text = CAT.replace("Will +3", "Will +3\nWeaknesses thin shell (12 hp), sunlight (2d6)")
    assert picked(only(text)["sheet"], ["hit_points", "hit_dice"]) == {
        "hit_points": 57,
        "hit_dice": "6",
    }


def test_a_tables_sizes_come_from_the_row_of_sizes():
    names = "Monstrous Imp, Huge\tMonstrous Imp, Large"
    text = BLOCKS["third-two"].replace("Crag Imp\tCrag Imp Elder, 2nd-Level Monk", names)
    text += "\nIts venom varies.\n\nSize\tFort DC\tDamage\nTiny\t10\t1d2 Str\n"
    assert [each["size"] for each in sheets(text)] == ["tiny", "small"]


def test_a_tables_cell_may_repeat_its_label():
    text = BLOCKS["third-two"].replace("\t16 (+1 size", "\tAC 16 (+1 size")
    assert [(each["ascending_ac"], each["touch_ac"]) for each in sheets(text)] == [
        (15, 15),
        (16, 13),
    ]


def test_a_tables_paragraph_goes_only_to_the_columns_that_list_it():
    text = BLOCKS["third-two"].replace("\N{EM DASH}\tFlurry", "Improved grab\tFlurry")
    imp, elder = sheets(f"{text}\nImproved Grab (Ex): Its bite grabs a foe of any size.")
    assert (imp["grabs_up_to"], elder.get("grabs_up_to")) == ("colossal", None)
    assert elder["unplayed"] == ["Flurry of blows"]


@pytest.mark.parametrize("gap", ["\n", " "])
def test_a_heading_is_no_part_of_the_title_below_it(gap):
    text = BLOCKS["third"].replace("Improved Grab (Ex)", f"Combat{gap}Improved Grab (Ex)")
    assert sheets(text) == sheets(BLOCKS["third"])


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        ("Marsh Light\n\nPale bobbing flames", "Marsh Light"),
        ("Wisp\nLights over a bog", "Wisp"),
        ("Mud Sprite\nHeaps of wet mud", "Mud Sprite"),
        ("New Monsters\nSwarm of gnats", "Swarm of gnats"),
        ("Bears\nGreat cave bear", "Great cave bear"),
    ],
)
def test_a_caption_under_the_name_is_not_the_name(heading, name):
    assert only(f"{heading}\nArmor Class 4\nHit Dice 5\nMorale 9")["name"] == name


@pytest.mark.parametrize(
    "changes",
    [
        {"Weir Cat CR 5": "Weir Cat (CR 5)", "DEFENSE": "Defense", "OFFENSE": "Offense"},
        {"AC 17,": "AC: 17,", "hp 57": "HP: 57", "Fort +9, Ref +7": "Fort: +9, Ref: +7"},
        {"touch 12, flat-footed 14": "12 touch, 14 flat-footed"},
        {"+14 bull rush, +16 grapple": "bull rush +14, grapple +16", "29 vs. trip": "vs. trip 29"},
        {"plus grab": "+ grab", "2 claws +10 (1d6+5),": "two claws +10 (1d6+5),"},
    ],
)
def test_house_styles_of_a_pathfinder_block(changes):
    text = CAT
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    assert sheets(text) == sheets(CAT)


def test_a_30_block_gives_its_damage_on_a_line_of_its_own():
    sheet = only(
        "Mud Gulper\nHuge Beast\nHit Dice: 6d10+18 (51 hp)\nAC: 14 (-2 size, +6 natural)\n"
        "Attacks: 2 claws +9 melee and bite +4 melee\nDamage: Bite 2d6+3 and poison, claw 1d6+7\n"
        "Special Attacks: Improved grab, swallow whole\nSaves: Fort +8, Ref +5, Will +2\n"
        "Abilities: Str 25, Dex 10, Con 17, Int 2, Wis 10, Cha 6\n\n"
        "Improved Grab (Ex): It needs a hit with its bite."
    )["sheet"]
    claws = attack("claw", "1d6+7", count=2, bonus=9)
    assert sheet["attacks"] == [claws, attack("bite", "2d6+3", bonus=4, hold="grabs")]
    assert (sheet["swallow"], sheet["unplayed"]) == ({"attack": "bite"}, ["Poison"])


def test_a_35_one_liner_with_its_labels_joined():
    sheet = only(
        "Pit eel: CR 2; Large animal; HD 4d8+4; hp 22; AC 13 (touch 10); BAB/Grp +3/+11; "
        "Atk/Full Atk +6 melee (1d8+6, bite); SA constrict 1d6+6, improved grab.\n"
        "Skills and Feats: Climb +8, Hide +2; Alertness."
    )["sheet"]
    assert sheet["attacks"] == [
        attack("bite", "1d8+6", bonus=6, hold="constricts", squeeze="1d6+6")
    ]
    assert (sheet["grapple_bonus"], sheet["climb"], sheet["feats"]) == (11, 8, ["Alertness"])


@pytest.mark.parametrize("alignment", ["Always N", "Usually CE", "Often LN (any lawful)"])
def test_an_alignment_before_the_size_is_not_the_name(alignment):
    text = LATER_BOOKS.replace("Gorge Maw", "GORGE MAW").replace("Always N", alignment)
    assert only(text)["name"] == "GORGE MAW"


PLAIN = (
    "Ridge Cat CR 3\nN Large animal\nAC 15, touch 13, flat-footed 12\nhp 30 (4d8+12)\n"
    "Melee {}\nSpecial Atks {}\nStr 18, Dex 17, Con 16, Int 2, Wis 13, Cha 6\n"
    "BAB +3; CMB +7; CMD 20\n{}"
)


@pytest.mark.parametrize(
    ("melee", "described", "name"),
    [
        ("+1 whip +7 (1d3+5 plus entangle)", "", "Entangle with its whip"),
        ("bite +7 (2d6 plus rot, Fort. DC 18 half)", "", "Rot"),
        ("bite +7 (1d6+4)", "Worry (Ex) On a hit it locks its jaws.", "Worry"),
    ],
)
def test_only_abilities_are_named_as_not_played(melee, described, name):
    assert set(only(PLAIN.format(melee, "pounce", described))["sheet"]["unplayed"]) == {
        "Pounce",
        name,
    }


def test_enveloping_is_engulfing():
    sheet = only(PLAIN.format("slam +7 (1d6+4)", "envelop (DC 16, 1d6 acid)", ""))["sheet"]
    assert picked(sheet["attacks"][1], ("engulfs", "save_dc")) == {"engulfs": True, "save_dc": 16}
