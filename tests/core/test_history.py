from random import Random

import pytest

from py_rules import TussleError
from tests.rulesets.adnd_revised.bouts import Grapple, ann, person

GREASED = {"fighter": "Bob", "value": 2, "label": "greased"}


def bob_fails_to_escape_by_one():
    bout = Grapple.held()
    bout.choose_each("damage", "escape")
    bout.roll(16, 10, 2)
    return bout


def test_undo_takes_back_one_call_and_redo_restores_it():
    bout = bob_fails_to_escape_by_one()
    played = bout.view()
    bout.undo()
    assert (bout.damage, bout.question.prompt) == ((0, 0), "Ann's contest roll")
    bout.redo()
    assert bout.view() == played


def test_a_new_move_drops_what_could_be_redone():
    bout = bob_fails_to_escape_by_one()
    bout.undo()
    bout.roll(1)
    with pytest.raises(TussleError, match="nothing to redo"):
        bout.redo()


def test_rolling_goes_on_to_the_next_choice_as_one_undo():
    bout = Grapple.held()
    bout.choose_each("damage", "damage")
    bout.roll(rng=Random(1))
    assert (bout.view()["round"], sum(bout.damage) > 0) == (3, True)
    bout.undo()
    assert bout.question.prompt == "Ann's contest roll"


def test_undo_can_keep_the_dice_and_the_healing_in_between():
    bout = bob_fails_to_escape_by_one()
    bout.rule("hit-points", fighter="Bob", change="heal", amount=1)
    bout.undo(keep_dice=True)
    assert (bout.damage, bout.question.prompt) == ((0, 0), "What does Ann try?")
    bout.rule("modifier", **GREASED)
    bout = Grapple.restore(bout.save())
    bout.choose_each("damage", "escape")
    assert (bout.ending_kind, bout.damage) == ("escaped", (0, 1))


def test_kept_dice_that_no_longer_fit_are_asked_for_again():
    bout = Grapple.held(ann(attacks=[{"name": "bite", "damage": "1d6"}]))
    bout.choose_each("damage", "escape")
    bout.roll(16, 10, 2)
    bout.undo(keep_dice=True)
    bout.choose_each("damage:bite", "escape")
    assert (bout.dice, bout.view()["referee"]["kept_dice"]) == ("1d6", [])


def test_amending_replays_later_rounds_with_their_choices_and_dice():
    bout = bob_fails_to_escape_by_one()
    bout.choose_each("damage", "damage")
    bout.roll(10, 10, 1, 1)
    bout.amend(2, "modifier", fighter="Ann", value=3, label="spiked", roll="damage")
    assert (bout.view()["round"], bout.damage) == (4, (1, 2 + 3 + 1))


def test_an_amendment_that_ends_the_bout_sooner_keeps_later_healing_and_can_be_undone():
    bout = bob_fails_to_escape_by_one()
    bout.round("pin", "defend", margin=3)
    bout.rule("hit-points", fighter="Bob", change="heal", amount=1)
    played = bout.story
    bout.amend(2, "modifier", **GREASED)
    assert (bout.ending_kind, bout.damage, bout.told("pins")) == ("escaped", (0, 1), False)
    bout.undo()
    assert bout.story == played


def test_an_amendment_that_needs_a_new_die_asks_for_it_and_then_goes_on():
    bout = Grapple.held()
    bout.round("damage", "defend", margin=5)
    bout.round("pin", "defend", margin=0)
    bout.amend(2, "modifier", fighter="Ann", value=1, label="high ground")
    assert bout.question.prompt == "Ann's grappling damage"
    bout.roll(2)
    assert (bout.damage, bout.is_pinned("Bob")) == ((0, 2), True)


def test_a_ruling_part_way_through_a_round_keeps_the_answers_that_still_fit():
    bout = Grapple.held([ann(), person("Cy")])
    bout.choose_each("damage", "pin")
    bout.choose("damage", target="Cy")
    bout.roll(15)
    bout.rule("hit-points", fighter="Cy", change="set", amount=0)
    assert bout.question.prompt == "What does Bob try?"
    bout.choose("escape")
    assert (bout.question.prompt, bout.bonuses) == ("Bob's contest roll", (-10,))
    bout.roll(9, 1)
    assert bout.hit_points["Bob"] == 29


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda bout: bout.roll(21), "faces"),
        (lambda bout: bout.roll(0), "faces"),
        (lambda bout: bout.roll("x"), "faces"),
        (lambda bout: bout.roll(16, 10, 3), "faces"),
        (lambda bout: bout.roll(16, 10, 1, 1), "faces"),
        (lambda bout: bout.choose("damage"), "option"),
        (lambda bout: bout.rule("smite"), "ruling"),
        (lambda bout: bout.rule("modifier", fighter="Zed", value=1, label="x"), "fighter"),
        (lambda bout: bout.rule("hit-points", fighter="Ann", change="heal", amount=-1), "amount"),
        (lambda bout: bout.join("a", person("Cy", weight_lb=-1)), "sheet.weight_lb"),
        (lambda bout: bout.amend(9, "modifier", **GREASED), "round"),
    ],
)
def test_a_bad_call_names_its_field_and_changes_nothing(call, field):
    bout = Grapple.held()
    bout.choose_each("damage", "escape")
    before = bout.save()
    with pytest.raises(TussleError) as caught:
        call(bout)
    assert (caught.value.field, bout.save()) == (field, before)


def test_an_amendment_that_ends_the_bout_sooner_keeps_a_later_attempt_and_reports_the_rest():
    bout = bob_fails_to_escape_by_one()
    bout.round("defend", "escape", margin=0)
    bout.rule("again", fighter="Bob")
    bout.choose("grab")
    bout.roll(20)
    bout.amend(2, "modifier", **GREASED)
    view = bout.view()
    assert (view["round"], view["caption"], view["referee"]["dropped"]) == (
        3,
        "Bob has caught Ann.",
        2,
    )


def test_a_further_undo_does_not_lose_what_was_kept():
    bout = bob_fails_to_escape_by_one()
    bout.rule("hit-points", fighter="Ann", change="damage", amount=3)
    bout.undo(keep_dice=True)
    bout.undo()
    assert bout.view()["referee"]["kept_rulings"] == 1
    bout.margin(0)
    bout.choose_each("damage", "escape")
    assert bout.damage == (3, 2)


def test_a_join_cannot_be_put_in_ahead_of_a_later_one():
    bout = bob_fails_to_escape_by_one()
    bout.join("a", person("Cy"))
    with pytest.raises(TussleError, match="joined later"):
        bout.amend(2, "join", side="b", sheet=person("Di"))
