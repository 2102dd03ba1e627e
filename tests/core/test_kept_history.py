"""Nothing that was told disappears without a word and a way back."""

import json
from unittest.mock import patch

import pytest

from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.release.calls import make
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, bob, person
from tests.saves.support import ask, link_to, many_rulings


def bob_hurt_by_6_and_then_edited(**changes):
    bout = Grapple.held(person("Ann", **CLAW))
    bout.round("damage:claw", "defend", margin=8)
    bout.roll(6)
    bout.rule("edit", fighter="Bob", sheet=bout.card("Bob")["numbers"]["sheet"] | changes)
    return bout


def test_an_edit_records_only_what_it_changes():
    bout = bob_hurt_by_6_and_then_edited(weight_lb=200)
    entry = json.loads(bout.save())["log"][-1]
    assert entry["values"] == {"fighter": "f2", "changes": {"weight_lb": 200}}
    assert bout.hit_points["Bob"] == 24


def test_hit_points_follow_a_corrected_die_past_an_edit():
    bout = bob_hurt_by_6_and_then_edited(weight_lb=200)
    bout = make(bout, ["correct", [], {"question": "2.1/damage/f1", "faces": [1]}])
    assert bout.hit_points["Bob"] == 29


def test_hit_points_follow_an_amendment_past_an_edit():
    bout = bob_hurt_by_6_and_then_edited(weight_lb=200)
    bout.amend(2, "modifier", fighter="Ann", value=3, label="spiked", roll="damage")
    assert (bout.hit_points["Bob"], bout.stat("Bob", "weight_lb")["value"]) == (21, 200)


def test_hit_points_follow_an_undo_that_keeps_the_dice_past_an_edit():
    bout = bob_hurt_by_6_and_then_edited(weight_lb=200)
    bout.undo(keep_dice=True)
    bout.choose_each("defend", "defend")
    assert (bout.hit_points["Bob"], bout.stat("Bob", "weight_lb")["value"]) == (30, 200)


def test_hit_points_that_an_edit_states_stand_whatever_came_before():
    bout = bob_hurt_by_6_and_then_edited(hit_points=12)
    bout.amend(2, "modifier", fighter="Ann", value=3, label="spiked", roll="damage")
    assert bout.hit_points["Bob"] == 12


def test_an_edit_can_empty_a_field():
    bout = Grapple.apart(b=bob(weapon="dagger"))
    bout.rule("edit", fighter="Bob", sheet=bob())
    assert "weapon" not in Grapple.restore(bout.save()).card("Bob")["numbers"]["sheet"]


def test_healing_stays_in_sight_after_an_undo_that_keeps_the_dice_and_counts_once():
    bout = Grapple.held()
    bout.rule("hit-points", fighter="Bob", change="damage", amount=10)
    bout.round("damage", "defend", margin=8)
    bout.roll(2)
    bout.rule("hit-points", fighter="Bob", change="heal", amount=5)
    bout.undo(keep_dice=True)
    for shown in (bout, Grapple.restore(bout.save())):
        assert shown.story[-1] == "Bob is healed for 5."
        assert shown.card("Bob")["numbers"]["hit_points"]["now"] == shown.hit_points["Bob"] == 25
        assert shown.view()["story"][-1]["lines"][-1]["text"] == "Bob is healed for 5."
    bout.choose_each("damage", "defend")
    assert (bout.hit_points["Bob"], bout.story.count("Bob is healed for 5.")) == (23, 1)


def three_guards_at_the_openings_damage_die():
    bout = Grapple.caught([person("Guard")] * 3)
    bout.round("damage", "defend", margin=8)
    assert "damage" in bout.question.prompt
    return bout


@pytest.mark.parametrize(
    ("ruling", "values"),
    [
        ("hit-points", {"change": "set", "amount": 0}),
        ("outside", {"cause": "defeated", "hit_points": -30}),
    ],
)
def test_the_others_carry_on_when_the_one_who_grabbed_is_killed_at_the_damage_die(ruling, values):
    bout = three_guards_at_the_openings_damage_die()
    before = bout.story
    bout.rule(ruling, fighter="Guard", **values)
    assert [line for line in bout.story if line in before] == before
    bout = Grapple.restore(bout.save())
    bout.roll(2)
    assert (bout.ending, bout.hit_points["Bob"]) == (None, 28)
    assert [each["fighter"] for each in bout.view()["questions"]] == ["f2", "f3", "f4"]


@pytest.mark.parametrize(
    ("ruling", "values"),
    [("end", {}), ("hit-points", {"fighter": "Bob", "change": "set", "amount": 0})],
)
def test_a_ruling_that_ends_the_bout_in_mid_step_keeps_what_was_told(ruling, values):
    bout = three_guards_at_the_openings_damage_die()
    before = bout.story
    bout.rule(ruling, **values)
    assert (bout.story[: len(before)], bool(bout.ending)) == (before, True)
    assert "cuts short" in bout.story[-1]
    bout.undo()
    assert (bout.story, bout.ending) == (before, None)


@pytest.mark.parametrize("name", ["adnd-revised", "d20-srd"])
def test_a_run_of_rulings_does_not_build_the_menus_each_time(name):
    link, ruleset = link_to(many_rulings(name, 200)), RULESETS[name]
    with patch.object(ruleset, "step", wraps=ruleset.step) as step:
        (item,) = ask(Session(), op="page-read", link=link)["result"]["items"]
    assert (len(json.loads(item["text"])["story"]), step.call_count) == (200, 1)


@pytest.mark.parametrize("value", ["{}", "[]", "0"])
def test_a_link_of_millions_of_values_is_refused_before_it_is_parsed(value):
    link = link_to(f'{{"format":"tussle-bout","version":1,"log":[{f"{value}," * 6_000_000}0]}}')
    request = json.dumps({"op": "page-read", "link": link})
    with patch.object(json, "loads", wraps=json.loads) as loads:
        reply = Session().handle(request)
    assert [call.args for call in loads.call_args_list] == [(request,)]
    assert "far more values" in json.loads(reply)["error"]["problem"]
