"""The odds lab's charts, and its CSV."""

import csv
import json
from io import StringIO

import pytest

from py_rules import TussleError, ready_made
from py_rules.lab.charts import odds_lab
from py_rules.odds import jobs
from tests.odds import support
from tests.odds.registry import every_ruleset
from tests.rulesets.adnd_revised.bouts import ann, bob, person
from tests.rulesets.d20_streamlined import bouts as third

INDEPENDENT = {"ruleset": "adnd-revised", "options": {"contest": "independent"}}


def lab(a=None, b=None, **values):
    return jobs.finished(odds_lab({"a": a or ann(), "b": b or bob(), **values}))


def line(result, chart=0, series=0):
    values = result["charts"][chart]["series"][series]["values"]
    return dict(zip(result["axis"]["ticks"], values, strict=True))


def rows(result):
    return list(csv.reader(StringIO(result["csv"].removeprefix("\ufeff"))))


def holds(lead, needs=10):
    """S5, then C8: the escape fails if the attacker's total is more than 5 higher."""
    wins = sum(a + lead - b > 5 for a in range(20) for b in range(20))
    return pytest.approx((21 - needs) / 20 * wins / 400)


def test_weight_moves_the_chance_by_the_rules_steps():
    result = lab(vary="weight")
    found = line(result)
    assert result["axis"]["label"] == "Ann's weight (lb)"
    # C2
    for weight, lead in {"85": -4, "119": -2, "170": 0, "204": 2, "340": 4, "1,360": 8}.items():
        assert found[weight] == holds(lead)


def test_either_fighter_can_be_the_one_who_varies():
    found = line(lab(vary="strength", whose="b"))
    # C3, and C4's +1 at 17 and +6 at 18/00.
    assert (found["9"], found["10"], found["11"]) == (holds(3), holds(0), holds(-3))
    assert (found["17"], found["18/00"]) == (holds(-4), holds(-9))


def test_a_given_number_does_not_hide_what_is_varied():
    found = line(lab(ann(thac0=20), vary="level"))
    # A 7th-level fighter needs 4 to hit AC 10, and C1 gives her the other 6 as well.
    assert (found["1"], found["7"]) == (holds(0), holds(6, needs=4))


def test_a_monsters_hit_dice_stand_for_level():
    result = lab(person("Ape", hit_dice=2), vary="level")
    assert result["axis"]["label"] == "Ape's Hit Dice"
    assert line(result)["1"] < line(result)["8"]


def test_the_same_pair_is_shown_under_each_set_of_rules():
    flat = {"ruleset": "d20-streamlined", "options": {"checks": "flat"}, "label": "Flat"}
    variants = [{"ruleset": "adnd-revised"}, INDEPENDENT, flat, flat]
    result = lab(vary="weight", variants=variants)
    # The worked examples.
    expected = [231 / 1600, 99 / 400, 33 / 100, 33 / 100]
    assert [each["chance"] for each in result["comparison"]] == pytest.approx(expected)
    labels = [each["label"] for each in result["charts"][0]["series"]]
    assert labels[2:] == ["Flat", "Flat 4"]
    assert labels[1].startswith(f"{labels[0]} (")


def test_a_streamlined_strength_chart_follows_the_modifier():
    found = line(lab(third.ann(), third.bob(), variants=[{"ruleset": "d20-streamlined"}]))
    wins = sum(a + 2 >= b for a in range(20) for b in range(20)) / 400
    assert found["14"] == found["15"] == pytest.approx(14 / 20 * wins)


def test_a_bout_that_may_never_end_is_said_so_and_not_charted():
    giant = ann(level=17, strength="18/00")
    result = lab(giant, bob(), vary="level")
    (compared,) = result["comparison"]
    assert (compared["rounds"], compared["rounds_text"]) == (None, "may never end")
    assert line(result, chart=1)["17"] is None
    assert line(result, chart=1)["1"] > 1
    assert rows(result)[1][-1] == "endless"
    assert result["notes"][-1].endswith("The bout may never end.")


@every_ruleset
def test_every_ruleset_has_a_chart_that_passes_through_its_chance(ruleset):
    a, b = (sheet | {"weight_lb": 200} for sheet in support.contenders(ruleset))
    result = lab(a, b, vary="weight", variants=[{"ruleset": ruleset.id}])
    json.dumps(result, allow_nan=False)
    assert line(result)["200"] == pytest.approx(float(support.chance(ruleset.id, a, b)))
    assert bool(result["charts"][1]["series"]) == bool(ruleset.odds_model().length_means)


def test_the_csv_holds_what_the_charts_do():
    result = lab(variants=[{"ruleset": "adnd-revised"}, INDEPENDENT])
    header, *body = rows(result)
    assert header == ["A", "B", "Rules", "Ann's Strength", "Chance", "Rounds"]
    second = body[len(body) // 2 :]
    assert second[0][3:5] == ["as given", "0.2475"]
    for column, chart in ((4, 0), (5, 1)):
        charted = list(line(result, chart, 1).values())
        cells = [None if row[column] == "endless" else float(row[column]) for row in second[1:]]
        assert cells == pytest.approx(charted, abs=1e-6)
    assert "18 (01)" in {row[3] for row in body}, "18/01 would open as a date"


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '=HYPERLINK("x","y")'])
def test_a_name_that_looks_like_a_formula_stays_text(name):
    variants = [{"ruleset": "disarm", "label": name}]
    result = lab(person(name), person(f"{name}!"), vary="weight", variants=variants)
    header, first, *_ = rows(result)
    assert first[:3] == [f"'{name}", f"'{name}!", f"'{name}"]
    assert header[3] == f"'{name}'s weight (lb)"
    assert result["title"] == f"{name} against {name}!"


def test_two_of_one_name_are_told_apart():
    result = lab(person("Orc"), person("Orc"), vary="weight", variants=[{"ruleset": "disarm"}])
    assert result["title"] == "Orc A against Orc B"


def test_separators_quotes_and_braces_in_a_name_stay_in_their_cell():
    name = 'Åsa; "the {b}", <b>'
    result = lab(person(name), vary="weight", variants=[{"ruleset": "disarm"}])
    assert result["csv"].startswith("\ufeff")
    assert {(row[0], len(row)) for row in rows(result)[1:]} == {(name, 6)}


@pytest.mark.parametrize(
    ("values", "field"),
    [
        ({"b": None}, "b"),
        ({"a": ann(strength="mighty")}, "strength"),
        ({"vary": "charm"}, "vary"),
        ({"variants": []}, "variants"),
        ({"variants": [INDEPENDENT] * 7}, "variants"),
        ({"variants": [{"ruleset": "chess"}]}, "variants"),
        ({"variants": [{"ruleset": "disarm", "options": {"contest": "opposed"}}]}, "variants[0]"),
    ],
)
def test_bad_input_is_refused_before_any_work(values, field):
    with pytest.raises(TussleError) as refused:
        odds_lab({"a": ann(), "b": bob()} | values)
    assert field in refused.value.field


@pytest.mark.parametrize("vary", ["strength", "level"])
@pytest.mark.parametrize(
    ("ruleset", "given", "label"),
    [
        ("dnd-5e", {"grapple_dc": 13, "athletics": 5}, "Athletics"),
        ("pathfinder-1e", {"cmb": 5, "grapple_cmb": 7}, "CMB"),
    ],
)
def test_a_given_total_is_worked_out_anew_and_the_lab_says_so(ruleset, given, label, vary):
    variants = [{"ruleset": ruleset}]
    plain, printed = (lab(ann(**each), vary=vary, variants=variants) for each in ({}, given))
    assert line(printed) == line(plain)
    assert len(set(line(printed).values())) > 2
    assert (plain["notes"], label in printed["notes"][0]) == ([], True)


def test_a_flat_line_has_its_reason():
    result = lab(vary="weight", variants=[{"ruleset": "dnd-5e"}])
    assert result["notes"] == [
        f"The {each} is a flat line, since Ann's weight (lb) makes no difference to it here."
        for each in ("chance", "length")
    ]


def test_a_length_that_is_endless_throughout_has_a_note_and_no_empty_chart():
    pair = ready_made("fighter"), ready_made("ogre")
    result = lab(*pair, vary="weight", variants=[{"ruleset": "adnd-classic"}])
    assert result["charts"][1]["series"] == []
    assert result["notes"][-1] == "The length is left out throughout. The bout may never end."


def test_exceptional_strength_is_not_charted_in_a_game_without_it():
    result = lab(vary="strength", variants=[{"ruleset": "pathfinder-1e"}])
    assert result["axis"]["ticks"] == [str(score) for score in range(3, 26)]


@pytest.mark.parametrize(
    ("ruleset", "a", "b", "reason"),
    [
        ("dnd-5e", ready_made("cleric"), bob(), "free hand"),
        ("disarm", ann(), ready_made("wolf"), "Wolf holds no weapon"),
    ],
)
def test_a_chance_of_zero_has_its_reason(ruleset, a, b, reason):
    result = lab(a, b, vary="weight", variants=[{"ruleset": ruleset}])
    (compared,), note = result["comparison"], result["notes"][0]
    assert compared["chance"] == 0
    assert reason in compared["chance_means"]
    assert reason in note
    assert note.startswith("The chance is 0 throughout.")


def test_a_tournaments_fouls_count_in_the_lab(monkeypatch):
    monkeypatch.setattr("py_rules.lab.sweeps._WEIGHT_RATIOS", (1,))
    settings = ({"setting": "casual"}, {"setting": "tournament"})
    variants = [{"ruleset": "arm-wrestling", "options": each} for each in settings]
    casual, strict = lab(ann(strength=17), vary="weight", variants=variants)["comparison"]
    # A foul starts the bout again, and it is the stronger who makes more of the risky pushes.
    assert strict["rounds"] > casual["rounds"]
    assert strict["chance"] != pytest.approx(casual["chance"])
    assert "casual" not in strict["chance_means"]
