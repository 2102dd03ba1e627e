import json

import pytest

from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob


@pytest.fixture
def bout():
    monster = bob(npc=True, weapon="dagger +3 2d9", weight_lb=777, hit_points=4321, dexterity=17)
    return Grapple.held(ann(weapon="dagger"), monster)


def test_a_player_sees_their_own_numbers_and_not_an_npcs(bout):
    bout.rule("hit-points", fighter="Bob", change="set", amount=1234)
    bout.rule("modifier", fighter="Bob", value=1, label="cursed blood")
    assert bout.card("Ann", "Ann")["numbers"]["hit_points"]["now"] == 30
    for secret in (
        "777",
        "2d9",
        "dagger +3",
        "4321",
        "1,234",
        "cursed blood",
        "Outweighed",
        "cannot lift",
    ):
        assert secret in json.dumps(bout.view())
        assert secret not in json.dumps(bout.view("Ann"))


def test_the_player_of_an_npc_sees_its_numbers(bout):
    assert bout.card("Bob", "Bob")["numbers"]["hit_points"]["now"] == 4321


def test_a_roll_hides_what_would_give_an_npcs_numbers_away(bout):
    bout.choose_each("weapon", "escape")
    assert bout.view("Ann")["questions"][0]["bonus"] is None
    bout.margin(6)
    assert (bout.needs, bout.view("Ann")["questions"][0]["against"]) == (13, None)
    bout.roll(2)
    lines = bout.view("Ann")["story"][-1]["lines"]
    breakdowns = [(each["label"], each["total"]) for line in lines for each in line["workings"]]
    assert breakdowns == [("Ann's contest roll", None), ("Ann's attack", 2)]


@pytest.mark.parametrize("seat", [None, ["Bob"], []])
def test_a_sealed_choice_leaves_no_trace_in_another_seat(bout, seat):
    views = []
    for option in ("defend", "throw"):
        bout.choose(option, allow=True)
        views.append(bout.view(seat))
        bout.undo()
    assert views[0] == views[1]


def test_a_player_sees_their_own_sealed_choice_and_only_waits_on_anothers(bout):
    bout.choose("defend")
    view = bout.view("Ann")
    assert view["sealed"] == [{"fighter": "f1", "chose": "Defend"}]
    assert [question["kind"] for question in view["questions"]] == ["waiting"]


def test_a_player_is_offered_only_their_own_free_actions(bout):
    bout.mark("Bob", "pinned")
    assert [each["ruling"] for each in bout.view("Ann")["shortcuts"]] == ["release-pin"]
    assert bout.view("Bob")["shortcuts"] == bout.card("Ann", "Ann")["shortcuts"] == []
