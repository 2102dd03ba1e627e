import pytest

from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob


def attempted(a=None, b=None, reply="pin", margin=6, **options):
    bout = Grapple.held(a, b or bob(weapon="dagger"), **options)
    bout.round("disarm:dagger", reply, margin=margin)
    return bout


def test_a14_a_grappler_disarms_by_the_disarm_rules_with_the_adnd_tables():
    bout = attempted()
    assert bout.needs == 18
    bout.roll(18)
    assert bout.needs == 16
    bout.roll(15, 6, 2)
    assert bout.told("The dagger lands 6 ft off")
    assert "weapon" not in bout.legal("Bob")


def test_a14_keeps_the_disarm_rules_refusals():
    assert (
        Grapple.held(ann(**{"class": "thief"}), bob(weapon="dagger")).refusing_rule("disarm:dagger")
        == "D1"
    )
    assert Grapple.held(b=bob(weapon="halberd")).refusing_rule("disarm:halberd") == "D2"
    assert (
        Grapple.held(b=bob(weapon="dagger", secured="locked")).refusing_rule("disarm:dagger")
        == "F7"
    )


def test_a14_a_defence_puts_it_at_minus_five():
    assert attempted(reply="defend", margin=0).dice == "1d20-5"


def test_a14_the_foes_immediate_attack_is_rolled():
    bout = attempted()
    bout.roll(18, 16)
    bout.choose("riposte")
    bout.roll(10, 3)
    assert bout.damage == (3, 0)


def test_a14_a_caught_weapon_changes_hands_and_one_on_a_lanyard_can_be_retrieved():
    bout = attempted(disarm_method="full-armor")
    bout.roll(20)
    bout.choose("catch")
    assert ("weapon" in bout.legal("Ann"), "weapon" in bout.legal("Bob")) == (True, False)
    bout = attempted(b=bob(weapon="dagger", secured="lanyard"))
    bout.roll(18, 1)
    assert "Ready the dagger" in bout.option("retrieve", "Bob")["effect"]


@pytest.mark.parametrize(("against", "needs"), [("ac-10", 10), ("full-armor", 18)])
def test_f8_grabs_can_be_rolled_against_the_whole_ac(against, needs):
    bout = Grapple.apart(b=bob(armor="plate", shield=True), grab_against=against)
    bout.choose("grab")
    assert bout.needs == needs


LOCKED = {"weapon": "dagger", "secured": "locked"}


def test_f7_a_locked_weapon_cannot_be_dropped_to_grab():
    assert Grapple.apart(ann(shield=True, **LOCKED)).refusing_rule("drop-and-grab") == "F7"
    bout = Grapple.apart(ann(off_hand="torch", **LOCKED))
    bout.choose("drop-and-grab")
    assert bout.told("Ann drops the torch")


def test_f7_a_locked_weapon_cannot_be_snatched():
    assert Grapple.held(ann(pick_pockets=50), bob(**LOCKED)).refusing_rule("snatch:dagger") == "F7"


def test_f7_a_locked_weapon_is_not_dropped_to_make_room():
    assert Grapple.held(ann(shield=True, **LOCKED)).refusing_rule("retrieve") == "F7"
    bout = Grapple.held(ann(off_hand="torch", sheathed=["knife"], **LOCKED))
    bout.round("retrieve", "escape", margin=6)
    bout.choose("item:knife")
    assert bout.told("Ann readies the knife, dropping the torch.")


@pytest.mark.parametrize(("own", "rule"), [({}, "F5"), (LOCKED, "F7"), ({"weapon": "knife"}, None)])
def test_f5_only_a_weapon_that_can_be_dropped_is_fumbled(own, rule):
    bout = attempted(ann(**own), disarm_method="full-armor")
    bout.roll(1)
    assert bout.refusing_rule("fumbled") == rule


def test_f4_catching_takes_a_hand_and_the_story_says_what_was_dropped_for_it():
    bout = attempted(ann(hands=0), disarm_method="full-armor")
    bout.roll(20)
    assert bout.legal() == {"place"}
    bout = attempted(ann(weapon="knife", shield=True), disarm_method="full-armor")
    bout.roll(20)
    bout.choose("catch")
    assert bout.told("Ann drops the knife")


@pytest.mark.parametrize(("shield", "rule"), [(True, "F6"), (False, None)])
def test_f6_the_hand_with_a_dangling_weapon_cannot_punch(shield, rule):
    bout = attempted(b=bob(weapon="dagger", secured="lanyard", shield=shield))
    bout.roll(18, 1)
    assert bout.refusing_rule("punch", "Bob") == rule


@pytest.mark.parametrize(("arm", "rule"), [("weapon-arm-pinned", "A2"), ("off-arm-pinned", None)])
def test_d6_a_pinned_arm_makes_no_immediate_attack(arm, rule):
    bout = Grapple.held(b=bob(weapon="dagger"))
    bout.mark("Bob", arm)
    bout.round("disarm:dagger", "escape", margin=6)
    bout.roll(18, 16)
    assert bout.refusing_rule("riposte") == rule
