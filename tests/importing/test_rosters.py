import csv
import io
import json

import pytest

from py_rules import TussleError
from py_rules.importing import read_fighters, write_roster
from py_rules.sheets.library import LIBRARY
from tests.actors.examples import EXAMPLES
from tests.importing.support import attack, only, picked, sheets

CLEAN = "Name,Level,Strength,Weight (lb),AC\nZoë,3,18/00,190.5,-1\nBo,1,9,1250,7\n"
EXPECTED = [
    {"name": "Zoë", "level": 3, "strength": "18/00", "weight_lb": 190.5, "armor_class": -1},
    {"name": "Bo", "level": 1, "strength": "9", "weight_lb": 1250, "armor_class": 7},
]
AS_JSON = json.dumps(EXPECTED, indent=1)
FORMS = {
    "clean": CLEAN,
    "tabs": CLEAN.replace(",", "\t"),
    "bars": CLEAN.replace(",", " | "),
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "thousands": CLEAN.replace("1250", '"1,250"'),
    "title and empty rows": "My party,,,,\n\n" + CLEAN.replace("\n", "\r\n,,,,\r\n"),
    "other headings": CLEAN.replace("Name,Level,Strength,Weight (lb)", "CHARACTER,lvl,STR,wt"),
    "minus sign": CLEAN.replace("-", "\u2212"),
    "colour codes": CLEAN.replace("Bo", "\x1b[32mBo\x1b[0m"),
    "accents apart, as macOS has them": CLEAN.replace("ë", "e\u0308"),
    "units on a row below": CLEAN.replace(" (lb),AC\n", ",AC\n,,,(lb),\n"),
    "json with colour codes": AS_JSON.replace("Bo", r"\u001b[32mBo\u001b[0m"),
    "totals": CLEAN + "Total,4,,1440.5,\n",
    **{code: CLEAN.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")},
    "an html table": "<table>"
    + "".join(f"<tr><td>{row.replace(',', '</td> <td>')}</td></tr>" for row in CLEAN.split("\n"))
    + "</table>",
    "json": AS_JSON,
    "json in an object": json.dumps({"fighters": EXPECTED}),
    "json a line": "\n".join(map(json.dumps, EXPECTED)),
    "json as typed": "// Party\n" + AS_JSON.replace("7\n", "7, // leather\n").replace("]", ",]"),
    "json under a comment": f"/* Our\nparty */\n{AS_JSON}",
    "json in a fence": f"```json\n{AS_JSON}\n```",
}


@pytest.mark.parametrize("form", FORMS)
def test_every_ordinary_form_gives_the_same_fighters(form):
    assert sheets(FORMS[form]) == EXPECTED


@pytest.mark.parametrize(
    ("headings", "cells", "expected"),
    [
        ("Height", "5'10\"", {"height_in": 70}),
        ("Height", "178 cm", {"height_in": 70.1}),
        ("Height (m)", "1,78", {"height_in": 70.1}),
        ("Height (ft);Height (in)", "5;10", {"height_in": 70}),
        ("Weight", "100 kg", {"weight_lb": 220.5}),
        ("Weight kg", "100", {"weight_lb": 220.5}),
        ("Weight", "13 st 2 lb", {"weight_lb": 184}),
        ("Str", "18(76)", {"strength": "18/76"}),
        ("Str;Str %", "18;00", {"strength": "18/00"}),
        ("Str;Exceptional Str", "16;0", {"strength": "16"}),
        ("Str;Dex", "16 (+3);9 (\u22121)", {"strength": "16", "dexterity": 9}),
        ("Attack;Dmg", "2 claws;1-4/1-4", {"attacks": [attack("claw", "1d4", count=2)]}),
        ("Weapon;Damage", "mace;1d6+2", {"weapon": "mace", "attacks": None}),
        ("HP", "20/25", {"hit_points": 20, "max_hit_points": 25}),
        ("AC", "6 [13]", {"armor_class": 6, "ascending_ac": 13}),
        ("BAB", "+6/+1", {"base_attack": 6}),
        ("Class", "Fighter/Thief 3/4", {"class": "fighter", "level": 3}),
        ("Armour", "Chain +1 & shield", {"armor": "chain", "armor_plus": 1, "shield": True}),
        ("Weapons", "mace, dagger", {"weapon": "mace", "sheathed": ["dagger"]}),
        ("Attacks", "2 claws (1d3)", {"attacks": [attack("claw", "1d3", count=2)]}),
    ],
)
def test_cells_as_people_write_them(headings, cells, expected):
    assert picked(only(f"Name;{headings}\nBo;{cells}")["sheet"], expected) == expected


@pytest.mark.parametrize(
    ("heading", "cell", "cause"),
    [
        ("Weight", "1.250", "thousands or a decimal"),
        ("Height", "178", "needs a unit"),
        ("Height (ft)", "5.10", "feet and inches or a decimal"),
        ("Height (cm)", "1.78", "unlikely"),
        ("HD", "02-Jan", "turned into a date"),
        ("Level", "#REF!", "whole number"),
    ],
)
def test_a_doubtful_cell_is_left_out_or_refused_with_its_cause(heading, cell, cause):
    text = f"Name;{heading}\nBo;{cell}"
    fighter = only(text)
    assert fighter["sheet"] == {"name": "Bo"}
    assert cause in fighter["notes"][0]
    with pytest.raises(TussleError, match=rf"line 2 \(Bo\).*{cause}"):
        read_fighters(text, strict=True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "is empty"),
        ("Level,HP\n3,4", "no Name column"),
        ("Name,Level\n", "no fighters below"),
        ("Name,Weight\nBo,82,5", "line 2 has 3 cells"),
        ('Name,Level\n"Bo,1\nAl,2', "quote that is not closed"),
        ("Name,HP,Hit points\nBo,3,4", "Hit points twice"),
        ("Name,Al,Bo\nLevel,1,2\nHP,3,4", "headings down the side"),
        ('{"name": "Bo", "level": 1, "level": 2}', "two different values"),
        ('[\n{"name": }]', "not valid JSON at line 2"),
        ('{"format": "tussle-bout"}', "saved bout"),
        ('{"name": "Bo", "type": "npc", "system": {}, "_stats": {"systemId": "gurps"}}', "gurps"),
        (b"PK\x03\x04", "save the sheet as CSV"),
        ("Name,Level\nB\0o,1", "line 2 holds a zero byte"),
    ],
)
def test_a_file_that_cannot_be_trusted_is_refused_with_its_cause(data, cause):
    with pytest.raises(TussleError, match=cause):
        read_fighters(data)


@pytest.mark.parametrize("title", ["", "Foes\n", ",,\nFoes,,\n"])
@pytest.mark.parametrize(("more", "value"), [("", ""), (",HP", ",")])
def test_each_table_in_a_sheet_is_read_under_its_own_header(title, more, value):
    text = f"Name,Level,Dex\nBo,3,9\n{title}Monster,HD,AC{more}\nOrc,1,6{value}\n"
    assert sheets(text) == [
        {"name": "Bo", "level": 3, "dexterity": 9},
        {"name": "Orc", "hit_dice": "1", "armor_class": 6},
    ]


@pytest.mark.parametrize(
    ("header", "values", "field"),
    [
        ("AC,HP", (18, 8, 7), "ascending_ac"),
        ("Armor Class,HP", (12, 13, 8), "ascending_ac"),
        ("AC,CR", (8, 9, 10), "ascending_ac"),
        ("armor_class,Notes", (18, 8), "ascending_ac"),
        ("AC,BAB", (9, 8), "ascending_ac"),
        ("AC,HP", (2, 8, 12), "armor_class"),
        ("AC,THAC0", (11, 12, 4), "armor_class"),
        ("Descending AC,HP", (15, 8), "armor_class"),
        ("armor_class,hit_points", (18, 8), "armor_class"),
    ],
)
def test_a_column_of_armor_classes_runs_one_way_and_a_note_says_if_up(header, values, field):
    result = read_fighters(f"name,{header}\n" + "".join(f"Bo,{each},5\n" for each in values))
    assert tuple(each["sheet"][field] for each in result["fighters"]) == values
    assert ("read as ascending" in "".join(result["notes"])) == (field == "ascending_ac")


def test_each_table_of_a_sheet_has_its_own_way_of_armor_class():
    read = sheets("Name,AC\nBo,18\nAl,8\nMonster,HD,AC\nOrc,1,6")
    assert [each.get("ascending_ac") for each in read] == [18, 8, None]


def test_a_row_of_units_is_obeyed():
    assert sheets("Name,Weight,Height\n,kg,cm\nBo,100,254") == [
        {"name": "Bo", "weight_lb": 220.5, "height_in": 100}
    ]
    assert sheets("Name,Weight\nStone,") == [{"name": "Stone"}]


def test_a_bare_weight_beside_a_metric_height_is_pointed_out():
    assert "taken as pounds" in only("Name,Height,Weight\nBo,1m78,80")["notes"][0]


@pytest.mark.parametrize(("system", "build"), EXAMPLES)
def test_an_actor_whose_whole_numbers_have_points_reads_the_same(system, build):
    text = json.dumps(build() | {"_stats": {"systemId": system}})
    assert sheets(json.dumps(json.loads(text, parse_int=float))) == sheets(text)


def test_an_unread_column_is_named():
    [note] = read_fighters("Name,Strenght,Level\nBo,17,1")["notes"]
    assert "Strenght" in note


@pytest.mark.parametrize(("system", "build"), EXAMPLES)
def test_an_exported_actor_is_known_by_its_stamp(system, build):
    actor = build() | {"_stats": {"systemId": system}}
    fighter = only(json.dumps(actor))
    assert (fighter["name"], fighter["source"]) == (actor["name"], f"Foundry actor ({system})")
    assert {"level", "hit_dice"} & fighter["sheet"].keys()


def test_a_written_roster_reads_back_whole():
    roster = [entry.sheet for entry in LIBRARY]
    for read, written in zip(sheets(write_roster(roster)), roster, strict=True):
        assert read == written


NAMES = ["<img onerror=alert(1)>", "=1+1", "+1", "-2", "@SUM(A1)", "'=1", 'a;b,"c"', "x // y,]"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text(name):
    fighter = {"name": name, "level": 1}
    written = write_roster([fighter])
    assert sheets(written) == sheets(json.dumps(fighter)) == [fighter]
    _, (cell, _) = csv.reader(io.StringIO(written))
    assert not cell.startswith(("=", "+", "-", "@"))
