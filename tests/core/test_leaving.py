"""A fighter who leaves a melee, and one who comes back."""

from random import Random

import pytest

from py_rules import Melee, TussleError, ready_made
from py_rules.checks.melees import check_holds
from tests.core.test_melee import KRAKEN, person, refusal
from tests.support.random_melee import MELEE_RULESETS, random_melee, random_move
from tests.support.seeds import seeds


def names(melee):
    return [each["name"] for side in melee.view()["sides"] for each in side["fighters"]]


@pytest.fixture
def melee():
    melee = Melee("dnd-5e", [[person("Ann"), person("Bob")], KRAKEN, person("Dee")])
    for name in ("Ann", "Bob"):
        melee.rule("record-hold", holder="Kraken", target=name)
    return melee


def test_their_holds_questions_and_turn_end_and_all_others_stand(melee):
    melee.rule("start-turn", fighter="Ann")
    for name in ("Ann", "Bob"):
        melee.attempt("escape", by=name)
    before, told = melee.view() | {"referee": None}, melee.story
    melee.rule("remove", fighter="Ann")
    assert [each for each in melee.story if each not in told] == [
        "Ann leaves the melee.",
        "Kraken's hold on Ann ends.",
        "What Ann was trying is cut short.",
    ]
    for each in (melee, Melee.restore(melee.save())):
        assert names(each) == [*each.hit_points] == [*each.conditions] == ["Bob", "Kraken", "Dee"]
        assert (
            [hold.target for hold in each.holds] == [q.fighter for q in each.questions] == ["Bob"]
        )
        assert each.view()["turn"] is None
    melee.undo()
    assert melee.view() | {"referee": None} == before


def test_one_who_has_left_can_neither_act_nor_be_acted_on(melee):
    melee.rule("remove", fighter="Dee")
    assert (
        refusal(melee.attempt, "grab", by="Dee", target="Ann").problem == "Dee has left the melee"
    )
    assert refusal(melee.attempt, "shove", by="Kraken", target="Dee").field == "target"
    assert refusal(melee.rule, "record-hold", holder="Kraken", target="Dee").field == "target"
    assert refusal(melee.rule, "remove", fighter="Dee").field == "fighter"
    assert refusal(melee.rule, "bring-back", fighter="Ann").field == "fighter"


def test_they_come_back_with_their_wounds_and_nobody_takes_their_name_or_side(melee):
    melee.rule("hit-points", fighter="Dee", change="damage", amount=7)
    melee.rule("remove", fighter="Dee")
    melee.rule("join", sheet=person("Dee"))
    (way_back,) = melee.view()["gone"]
    melee.rule(way_back["ruling"], **way_back["values"])
    assert (melee.hit_points["Dee"], melee.hit_points["Dee 2"]) == (13, 20)
    assert len(melee.view()["sides"]) == 4


def test_those_who_have_left_take_up_no_room():
    melee = Melee("any-game", [[{"name": "Rat"}] * 40])
    melee.rule("remove", fighter="Rat")
    melee.rule("join", sheet={"name": "Cat"})
    assert len(names(Melee.restore(melee.save()))) == 40
    assert "at most 40" in refusal(melee.rule, "bring-back", fighter="Rat").problem


def test_the_rest_of_a_pile_hold_on():
    melee = Melee("adnd-revised", [[ready_made("guard")] * 3, ready_made("fighter")])
    melee.rule("record-hold", holder="Guard", target="Fighter")
    for name in ("Guard 2", "Guard 3"):
        melee.rule("record-hold", holder=name, target="Fighter")
    melee.attempt("escape", by="Fighter", target="Guard")
    melee.rule("remove", fighter="Guard 2")
    assert [hold.holder for hold in melee.holds] == ["Guard", "Guard 3"]
    assert [each.fighter for each in melee.questions] == ["Guard", "Guard 3"]


def test_an_arm_wrestler_who_leaves_concedes():
    melee = Melee("arm-wrestling", [person("Ann"), person("Bob")])
    melee.attempt("challenge", by="Ann")
    melee.roll(rng=Random(1))
    melee.rule("remove", fighter="Bob")
    assert (melee.story[-1], melee.view()["reminders"]) == ("Bob concedes, and Ann wins.", [])


def test_the_sword_of_one_who_has_fled_can_be_picked_up():
    melee = Melee("disarm", [person("Ann"), person("Bob", weapon="long sword")])
    melee.attempt("disarm", by="Ann")
    melee.roll(20, 1, 5, 1)
    melee.rule("remove", fighter="Bob")
    melee.attempt(*melee.maneuvers("Ann"), by="Ann")
    assert melee.story[-1] == "Ann spends a turn picking up Bob's long sword."


@pytest.mark.parametrize("seed", seeds(1))
@pytest.mark.parametrize("name", MELEE_RULESETS)
def test_random_play_never_draws_in_one_who_has_left(name, seed):
    rng = Random(f"{name} {seed}")
    melee = random_melee(rng, MELEE_RULESETS[name])
    view = melee.view()
    for number in range(1, 41):
        random_move(rng, melee, view)(melee)
        busy = [hold.holder for hold in melee.holds] + [hold.target for hold in melee.holds]
        if number % 10 == 0 and len(names(melee)) > 2:
            melee.rule("remove", fighter=rng.choice(busy or names(melee)))
        view = melee.view()
        check_holds(melee, view)
        named = {each for grapple in view["grapples"] for each in grapple["fighters"]}
        for asked in view["questions"]:
            named |= {asked["fighter"], *(each["target"] for each in asked.get("options", ()))}
        assert named.isdisjoint(each["values"]["fighter"] for each in view["gone"])
    assert Melee.restore(melee.save()).view() == view


def test_one_who_has_left_makes_no_attack_of_opportunity():
    melee = Melee("d20-srd", [person("Ann", weapon="mace"), person("Bob")])
    melee.attempt("trip", by="Ann", target="Bob")
    melee.roll(20, 20, 1)
    melee.attempt("stand", by="Bob")
    assert melee.question.fighter == "Ann"
    melee.rule("remove", fighter="Ann")
    assert melee.questions == []
    melee.attempt("stand", by="Bob")
    assert (melee.questions, melee.conditions["Bob"]) == ([], set())


def test_no_undo_gives_one_newcomers_deeds_to_another():
    melee = Melee("any-game", [{"name": "Ann"}, {"name": "Bob"}])
    melee.rule("remove", fighter="Bob")
    melee.rule("bring-back", fighter="Bob")
    melee.rule("join", side="Bob", sheet={"name": "Cat"})
    melee.rule("join", sheet={"name": "Dog"})
    melee.rule("record-hold", holder="Cat", target="Ann")
    with pytest.raises(TussleError, match="others have joined since"):
        melee.undo(by="Bob")
