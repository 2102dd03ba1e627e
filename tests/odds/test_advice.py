"""Advice for each goal, alone and in groups, and playing a side by it."""

from collections import Counter
from copy import copy
from math import sqrt
from random import Random

import pytest

from py_rules import Bout, TussleError
from py_rules.engine.odds_model import Goal
from py_rules.games.adnd.revised.odds_model import RevisedOddsModel
from py_rules.odds import jobs
from py_rules.odds.advice import PATIENCE
from py_rules.odds.simulation import margin
from tests.odds import support
from tests.odds.registry import every_advised_ruleset, every_crowd_ruleset, every_ruleset
from tests.rulesets.adnd_revised.bouts import CLAW, Grapple, ann, bob, person
from tests.rulesets.d20_streamlined.bouts import Fight


def goals(ruleset):
    return [each["value"] for field in jobs.goal_form(ruleset)[:1] for each in field["choices"]]


def test_holding_an_equal_for_one_round_takes_a_pin():
    advice = support.advice(Grapple.held(), "hold", rounds=1)
    # C11: an escape beats a pin only with the higher total, which is 190 of 400 falls.
    assert advice["chance"] == pytest.approx(210 / 400, abs=advice["error"])
    assert advice["best"] == "Best: Pin."
    assert advice["text"] == "52.5% to hold them for 1 round, against their best resistance."
    assert advice["notes"][0] == "Solved numerically, to within 0.05 of a point."


def test_pinning_an_equal_by_turns_is_a_race_against_their_escape():
    advice = support.advice(Fight.grappling(), "pin")
    # Each check is even, so v = 1/2 + v/4.
    assert advice["chance"] == pytest.approx(2 / 3, abs=advice["error"])
    assert advice["actions"][0]["id"] == "pin"


def test_a_game_with_no_hit_points_has_advice():
    bout = Bout("any-game", {"name": "Ann", "bonus": 3}, {"name": "Bob", "bonus": 1})
    advice = support.advice(bout, "pin")
    # Ann wins 229 rolls in 400. Once she has a hold, Bob tries to escape before each try at a pin.
    wins, stays = 229 / 400, 1 - 153 / 400
    held = stays * wins / (1 - stays * (1 - wins))
    assert advice["chance"] == pytest.approx(wins * held, abs=advice["error"])


def test_one_who_is_pinned_is_told_to_break_the_pin():
    advice = support.advice(Grapple.pinned(), "free", side="b")
    assert [(each["id"], each["share"]) for each in advice["actions"]] == [
        ("escape-pin", 1),
        ("defend", 0),
    ]


def test_holding_for_longer_is_harder():
    odds, bout = jobs.BoutOdds(), Grapple.held()
    one, two, five = (
        support.advice(bout, "hold", odds=odds, rounds=n)["chance"] for n in (1, 2, 5)
    )
    assert one > two > five > 0


def _guessing_game():
    """Ann lost the last contest, so she cannot pin, and Bob may pin or claw."""
    bout = Grapple.held(ann(hit_points=6), bob(hit_points=6, **CLAW))
    bout.round("defend", "defend", margin=-3)
    return bout


def test_a_mix_is_of_actions_that_are_equally_good():
    advice = support.advice(_guessing_game(), "outlast")
    value, played = advice["chance"], [each for each in advice["actions"] if each["share"]]
    assert len(played) > 1
    assert sum(each["share"] for each in played) == pytest.approx(1)
    assert [each["chance"] for each in played] == pytest.approx([value] * len(played))
    assert max(each["chance"] for each in advice["actions"]) < value + 1e-9
    assert advice["best"].endswith("of the time.")


def test_a_goal_that_is_settled_needs_no_solving():
    reached = support.advice(Grapple.pinned(), "pin")
    assert (reached["method"], reached["chance"], reached["actions"]) == ("settled", 1, [])


def test_the_side_whose_turn_it_is_not_gets_a_chance_and_no_action():
    advice = support.advice(Fight.grappling(turn="Bob"), "pin")
    assert advice["chance"] == pytest.approx(1 / 2 * 2 / 3, abs=advice["error"])
    assert (advice["actions"], advice["best"]) == ([], "")


@every_advised_ruleset
def test_every_goal_is_solved_and_advises_legal_actions(ruleset):
    a, b = support.frail(ruleset)
    bout = support.to_a_choice(Bout(ruleset.id, a, b), Random(1))
    now = support.replay(bout)
    side = now.state.fighters[now.waiting.open[0].fighter].side
    for goal in goals(ruleset):
        advice = support.advice(bout, goal, side)
        assert 0 <= advice["chance"] <= 1
        if advice["method"] != "settled":
            assert advice["method"] == "solved"
            assert {each["id"] for each in advice["actions"]} <= set(bout.question.options)
            assert sum(each["share"] for each in advice["actions"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("side", "goal", "field"),
    [
        ("c", {}, "side"),
        ("a", {"goal": "tickle"}, "goal"),
        ("a", {"goal": "hold", "rounds": 0}, "rounds"),
        ("a", {"goal": "hold", "rounds": 21}, "rounds"),
        ("a", {"aim": "pin"}, "aim"),
    ],
)
def test_a_bad_goal_is_refused_before_any_work(side, goal, field):
    now = support.replay(Grapple.held())
    with pytest.raises(TussleError) as refused:
        jobs.BoutOdds().advice(now, support.referee(now), side, goal, Random(1))
    assert refused.value.field == field


def test_there_is_no_advice_once_it_is_over_or_in_a_ruleset_without_goals():
    bout = Grapple.apart()
    bout.choose("hold-back")
    with pytest.raises(TussleError, match="is over"):
        support.advice(bout, "pin")
    with pytest.raises(TussleError, match="no goals"):
        support.advice(Bout("arm-wrestling", ann(), bob()), "pin")


def _two_on_one():
    bout = Grapple.held()
    bout.join("a", person("Cy"))
    return bout


def test_a_group_is_simulated_and_its_margin_covers_the_true_chance(monkeypatch):
    monkeypatch.setattr("py_rules.odds.simulation._MOST_PLANS", 2)
    advice = support.advice(_two_on_one(), "hold", rounds=1)
    # J2, J3, C2: +1 for the ally, and Bob is at −4. C11: he needs the higher total against a pin.
    held = sum(a + 1 >= b - 4 for a in range(20) for b in range(20)) / 400
    assert (advice["method"], advice["best"]) == ("simulated", "Best: Pin.")
    assert abs(advice["chance"] - held) < advice["error"] < 0.06
    assert f"give or take {advice['error'] * 100:.1f} points" in advice["text"]


def test_of_simulated_plans_that_do_alike_the_natural_one_is_advised(monkeypatch):
    """Against a foe who always fails, every plan gets them free sooner or later."""
    monkeypatch.setattr("py_rules.odds.simulation._MOST_RUNS", 30)
    bout = _two_on_one()
    bout.rule("modifier", fighter="Bob", roll="contest", value=-60, label="asleep", lasts="bout")
    assert support.advice(bout, "free")["best"] == "Best: Escape."


def test_a_simulated_plan_that_is_clearly_better_replaces_the_natural_one(monkeypatch):
    """A5: a defence does nothing against an escape, so the habit given here is a poor one."""
    monkeypatch.setattr("py_rules.odds.simulation._MOST_RUNS", 150)
    monkeypatch.setattr("py_rules.odds.simulation._MOST_PLANS", 2)
    habits = {**RevisedOddsModel.habits, Goal.HOLD: ("defend", "pin")}
    monkeypatch.setattr(RevisedOddsModel, "habits", habits)
    assert support.advice(_two_on_one(), "hold", rounds=1)["best"] == "Best: Pin."


@pytest.mark.parametrize("chance", [0.02, 0.3, 0.5])
def test_the_margin_holds_nineteen_times_in_twenty_and_is_not_padded(chance):
    rng, runs = Random(1), 100
    shares = [sum(rng.random() < chance for _ in range(runs)) / runs for _ in range(600)]
    assert sum(abs(share - chance) <= margin(share, runs) for share in shares) > 0.93 * 600
    assert margin(chance, runs) < 1.96 * sqrt(chance * (1 - chance) / runs) + 0.025


def test_playing_by_the_advice_reaches_the_goal_as_often_as_it_says():
    rng, odds, runs, pins, bout = Random(1), jobs.BoutOdds(), 150, 0, Fight.grappling()
    for _ in range(runs):
        played = copy(bout)
        end = support.play_out(played, {"a": "pin", "b": "free"}, rng, odds, _has_a_pin)
        pins += end.position.is_pinned("f2")
    assert support.is_near(pins / runs, 2 / 3, runs)


def _has_a_pin(state):
    return state.position.is_pinned("f2")


def test_a_played_side_draws_its_action_from_the_mix():
    bout, odds, rng, runs = _guessing_game(), jobs.BoutOdds(), Random(1), 300
    shares = {a["id"]: a["share"] for a in support.advice(bout, "outlast", odds=odds)["actions"]}
    plays = (
        odds.play_side(support.replay(bout), "a", {"goal": "outlast"}, rng) for _ in range(runs)
    )
    drawn = Counter(jobs.finished(each)["answers"][0]["option"] for each in plays)
    assert len(drawn) > 1
    assert all(support.is_near(drawn[name] / runs, share, runs) for name, share in shares.items())


@every_ruleset
def test_two_played_sides_finish_a_bout(ruleset):
    a, b = support.frail(ruleset)
    odds, start, offered = jobs.BoutOdds(), Bout(ruleset.id, a, b), goals(ruleset) or [None]
    for seed in range(4):
        aims = {"a": offered[-1], "b": offered[0]}
        assert support.play_out(copy(start), aims, Random(seed), odds).ending


@every_crowd_ruleset
def test_a_pile_of_guards_is_played_in_one_go(ruleset):
    a, b = (sheet | {"hit_points": 6} for sheet in support.contenders(ruleset))
    bout = Bout(ruleset.id, [a] * 3, b)
    assert support.play_out(bout, {"a": "knock-out", "b": "outlast"}, Random(1)).ending


def test_every_open_choice_of_the_side_is_answered_and_no_other():
    now = support.replay(_two_on_one())
    answers = jobs.finished(jobs.BoutOdds().play_side(now, "a", {"goal": "pin"}, Random(1)))
    assert [each["question"][-2:] for each in answers["answers"]] == ["f1", "f3"]


def test_sides_that_only_want_to_hold_on_fight_it_out_in_the_end():
    bout = Grapple.held(ann(hit_points=2), bob(hit_points=2))
    end = support.play_out(bout, {"a": "hold", "b": "hold"}, Random(1))
    assert end.ending
    assert end.round < PATIENCE + 40


@pytest.mark.parametrize("order", [1, -1])
def test_advice_against_two_names_the_better_target_in_either_order(monkeypatch, order):
    monkeypatch.setattr("py_rules.odds.simulation._MOST_RUNS", 30)
    monkeypatch.setattr("py_rules.odds.simulation._MOST_PLANS", 2)
    foes = [person("Strong", strength=30, base_attack=15), person("Weak", strength=3)][::order]
    bout = Bout("d20-streamlined", person("Ann", strength=18, base_attack=4), foes)
    advice = support.advice(bout, "pin")
    weak = "f3" if order == 1 else "f2"
    assert (advice["best"], advice["actions"][0]["target"]) == ("Best: Grab (Weak).", weak)


def test_no_action_is_advised_when_none_can_work(monkeypatch):
    monkeypatch.setattr("py_rules.odds.simulation._MOST_RUNS", 20)
    monkeypatch.setattr("py_rules.odds.simulation._MOST_PLANS", 2)
    giants = [person(name, strength=50, base_attack=30, hit_points=900) for name in ("Gog", "Mog")]
    advice = support.advice(Bout("d20-streamlined", person("Ann"), giants), "pin")
    assert (advice["chance"], advice["best"]) == (0, "")


def test_a_classic_side_that_is_played_with_no_goal_fights_until_one_is_out(monkeypatch):
    monkeypatch.setattr("py_rules.odds.advice.Adviser._solve", _unsolved)
    for seed in range(5):
        bout = Bout("adnd-classic", ann(hit_points=6), bob(hit_points=6))
        end = support.play_out(bout, {"a": None, "b": None}, Random(seed))
        assert min(end.hit_points.values()) <= 0


def _unsolved(*_):
    yield 1.0
