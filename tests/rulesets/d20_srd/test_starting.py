import pytest

from tests.rulesets.d20_srd.bouts import Srd
from tests.support.turns import ann, bob, person


@pytest.mark.parametrize(("faces", "prompt"), [((8,), "Ann's touch attack"), ((9, 3), None)])
def test_s1_the_target_strikes_first_and_any_damage_ends_the_attempt(faces, prompt):
    bout = Srd.apart(b=bob(weapon="dagger"))
    bout.choose("grab")
    bout.do("attack:dagger", *faces)
    assert bout.prompt == prompt


def test_s1_a_grab_replaces_one_attack_of_several():
    bout = Srd.apart(ann(base_attack=6))
    bout.unopposed("grab")
    bout.roll(1)
    bout.unopposed("grab")
    assert bout.dice == "1d20+1"


@pytest.mark.parametrize(("face", "prompt"), [(8, None), (9, "Ann's grapple check")])
def test_s2_the_grab_is_a_melee_touch_attack(face, prompt):
    bout = Srd.apart(ann(strength=14), bob(ascending_ac=20, touch_ac=12))
    bout.unopposed("grab")
    bout.roll(face)
    assert bout.prompt == prompt


def test_s3_winning_the_check_deals_unarmed_damage():
    bout = Srd.apart(ann(strength=14))
    bout.unopposed("grab")
    bout.roll(20, 8, 10)
    assert bout.dice == "1d3+2"
    bout.roll(3)
    assert bout.told("Bob takes 5 nonlethal damage.")


def test_s3_losing_the_check_holds_nobody():
    bout = Srd.apart()
    bout.unopposed("grab")
    bout.roll(20, 9, 10)
    assert (bout.ending_kind, bout.notes("Bob")) == ("no-hold", [])


@pytest.mark.parametrize(("size", "rule"), [("large", None), ("huge", "S3")])
def test_s3_a_foe_two_sizes_larger_cannot_be_held(size, rule):
    assert Srd.apart(b=bob(size=size)).refusing_rule("grab") == rule


@pytest.mark.parametrize(("last", "badges"), [("move-in", ["Grappling"]), ("let-go", [])])
def test_s4_the_winner_moves_in_or_lets_go(last, badges):
    bout = Srd.apart()
    bout.unopposed("grab")
    bout.roll(20, 20, 1, 2)
    bout.choose(last)
    assert (bout.badges("Ann"), bout.badges("Bob")) == (badges, badges)
    assert "2 nonlethal" in bout.notes("Bob")


def test_j1_joining_needs_only_the_opposed_check():
    bout = Srd.grappling([ann(), person("Cy")], bob(weapon="dagger"), turn="Cy")
    bout.choose("grab")
    assert bout.prompt == "Cy's grapple check"
    bout.roll(20, 1, 1)
    bout.choose("move-in")
    assert bout.badges("Cy") == ["Grappling"]


@pytest.mark.parametrize(("size", "room"), [("small", 8), ("medium", 4), ("large", 2), ("huge", 1)])
def test_j2_four_of_the_same_size_fit_on_one(size, room):
    crowd = [person(f"Number {n}", size=size) for n in range(room + 1)]
    bout = Srd.apart(crowd, bob())
    for each in crowd[:-1]:
        bout.seize(each["name"], "Bob")
    assert bout.turn_of(crowd[-1]["name"]).refusing_rule("grab") == "J2"


def test_b5_improved_grapple_adds_4_and_provokes_nothing():
    bout = Srd.apart(ann(feats=["Improved Grapple"]), bob(weapon="dagger"))
    bout.do("grab", 20)
    assert bout.bonuses == (5, 1)


@pytest.mark.parametrize(
    ("changes", "dice"),
    [
        *(
            ({"size": size}, dice)
            for size, dice in {
                "small": "1d2",
                "medium": "1d3",
                "large": "1d4",
                "huge": "1d6",
            }.items()
        ),
        *(
            ({"class": "monk", "level": level}, dice)
            for level, dice in {
                3: "1d6",
                4: "1d8",
                11: "1d10",
                12: "2d6",
                19: "2d8",
                20: "2d10",
            }.items()
        ),
    ],
)
def test_b6_unarmed_damage_goes_by_size_and_monk_level(changes, dice):
    bout = Srd.grappling(ann(**changes))
    bout.win("damage")
    assert bout.dice == dice


@pytest.mark.parametrize("bodiless", [{"ungrappleable": True}, {"name": "Rat swarm"}])
def test_m5_swarms_and_the_incorporeal_neither_grapple_nor_are_grappled(bodiless):
    assert Srd.apart(b=bob() | bodiless).refusing_rule("grab") == "M5"
    assert Srd.apart(ann() | bodiless).refusing_rule("grab") == "M5"


def test_j2_one_who_is_two_sizes_larger_takes_all_four_places():
    bout = Srd.grappling([ann(size="huge"), person("Cy", size="small")], turn="Cy")
    assert bout.refusing_rule("grab") == "J2"
