import pytest

from py_rules import Bout, Melee, RefusedError
from tests.support.melee_odds import menu_odds

FIGHTER = {"class": "fighter", "level": 1, "strength": 10, "dexterity": 10, "armor_class": 5}
WEAPONS = {"Ann": "mace", "Bob": "long sword", "Cid": "dagger"}


def skirmish(method="weapon-die", **changes):
    fighters = [
        FIGHTER | {"name": name, "weapon": weapon} | changes.get(name, {})
        for name, weapon in WEAPONS.items()
    ]
    return Melee("disarm", fighters, options={"method": method})


def disarm(melee, by, target, *faces):
    """With no faces given, the weapon lands 4 ft toward the referee."""
    melee.attempt("disarm", by=by, target=target)
    melee.roll(*(faces or (20, 1, 4, 1)), by=by)


def reminders(melee):
    return [each["text"] for each in melee.view()["reminders"]]


def test_d8_anyone_may_try_to_disarm_anyone_and_no_attempt_holds_up_another():
    melee = skirmish()
    melee.attempt("disarm", by="Ann", target="Bob")
    disarm(melee, "Cid", "Ann")
    melee.roll(20, 1, 7, 5)
    disarm(melee, "Bob", "Cid", 1)
    assert melee.conditions == {"Ann": {"disarmed"}, "Bob": {"disarmed"}, "Cid": set()}
    assert (melee.question, melee.holds) == (None, [])
    assert "disarm" not in melee.maneuvers("Cid")
    assert Melee.restore(melee.save()).view() == melee.view()


def test_the_odds_are_those_of_the_worked_example():
    assert menu_odds(skirmish(), "Ann", "Bob")["disarm"] == pytest.approx((9 / 50, 9 / 50))


def test_the_rules_still_refuse_a_cleric_until_the_referee_allows_it():
    melee = skirmish(Cid={"class": "cleric"})
    with pytest.raises(RefusedError, match="Cid is not a fighter"):
        melee.attempt("disarm", by="Cid", target="Ann")
    melee.attempt("disarm", by="Cid", target="Ann", allow=True)
    assert melee.question.dice == "1d20"


def test_d9_a_weapon_stays_where_it_fell_until_its_owner_recovers_it():
    melee = skirmish()
    disarm(melee, "Ann", "Bob")
    melee.rule("next-round")
    assert reminders(melee) == [
        "Bob's long sword lies 4 ft off, toward the referee, from where Bob lost it."
    ]
    melee.attempt("recover", by="Bob")
    assert (melee.conditions["Bob"], reminders(melee)) == (set(), [])
    assert melee.maneuvers("Bob") == ["disarm"]


def test_a_weapon_that_another_picks_up_is_used_and_lost_as_theirs():
    melee = skirmish(Bob={"weapon": "long sword +2"})
    disarm(melee, "Ann", "Bob")
    disarm(melee, "Ann", "Cid")
    melee.attempt("pick-up", by="Cid", target="Bob")
    assert (melee.conditions["Cid"], "recover" in melee.maneuvers("Bob")) == (set(), False)
    for name, bonus in (("Cid", 2), ("Bob", 0)):
        melee.attempt("disarm", by=name, target="Ann")
        assert melee.view()["questions"][0]["bonus"] == bonus
        melee.roll(1)
    disarm(melee, "Bob", "Cid")
    assert "Bob strikes the long sword." in melee.story
    assert reminders(melee)[-1].endswith("from where Cid lost it.")
    assert "recover" in melee.maneuvers("Bob")


def test_a_caught_weapon_fills_the_other_hand_until_it_is_dropped():
    melee = skirmish("full-armor")
    disarm(melee, "Ann", "Bob", 20)
    melee.choose("catch")
    disarm(melee, "Ann", "Cid", 19, 3, 1)
    with pytest.raises(RefusedError, match="Ann has no free hand"):
        melee.attempt("pick-up", by="Ann")
    melee.attempt("let-go", by="Ann")
    assert reminders(melee)[-1] == "Bob's long sword lies where Ann dropped it."


def test_a_weapon_on_a_lanyard_is_out_of_others_reach_until_it_is_cast_off():
    melee = skirmish(Bob={"secured": "lanyard"})
    disarm(melee, "Ann", "Bob", 20, 1)
    assert melee.conditions["Bob"] == {"disarmed", "tangled"}
    assert "pick-up" not in melee.maneuvers("Ann")
    melee.attempt("let-go", by="Bob")
    assert (melee.conditions["Bob"], "pick-up" in melee.maneuvers("Ann")) == ({"disarmed"}, True)


@pytest.mark.parametrize(
    ("mishap", "condition", "remedy"),
    [("fell", "prone", "stand"), ("fumbled", "disarmed", "recover")],
)
def test_a_mishap_lasts_until_the_attacker_spends_a_turn_on_it(mishap, condition, remedy):
    melee = skirmish("full-armor")
    disarm(melee, "Ann", "Bob", 1)
    melee.choose(mishap)
    melee.rule("next-round")
    assert melee.conditions["Ann"] == {condition}
    melee.attempt(remedy, by="Ann")
    assert melee.conditions["Ann"] == set()


def test_one_who_holds_no_weapon_cannot_fumble_it():
    melee = skirmish("full-armor")
    disarm(melee, "Bob", "Ann", 19, 3, 1)
    disarm(melee, "Ann", "Bob", 1)
    assert melee.question.options == ("impaled", "fell")


def test_a_riposte_is_rolled_at_once():
    melee = skirmish()
    disarm(melee, "Ann", "Bob", 20, 20)
    melee.choose("riposte")
    melee.roll(20, 3)
    assert (melee.story[-1], melee.question) == ("Ann takes 3 damage.", None)


def test_a_lost_initiative_is_remembered_through_the_next_round():
    melee = skirmish()
    disarm(melee, "Ann", "Bob", 20, 20)
    melee.choose("lost-initiative")
    melee.rule("next-round")
    assert reminders(melee) == ["Ann loses the next initiative to Bob."]
    melee.rule("next-round")
    assert reminders(melee) == []


def test_one_who_surrenders_tries_nothing_until_the_referee_lifts_it():
    melee = skirmish(Bob={"morale": 7})
    disarm(melee, "Ann", "Bob")
    melee.attempt("morale", by="Bob")
    melee.roll(4, 4)
    assert melee.maneuvers("Bob") == ["withdraw", "retreat"]
    melee.rule("condition", fighter="Bob", condition="surrendered", on=False)
    assert melee.maneuvers("Bob") == ["disarm", "morale", "withdraw", "retreat", "recover"]


@pytest.mark.parametrize("name", ["Wolf", "Gnasher"])
def test_d8_a_beast_holds_no_weapon(name):
    ann = FIGHTER | {"name": "Ann", "weapon": "mace"}
    beast = {"name": name, "hit_dice": "3", "attacks": [{"name": "bite", "damage": "1d6"}]}
    melee = Melee("disarm", [ann, beast])
    assert (melee.maneuvers("Ann"), melee.conditions[name]) == ([], set())
    assert "Holds" not in str(melee.view()["sides"][1])
    melee.attempt("disarm", by="Ann", target=name, allow=True)
    assert melee.question.dice == Bout("disarm", ann, beast).question.dice == "1d20"


@pytest.mark.parametrize(
    ("name", "attack"), [("Ogre", "club"), ("Orc", "attack"), ("Snaggle", "sword")]
)
def test_d8_a_monster_whose_attack_may_be_a_weapon_can_be_disarmed(name, attack):
    foe = {"name": name, "hit_dice": "3", "attacks": [{"name": attack, "damage": "1d6"}]}
    assert "disarm" in Melee("disarm", [FIGHTER | {"name": "Ann"}, foe]).maneuvers("Ann")


def test_d9_a_beast_picks_nothing_up():
    melee = skirmish(Cid={"weapon": None, "shape": "beast"})
    disarm(melee, "Ann", "Bob")
    with pytest.raises(RefusedError, match="Cid has no hands"):
        melee.attempt("pick-up", by="Cid")
