"""A creature with a grapple for each victim, in a melee."""

from fractions import Fraction

import pytest

from py_rules import RefusedError, TussleError, ready_made
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.rulesets.adnd_revised.melees import Scene, man, octopus

ANN, BOB = {"Octopus", "Ann"}, {"Octopus", "Bob"}


def boat(*held, creature=None, **ann):
    crew = [man("Ann", **ann), man("Bob"), man("Cy", weapon="long sword"), man("Dee")]
    scene = Scene.of(creature or octopus(), crew)
    scene.hold("Octopus", *held)
    return scene


@pytest.mark.parametrize(
    ("held", "bonuses", "chance"),
    [(["Ann"], (4, -17), Fraction(1, 40)), (["Ann", "Bob"], (-2, -17), Fraction(11, 80))],
)
def test_hl2_the_worked_example_of_the_octopus(held, bonuses, chance):
    scene = boat(*held)
    for victim in held:
        assert scene.chance("escape", victim, against="Octopus: Defend") == chance
    scene.declare("Ann", "escape", Octopus="defend")
    assert scene.bonuses == bonuses


def test_hl2_a_creature_that_is_too_large_already_takes_c6_once():
    scene = boat("Ann", "Bob", creature=octopus() | {"too_large": True})
    scene.declare("Ann", "escape", Octopus="defend")
    assert scene.bonuses == (-2, -17)


def test_hl1_a_hit_records_the_hold_and_the_opening_contest_follows():
    scene = boat()
    scene.attempt("seize:tentacle", "Octopus", "Ann")
    scene.roll(20, 2)
    assert [(each.holder, each.target, each.limb) for each in scene.holds] == [
        ("Octopus", "Ann", "tentacle")
    ]
    assert (scene.conditions["Ann"], scene.hit_points["Ann"]) == ({"caught"}, 28)
    assert [each.fighter for each in scene.questions] == ["Octopus", "Ann"]
    scene.declare("Octopus", "takedown", "Ann", Ann="escape")
    scene.margin(10)
    assert scene.conditions["Ann"] == {"grappled", "prone"}
    assert scene.question is None


def test_hl1_each_grapple_has_its_own_choices_pins_and_last_win():
    scene = boat("Ann", "Bob")
    scene.declare("Octopus", "defend", "Ann", Ann="defend")
    scene.margin(1)
    assert "pin" in scene.maneuvers("Octopus", "Ann")
    assert "pin" not in scene.maneuvers("Octopus", "Bob")
    scene.attempt("escape", "Bob")
    scene.declare("Octopus", "pin", "Ann", Ann="defend")
    scene.margin(6)
    scene.roll(1)
    assert (scene.conditions["Ann"], scene.conditions["Bob"]) == (
        {"grappled", "pinned"},
        {"grappled"},
    )
    assert [each.prompt for each in scene.questions] == ["What does Octopus try against Bob?"]


def test_hl1_the_target_must_say_which_contest_is_meant():
    with pytest.raises(TussleError, match="Ann or Bob"):
        boat("Ann", "Bob").attempt("defend", "Octopus")


def test_hl1_free_limbs_attack_as_usual_until_all_are_busy():
    scene = boat("Ann", creature=octopus(count=2))
    assert {"seize:tentacle", "attack:beak"} <= set(scene.maneuvers("Octopus", "Bob"))
    assert scene.refusing_rule("punch", "Ann", "Bob") == "S9"
    scene.hold("Octopus", "Bob")
    assert scene.refusing_rule("seize:tentacle", "Octopus", "Cy") == "HL1"
    scene.attempt("attack:beak", "Octopus", "Ann")
    scene.roll(20, 5)
    assert (scene.hit_points["Ann"], scene.question) == (25, None)


def test_hl1_limbs_wins_over_count_and_plain_tentacles_are_eight():
    assert boat("Ann", creature=octopus(limbs=1)).maneuvers("Octopus", "Bob") == []
    scene = Scene.of(ready_made("Giant octopus"), [man("Ann"), man("Bob")])
    scene.hold("Giant octopus", "Ann", "Bob")
    assert len(scene.grapples) == 2
    assert "Tentacles: 6 of 8 free" in scene.cards["Giant octopus"]["numbers"]["notes"]


def test_hl3_each_extra_limb_adds_one_and_constricts_and_one_escape_frees_from_all():
    scene = boat("Ann")
    scene.attempt("hold:tentacle", "Octopus", "Ann")
    scene.attempt("hold:tentacle", "Octopus", "Ann")
    assert (scene.grapples, scene.question) == ([ANN], None)
    scene.declare("Ann", "escape", Octopus="defend")
    assert scene.bonuses == (4 + 2, -17)
    scene.margin(5)
    scene.roll(1, 2, 3)
    assert (scene.hit_points["Ann"], scene.holds) == (24, [])


def test_hl4_a_victims_pin_and_takedown_affect_only_the_limbs_on_them():
    scene = boat("Ann", "Bob", level=9, strength=18)
    scene.declare("Ann", "takedown", Octopus="escape")
    scene.margin(-6)
    scene.roll(1)
    scene.declare("Ann", "pin", Octopus="escape")
    scene.margin(-6)
    assert scene.conditions["Octopus"] == {"grappled", "limb-pinned", "limb-down"}
    assert {"defend", "escape-pin"} <= set(scene.maneuvers("Octopus", "Ann"))
    assert scene.refusing_rule("move", "Octopus", "Ann") == "A6"
    scene.attempt("weapon", "Cy", "Octopus")
    assert scene.bonuses == (0,)
    scene.call_off("Cy")
    scene.declare("Octopus", "move", "Bob", Bob="escape")
    assert scene.bonuses == (-2, -17)


def test_hl4_a_move_keeps_the_victim_within_the_limbs_reach():
    scene = boat("Ann")
    scene.declare("Octopus", "move", Ann="escape")
    scene.margin(6)
    scene.roll(1)
    with pytest.raises(TussleError, match=r"9\.6"):
        scene.choose("north", distance_ft=12)
    scene.choose("north", distance_ft=9)
    assert scene.story[-1] == "Octopus stays put, with its victim in reach."


def test_hl4_throwing_the_creature_ends_all_its_grapples():
    scene = boat("Ann", "Bob", lift_lb=600, level=9)
    scene.declare("Ann", "throw", Octopus="escape")
    scene.margin(-6)
    scene.choose("throw")
    scene.roll(1)
    assert (scene.holds, scene.conditions["Octopus"]) == ([], {"prone"})


@pytest.mark.parametrize(
    ("option", "target", "answer"), [("join", "Bob", None), ("grab", "Octopus", "victim:Bob")]
)
def test_hl5_a_friend_joins_one_grapple_by_naming_the_victim_or_the_creature(
    option, target, answer
):
    scene = boat("Ann", "Bob")
    scene.attempt(option, "Dee", target)
    if answer:
        scene.choose(answer)
    assert scene.grapples == [ANN, BOB | {"Dee"}]
    assert scene.conditions["Cy"] == set()
    scene.declare("Bob", "escape", Dee="defend", Octopus="defend")
    assert scene.bonuses == (-2, -10 - 2 - 3 + 1)
    scene.margin(-6)
    assert scene.grapples == [ANN, {"Octopus", "Dee"}]


def test_hl6_merged_grapples_are_one_side_with_their_pins_and_no_last_win():
    scene = boat("Ann", "Bob")
    scene.declare("Octopus", "defend", "Bob", Bob="defend")
    scene.margin(1)
    scene.rule("condition", fighter="Ann", condition="pinned")
    scene.tap("Bob has moved next to Ann")
    assert scene.grapples == [ANN | BOB]
    assert "pinned" in scene.conditions["Ann"]
    scene.rule("release-pin", fighter="Octopus")
    assert scene.refusing_rule("pin", "Octopus", "Bob") == "A6"
    scene.declare("Octopus", "defend", "Bob", Bob="defend", Ann="defend")
    assert scene.bonuses == (4, -10 - 2 - 3 + 1)


def test_hl6_one_who_is_too_light_to_join_cannot_merge():
    scene = boat("Ann", "Bob", weight_lb=31)
    with pytest.raises(RefusedError, match="too light"):
        scene.rule("merge", fighter="Ann", target="Bob")
    scene.rule("merge", fighter="Ann", target="Bob", allow=True)
    scene.tap("Split off Octopus and Bob")
    assert scene.grapples == [ANN, BOB]


def test_hl7_one_hit_of_six_severs_a_limb_and_the_body_loses_nothing():
    scene = boat("Ann", "Bob")
    # A 1st-level fighter needs 13 against AC 7, and a long sword deals 1d12 to a large foe.
    assert scene.chance("sever", "Cy", "Bob") == Fraction(8, 20) * Fraction(7, 12)
    scene.attempt("sever", "Cy", "Bob")
    scene.roll(13, 5)
    assert scene.grapples == [ANN, BOB]
    scene.attempt("sever", "Cy", "Octopus")
    scene.choose("victim:Bob")
    scene.roll(13, 6)
    assert (scene.grapples, scene.hit_points["Octopus"]) == ([ANN], 30)
    assert "Tentacle: 6 of 7 free" in scene.cards["Octopus"]["numbers"]["notes"]


def test_hl7_a_victim_needs_an_edge_that_fits_and_a_success_in_the_contest():
    assert boat("Ann").refusing_rule("sever", "Ann") == "HL7"
    assert boat("Ann", weapon="club").refusing_rule("sever", "Ann") == "HL7"
    assert boat("Ann", weapon="long sword").refusing_rule("sever", "Ann") == "A2"
    scene = boat("Ann", "Bob", creature=octopus(sever_damage=3), weapon="dagger", level=9)
    scene.declare("Ann", "sever", Octopus="escape")
    scene.margin(-6)
    scene.roll(20, 3)
    assert scene.grapples == [BOB]


def test_hl7_in_a_bout_of_one_grapple_a_severed_limb_ends_it():
    coils = {"name": "coils", "damage": "1", "hold": "constricts", "sever_damage": 2}
    bout = Grapple.apart(ann(attacks=[coils]), bob(weapon="dagger"))
    bout.rule("record-hold", holder="Ann", target="Bob")
    bout.round("escape", "sever", margin=-6)
    bout.roll(20, 2)
    assert bout.ending == "Bob has cut free."
    bout.rule("again", fighter="Ann")
    assert bout.refusing_rule("seize:coils") == "HL1"


@pytest.mark.parametrize(
    ("attack", "says"),
    [({"until_death": True}, "must be set to attach"), ({"hold": "none", "limbs": 2}, "has limbs")],
)
def test_limb_fields_that_contradict_the_attack_are_refused(attack, says):
    with pytest.raises(TussleError, match=says):
        boat(creature=octopus(**attack))


def test_a_hold_by_a_natural_attack_called_hand_can_be_recorded_and_ended():
    scene = Scene.of(ready_made("Ape"), man("Ann"))
    scene.hold("Ape", "Ann", limb="hand")
    assert [each.limb for each in scene.holds] == ["hand"]
    scene.rule("end-hold", holder="Ape", target="Ann", limb="hand")
    assert scene.holds == []


def test_hl3_a_further_limb_is_recorded_by_naming_it():
    scene = boat("Ann", creature=octopus(count=2))
    with pytest.raises(TussleError, match="name the limb to add another"):
        scene.hold("Octopus", "Ann")
    scene.hold("Octopus", "Ann", limb="tentacle")
    with pytest.raises(TussleError, match="already"):
        scene.hold("Octopus", "Ann", limb="tentacle")
    scene.declare("Ann", "escape", Octopus="defend")
    assert scene.bonuses == (5, -17)


def test_hl1_a_many_limbed_creature_grabs_with_each_hand_that_is_spare():
    scene = boat("Ann", creature=octopus() | {"hands": 1})
    scene.attempt("grab", "Octopus", "Bob")
    scene.roll(20)
    scene.choose("takedown", by="Octopus")
    scene.choose("escape", by="Bob")
    scene.roll(20, 1)
    assert scene.grapples == [ANN, BOB]
    assert scene.refusing_rule("grab", "Octopus", "Cy") == "S9"


def test_hl1_an_answer_goes_to_the_grapple_in_which_it_is_legal():
    scene = boat("Bob")
    scene.attempt("hold:tentacle", "Octopus", "Ann")
    scene.attempt("escape", "Bob")
    scene.choose("defend", by="Octopus")
    assert [each.fighter for each in scene.questions if each.dice] == ["Octopus", "Bob"]


@pytest.mark.parametrize("target", [None, "Octopus"])
def test_hl1_one_who_has_chosen_is_told_what_the_contest_waits_on(target):
    scene = boat("Ann")
    scene.attempt("escape", "Ann")
    with pytest.raises(RefusedError, match=r"Ann has chosen already, and waits on .*Octopus"):
        scene.attempt("defend", "Ann", target)
