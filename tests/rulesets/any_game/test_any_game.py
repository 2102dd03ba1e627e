from fractions import Fraction

import icepool
import pytest

from py_rules import Bout, Melee, RefusedError, TussleError, ready_made
from tests.odds.support import chance

ANN, BOB = {"name": "Ann"}, {"name": "Bob"}


def melee(*others, **options):
    return Melee("any-game", [ANN, BOB, *others], options=options)


def win(fight, maneuver, by="Ann", target="Bob"):
    fight.attempt(maneuver, by=by, target=target)
    fight.roll(20, 1)


def grabs_with(*faces, details=None, **options):
    fight = melee(**options)
    fight.attempt("grab", by="Ann", **details or {})
    fight.roll(*faces)
    return bool(fight.holds) if fight.question is None else "asked again"


@pytest.mark.parametrize(
    ("faces", "options", "result"),
    [
        ((11, 10), {}, True),
        ((10, 10), {}, False),
        ((10, 10), {"ties": "attacker"}, True),
        ((10, 10), {"ties": "reroll"}, "asked again"),
        ((10,), {"defence": "flat"}, False),
        ((11,), {"defence": "flat"}, True),
        ((12,), {"defence": "flat", "flat_number": 12, "ties": "attacker"}, True),
        ((3, 4, 1, 5), {"dice": "2d6"}, True),
    ],
)
def test_z1_the_higher_total_wins_by_the_tables_own_dice_and_tie_rule(faces, options, result):
    assert grabs_with(*faces, **options) == result


@pytest.mark.parametrize(("face", "wins"), [(13, False), (14, True)])
def test_z1_a_flat_defence_adds_the_defenders_bonus(face, wins):
    assert grabs_with(face, details={"their_bonus": 3}, defence="flat") == wins


def test_z1_a_typed_bonus_is_remembered_and_beats_the_sheets():
    fight = Melee("any-game", [ANN | {"bonus": 2}, BOB | {"bonus": 1}])
    bonuses = []
    for details in ({}, {"bonus": 5, "their_bonus": -1}, {}):
        fight = Melee.restore(fight.save())
        fight.attempt("grab", by="Ann", **details)
        bonuses.append([each["bonus"] for each in fight.view()["questions"]])
        fight.roll(1, 20)
    assert bonuses == [[2, 1], [5, -1], [5, -1]]


def test_z1_the_dice_must_have_a_die():
    with pytest.raises(TussleError, match="must have a die"):
        melee(dice="7")


def test_z2_a_held_foe_can_be_pinned_and_must_break_the_pin_to_escape():
    fight = melee()
    assert "pin" not in fight.maneuvers("Ann")
    win(fight, "grab")
    win(fight, "pin")
    assert fight.conditions == {"Ann": set(), "Bob": {"grappled", "pinned"}}
    with pytest.raises(RefusedError, match="break the pin first"):
        fight.attempt("escape", by="Bob")
    win(fight, "escape-pin", "Bob", "Ann")
    assert fight.conditions["Bob"] == {"grappled"}
    win(fight, "escape", "Bob", "Ann")
    assert fight.holds == []


def test_z2_shoving_and_disarming_take_a_roll_and_recovering_takes_none():
    fight = melee()
    win(fight, "shove")
    win(fight, "disarm")
    assert fight.conditions["Bob"] == {"prone", "disarmed"}
    fight.attempt("stand", by="Bob")
    fight.attempt("pick-up", by="Bob")
    assert (fight.conditions["Bob"], fight.question) == (set(), None)


def test_z2_letting_go_is_free_and_a_shove_away_parts_every_hold():
    fight = melee({"name": "Cy"}, {"name": "Dee"})
    for name in ("Bob", "Cy"):
        fight.rule("record-hold", holder="Ann", target=name)
    fight.attempt("release", by="Ann", target="Bob")
    assert ([hold.target for hold in fight.holds], fight.question) == (["Cy"], None)
    win(fight, "push", "Dee", "Ann")
    assert fight.holds == []


def test_z2_no_size_is_refused_and_no_hit_points_are_invented():
    fight = Melee("any-game", [ANN | {"size": "tiny"}, ready_made("ogre")])
    assert "grab" in fight.maneuvers("Ann")
    cards = [side["fighters"][0]["numbers"] for side in fight.view()["sides"]]
    assert (fight.hit_points, [each["hit_points"] for each in cards]) == ({}, [None, None])


def test_a_bout_goes_by_turns_while_there_is_a_hold():
    bout = Bout("any-game", ANN, BOB)
    bout.choose("grab")
    bout.roll(12, 3)
    assert bout.question.fighter == "Bob"
    bout.choose("escape")
    bout.roll(12, 3)
    assert bout.ending == "Bob breaks free of Ann."


def test_z3_equals_win_19_in_40():
    assert chance("any-game", ANN, BOB) == Fraction(19, 40)


def test_z3_the_chance_follows_the_dice_the_bonuses_and_the_tie_rule():
    margin = (2 @ icepool.d6 + 2 - (2 @ icepool.d6 + 1)).reroll([0], depth="inf")
    options = {"dice": "2d6", "ties": "reroll"}
    found = chance("any-game", ANN | {"bonus": 2}, BOB | {"bonus": 1}, **options)
    assert found == margin.probability(">", 0)


def test_z2_letting_go_uses_no_turn():
    bout = Bout("any-game", ANN, BOB)
    for _ in range(2):
        bout.choose("grab")
        bout.roll(12, 3)
    bout.choose("release")
    assert ([hold.holder for hold in bout.holds], bout.question.fighter) == (["Bob"], "Ann")


def test_z2_a_holder_lets_go_on_the_captives_turn():
    bout = Bout("any-game", ANN, BOB)
    bout.choose("grab")
    bout.roll(12, 3)
    offered = bout.view(["Ann"])["sides"][0]["fighters"][0]["shortcuts"]
    assert [each["label"] for each in offered] == ["Let go of Bob"]
    with pytest.raises(TussleError, match="Bob has no hold on Ann"):
        bout.rule("release", fighter="Bob", target="Ann")
    bout.rule("release", fighter="Ann", target="Bob")
    assert bout.holds == []


def test_the_card_marks_effects_and_feats_as_not_played():
    fight = Melee("any-game", [ANN | {"effects": ["enlarged"], "feats": ["Grappler"]}, BOB])
    notes = [side["fighters"][0]["numbers"]["notes"] for side in fight.view()["sides"]]
    assert notes == [["Not played: enlarged, Grappler"], []]
