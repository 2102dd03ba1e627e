"""Whatever is given, the outcome is playable fighters or a one-line refusal."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from py_rules import TussleError
from py_rules.importing import read_fighters, write_roster
from py_rules.saves.roster import roster_item
from py_rules.sheets.library import LIBRARY
from tests.actors.examples import EXAMPLES, assert_playable
from tests.actors.test_damaged import damage
from tests.importing.support import BLOCKS

SEEDED = settings(derandomize=True, max_examples=300, deadline=None, database=None)
SHEETS = [entry.sheet for entry in LIBRARY[::5]]
TYPED = (
    "Name;Class;Lvl;Str;%;HP;AC;Height;Weight kg;Armor;Weapon;Attacks\n"
    "Bo;Fighter/Thief;3/4;18;76;9/12;6 [13];5'10\";82,5;chain +1;mace, dagger;2 claws (1d3)\n"
    "Foes\nMonster;HD;Weight;Attack;Dmg\n;;(kg);;\nApe;4;90;2 claws or 1 weapon;1-4 or by weapon\n"
)
SCRAPS = (
    *"\n\t\"',;()[]{}/+-.:\\0²٣½İ\ud800",
    *("", "9" * 5000, "1e999", "0d0", "1/0", "999-1", "NaN", "AC ", "HD ", "hp ", " or ", "null"),
    *("Hit Dice:", "Constrict (Ex):", "Melee ", "Name:", "Class:", "Level ", " feet tall", "\n\n"),
    *(
        "\xad\n",
        " twenty",
        "half a ton ",
        " hit points",
        " +2 ",
        " (sword +1)",
        " weighs a",
        " st ",
    ),
)


@st.composite
def mangled(draw, texts):
    text = draw(st.sampled_from(texts))
    # Hypothesis favours small numbers, which would leave the end of a text undamaged.
    chance = draw(st.randoms(use_true_random=True))
    for _ in range(chance.randint(1, 8)):
        start = chance.randint(0, len(text))
        end = start + chance.choice((0, 0, 1, 3, 30))
        moved = text[chance.randint(0, len(text)) :][:40]
        text = text[:start] + chance.choice((*SCRAPS, *[moved] * 8)) + text[end:]
    return text


def assert_read_or_refused(data):
    try:
        result = read_fighters(data)
    except TussleError as error:
        [line] = str(error).splitlines()
        assert len(line) < 300
        return
    json.dumps(result, allow_nan=False, ensure_ascii=False).encode()
    assert result["fighters"]
    for fighter in result["fighters"]:
        assert_playable(fighter["sheet"])


@settings(SEEDED, max_examples=800)
@given(mangled(list(BLOCKS.values())))
def test_damaged_stat_blocks(text):
    assert_read_or_refused(text)


@SEEDED
@given(mangled([TYPED, TYPED.replace(";", "\t"), write_roster(SHEETS)]))
def test_damaged_spreadsheets(text):
    assert_read_or_refused(text)


@SEEDED
@given(mangled([json.dumps(SHEETS), roster_item(SHEETS[:2]).text, json.dumps(SHEETS[0])]))
def test_damaged_json(text):
    assert_read_or_refused(text)


@SEEDED
@given(st.sampled_from(SHEETS), st.data())
def test_fighter_files_with_any_values(sheet, data):
    assert_read_or_refused(json.dumps(damage(json.loads(json.dumps([sheet])), data)))


@SEEDED
@given(st.sampled_from(EXAMPLES), st.data())
def test_actors_with_any_values(example, data):
    system, build = example
    assert_read_or_refused(json.dumps(damage(build() | {"_stats": {"systemId": system}}, data)))


@SEEDED
@given(st.sampled_from([b"", b"\xff\xfe", b"Name,HP\n", b"Orc AC 5 HD 1 "]), st.binary())
def test_any_bytes(start, rest):
    assert_read_or_refused(start + rest)


def test_half_a_character_and_a_control_code_are_dropped_from_json():
    [fighter] = read_fighters(r'{"name": "Bo\ud83d\u001b \ud83d\udc3b \\ud800"}')["fighters"]
    assert fighter["name"] == "Bo \N{BEAR FACE} \\ud800"


@pytest.mark.parametrize("start", ["", TYPED, "Orc: AC 5, HD 1, Dmg ", '{"name": "Bo", /**/ '])
@pytest.mark.parametrize(
    "run", [*' \n\t1a(",/\\-', "1 ", "AC ", "A. ", "/*", ",//\n", "/* ", '\\"']
)
def test_long_runs_that_would_make_a_pattern_backtrack(start, run):
    assert_read_or_refused(start + run * (60_000 // len(run)) + "!")
