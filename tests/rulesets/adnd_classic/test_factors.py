"""Each figure is worked out by hand from the printed tables."""

import pytest

from tests.rulesets.adnd_classic.bouts import Fight


def on_bob(*conditions):
    return [("Bob", each) for each in conditions]


@pytest.mark.parametrize(
    ("a", "b", "marks", "chance"),
    [
        ({}, {}, (), 100 + 10 + 10),
        (
            {"strength": 17, "dexterity": 12, "armor": "chain"},
            {"armor": "plate"},
            (),
            30 + 12 + 2 + 5,
        ),
        ({"hit_dice": 1, "armor_class": -2}, {"armor": "scale", "shield": True}, (), 50 + 10 + 2),
        ({}, {}, on_bob("slowed"), 130),
        ({}, {}, on_bob("slowed", "stunned"), 140),
        ({}, {}, on_bob("hasted"), 110),
        ({}, {"move": 15}, (), 115),
        ({}, {"class": "monk", "armor_class": 4, "armor": None}, (), 60),
        ({}, {"hit_dice": 3, "armor_class": 2, "armor": "leather"}, (), 40),
        ({}, {"armor_class": -1, "armor": "plate"}, (), 10),
    ],
)
def test_h1_the_chance_to_pummel_starts_from_the_defenders_ac(a, b, marks, chance):
    assert Fight.begun(a, b, marks).chance("pummel") == chance


@pytest.mark.parametrize(("foe", "is_automatic"), [({}, True), ({"shield": True}, False)])
def test_h1_a_prone_foe_with_no_shield_or_weapon_is_always_hit(foe, is_automatic):
    bout = Fight.begun(b={"armor": "plate"} | foe)
    bout.rule("posture", fighter="Bob", posture="flat")
    bout.choose_each("pummel", "result")
    assert bout.question.prompt == ("Ann's result" if is_automatic else "Ann's roll to hit")


@pytest.mark.parametrize("mode", ["grapple", "overbear"])
@pytest.mark.parametrize(
    ("b", "marks", "chance"),
    [
        ({}, (), 50 + 10),
        *(({"armor": name}, (), 70) for name in ("leather", "padded")),
        *(({"armor": name}, (), 80) for name in ("chain", "ring", "scale")),
        *(({"armor": name}, (), 90) for name in ("banded", "splint", "plate")),
        ({}, on_bob("slowed"), 80),
        ({}, on_bob("stunned", "slowed"), 80),
        ({}, on_bob("hasted"), 40),
        ({"move": 20}, (), 40),
    ],
)
def test_h2_the_chance_to_grapple_or_overbear_starts_from_the_attackers_ac(mode, b, marks, chance):
    assert Fight.begun({"armor": "chain", "protection": 2}, b, marks).chance(mode) == chance


@pytest.mark.parametrize(
    ("a", "b", "marks", "bonus"),
    [
        ({"strength": "18/55"}, {}, (), 6 + 10),
        ({"armor": "chain"}, {}, (), 5),
        ({"knuckles": "pommel"}, {}, (), 10),
        *(({}, {}, on_bob(c), v) for c, v in (("slowed", 10), ("stunned", 20), ("helpless", 30))),
        ({}, {"dexterity": 17}, (), -6),
        ({}, {"shield": True}, (), -10),
        *(
            ({}, {"armor": k}, (), v)
            for k, v in (("padded", -10), ("studded", -20), ("splint", -40))
        ),
        ({}, {"protection": 1}, (), -30),
        *(({}, {"helmet": k}, (), v) for k, v in (("open", -5), ("nasal", -10), ("visored", -20))),
    ],
)
def test_r1_modifiers_to_a_pummeling_result(a, b, marks, bonus):
    assert Fight.begun(a, b, marks).result_bonus("pummel") == bonus


@pytest.mark.parametrize(
    ("a", "b", "marks", "bonus"),
    [
        ({"strength": "18/55", "dexterity": 15}, {}, (), 18 + 5 + 15),
        ({"weight_lb": 130, "height_in": 66}, {}, (), 20 + 15 + 5),
        *(({}, {}, on_bob(c), v) for c, v in (("slowed", 30), ("stunned", 40), ("helpless", 50))),
        ({}, {"dexterity": 16, "strength": "18/20"}, (), 20 - 4 - 6 - 2),
        ({}, {"shield": True, "armor": "plate"}, (), 0),
        ({}, {"armor": "splint", "helmet": "open"}, (), 20),
        ({}, {"gorget": True, "helmet": "open"}, (), 10),
    ],
)
def test_r2_modifiers_to_a_grappling_result(a, b, marks, bonus):
    assert Fight.begun(a, b, marks).result_bonus("grapple") == bonus


@pytest.mark.parametrize(
    ("a", "b", "marks", "bonus"),
    [
        ({"strength": "18/55", "dexterity": 15}, {}, (), 18 + 10),
        ({}, {}, [("Ann", "charging")], 25),
        ({"weight_lb": 130, "height_in": 66}, {}, (), 10 + 30 + 5),
        *(({}, {}, on_bob(each), 20) for each in ("slowed", "foot-held")),
        *(({}, {}, on_bob(each), 30) for each in ("stunned", "feet-held")),
        ({}, {"dexterity": 16, "strength": "18/20", "shield": True}, (), 10 - 4 - 4 - 4),
        ({}, {}, on_bob("braced"), 0),
    ],
)
def test_r3_modifiers_to_an_overbearing_result(a, b, marks, bonus):
    assert Fight.begun(a, b, marks).result_bonus("overbear") == bonus


def test_k9_from_behind_the_defender_loses_shield_and_dexterity():
    foe, behind = {"shield": True, "dexterity": 18, "armor": "scale"}, [("Ann", "behind")]
    assert [Fight.begun(b=foe, marks=m).chance("pummel") for m in ((), behind)] == [30, 80]
    assert [Fight.begun(b=foe, marks=m).result_bonus("grapple") for m in ((), behind)] == [2, 20]


def test_n1_a_tenth_of_size_is_worth_five_and_not_twenty_five():
    assert Fight.begun({"height_in": 66}).result_bonus("grapple") == 25


def test_n2_a_prone_defender_changes_no_term():
    bout = Fight.begun({"dexterity": 17}, {"height_in": 72, "dexterity": 16})
    bout.rule("posture", fighter="Bob", posture="flat")
    assert bout.result_bonus("grapple") == 27 - 10 - 4


def test_n3_magic_armor_adds_one_percent_a_plus():
    assert Fight.begun({"armor": "chain", "armor_plus": 3}).chance("grapple") == 63


def test_n4_speed_needs_free_movement_and_magic_is_left_out_of_the_pummeling_ac():
    assert Fight.begun(b={"move": 15}, marks=on_bob("foot-held")).chance("pummel") == 120
    assert Fight.begun(b={"armor_class": 2, "protection": 2}).chance("pummel") == 120


def test_n6_a_difference_is_in_full_tenths_of_the_smaller():
    assert Fight.begun({"weight_lb": 209}).result_bonus("grapple") == 20 + 50
    assert Fight.begun(b={"weight_lb": 209}).result_bonus("grapple") == 20 - 50


@pytest.mark.parametrize(
    ("sheet", "column"),
    [
        ({"level": 0}, 1),
        ({}, 2),
        ({"level": 17}, 10),
        ({"class": "thief"}, 1),
        ({"hit_dice": 4}, 6),
    ],
)
def test_n7_level_zero_is_the_fighters_first_column(sheet, column):
    assert Fight.begun(sheet).stat("Ann", "attack_column")["value"] == column


def test_n8_studded_leather_is_grabbed_like_chain():
    assert Fight.begun({"armor": "chain"}, {"armor": "studded"}).chance("grapple") == 80


@pytest.mark.parametrize(
    ("mode", "bonus"), [("pummel", 7 + 20), ("grapple", 19 + 10 + 10), ("overbear", 19 + 20)]
)
def test_n9_strength_over_18_has_all_of_exceptional_strength(mode, bonus):
    assert Fight.begun({"strength": 19}).result_bonus(mode) == bonus


def test_h2_a_slower_defender_is_no_easier_to_seize():
    assert Fight.begun({"armor": "chain"}, {"move": 6}).chance("grapple") == 5 * 10 + 10
