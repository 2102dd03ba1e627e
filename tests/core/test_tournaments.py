import json
from collections import Counter
from itertools import combinations
from random import Random

import pytest

from py_rules.tournaments.autoplay import resolve
from py_rules.tournaments.tournament import Tournament
from tests.support.tournaments import Client, entrants


def drawn(format_name, count, teams="", **settings):
    settings |= {"format": format_name}
    return Tournament.draw("arm-wrestling", {}, settings, entrants(count, teams), Random(0))


def played_out(tournament, winner):
    while due := [match for match in tournament.matches.values() if match.is_due]:
        tournament = tournament.with_results({match.id: winner(match) for match in due})
    return tournament


def contested(tournament):
    return [match for match in tournament.matches.values() if match.loser is not None]


@pytest.mark.parametrize("count", [*range(2, 18), 100, 256])
@pytest.mark.parametrize(
    ("format_name", "lives"), [("single-elimination", 1), ("double-elimination", 2)]
)
def test_everyone_but_the_champion_loses_exactly_their_lives(format_name, lives, count):
    rng = Random(count)
    tournament = played_out(drawn(format_name, count), lambda _: rng.choice("ab"))
    losses = Counter(match.loser for match in contested(tournament))
    champion, *others = sorted(losses[each] for each in range(count))
    assert (champion < lives, set(others)) == (True, {lives})


def test_byes_go_to_the_top_seeds_who_can_meet_only_in_the_final():
    tournament = played_out(
        drawn("single-elimination", 6), lambda m: "ab"[m.entrants[0] > m.entrants[1]]
    )
    pairs = [sorted(each + 1 for each in match.entrants) for match in contested(tournament)]
    assert pairs == [[4, 5], [3, 6], [1, 4], [2, 3], [1, 2]]


@pytest.mark.parametrize(("final", "outcome"), [("a", "P1 wins."), ("b", None)])
def test_the_grand_final_is_played_again_only_if_the_unbeaten_entrant_loses(final, outcome):
    client = Client(2, format="double-elimination")
    client.award("w1.1 a", f"f1.1 {final}")
    assert client.view["outcome"] == outcome


@pytest.mark.parametrize("count", [2, 5, 8, 256])
def test_in_a_round_robin_each_pair_meets_once_and_nobody_twice_in_a_round(count):
    matches = contested(played_out(drawn("round-robin", count), lambda _: "a"))
    assert sorted(tuple(sorted(each.entrants)) for each in matches) == list(
        combinations(range(count), 2)
    )
    assert set(
        Counter((m.fixture.round, each) for m in matches for each in m.entrants).values()
    ) == {1}


def test_equals_in_a_round_robin_are_split_by_their_own_match_or_share_a_place():
    client = Client(4, format="round-robin")
    client.award("r1.0-3 a", "r1.1-2 a", "r2.0-2 a", "r2.3-1 b", "r3.0-1 b", "r3.2-3 b")
    assert client.table == [(1, "P2", 3, 0), (2, "P1", 2, 1), (3, "P4", 1, 2), (4, "P3", 0, 3)]
    client.send("clear", match="r1.1-2")
    client.award("r1.1-2 b")
    assert [row[:2] for row in client.table] == [(1, "P2"), (2, "P1"), (3, "P4"), (4, "P3")]
    client = Client(3, format="round-robin")
    client.award("r1.1-2 a", "r2.0-2 b", "r3.0-1 a")
    assert client.view["outcome"] == "P1, P2 and P3 share first place."


def test_teams_meet_member_by_member_and_a_small_team_goes_round_again():
    assert [each.entrants for each in drawn("teams", 5, "xxxYy").matches.values()] == [
        (0, 3),
        (1, 4),
        (2, 3),
    ]
    client = Client(6, "xxyyzz", format="teams")
    client.award("t1.1-2.1 a", "t1.1-2.2 b", "t2.0-2.1 a", "t2.0-2.2 a", "t3.0-1.1 a", "t3.0-1.2 b")
    assert client.table == [(1, "x", 1, 1, 0, 3), (2, "y", 0, 2, 0, 2), (3, "z", 0, 1, 1, 1)]


def test_a_best_of_three_takes_two_wins():
    client = Client(2, best_of=3)
    client.award("w1.1 a", "w1.1 b")
    assert client.view["outcome"] is None
    client.award("w1.1 b")
    assert client.table == [(1, "P2", 1, 0, 2, 1), (2, "P1", 0, 1, 1, 2)]


def test_a_bout_played_by_hand_has_fouls_and_its_winner_is_recorded():
    client = Client(2, options={"setting": "casual"})
    client.send("play", match="w1.1", bout="b")
    assert client.send("record", bout="b")["field"] == "bout"
    view = client.raw(op="view", bout="b")
    assert view["options"]["setting"] == "tournament"
    while not view["ending"]:
        question = view["questions"][0]
        choosing = {"op": "choose", "questions": [question["id"]], "option": "own"}
        view = client.raw(
            bout="b", **(choosing if question["kind"] == "choice" else {"op": "roll"})
        )
    assert client.send("record", bout="b")["outcome"] == view["ending"]["text"]
    assert client.send("record", bout="b")["field"] == "bout"


def test_one_click_plays_by_the_rules_so_the_far_stronger_entrant_wins():
    pair = [
        {"sheet": {"name": "Weak", "strength": 3}},
        {"sheet": {"name": "Giant", "strength": 25, "hit_dice": 16, "height_in": 72}},
    ]
    tournament = Tournament.draw("arm-wrestling", {}, {"best_of": 15}, pair, Random(0))
    assert resolve(tournament, "w1.1", 1, Random(0), finish=None).matches["w1.1"].winner == 1


def test_resolving_goes_a_batch_at_a_time_and_can_be_undone():
    client = Client(8)
    assert client.send("resolve", most=3)["played"] == 3
    assert client.send("undo")["played"] == 0
    while client.view["due"]:
        client.send("resolve")
    assert [row[0] for row in client.table] == [1, 2, 3, 3, 5, 5, 5, 5]


def test_a_pair_that_cannot_finish_is_reported():
    client = Client(2, options={"results": [{"from": 1, "degrees": 0}]})
    assert "award their bout by hand" in client.send("resolve")["problem"]


def test_clearing_a_result_clears_what_followed_from_it():
    client = Client(4)
    client.award("w1.1 a", "w1.2 a", "w2.1 a")
    client.send("clear", match="w1.1")
    client.award("w1.1 b")
    assert (client.view["played"], client.view["outcome"]) == (2, None)


def test_a_saved_tournament_opens_as_it_was_and_a_damaged_one_is_refused():
    client = Client(7, format="double-elimination", best_of=3, shuffle=True)
    view = client.send("resolve", most=2)
    saved = client.send("save")["saved"]
    assert client.send("restore", saved=saved) == view
    for results in ({"w1.2": "aaa"}, {"f1.1": "a"}, {"w9.9": "a"}, {"w1.2": 5}):
        damaged = json.dumps(json.loads(saved) | {"results": results})
        assert client.send("restore", saved=damaged)["field"].startswith("results.")
    assert client.send("save")["saved"] == saved


@pytest.mark.parametrize(
    ("given", "field"),
    [
        ({"count": 1}, "entrants"),
        ({"count": 257}, "entrants"),
        ({"format": "teams"}, "entrants[0].team"),
        ({"format": "teams", "teams": "xxxx"}, "entrants"),
        ({"best_of": 2}, "best_of"),
    ],
)
def test_a_bad_draw_names_its_field(given, field):
    assert Client(**given).view["field"] == field


def test_a_bout_left_for_another_match_is_kept_across_a_save():
    client = Client(4)
    client.send("play", match="w1.1", bout="b")
    first = client.raw(op="roll", bout="b")
    assert client.send("play", match="w1.2", bout="b")["under_way"] == ["w1.1", "w1.2"]
    client.send("restore", saved=client.send("save")["saved"])
    client.send("play", match="w1.1", bout="b")
    assert client.raw(op="view", bout="b") == first


def test_undo_never_ties_a_bout_to_another_pairs_match():
    client = Client(4)
    client.send("play", match="w1.1", bout="b")
    client.award("w1.1 b")
    client.send("play", match="w1.2", bout="b")
    assert client.send("undo")["under_way"] == ["w1.2"]
    client.raw(
        op="start",
        bout="b",
        ruleset="arm-wrestling",
        fighters={side: {"name": side} for side in "ab"},
    )
    assert "not a bout that this tournament" in client.send("record", bout="b")["problem"]
