"""Every secret die shows 1, so a push is at +13: Strength 10, column 2 and the die."""

import pytest

from py_rules import Melee, RefusedError, TussleError
from py_rules.protocol import Session
from tests.rulesets.arm_wrestling.test_arm_wrestling import PLAIN, Arms
from tests.saves.support import ask
from tests.support.melee_odds import bout_odds, menu_odds

NO_PUSH, PUSH_45, PUSH_75 = 1, 50, 80


def tavern(names=("Ann", "Bob", "Cid", "Dee"), **options):
    return Melee("arm-wrestling", [PLAIN | {"name": name} for name in names], options=options)


def seat(melee, challenger, opponent):
    """The challenger wins the initiative."""
    melee.attempt("challenge", by=challenger, target=opponent)
    melee.roll(6, 1, 1, 1, by=challenger)


def push(melee, first, second, *faces):
    for name in (first, second):
        melee.attempt("own", by=name)
    melee.roll(*faces, by=first)


def badges(melee):
    cards = (card for side in melee.view()["sides"] for card in side["fighters"])
    return {card["name"]: card["badges"] for card in cards if card["badges"]}


def test_w9_each_pair_wrestles_at_its_own_pace_and_a_win_frees_both():
    melee = tavern()
    seat(melee, "Ann", "Bob")
    seat(melee, "Cid", "Dee")
    melee.attempt("other", by="Dee")
    push(melee, "Ann", "Bob", PUSH_45, NO_PUSH)
    assert badges(melee)["Ann"] == ["Wrestling Bob", "Ahead by 45°"]
    assert Melee.restore(melee.save()).view() == melee.view()
    push(melee, "Bob", "Ann", PUSH_45, NO_PUSH)
    assert melee.story[-1] == "Ann wins."
    assert [each.fighter for each in melee.questions] == ["Cid"]
    assert badges(melee) == {"Cid": ["Wrestling Dee", "Initiative"], "Dee": ["Wrestling Cid"]}
    assert (melee.maneuvers("Bob"), melee.view()["round"]) == (["challenge"], 1)


def test_nobody_sits_at_two_tables():
    melee = tavern()
    seat(melee, "Ann", "Bob")
    for by, target in (("Cid", "Ann"), ("Ann", "Cid")):
        with pytest.raises(RefusedError):
            melee.attempt("challenge", by=by, target=target)


def test_of_two_open_challenges_to_one_fighter_the_first_to_grip_stands():
    melee = tavern()
    melee.attempt("challenge", by="Cid", target="Bob")
    seat(melee, "Ann", "Bob")
    assert (melee.questions, set(badges(melee))) == ([], {"Ann", "Bob"})


def test_a_placing_stays_secret_until_both_are_in():
    views = []
    for placing in ("own", "other"):
        melee = tavern()
        seat(melee, "Ann", "Bob")
        melee.attempt(placing, by="Ann")
        views.append(melee.view("Bob"))
    assert views[0] == views[1]


def test_the_menu_of_one_who_joins_an_open_push_is_about_the_other():
    melee, session = tavern(), Session()
    seat(melee, "Ann", "Bob")
    melee.attempt("own", by="Ann", target="Bob")
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    (menu,) = ask(session, op="melee-maneuvers", melee="m", by="Bob")["result"]["menus"]
    assert menu["target"] == melee.view()["sides"][0]["fighters"][0]["id"]


def test_after_a_foul_either_takes_the_grip_again():
    melee = tavern(setting="tournament")
    seat(melee, "Ann", "Bob")
    push(melee, "Ann", "Bob", PUSH_75, NO_PUSH, 1, 4)
    assert melee.maneuvers("Ann") == melee.maneuvers("Bob") == ["grip"]
    melee.attempt("grip", by="Bob")
    melee.roll(1, 6, 1, 1)
    assert badges(melee) == {"Ann": ["Wrestling Bob"], "Bob": ["Wrestling Ann", "Initiative"]}


def test_a_sticklers_crowd_reacts_only_once():
    melee = tavern(setting="stickler", watchers=1)
    melee.attempt("challenge", by="Ann", target="Bob")
    melee.roll(60, 6, 1, 1, 1)
    seat(melee, "Cid", "Dee")
    assert [line for line in melee.story if "Watcher" in line] == ["Watcher 1 is neutral."]


def test_a_concession_frees_both_and_drops_the_open_push():
    melee = tavern()
    seat(melee, "Ann", "Bob")
    melee.attempt("own", by="Ann")
    melee.rule("concede", fighter="Bob")
    assert "Bob concedes, and Ann wins." in melee.story
    assert (melee.questions, badges(melee)) == ([], {})
    with pytest.raises(TussleError, match="Bob is not wrestling anyone"):
        melee.rule("concede", fighter="Bob")


def test_the_odds_of_a_push_are_those_of_a_bout_however_many_tables_there_are():
    others = [f"F{number}" for number in range(14)]
    melee = tavern(("Ann", "Bob", *others))
    for pair in (*zip(others[::2], others[1::2], strict=True), ("Ann", "Bob")):
        seat(melee, *pair)
    assert menu_odds(melee, "Ann", "Bob") == bout_odds(Arms.gripped())
