"""What the picker lists, and what it tells each seat."""

import pytest

from tests.foundry import cast
from tests.vtt.host import player
from tests.vtt.worlds import STRANGER, offered, strangers, world


def test_the_picker_stores_nothing_and_leaves_ordinary_attacks_to_the_sheet():
    host = world("D35E", {"brannoc": cast.BRANNOC}, {"orc": cast.ORC})
    picker = host.picker("orc", "brannoc")
    host.settle()
    assert host.records == {}
    assert {"grab", "trip", "bull-rush"} <= set(offered(picker))
    assert not {"weapon", "unarmed"} & {*offered(picker), *offered(picker, "more")}
    assert [each["label"] for each in picker["actions"]] == ["Already holding"]
    assert host.picker("brannoc", "orc", by=player("brannoc"))["actions"] == []


def test_a_held_token_needs_no_target_in_the_picker():
    host = strangers("orc")
    host.hold("orc", "ann")
    picker = host.picker("ann", None, by=player("ann"))
    assert (picker["title"], offered(picker)[0]) == ("Ann on Orc", "escape")


def test_odds_are_given_only_to_a_seat_that_may_know_both_fighters():
    host = strangers("orc")

    def chances(target, by):
        menu = host.picker("ann", target, by=by)["menus"][0]
        request = {"op": "odds-melee", "by": menu["by"], "target": menu["target"], "job": "j"}
        odds = host.ask("odds", bout=menu["fight"], user="user", caller=by, request=request)
        while odds["result"] is None:
            request = {"op": "odds-continue", "job": "j"}
            odds = host.ask("odds", bout=menu["fight"], user="user", caller=by, request=request)
        return {each["id"]: each["chance"]["low"] for each in odds["result"]["options"]}

    # Of the 400 pairs of two d20s, 190 have the first higher.
    assert chances("bo", player("ann"))["grab"] == "19/40"
    assert chances("orc", player("ann")) == {}


@pytest.mark.parametrize(
    ("system", "is_told"), [("shadowdark", True), ("pf2e", True), ("ose", False)]
)
def test_a_game_that_tussle_lacks_is_told_so(system, is_told):
    host = world(system, {"ann": STRANGER}, {"orc": STRANGER})
    picker = host.picker("ann", "orc")
    assert ("no rules for this game" in picker["notice"]) == is_told
    assert (picker["rules"] == "Any other game") == is_told
