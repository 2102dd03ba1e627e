"""The figures on an action's button."""

from fractions import Fraction
from functools import partial
from itertools import product
from random import Random

import pytest

from py_rules import Bout, TussleError
from py_rules.engine.odds_model import legal
from py_rules.engine.questions import Choice, Pick
from py_rules.odds import jobs, wording
from tests.odds import plain, support
from tests.odds.registry import every_choosing_ruleset
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob, person
from tests.rulesets.d20_streamlined.bouts import Fight

SUCCEEDS = Fraction(59, 80)
"""C8, between equals: the worked example's first escape fails 21/80."""
OUTRIGHT = 1 - SUCCEEDS


def test_a_grab_shows_the_worked_examples_chance_to_hit():
    grab = support.button(Grapple.apart(), "grab")
    assert grab["chance"] == {"low": "11/20", "high": "11/20", "text": "55% to catch hold"}
    assert grab["damage"] is None


def test_a_secret_reply_gives_a_range_and_on_request_the_whole_table():
    bout = Grapple.held()
    damage = support.button(bout, "damage", full=True)
    table = {row["reply"]: (row["chance"], row["damage"]) for row in damage["table"]}
    # A5: against a defence it works only if the defence fails. A1: 1d2 averages 3/2.
    assert table["Bob: Defend"] == ("21/80", "63/160")
    assert table["Bob: Escape"] == ("59/80", "177/160")
    assert len(table) == len(bout.legal("Bob"))
    assert support.span(damage["chance"]) == (OUTRIGHT, SUCCEEDS)
    assert damage["chance"]["text"] == "26% to 74% to work"
    assert damage["damage"]["text"] == "0.4 to 1.1 damage on average"
    assert "table" not in support.button(bout, "damage")


@pytest.mark.parametrize(
    ("low", "text"),
    [("1", "Certain"), ("399/400", "over 99% to work"), ("3/5", "At least 60% to work")],
)
def test_no_chance_is_worded_as_100_percent(low, text):
    assert wording.chance_of("to work", Fraction(low), Fraction(1)) == text


def test_refused_options_have_odds_only_on_request():
    bout = Grapple.held()
    plain_ids, full_ids = (
        {each["id"] for each in support.buttons(bout, full=full)["options"]}
        for full in (False, True)
    )
    assert plain_ids == bout.legal("Ann")
    assert "maintain-pin" in full_ids - plain_ids


def test_a_referees_modifier_counts():
    bout = Grapple.apart()
    bout.rule("modifier", fighter="Ann", roll="attack", value=3, label="luck")
    assert support.button(bout, "grab")["chance"]["low"] == "7/10"


def test_a_free_form_action_has_the_chance_of_its_check():
    assert support.button(Fight.grappling(), "other")["chance"]["low"] == "1/2"


def test_one_of_a_crowd_gets_odds_and_is_told_what_they_suppose():
    bout = Grapple.caught([ann(), person("Cy")], bob())
    bout.choose_each("damage", "defend")
    bout.roll(20, 20)
    odds = support.buttons(bout)
    assert {each["id"] for each in odds["options"]} == bout.legal("Ann")
    assert any("others" in note for note in odds["notes"])


def test_more_dice_than_can_be_counted_leave_a_note_and_the_other_buttons():
    bout = Grapple.held(ann(attacks=[{"name": "claw", "damage": "1000d1000"}]))
    odds = support.buttons(bout)
    assert {each["id"] for each in odds["options"]} >= {"pin", "escape"}
    assert "damage:claw" not in {each["id"] for each in odds["options"]}
    assert any("too many" in note for note in odds["notes"])


def test_only_an_open_choice_has_buttons():
    bout = Grapple.apart()
    bout.choose("grab")
    now, seat = support.replay(bout), support.seat(bout)
    with pytest.raises(TussleError, match="dice have no options"):
        jobs.button_odds(now, seat, bout.asked()["id"])
    with pytest.raises(TussleError, match="not an open question"):
        jobs.button_odds(now, seat, "1.1/approach")


@pytest.mark.parametrize(
    ("chance", "text"),
    [("0", "0%"), ("1/1000", "under 1%"), ("999/1000", "over 99%"), ("1", "100%"), ("1/3", "33%")],
)
def test_only_what_is_certain_is_called_so(chance, text):
    assert wording.percent(Fraction(chance)) == text


def test_damage_that_is_very_unlikely_is_not_shown_as_none():
    assert wording.amounts(Fraction(0), Fraction(1, 50)) == "under 0.1"


def test_a_disarm_that_the_rules_refuse_has_odds_on_request():
    bout = Bout("disarm", ann(), bob(weapon="two-handed sword"))
    assert support.buttons(bout)["options"] == []
    # D3: half of 1d10 is AC 5, which needs 14. D4: the save of 13 fails 3/5.
    assert support.span(support.button(bout, "disarm", full=True)["chance"])[0] == Fraction(21, 100)


@every_choosing_ruleset
def test_a_buttons_figures_lie_where_counting_faces_puts_them(ruleset):
    odds_model, checked = ruleset.odds_model(), 0
    for seed in range(3):
        rng = Random(seed)
        a, b = (rng.choice(side).sheet for side in ruleset.ready_made)
        # So frail a foe may fall in mid-step, which rules out the quickest way of counting.
        bout = Bout(ruleset.id, a, b | {"hit_points": rng.choice((2, 30))})
        for _ in range(3):
            if not support.to_a_choice(bout, rng).question:
                break
            now = support.replay(bout)
            choice = now.waiting.open[0]
            if choice.fighter is None or now.waiting.answered or not odds_model.is_main(choice):
                break
            if shown := support.buttons(bout)["options"]:
                _check_button(rng.choice(shown), now, choice)
                checked += 1
            for each in (q for q in now.waiting.open if isinstance(q, Choice)):
                option = odds_model.quick(
                    now.state, each, next(iter(odds_model.habits), None)
                ).option
                bout.choose(option.id, by=each.fighter, target=option.target)
    assert checked >= 3


def _check_button(button, now, choice):
    """Against every reply, averaged over the secret dice that it has not seen."""
    ruleset, odds_model, actor = now.ruleset, now.ruleset.odds_model(), choice.fighter
    option = next(o for o in choice.options if (o.id, o.target) == (button["id"], button["target"]))
    foe = now.state.foe_of(now.state.fighters[actor]).id
    faces = [
        [s.face] if s.owner == actor else range(1, s.sides + 1)
        for s in odds_model.secrets(now.state)
    ]
    states = [odds_model.with_secrets(now.state, each) for each in product(*faces)]
    replies, cells = [None], []

    def choose(reply, asked):
        if asked.key == choice.key:
            return Pick(option)
        if not (odds_model.is_main(asked) and asked.fighter == foe):
            return odds_model.usual(now.state, asked)
        if reply is None and len(replies) == 1:
            replies.extend(odds_model.replies(asked))
        return Pick(next((o for o in legal(asked) if reply and o.id == reply.id), legal(asked)[0]))

    def health(state):
        return state.hit_points[foe] - state.nonlethal(foe) * ruleset.has_nonlethal

    for reply in replies:
        ways = [w for s in states for w in plain.every_way(ruleset, s, partial(choose, reply))]
        works = sum(chance for _, workers, chance in ways if actor in workers)
        dealt = sum(chance * max(0, health(now.state) - health(s)) for s, _, chance in ways)
        cells.append((works / len(states), dealt / len(states)))
    chances, damages = zip(*cells[len(cells) > 1 :], strict=True)
    assert support.span(button["chance"]) == (min(chances), max(chances))
    assert (support.span(button["damage"]) if button["damage"] else (0, 0)) == (
        min(damages),
        max(damages),
    )


def test_odds_can_be_asked_for_one_target_alone():
    bout = Bout("pathfinder-1e", ann(), [bob(), person("Cy")])
    now, whole = support.replay(bout), support.buttons(bout)
    job = jobs.button_job(now, support.referee(now), whole["question"], target="f3")
    some = jobs.finished(job)["options"]
    assert some == [each for each in whole["options"] if each["target"] in {None, "f3"}]
    assert len(some) < len(whole["options"])
