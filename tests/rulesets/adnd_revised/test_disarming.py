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
