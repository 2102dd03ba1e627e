"""Bouts that are brawls, and what becomes of an opening that a ruling breaks up."""

import pytest

from py_rules.odds.headline import headline
from py_rules.play.setup import Setup
from tests.release.transcripts import released_rules
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person
from tests.rulesets.adnd_revised.melees import dragon, man, octopus


def tavern():
    return Grapple.apart([ann(), person("Cy")], [bob(), person("Dee")], grapples="several")


def asked_of(bout):
    return (
        [bout.question.fighter]
        if len(bout.view()["questions"]) == 1
        else [
            next(name for name in bout.hit_points if bout.id_of(name) == each["fighter"])
            for each in bout.view()["questions"]
        ]
    )


def test_hb2_a_grab_needs_the_higher_roll_and_waits_for_its_targets_turn():
    bout = tavern()
    bout.roll(5, 1, 3, 5)
    assert bout.story[-1] == "Ann, Dee, Bob and Cy act in that order."
    assert bout.refusing_rule("grab", target="Dee") == "S1"
    bout.choose("grab", target="Bob")
    bout.choose("hold-back", by="Dee")
    bout.choose("punch", by="Bob", target="Ann")
    bout.roll(10, 2)
    assert bout.asked()["prompt"] == "Ann's attack"
    bout.roll(10)
    bout.round("takedown", "defend", margin=0)
    bout.choose("join", by="Cy", target="Ann")
    assert bout.view()["round"] == 2, "a grapple that has just opened has no second contest"
    assert bout.asked()["prompt"] == "What does Dee do?"
    bout.choose("grab", target="Cy")
    assert asked_of(bout) == ["Ann", "Cy", "Bob", "Dee"]


def test_hb2_a_waiting_grab_is_lost_if_its_target_has_fallen():
    bout = tavern()
    bout.roll(6, 1, 2, 1)
    bout.choose("grab", target="Bob")
    bout.rule("hit-points", fighter="Bob", change="set", amount=0)
    assert bout.story[-1] == "Ann's chance to grab Bob has gone."
    assert asked_of(bout) == ["Cy"]


def test_hb2_each_grapple_has_its_contest_and_the_end_of_one_ends_no_other():
    bout = tavern()
    bout.rule("record-hold", holder="Ann", target="Bob")
    bout.rule("record-hold", holder="Cy", target="Dee")
    bout.round("damage", "escape", margin=-6)
    assert (bout.ending, asked_of(bout)) == (None, ["Cy", "Dee"])
    bout.round("defend", "defend", margin=0)
    bout.roll(1, 2)
    assert (bout.view()["round"], asked_of(bout)) == (2, ["Bob"])


def test_hb2_a_creature_makes_each_natural_attack_in_its_turn():
    bout = Grapple.apart(dragon(), bob(), grapples="several")
    bout.roll(6, 1)
    bout.choose("attack:bite")
    bout.roll(20, 1, 1)
    assert bout.legal() == {"attack:claw", "hold-back"}
    for _ in range(2):
        bout.choose("attack:claw")
        bout.roll(20, 1)
    assert (bout.damage, asked_of(bout)) == ((0, 4), ["Bob"])


def test_hb2_a_brawl_ends_when_all_hold_back_or_a_side_is_down():
    bout = Grapple.apart(b=bob(hit_points=1), grapples="several")
    bout.roll(2, 1)
    bout.choose_each("hold-back", "hold-back")
    assert bout.ending_kind == "declined"
    bout.rule("again", fighter="Ann")
    bout.roll(2, 1)
    bout.choose("punch")
    bout.roll(10, 1)
    assert bout.ending == "Ann wins."


def test_hl5_a_sheet_with_limbs_gives_a_bout_a_grapple_for_each_victim():
    bout = Grapple.apart(octopus(limbs=2), [man("Ann"), man("Bob"), man("Cy")])
    bout.roll(6, 1, 1, 1)
    for victim in ("Ann", "Bob"):
        bout.choose("hold:tentacle", target=victim)
        bout.round("takedown", "defend", margin=5)
    assert bout.legal() == {"attack:beak", "hold-back"}
    bout.choose("hold-back")
    assert bout.view()["caption"] == "Octopus grapples with Ann. Octopus grapples with Bob."
    assert (asked_of(bout), bout.conditions["Cy"]) == (["Cy"], set())


def test_hl5_without_that_field_or_the_option_everyone_piles_on_as_released():
    bout = Grapple.apart(octopus(), [man("Ann"), man("Bob")])
    bout.choose("hold:tentacle", target="Ann")
    bout.round("takedown", "defend", margin=5)
    assert bout.view()["caption"] == "Octopus grapples with Ann and Bob."


def test_the_headline_chance_of_a_brawl_is_that_of_one_grab():
    setup = Setup.read("adnd-revised", {"a": ann(), "b": bob()}, {"grapples": "several"})
    assert headline(setup)["chance"] == "231/1600"


FALLS = ("hit-points", {"change": "set", "amount": 0})


@pytest.mark.parametrize(("ruling", "values"), [FALLS, ("leave", {})])
@pytest.mark.parametrize(("lost", "attacker", "targets"), [("Ann", "Cy", 2), ("Bob", "Ann", 1)])
def test_x2_those_who_stand_ready_carry_on_if_the_opening_is_broken_up(
    ruling, values, lost, attacker, targets
):
    def broken_up():
        bout = Grapple.caught([ann(), person("Cy")], [bob(), person("Dee")])
        bout.choose_each("damage", "escape")
        bout.rule(ruling, fighter=lost, **values)
        return bout

    bout = broken_up()
    assert (bout.ending, bout.asked()["prompt"]) == (None, f"How does {attacker} go for the hold?")
    assert [each["id"] for each in bout.asked()["options"]].count("grab") == targets
    with released_rules():
        assert broken_up().ending_kind == "over"


def test_a_hold_that_is_recorded_or_ended_in_a_bout_of_one_grapple():
    bout = Grapple.apart([ann(), person("Cy")])
    bout.rule("record-hold", holder="Bob", target="Ann")
    assert bout.view()["caption"] == "Bob grapples with Ann and Cy."
    bout.rule("end-hold", holder="Bob", target="Ann")
    assert bout.badges("Ann") == ["Out of the grapple"]
    bout.rule("end-hold", holder="Cy", target="Bob")
    assert bout.ending_kind == "released"
