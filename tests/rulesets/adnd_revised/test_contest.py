import pytest

from tests.rulesets.adnd_revised.bouts import COILS, Grapple, ann, bob


def test_c1_the_total_is_d20_less_the_unmodified_roll_to_hit_ac_10():
    bout = Grapple.held(ann(level=7, strength=17), bob(hit_dice="4+1"))
    assert (bout.term("a", "C1"), bout.term("b", "C1")) == (-4, -5)


def test_c1_choices_are_revealed_only_when_both_are_in():
    bout = Grapple.held()
    told = bout.story
    bout.choose("takedown")
    assert bout.story == told
    bout.choose("escape")
    assert bout.story[-1] == "Ann tries to take Bob down. Bob tries to escape."


@pytest.mark.parametrize(
    ("weight", "penalty"),
    [
        *((100, 0), (101, -2), (199, -2), (200, -4), (399, -4), (400, -6)),
        *((799, -6), (800, -8), (1599, -8), (1600, -10), (9000, -10)),
    ],
)
def test_c2_only_the_lighter_side_takes_only_the_highest_weight_penalty(weight, penalty):
    bout = Grapple.caught(ann(weight_lb=100), bob(weight_lb=weight))
    assert bout.standing == (-10 + penalty, -10)


@pytest.mark.parametrize(
    ("weaker", "stronger"), [(10, 11), (18, "18/01"), ("18/99", "18/00"), ("18/00", 19)]
)
def test_c3_the_weaker_side_is_at_minus_three_and_exceptional_strength_counts(weaker, stronger):
    bout = Grapple.caught(ann(strength=weaker), bob(strength=stronger))
    assert (bout.term("a", "C3"), bout.term("b", "C3")) == (-3, 0)


@pytest.mark.parametrize(("strength", "bonus"), [(3, -1), (15, 0), (16, 1), ("18/76", 4), (25, 14)])
def test_c4_the_roller_adds_their_strength_damage_bonus(strength, bonus):
    bout = Grapple.caught(ann(strength=strength), bob(strength=strength))
    assert bout.standing == (-10 + bonus, -10 + bonus)


@pytest.mark.parametrize("body", [COILS, {"shape": "tentacled"}, {"built_to_grapple": True}])
def test_c5_a_body_built_for_it_adds_four(body):
    assert Grapple.caught(ann(**body)).standing == (-6, -10)


def test_c6_a_creature_too_large_to_use_its_whole_body_is_at_minus_six():
    assert Grapple.caught(ann(too_large=True)).standing == (-16, -10)
    assert Grapple.caught({"name": "Kraken", "hit_dice": 20}).term("a", "C6") == -6


def test_c7_pinned_is_minus_four_and_maintaining_a_pin_plus_four():
    bout = Grapple.pinned()
    bout.choose_each("maintain-pin", "defend")
    assert bout.bonuses == (-6, -14)


def test_c7_a_ring_of_free_action_adds_eight_to_either_escape_only():
    for begin, action, bonus in (
        (Grapple.held, "escape", -2),
        (Grapple.pinned, "escape-pin", -6),
        (Grapple.held, "damage", -10),
    ):
        bout = begin(b=bob(free_action=True))
        bout.choose_each("defend", action)
        assert bout.bonuses == (-10, bonus)


@pytest.mark.parametrize(
    ("faces", "damage"), [((7, 2), (1, 1)), ((8, 2), (0, 1)), ((2, 8), (1, 0))]
)
def test_c8_opposed_an_action_succeeds_unless_beaten_by_more_than_five(faces, damage):
    bout = Grapple.held()
    bout.choose_each("damage", "damage")
    bout.roll(*faces, *[1] * sum(damage))
    assert (bout.damage, bout.view()["round"]) == (damage, 3)


@pytest.mark.parametrize(
    ("faces", "damage"), [((20, 10), (1, 1)), ((10, 9), (0, 1)), ((9, 1), (0, 0))]
)
def test_c9_independent_an_action_succeeds_on_zero_or_more(faces, damage):
    bout = Grapple.held(contest="independent")
    bout.choose_each("damage", "damage")
    bout.roll(*faces, *[1] * sum(damage))
    assert (bout.damage, bout.view()["round"]) == (damage, 3)


@pytest.mark.parametrize(
    ("faces", "winners"), [((12, 11), ["Ann"]), ((11, 11), ["Ann", "Bob"]), ((9, 1), [])]
)
def test_c10_you_have_won_if_you_succeeded_with_a_margin_of_zero_or_more(faces, winners):
    bout = Grapple.held(contest="independent")
    bout.choose_each("defend", "defend")
    bout.roll(*faces)
    assert [name for name in ("Ann", "Bob") if "pin" in bout.legal(name)] == winners


def test_c11_effects_are_simultaneous_and_damage_lands_before_the_grapple_ends():
    bout = Grapple.held()
    bout.round("damage", "escape", margin=-3)
    bout.roll(2)
    assert (bout.damage, bout.ending_kind) == ((0, 2), "escaped")

    bout = Grapple.held(ann(hit_points=1), bob(hit_points=1))
    bout.round("damage", "damage", margin=0)
    bout.roll(1, 1)
    assert bout.ending == "Both sides are down."


@pytest.mark.parametrize("reply", ["escape", "throw"])
@pytest.mark.parametrize(
    ("margin", "pin", "reply_happens"), [(1, True, False), (0, False, False), (-1, False, True)]
)
def test_c11_a_pin_against_an_escape_or_throw_goes_to_the_higher_total(
    reply, margin, pin, reply_happens
):
    bout = Grapple.held(ann(strength=17), bob(strength=17))
    bout.round("pin", reply, margin=margin)
    assert bout.is_pinned("Bob") is pin
    assert (bout.ending_kind == "escaped" or "throw" in bout.question.prompt) is reply_happens


@pytest.mark.parametrize(
    ("margin", "prompt"),
    [
        (1, "Where does Ann throw Bob?"),
        (-1, "Where does Bob throw Ann?"),
        (0, "What does Ann try?"),
    ],
)
def test_c11_a_throw_against_a_throw_goes_to_the_higher_total(margin, prompt):
    bout = Grapple.held(ann(strength=17), bob(strength=17))
    bout.round("throw", "throw", margin=margin)
    assert bout.question.prompt == prompt
