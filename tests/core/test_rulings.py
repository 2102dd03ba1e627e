import pytest

from py_rules import RefusedError, TussleError
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person


def test_a_refused_action_can_be_allowed_and_the_story_says_so_only_at_the_reveal():
    bout = Grapple.held()
    with pytest.raises(RefusedError, match="cannot lift") as caught:
        bout.choose("throw")
    assert caught.value.rule == "A12"
    bout.choose("throw", allow=True)
    assert not bout.told("Throw")
    bout.round("escape", margin=6)
    assert bout.told("The referee allows Ann “Throw” anyway.")
    assert bout.question.prompt == "Where does Ann throw Bob?"


@pytest.mark.parametrize(("lasts", "next_round"), [("round", -10), ("bout", -8)])
def test_a_labelled_modifier_counts_and_is_explained(lasts, next_round):
    bout = Grapple.held()
    bout.rule("modifier", fighter="Bob", value=2, label="greased", lasts=lasts)
    bout.choose_each("defend", "defend")
    bout.roll(5, 5)
    breakdown = bout.view()["story"][-1]["lines"][-1]["workings"][1]
    assert breakdown["terms"][-1] == {"value": 2, "label": "greased (referee)", "rule": ""}
    assert (breakdown["total"], bout.standing[1]) == (-3, next_round)


def test_a_lasting_modifier_can_be_lifted():
    bout = Grapple.held()
    bout.rule("modifier", fighter="Bob", value=2, label="greased", lasts="bout")
    bout.rule("lift-modifier", fighter="Bob", label="greased")
    assert bout.standing == (-10, -10)


def test_hit_points_can_be_lowered_healed_up_to_full_or_set():
    bout = Grapple.held()
    for change, amount, left in (("damage", 7, 23), ("heal", 99, 30), ("set", 40, 40)):
        bout.rule("hit-points", fighter="Bob", change=change, amount=amount)
        assert bout.hit_points["Bob"] == left


def test_editing_a_sheet_changes_the_modifiers_and_keeps_the_wounds():
    bout = Grapple.held()
    bout.rule("hit-points", fighter="Bob", change="damage", amount=5)
    bout.rule("edit", fighter="Bob", sheet=bob(weight_lb=400))
    assert (bout.standing, bout.hit_points["Bob"]) == ((-14, -10), 25)


@pytest.mark.parametrize("typed", [25, 2, 30])
def test_the_sheet_to_edit_has_the_hit_points_of_now_and_what_is_typed_there_stands(typed):
    bout = Grapple.held()
    bout.rule("hit-points", fighter="Bob", change="damage", amount=5)
    sheet = bout.card("Bob")["numbers"]["sheet"]
    assert sheet["hit_points"] == 25
    bout.rule("edit", fighter="Bob", sheet=sheet | {"hit_points": typed})
    assert bout.card("Bob")["numbers"]["hit_points"] == {"now": typed, "full": 30}


def test_editing_a_sheet_leaves_a_drawn_weapon_in_hand():
    bout = Grapple.held(ann(sheathed="dagger"))
    bout.round("retrieve", "defend", margin=0)
    bout.choose("item:dagger")
    bout.rule("edit", fighter="Ann", sheet=ann(sheathed="dagger, knife", packed="rope"))
    assert "weapon" in bout.legal()


def test_the_referee_can_end_the_bout_at_any_point():
    bout = Grapple.pinned()
    bout.choose("maintain-pin")
    bout.rule("end", reason="The watch arrives.")
    assert (bout.ending, bout.question, bout.badges("Bob")) == ("The watch arrives.", None, [])
    with pytest.raises(TussleError, match="the bout is over"):
        bout.choose("defend")


def test_letting_go_is_not_offered_once_it_would_undo_dice():
    bout = Grapple.held()
    bout.round("damage", "defend", margin=6)
    assert bout.view()["shortcuts"] == []


def test_a_second_attempt_leaves_out_those_taken_out_and_a_thrown_foe_is_still_prone():
    bout = Grapple.held(ann(strength=17))
    bout.join("a", person("Cy"))
    bout.rule("leave", fighter="Cy")
    bout.round("throw", "escape", margin=6)
    bout.choose("throw")
    bout.roll(1)
    bout.rule("again", fighter="Ann")
    bout.choose("grab")
    assert (bout.dice, bout.card("Cy")["active"]) == ("1d20+5", False)
