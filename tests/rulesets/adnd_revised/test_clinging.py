"""The clinch: clinging, shaking off and attaching."""

from fractions import Fraction

import pytest

from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.rulesets.adnd_revised.melees import Scene, dragon, man, octopus, rat


def riding(carrier=None, **changes):
    scene = Scene.of(man("Ann", **changes), carrier or dragon(), man("Bob"))
    scene.attempt("cling", "Ann", "Dragon")
    scene.roll(20)
    return scene


def test_hc1_cling_is_offered_where_s4_refuses_and_follows_s1_to_s5():
    scene = Scene.of(man("Ann"), dragon(), man("Bob", weapon="two-handed sword"))
    assert scene.refusing_rule("grab", "Ann", "Dragon") == "S4"
    assert scene.refusing_rule("cling", "Ann", "Bob") == "HC1"
    assert scene.refusing_rule("cling", "Bob", "Dragon") == "S3"
    assert "drop-and-cling" in scene.maneuvers("Bob", "Dragon")
    assert scene.chance("cling", "Ann", "Dragon") == Fraction(11, 20)
    scene.rule("condition", fighter="Ann", condition="no-initiative")
    assert scene.refusing_rule("cling", "Ann", "Dragon") == "S1"


def test_hc1_cling_is_offered_where_j6_refuses():
    scene = Scene.of(octopus(), [man("Ann"), man("Imp", weight_lb=31.25)])
    assert scene.refusing_rule("grab", "Imp", "Octopus") is None
    scene.hold("Octopus", "Ann")
    assert scene.refusing_rule("grab", "Imp", "Octopus") == "J6"
    assert "cling" in scene.maneuvers("Imp", "Octopus")


def test_hc1_there_is_no_contest_and_only_the_clinger_is_bound():
    scene = riding(dexterity=17)
    assert [(each.holder, each.kind) for each in scene.holds] == [("Ann", "cling")]
    assert (scene.question, scene.conditions["Ann"], scene.conditions["Dragon"]) == (
        None,
        {"clinging"},
        set(),
    )
    assert "attack:bite" in scene.maneuvers("Dragon", "Bob")
    assert scene.maneuvers("Ann", "Bob") == []
    scene.attempt("punch", "Bob", "Ann")
    assert scene.needs == 10
    scene.call_off("Bob")
    scene.attempt("attack:bite", "Dragon", "Ann")
    assert scene.needs == 0 + 3


def test_hc1_a_dangerous_touch_harms_the_clinger_each_round():
    scene = riding(dragon(touch_damage="2"))
    scene.attempt("hold-tight", "Ann")
    scene.attempt("let-go", "Ann")
    assert (scene.hit_points["Ann"], scene.holds) == (26, [])


def test_hc2_a_clinger_acts_with_no_contest():
    scene = riding(weapon="long sword", sheathed=["wand"])
    offered = {"hold-tight", "damage", "weapon", "punch", "retrieve", "let-go"}
    assert set(scene.maneuvers("Ann")) == set(scene.odds("Ann")) - {"activate"} == offered
    scene.attempt("damage", "Ann")
    scene.roll(2)
    scene.attempt("weapon", "Ann")
    scene.roll(18, 12)
    scene.attempt("retrieve", "Ann")
    scene.choose("item:wand")
    scene.attempt("activate:wand", "Ann")
    assert (scene.hit_points["Dragon"], scene.story[-1]) == (16, "Ann activates the wand.")


def test_hc3_the_worked_examples_of_the_dragon():
    scene = riding(**{"class": "thief"})
    assert scene.chance("shake-off", "Dragon") == Fraction(247, 400)
    scene.attempt("hold-tight", "Ann")
    assert scene.chance("shake-off", "Dragon") == Fraction(171, 400)
    scene.attempt("damage", "Ann")
    scene.roll(1)
    scene.attempt("shake-off", "Dragon")
    assert scene.bonuses == (-6, -14)
    assert riding(level=7).chance("shake-off", "Dragon") == Fraction(3, 10)


def test_hc3_the_worked_example_of_the_rat():
    scene = Scene.of(man("Ann"), rat())
    scene.attempt("cling", "Rat", "Ann")
    scene.roll(20, 1)
    assert scene.chance("shake-off", "Ann") == Fraction(171, 400)
    scene.attempt("shake-off", "Ann")
    assert scene.bonuses == (-10, -14)
    scene.margin(6)
    assert (scene.holds, scene.conditions["Rat"]) == ([], {"prone"})


def test_hc3_a_carrier_that_grabs_the_clinger_turns_the_clinch_into_a_grapple():
    scene = riding()
    scene.attempt("grab", "Dragon", "Ann")
    scene.roll(20)
    scene.declare("Dragon", "damage", Ann="escape")
    scene.margin(20)
    scene.roll(1)
    assert [(each.holder, each.kind) for each in scene.holds] == [("Dragon", "grapple")]


def test_hc4_tiny_creatures_cling_singly_and_never_form_a_side():
    scene = Scene.of(man("Ann", weight_lb=60), [rat(), rat()])
    scene.hold("Rat", "Ann")
    assert scene.refusing_rule("grab", "Rat 2", "Ann") == "HC4"
    scene.attempt("cling", "Rat 2", "Ann")
    scene.roll(20, 1)
    assert scene.grapples == [{"Ann", "Rat"}, {"Ann", "Rat 2"}]


@pytest.mark.parametrize(("until_death", "refusal"), [(False, None), (True, "HC4")])
def test_hc4_one_that_attaches_clings_at_any_weight_and_drains(until_death, refusal):
    scene = Scene.of(man("Ann", weight_lb=40), rat(attaches=True, until_death=until_death))
    scene.attempt("seize:bite", "Rat", "Ann")
    scene.roll(20, 1)
    assert ([each.kind for each in scene.holds], scene.question) == (["attach"], None)
    scene.rule("start-turn", fighter="Rat")
    assert [each["rule"] for each in scene.view()["reminders"]] == ["HC4"]
    scene.attempt("drain", "Rat")
    scene.roll(3)
    assert (scene.hit_points["Ann"], scene.view()["reminders"]) == (26, [])
    assert scene.refusing_rule("shake-off", "Ann") == refusal
    scene.rule("hit-points", fighter="Rat", change="set", amount=0)
    assert scene.holds == []


def test_hc1_a_bout_offers_cling_last_and_only_where_the_grab_is_refused():
    assert "cling" not in [each["id"] for each in Grapple.apart().asked()["options"]]
    bout = Grapple.apart(ann(), bob(weight_lb=3000))
    assert bout.question.options == ("hold-back", "cling")


def test_hc3_a_bout_goes_on_until_the_clinger_is_shaken_off():
    bout = Grapple.apart(ann(weapon="dagger"), dragon())
    bout.choose("cling")
    bout.roll(10)
    assert bout.view()["caption"] == "Ann clings to Dragon."
    bout.roll(6, 1)
    bout.choose("weapon")
    bout.roll(18, 3)
    bout.choose("shake-off")
    bout.margin(5)
    bout.choose("hold-back")
    bout.roll(1, 6)
    bout.choose("shake-off")
    bout.margin(6)
    assert (bout.ending_kind, bout.damage, bout.conditions["Ann"]) == ("over", (0, 3), {"prone"})
    bout.rule("again", fighter="Ann")
    assert bout.asked()["prompt"] == "How does Ann go for the hold?"


def test_hc2_the_story_tells_that_a_clinger_who_is_grappled_comes_off():
    scene = Scene.of(dragon(), man("Ann"), man("Bob"))
    scene.hold("Ann", "Dragon", kind="cling")
    scene.hold("Bob", "Ann")
    assert [(each.holder, each.target) for each in scene.holds] == [("Bob", "Ann")]
    assert scene.story[-1] == "Ann is in a grapple now, and no longer hangs on to Dragon."
