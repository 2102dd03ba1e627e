"""Odds tell a seat nothing that its view does not."""

import pytest

from py_rules import Bout, TussleError
from tests.odds import support
from tests.rulesets.adnd_classic.bouts import Fight
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob

ANN, BOB = ["f1"], ["f2"]


def wrestling(anns_die, bobs_die, **changes):
    bout = Bout("arm-wrestling", ann(dexterity=12), bob(**changes))
    bout.roll(6, 6, anns_die, bobs_die)
    return bout


def test_a_player_gets_no_figure_that_rests_on_an_npcs_numbers():
    bout = Grapple.held(b=bob(npc=True))
    assert support.buttons(bout, plays=ANN, full=True)["options"] == []
    advice = support.advice(bout, "pin", plays=ANN)
    assert (advice["method"], advice["chance"], advice["actions"]) == ("hidden", None, [])
    assert support.betting(wrestling(1, 1, npc=True), plays=ANN)["sides"] == []


def test_even_a_settled_goal_is_not_reported_against_an_npc():
    assert support.advice(Grapple.pinned(b=bob(npc=True)), "pin", plays=ANN)["chance"] is None


def test_the_referee_and_the_npcs_own_player_get_its_figures():
    hidden, shown = Grapple.held(b=bob(npc=True)), Grapple.held()
    for plays in (None, BOB):
        found = support.buttons(hidden, by="f2", plays=plays)
        assert found == support.buttons(shown, by="f2")
        assert found["options"]


@pytest.mark.parametrize("plays", [BOB, []])
def test_nobody_gets_the_buttons_or_advice_of_anothers_side(plays):
    with pytest.raises(TussleError, match="another player"):
        support.buttons(Grapple.held(), by="f1", plays=plays)
    with pytest.raises(TussleError, match="another player"):
        support.advice(Grapple.held(), "pin", plays=plays)


@pytest.mark.parametrize("plays", [ANN, None])
def test_a_sealed_choice_changes_nothing_even_for_the_referee(plays):
    def figures(sealed):
        bout = Grapple.held()
        if sealed:
            bout.choose(sealed, by="Bob")
        return (
            support.buttons(bout, by="f1", plays=plays, full=True),
            support.advice(bout, "pin", plays=plays),
            support.played(bout, "a", "pin"),
        )

    assert figures("escape") == figures("defend") == figures(None)


def test_a_wrestlers_odds_follow_their_own_secret_die_and_not_the_others():
    def figures(*dice):
        bout = wrestling(*dice)
        return support.buttons(bout, plays=ANN)["options"], support.betting(bout, plays=ANN)[
            "sides"
        ]

    low, same, high = figures(1, 1), figures(1, 4), figures(6, 1)
    assert low == same
    assert low[0] != high[0]
    assert low[1][0]["chance"] < high[1][0]["chance"]


@pytest.mark.parametrize("plays", [None, []])
def test_the_odds_that_are_read_out_use_nobodys_secret_die(plays):
    assert support.betting(wrestling(1, 4), plays) == support.betting(wrestling(6, 1), plays)


def _brawl(dice):
    frail = {"hit_points": 3, "armor": "plate", "hit_dice": 1, "shape": "beast", "npc": False}
    return Fight.begun(frail | {"dexterity": 11}, frail, dice=dice)


def test_a_brawlers_odds_follow_their_own_secret_dice_and_not_the_others():
    def figures(*dice):
        bout = _brawl(dice)
        return support.buttons(bout, plays=ANN), support.advice(bout, "knock-out", plays=ANN)

    low, same, high = figures(1, 1, 1, 1), figures(1, 1, 6, 4), figures(6, 4, 1, 1)
    assert low == same
    assert low[0] != high[0]
    assert low[1]["chance"] != high[1]["chance"]


def test_a_defender_cannot_tell_where_the_attacker_put_the_variable():
    def figures(variable):
        bout = _brawl((6, 4, 1, 1))
        bout.choose("overbear", variable=variable)
        return support.advice(bout, "knock-out", "b", plays=BOB)

    assert figures("chance") == figures("result")
    assert figures("chance")["actions"]
