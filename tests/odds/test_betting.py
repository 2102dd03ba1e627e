"""The live chance to win an arm wrestle, fair odds, and each entrant's chance in a tournament."""

from random import Random

import pytest

from py_rules import Bout, TussleError
from py_rules.odds import jobs
from py_rules.odds.betting import fair_odds
from py_rules.tournaments.tournament import Tournament
from tests.odds import support, wrestling
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person

BOTH = ["f1", "f2"]
STUCK = {"results": [{"from": 1, "degrees": 0}]}


def gripped(**options):
    """Ann has initiative, and pushes at 16 + 2 + 5. Bob pushes at 10 − 4 + 2 + 3."""
    bout = Bout("arm-wrestling", ann(strength=16, dexterity=12), bob(), options=options)
    bout.roll(6, 6, 5, 3)
    return bout


def chances(bout, plays=BOTH, odds=None):
    return [side["chance"] for side in support.betting(bout, plays, odds)["sides"]]


def test_the_live_chance_equals_icepools_as_the_bout_goes_on():
    bout, odds = gripped(), jobs.BoutOdds()
    opening = float(wrestling.chance(23, 11, first=1))
    assert chances(bout, odds=odds) == pytest.approx([opening, 1 - opening])
    bout.choose("own")
    bout.choose("own")
    # The worked example: 60 is 45°, and the counter of 75 is 60°.
    bout.roll(60 - 23, 75 - 11)
    behind = float(wrestling.chance(23, 11, angle=-15))
    assert chances(bout, odds=odds) == pytest.approx([behind, 1 - behind])


@pytest.mark.parametrize(("total", "degrees"), [(24, 15), (90, 75), (96, 90)])
def test_a_push_that_is_rolled_counts_before_the_round_is_over(total, degrees):
    bout = gripped()
    bout.choose("own")
    bout.choose("own")
    bout.roll(total - 23)
    assert chances(bout)[0] == pytest.approx(float(wrestling.chance(23, 11, 1, pushed=degrees)))


def test_dice_that_the_seat_has_not_seen_are_averaged():
    expected = sum(wrestling.chance(23, 8 + face, first=1) for face in range(1, 5)) / 4
    assert chances(gripped(), ["f1"])[0] == pytest.approx(float(expected))


def test_a_mirror_match_with_fouls_is_evens():
    bout = Bout("arm-wrestling", ann(), bob(), options={"setting": "tournament"})
    for side in support.betting(bout)["sides"]:
        assert side["chance"] == pytest.approx(0.5)
        assert (side["text"], side["odds"]) == ("50% to win", "evens")


def test_a_finished_bout_is_certain():
    bout = gripped()
    bout.choose("own")
    bout.choose("own")
    bout.roll(100, 100)
    assert chances(bout) == [1, 0]


def test_a_pair_who_can_never_finish_are_no_bet():
    quote = support.betting(gripped(**STUCK), BOTH)
    assert [(side["chance"], side["odds"]) for side in quote["sides"]] == [(0, "no bet")] * 2
    assert "They may never finish." in quote["notes"]


def test_a_grapple_has_no_winner_to_bet_on():
    with pytest.raises(TussleError, match="no winner"):
        support.betting(Grapple.held())


@pytest.mark.parametrize(
    ("won", "called"),
    [
        (0.5, "evens"),
        (0.6, "3 to 2 on"),
        (0.25, "3 to 1 against"),
        (2 / 7, "5 to 2 against"),
        (1 / 51, "50 to 1 against"),
        (0.99999, "over 1,000 to 1 on"),
    ],
)
def test_fair_odds_are_called_in_small_whole_numbers(won, called):
    assert fair_odds(won, 1 - won) == called


@pytest.fixture
def _fewer_bouts(monkeypatch):
    monkeypatch.setattr("py_rules.odds.forecast._BOUTS", 900)


def drawn(strengths, format_name="single-elimination", options=None, teams="", **settings):
    entrants = [
        {"sheet": person(f"P{at}", strength=each)} | ({"team": teams[at]} if teams else {})
        for at, each in enumerate(strengths)
    ]
    settings |= {"format": format_name}
    return Tournament.draw("arm-wrestling", options or {}, settings, entrants, Random(0))


def forecast(tournament):
    found = jobs.finished(jobs.tournament_chances(tournament, Random(1)))
    return found["runs"], {row["name"]: row for row in found["rows"]}


@pytest.mark.usefixtures("_fewer_bouts")
def test_a_top_seed_with_a_bye_has_twice_the_chance_of_an_equal():
    runs, rows = forecast(drawn([10] * 3))
    for name, chance in (("P0", 0.5), ("P1", 0.25), ("P2", 0.25)):
        assert support.is_near(rows[name]["chance"], chance, runs)
        assert 0.03 < rows[name]["error"] < 0.06
    assert next(iter(rows)) == "P0"


@pytest.mark.usefixtures("_fewer_bouts")
def test_a_best_of_five_follows_from_the_chance_of_one_bout():
    pair = person("P0", strength=16), person("P1")
    bout = chances(Bout("arm-wrestling", *pair, options={"setting": "tournament"}))[0]
    runs, rows = forecast(drawn([16, 10], best_of="5"))
    assert support.is_near(
        rows["P0"]["chance"], bout**3 * (1 + 3 * (1 - bout) + 6 * (1 - bout) ** 2), runs
    )
    assert not support.is_near(rows["P0"]["chance"], bout, runs)


@pytest.mark.parametrize(
    "format_name", ["single-elimination", "double-elimination", "round-robin", "teams"]
)
def test_the_chances_sum_to_one(format_name, monkeypatch):
    monkeypatch.setattr("py_rules.odds.forecast._BOUTS", 100)
    _, rows = forecast(drawn([10] * 4, format_name, teams="XXYY" * (format_name == "teams")))
    assert sum(row["chance"] for row in rows.values()) == pytest.approx(1)


@pytest.mark.usefixtures("_fewer_bouts")
def test_results_so_far_count_and_a_finished_tournament_is_certain():
    def won_by_a(tournament):
        match = next(each for each in tournament.matches.values() if each.is_due)
        return tournament.with_results({match.id: "a"})

    final = won_by_a(drawn([10] * 3))
    assert forecast(final)[1]["P2"]["chance"] == 0
    runs, rows = forecast(won_by_a(final))
    assert (runs, rows["P0"]["text"], rows["P0"]["error"]) == (0, "100%", 0)


def test_a_forecast_that_cannot_be_made_says_why():
    with pytest.raises(TussleError, match="2,145 matches"):
        forecast(drawn([10] * 66, "round-robin"))
    with pytest.raises(TussleError, match="no result"):
        forecast(drawn([10] * 2, options=STUCK))
