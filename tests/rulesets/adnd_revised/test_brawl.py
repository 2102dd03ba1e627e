"""Any number of grapples and free fighters, in a melee."""

from dataclasses import replace
from fractions import Fraction
from unittest.mock import patch

import pytest

from py_rules import Melee, TussleError
from py_rules.games.adnd.revised.maneuvers.pin import PIN
from py_rules.games.adnd.revised.ruleset import MANEUVERS, AdndRevised
from tests.rulesets.adnd_revised.bouts import Grapple
from tests.rulesets.adnd_revised.melees import Scene, man
from tests.support.maneuvers import replacing


def tavern(**changes):
    sides = (("Ann", "Cy", "Eve"), ("Bob", "Dee", "Fay"))
    return Scene.of(*([man(name, **changes.get(name, {})) for name in side] for side in sides))


def pile():
    """Ann and Cy against Bob and Dee."""
    scene = tavern()
    scene.hold("Ann", "Bob")
    scene.attempt("grab", "Cy", "Bob")
    scene.attempt("grab", "Dee", "Ann")
    return scene


def test_hb1_a_fall_ends_only_the_one_grapple():
    scene = tavern(Bob={"hit_points": 1})
    scene.hold("Ann", "Bob")
    scene.hold("Cy", "Dee")
    scene.attempt("escape", "Dee")
    scene.declare("Ann", "damage", Bob="escape")
    scene.margin(6)
    scene.roll(1)
    assert scene.grapples == [{"Cy", "Dee"}]
    assert [each.fighter for each in scene.questions] == ["Cy"]
    assert scene.maneuvers("Bob") == []


def test_hb1_a_free_fighter_who_is_prone_gets_up_on_acting():
    scene = tavern()
    scene.rule("condition", fighter="Ann", condition="prone")
    scene.attempt("punch", "Ann", "Bob")
    scene.roll(1)
    assert scene.conditions["Ann"] == set()


def test_hb2_the_referee_says_who_has_lost_initiative_for_the_round():
    scene = tavern()
    scene.rule("condition", fighter="Ann", condition="no-initiative")
    assert scene.refusing_rule("grab", "Ann", "Bob") == "S1"
    scene.rule("next-round")
    assert scene.chance("grab", "Ann", "Bob") == Fraction(11, 20)


def test_hb2_a_contest_is_due_once_a_round_on_a_members_turn():
    scene = tavern()
    scene.hold("Ann", "Bob")

    def due(fighter):
        scene.rule("start-turn", fighter=fighter)
        return [each["text"] for each in scene.view()["reminders"]]

    assert (due("Cy"), due("Ann")) == ([], ["Ann's contest with Bob is due."])
    scene.declare("Ann", "defend", Bob="defend")
    scene.margin(0)
    assert due("Bob") == []
    assert due("Ann") == ["Ann's contest with Bob is due."]


@pytest.mark.parametrize(("armor", "face", "damage"), [("none", 2, 3), ("plate", 3, 4)])
def test_hb3_a_free_fighter_punches_anyone(armor, face, damage):
    scene = tavern(Ann={"armor": armor, "strength": 16})
    scene.attempt("punch", "Ann", "Cy")
    scene.roll(10, face)
    assert (scene.hit_points["Cy"], scene.holds) == (30 - damage, [])


def test_hb3_a_punch_deals_at_least_one_and_a_grappler_punches_only_inside():
    scene = tavern(Eve={"strength": 3})
    scene.hold("Ann", "Bob")
    scene.attempt("punch", "Eve", "Bob")
    scene.roll(20, 1)
    assert scene.hit_points["Bob"] == 29
    assert (
        scene.refusing_rule("punch", "Ann", "Bob"),
        scene.refusing_rule("punch", "Ann", "Dee"),
    ) == (None, "S9")


def test_hb4_grabbing_a_grappler_is_joining_against_them_whatever_their_side():
    scene = tavern()
    scene.hold("Ann", "Bob")
    scene.attempt("grab", "Cy", "Ann")
    assert (scene.question, scene.story[-1]) == (None, "Cy joins the grapple against Ann.")
    scene.declare("Ann", "defend", Bob="defend", Cy="defend")
    assert scene.bonuses == (-10 - 4, -10 + 1)


def test_hb4_nobody_joins_before_the_opening_contest_is_over():
    scene = tavern()
    scene.attempt("grab", "Ann", "Bob")
    scene.roll(20)
    assert scene.refusing_rule("grab", "Cy", "Bob") == "S8"
    scene.declare("Bob", "escape", Ann="damage")
    scene.margin(0)
    assert (scene.holds, scene.conditions["Bob"]) == ([], set())


@pytest.mark.parametrize(
    ("margin", "meanwhile", "grapples"),
    [
        (9, None, [{"Ann", "Bob", "Cy"}]),
        (0, None, []),
        (9, ("hit-points", {"fighter": "Cy", "change": "set", "amount": 0}), [{"Ann", "Bob"}]),
        (9, ("record-hold", {"holder": "Dee", "target": "Cy"}), [{"Ann", "Bob"}, {"Cy", "Dee"}]),
        (9, ("remove", {"fighter": "Cy"}), [{"Ann", "Bob"}]),
    ],
    ids=["it forms", "it never forms", "the joiner has fallen", "is held", "has left"],
)
def test_j1_one_who_joins_during_the_opening_waits_for_it(margin, meanwhile, grapples):
    scene = tavern()
    scene.attempt("grab", "Ann", "Bob")
    scene.roll(20)
    scene.attempt("join", "Cy", "Ann")
    assert "Cy stands ready to join." in scene.story
    assert "Ready to join" in scene.cards["Cy"]["badges"]
    scene = Scene.restore(scene.save())
    if meanwhile:
        scene.rule(meanwhile[0], **meanwhile[1])
    scene.declare("Bob", "escape", Ann="damage")
    assert scene.bonuses == (-10, -10)
    scene.margin(margin)
    if grapples:
        scene.roll(1)
    assert scene.grapples == grapples
    assert "ready-to-join" not in scene.conditions.get("Cy", ())


def test_hb4_those_who_stay_are_still_one_grapple_with_their_last_win():
    scene = pile()
    scene.declare("Ann", "defend", Bob="defend", Cy="defend", Dee="defend")
    scene.margin(1)
    scene.tap("Let Ann leave")
    assert scene.grapples == [{"Bob", "Cy", "Dee"}]
    assert "pin" in scene.maneuvers("Cy", "Dee")
    assert "pin" not in scene.maneuvers("Dee")
    scene.tap("Both sides let go")
    assert scene.holds == []


def test_hb4_a_grapple_splits_by_agreement():
    scene = pile()
    scene.rule("condition", fighter="Bob", condition="pinned")
    scene.tap("Split off Ann and Bob")
    assert scene.grapples == [{"Ann", "Bob"}, {"Cy", "Dee"}]
    assert "pinned" in scene.conditions["Bob"]
    with pytest.raises(TussleError, match="can go on without the two"):
        scene.rule("split", fighter="Ann", target="Bob")


def test_a_contest_goes_on_when_the_one_who_began_it_is_shot():
    scene = pile()
    scene.declare("Ann", "damage", "Bob", Bob="defend", Cy="defend")
    scene.rule("hit-points", fighter="Ann", change="set", amount=0)
    scene.attempt("defend", "Dee")
    assert sorted(scene.bonuses) == [-10 - 4, -10 + 1]


def test_a_recorded_hold_joins_two_grapples_and_its_end_parts_them():
    scene = tavern()
    scene.hold("Ann", "Bob")
    scene.hold("Cy", "Dee", "Bob")
    assert scene.grapples == [{"Ann", "Bob", "Cy", "Dee"}]
    with pytest.raises(TussleError, match="both sides"):
        scene.hold("Ann", "Cy")
    scene.rule("end-hold", holder="Cy", target="Bob")
    assert scene.grapples == [{"Ann", "Bob"}, {"Cy", "Dee"}]


def test_a_house_rule_that_replaces_one_maneuver_works_in_bouts_melees_and_odds():
    def always_legal(state, actor, foe):
        for offer in PIN.offers(state, actor, foe):
            yield offer._replace(option=replace(offer.option, refusal=None))

    class HouseRules(AdndRevised):
        maneuvers = replacing(MANEUVERS, replace(PIN, offers=always_legal))

    with patch("py_rules.games.registry._load", return_value=HouseRules()):
        scene, bout = tavern(), Grapple.apart()
        scene.hold("Ann", "Bob")
        bout.rule("record-hold", holder="Ann", target="Bob")
        assert "pin" in bout.legal("Ann")
        assert scene.chance("pin", "Ann", against="Bob: Defend") == Fraction(59, 80)
        scene.declare("Ann", "pin", Bob="defend")
        scene.margin(0)
        assert "pinned" in Melee.restore(scene.save()).conditions["Bob"]


def test_a_contest_that_was_begun_on_one_who_has_fallen_is_offered_on_the_foe_who_is_left():
    scene = pile()
    scene.attempt("damage", "Ann", "Bob")
    scene.rule("hit-points", fighter="Bob", change="set", amount=0)
    (menu,) = scene._ask(op="melee-maneuvers", by="Cy")["menus"]  # noqa: SLF001
    assert menu["target"] == scene.cards["Dee"]["id"]
