"""The live chance to win an arm wrestle, fair odds, and each entrant's chance in a tournament."""

from collections import Counter
from random import Random

import pytest

from py_rules import Bout, TussleError
from py_rules.games.registry import RULESETS
from py_rules.odds import jobs
from py_rules.odds.betting import fair_odds
from py_rules.odds.chain import Chain
from py_rules.tournaments.played import PlayedBout
from py_rules.tournaments.standings import standings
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


def test_a_top_seed_with_a_bye_has_twice_the_chance_of_an_equal():
    runs, rows = forecast(drawn([10] * 3))
    assert [row["chance"] for row in rows.values()] == pytest.approx([0.5, 0.25, 0.25])
    assert (runs, rows["P0"]["text"], rows["P0"]["error"]) == (0, "50%", 0)
    assert next(iter(rows)) == "P0"


def by_the_page(a, b):
    """The chance of one bout with fouls. R2: their Strength counts against a push when over 12."""
    return wrestling.with_fouls(a - max(0, b - 12) + 2, b - max(0, a - 12) + 2)


def first_places(tournament, strengths, chance=1.0):
    """Go through every way that the matches can fall."""
    due = next((each for each in tournament.matches.values() if each.is_due), None)
    if due is None:
        leaders = [name for place, name, _ in standings(tournament).rows if place == 1]
        return Counter(dict.fromkeys(leaders, chance / len(leaders)))
    won = by_the_page(*(strengths[each] for each in due.entrants))
    first, second = (
        first_places(tournament.awarding(due.id, side), strengths, chance * share)
        for side, share in (("a", won), ("b", 1 - won))
    )
    return first + second


def test_a_knock_out_of_eight_equals_a_count_from_the_rules_page():
    strengths = [17, 10, 10, 10, 17, 17, 10, 10]
    tournament = drawn(strengths)
    found = {name: row["chance"] for name, row in forecast(tournament)[1].items()}
    assert found == pytest.approx(dict(first_places(tournament, strengths)), abs=1e-9)


def test_a_best_of_five_follows_from_the_chance_of_one_bout_and_the_score():
    bout, final = by_the_page(17, 10), drawn([17, 10], best_of="5")
    expected = bout**3 * (1 + 3 * (1 - bout) + 6 * (1 - bout) ** 2)
    assert forecast(final)[1]["P0"]["chance"] == pytest.approx(expected)
    behind = final.with_results({"w1.1": "bb"})
    assert forecast(behind)[1]["P0"]["chance"] == pytest.approx(bout**3)


def test_a_bout_that_was_won_by_hand_stands():
    final = drawn([17, 10], best_of="3")
    played = final.with_bouts({final.bout_key(final.match("w1.1"), 2): PlayedBout("", "b")})
    assert forecast(played)[1]["P0"]["chance"] == pytest.approx(by_the_page(17, 10) ** 2)


@pytest.mark.parametrize("format_name", ["double-elimination", "round-robin", "teams"])
def test_other_formats_are_drawn_from_each_pairs_chance(format_name, monkeypatch):
    monkeypatch.setattr("py_rules.odds.forecast._MOST_RUNS", 500)
    strengths = [17, 10, 17, 10]
    tournament = drawn(strengths, format_name, teams="XYXX" * (format_name == "teams"))
    runs, rows = forecast(tournament)
    assert sum(row["chance"] for row in rows.values()) == pytest.approx(1)
    for name, chance in first_places(tournament, strengths).items():
        assert support.is_near(rows[name]["chance"], chance, runs)
        assert 0.01 < rows[name]["error"] < 0.06


def test_with_too_many_pairs_the_bouts_are_played(monkeypatch):
    monkeypatch.setattr("py_rules.odds.pairings.MOST_PAIRS", 0)
    monkeypatch.setattr("py_rules.odds.forecast._BOUTS", 200)
    runs, rows = forecast(drawn([17, 10]))
    assert runs == 200
    assert support.is_near(rows["P0"]["chance"], by_the_page(17, 10), runs)


def test_under_a_tables_own_rules_a_leap_lands_where_the_search_does():
    dials = {"winning_angle": 40, "save_bonus": 1, "foul_angle": 30}
    own = {
        "name": "Ours",
        "dials": dials,
        "modifiers": [{"roll": "push", "value": 9, "label": "Ale"}],
    }
    state = support.replay(gripped(setting="tournament", table_rules=own)).state
    ruleset = RULESETS["arm-wrestling"]
    leaping, searching = ruleset.odds_model(), ruleset.odds_model()
    searching.leap = lambda _: None
    found, expected = (
        jobs.finished(Chain.of_usual_play(ruleset, each).solve([state]))
        for each in (leaping, searching)
    )
    assert leaping.leap(state)
    assert found == pytest.approx(expected)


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
