import csv
from pathlib import Path

import pytest

from py_rules.engine.modifiers import total
from py_rules.games.d20.fighter import d20_fighter
from py_rules.sheets.sheet import check_sheet
from tests.rulesets.d20_srd.bouts import Srd
from tests.support.turns import ann, bob, jaws, person

MONSTERS = Path(__file__).parents[4] / "shared" / "samples" / "srd35_monsters.csv"
EXCEPTIONS = {
    "Choker": 1,
    "Squid": 4,
    "Squid, Giant": 25,
    "Nightcrawler": 43,
    "Nightwalker": 32,
    "Nightwing": 26,
    "Bebilith": 33,
    "Octopus": -2,
    "Iron Golem": 27,
    "Werewolf Lord, Hybrid Form": 29,
    "Monstrous Scorpion, Tiny": -12,
    "Monstrous Scorpion, Small": -5,
}


def beast(hold="grabs", **changes):
    return ann(size="large", shape="beast", attacks=jaws(hold)) | changes


def seized(a, b=None):
    bout = Srd.apart(a, b)
    bout.do("seize:bite", 20, 1, 20, 1, target="Bob")
    return bout


def test_m1_a_hit_deals_its_damage_and_goes_straight_to_the_check():
    bout = Srd.apart(beast(), bob(weapon="dagger"))
    bout.do("seize:bite", 20, 4)
    assert (bout.prompt, bout.bonuses) == ("Ann's grapple check", (5, 1))
    bout.roll(20, 1)
    assert (bout.hit_points["Bob"], bout.badges("Ann")) == (24, ["Grappling"])


@pytest.mark.parametrize(("limit", "rule"), [({}, "M1"), ({"grabs_up_to": "large"}, None)])
def test_m1_the_foe_must_be_smaller_unless_the_monster_says_otherwise(limit, rule):
    assert Srd.apart(beast(**limit), bob(size="large")).refusing_rule("seize:bite") == rule


@pytest.mark.parametrize("option", ["damage", "pin"])
def test_m1_later_wins_repeat_the_grabbing_attacks_damage(option):
    bout = seized(beast()).turn_of("Ann")
    bout.win(option)
    bout.roll(6)
    assert (bout.hit_points["Bob"], bout.told("nonlethal")) == (30 - 3 - 8, False)


def test_m2_a_hold_at_minus_20_leaves_the_monster_ungrappled():
    claw = {"name": "claw", "damage": "1d4"}
    monster = beast(base_attack=25, dexterity=14, attacks=[*jaws(), claw])
    bout = Srd.apart(monster, [bob(), person("Cy")])
    bout.do("seize-lightly:bite", 20, 1, target="Bob")
    assert bout.bonuses == (25 + 4 - 20, 1)
    bout.roll(20, 1)
    assert (bout.marks("Ann"), bout.marks("Bob")) == (set(), {"grappled"})
    assert bout.turn_of("Ann").refusing_rule("attack:claw", target="Cy") is None
    assert bout.refusing_rule("attack:bite", target="Cy") == "M2"
    bout.turn_of("Cy").choose("unarmed")
    assert bout.needs == 11
    bout.roll(1)
    bout.turn_of("Bob").choose("escape")
    assert bout.bonuses == (1, 9)


def test_m3_constriction_comes_on_top_of_the_grabbing_attack():
    bout = seized(beast(attacks=jaws("constricts", squeeze="1d8+5")))
    assert bout.dice == "1d8+5"
    bout.roll(1)
    bout.turn_of("Ann").win("damage")
    bout.roll(2, 3)
    assert bout.hit_points["Bob"] == 30 - 3 - 6 - 4 - 8


def test_m4_two_rakes_without_the_minus_4_in_a_turn_that_began_grappling():
    bout = seized(beast(rake="1d4+2", rake_bonus=7, sheathed=["dagger"]))
    assert bout.refusing_rule("rake") == "M4"
    bout.turn_of("Ann")
    for _ in range(2):
        bout.choose("rake")
        assert bout.dice == "1d20+7"
        bout.roll(20, 1)
    assert (bout.hit_points["Bob"], bout.refusing_rule("rake")) == (30 - 3 * 3, "M4")
    assert "damage" in bout.legal()


@pytest.fixture(scope="module")
def printed():
    if not MONSTERS.exists():
        pytest.skip("the shared samples are not beside this checkout")
    with MONSTERS.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["strength"] and row["printed_grapple"]]
    return [
        (
            check_sheet({k: v for k, v in row.items() if k != "printed_grapple"}),
            int(row["printed_grapple"]),
        )
        for row in rows
    ]


def test_the_computed_grapple_is_the_printed_one_for_537_monsters(printed):
    computed = [(each["name"], total(d20_fighter(each, "", "a").grapple), p) for each, p in printed]
    assert {name: ours for name, ours, theirs in computed if ours != theirs} == EXCEPTIONS
    assert sum(ours == theirs for _, ours, theirs in computed) == 537


def test_only_the_12_exceptions_are_flagged_and_they_play_as_printed(printed):
    flagged = set()
    for sheet, bonus in printed:
        stat = Srd.apart(sheet | {"grapple_bonus": bonus}).stat(sheet["name"], "grapple_bonus")
        assert stat["value"] == bonus
        flagged |= {sheet["name"]} if "feats give" in stat["why"] else set()
    assert flagged == EXCEPTIONS.keys()


def test_m1_a_monsters_own_size_limit_overrides_that_of_s3():
    bout = Srd.apart(beast(size="small", grabs_up_to="large"), bob(size="large"))
    assert (bout.refusing_rule("grab"), bout.refusing_rule("seize:bite")) == ("S3", None)


def test_m2_grappling_another_in_full_ends_the_hold_at_minus_20():
    bout = Srd.apart(beast(base_attack=25), [bob(), person("Cy")])
    bout.do("seize-lightly:bite", 20, 1, 20, 1, target="Bob")
    bout.seize("Ann", "Cy")
    assert bout.badges("Ann") == ["Grappling"]
