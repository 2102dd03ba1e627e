"""Trip, bull rush, overrun and sunder, in both 3.5 rulesets.

A has base attack +4, Strength +3 and Dexterity +1. B has +2, +2 and +1, and so touch AC 11.
"""

from fractions import Fraction

import pytest
from icepool import Reroll, d, d20

from py_rules import RefusedError
from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.play.setup import Setup
from tests.support.exact import begin, outcomes
from tests.support.melee_odds import menu_odds
from tests.support.turns import TurnMelee, TurnPlay, ann, bob, jaws, person

pytestmark = pytest.mark.parametrize("game", ["d20-srd", "d20-streamlined"])


def a(**changes):
    return ann(**{"base_attack": 4, "strength": 16, "dexterity": 12} | changes)


def b(**changes):
    return bob(**{"base_attack": 2, "strength": 14, "dexterity": 12} | changes)


def wolf(**changes):
    return a(shape="beast", attacks=jaws("none", trips=True, **changes))


def fight(game, first=None, second=None, *others):
    return TurnMelee(game, [first or a(), second or b(), *others])


def chance(game, maneuver, first=None, second=None, **options):
    setup = Setup.read(game, {"a": first or a(), "b": second or b()}, options)
    return maneuver_chance(setup, maneuver).chance


def beats(own, rival, by=0):
    """Return the chance of winning opposed rolls by at least a margin, according to icepool."""

    def read(margin):
        if margin == 0 and own == rival:
            return Reroll
        return margin >= by and (margin > 0 or own > rival)

    return (d20 + own - d20 - rival).map(read).probability(True)


def bonuses(melee):
    return [each["bonus"] for each in melee.view()["questions"]]


def notes(bout, name):
    return " ".join(bout.notes(name))


TOUCH = Fraction(17, 20)


@pytest.mark.parametrize(
    ("maneuver", "first", "second", "expected", "independent"),
    [
        ("trip", a(), b(), "3893/8000", TOUCH * beats(3, 2)),
        ("trip", a(), b(race="dwarf"), "289/1000", TOUCH * beats(3, 6)),
        ("trip", wolf(), b(), "229/400", beats(3, 2)),
    ],
)
def test_q1_the_chance_of_a_trip(game, maneuver, first, second, expected, independent):
    assert chance(game, maneuver, first, second) == Fraction(expected) == independent


@pytest.mark.parametrize(
    ("maneuver", "first", "second", "expected", "independent"),
    [
        ("overrun", a(feats=["Improved Overrun"]), b(), "59/80", beats(7, 2)),
        ("overrun", a(), b(weapon="club"), "229/400", beats(3, 2)),
        ("bull-rush", a(), b(), "229/400", beats(3, 2)),
        ("charge-bull-rush", a(), b(), "33/50", beats(5, 2)),
        ("sunder", a(weapon="greatsword"), b(weapon="longsword"), "161/200", beats(11, 4)),
    ],
)
def test_q2_the_chance_of_the_others(game, maneuver, first, second, expected, independent):
    assert chance(game, maneuver, first, second) == Fraction(expected) == independent


def test_a_melees_buttons_show_the_same_chances(game):
    odds = menu_odds(fight(game, a(weapon="greatsword"), b(weapon="longsword")), "Ann", "Bob")
    assert [odds[each][1] for each in ("trip", "bull-rush", "overrun", "sunder")] == [
        Fraction(each) for each in ("3893/8000", "229/400", "229/400", "161/200")
    ]


@pytest.mark.parametrize(
    ("first", "second", "own", "rival"),
    [
        (a(size="large"), b(size="small"), 7, -2),
        (a(), b(legs=4), 3, 6),
        (a(), b(legs=4, race="dwarf"), 3, 6),
        (a(strength=14), b(), 2, 2),
        (a(strength=12), b(), 1, 2),
    ],
)
def test_t1_a_contest_has_strength_size_stability_and_a_grapples_ties(
    game, first, second, own, rival
):
    assert chance(game, "bull-rush", first, second) == beats(own, rival)


@pytest.mark.parametrize(
    ("second", "refused"),
    [
        (b(size="huge"), {"trip", "bull-rush", "overrun"}),
        (b(size="large"), set()),
        (b(ungrappleable=True), {"trip", "bull-rush"}),
        (b(ungrappleable=True, shape="spirit"), {"trip", "bull-rush", "overrun"}),
    ],
)
def test_t1_who_cannot_be_moved(game, second, refused):
    legal = fight(game, a(), second).maneuvers("Ann", "Bob")
    assert {"trip", "bull-rush", "overrun"} - set(legal) == refused


def test_t1_damage_stops_nothing_and_a_natural_1_is_only_a_1(game):
    melee = fight(game, a(strength=30), b(weapon="club"))
    melee.attempt("bull-rush", "Ann", "Bob")
    melee.choose("attack:club")
    for faces in ([15], [3], [1, 2]):
        melee.roll(*faces)
    assert (melee.hit_points["Ann"], melee.story[-1]) == (
        25,
        "Ann pushes Bob back 5 ft, or up to 10 ft by following.",
    )


def test_t2_a_touch_and_a_contest_against_the_better_ability_floor_the_target(game):
    melee = fight(game, a(), b(dexterity=18))
    melee.attempt("trip", "Ann", "Bob")
    melee.roll(7)
    assert bonuses(melee) == [3, 4]
    melee.roll(12, 10)
    assert (melee.having("prone"), melee.holds, melee.question) == ({"Bob"}, [], None)
    with pytest.raises(RefusedError, match="already prone"):
        melee.attempt("trip", "Ann", "Bob")


def test_t2_it_provokes_and_takes_one_attack_of_a_full_attack(game):
    bout = TurnPlay(game, a(base_attack=6), b(weapon="club"))
    bout.choose("trip")
    bout.do("no-damage", 1)
    bout.choose("trip")
    bout.do("no-damage", 6)  # 6 + 9 − 5 misses touch AC 11.
    assert (bout.story.count("Ann misses Bob."), bout.question) == (2, None)


def test_t3_the_target_trips_back_with_size_stability_and_their_feat(game):
    melee = fight(game, a(legs=4), b(size="large", feats=["Improved Trip"]))
    melee.do("trip", "Ann", "Bob", 15)
    melee.roll(1, 20)
    assert bonuses(melee) == [2 + 4 + 4, 3 + 4]
    melee.roll(10, 10)
    assert (melee.having("prone"), melee.question) == ({"Ann"}, None)


@pytest.mark.parametrize(("answer", "prone"), [("drop", set()), ("fall", {"Ann"})])
def test_t4_a_tripping_weapon_provokes_nothing_and_can_be_dropped(game, answer, prone):
    melee = fight(game, a(weapon="heavy flail +1"), b(weapon="club"))
    melee.attempt("trip", "Ann", "Bob")
    assert bonuses(melee) == [8]
    for faces in ([15], [1, 20], [20, 1]):
        melee.roll(*faces)
    melee.choose(answer)
    assert melee.having("prone") == prone
    assert ("weapon" in melee.maneuvers("Ann", "Bob")) == (answer == "fall")


def test_t4_a_locked_gauntlet_cannot_let_go_and_a_whip_provokes(game):
    melee = fight(game, a(weapon="whip", secured="locked"), b(weapon="club"))
    melee.attempt("trip", "Ann", "Bob")
    melee.choose("no-damage")
    for faces in ([15], [1, 20], [20, 1]):
        melee.roll(*faces)
    assert (melee.having("prone"), melee.question) == ({"Ann"}, None)


@pytest.mark.parametrize(("faces", "prone"), [((15, 2), {"Bob"}), ((1, 20), set())])
def test_t5_a_hit_brings_a_free_contest_at_the_printed_modifier_with_no_reply(game, faces, prone):
    melee = fight(game, wolf(trip_bonus=1) | {"feats": ["Improved Trip"]}, b(weapon="club"))
    melee.attempt("attack:bite", "Ann", "Bob")
    melee.roll(15)
    melee.roll(3)
    assert bonuses(melee) == [1, 2]
    melee.roll(*faces)
    assert (melee.having("prone"), melee.question) == (prone, None)


def test_t5_a_rush_stops_if_the_attack_of_opportunity_trips(game):
    melee = fight(game, wolf(), b())
    melee.attempt("overrun", "Bob", "Ann")
    melee.choose("attack:bite")
    for faces in ([15], [3], [20, 1]):
        melee.roll(*faces)
    assert (melee.having("prone"), melee.question) == ({"Bob"}, None)


@pytest.mark.parametrize(
    ("faces", "speed", "told"),
    [
        ((13, 10), 30, "Ann pushes Bob back 5 ft."),
        ((14, 10), 30, "Ann pushes Bob back 5 ft, or up to 10 ft by following."),
        ((20, 1), 30, "Ann pushes Bob back 5 ft, or up to 25 ft by following."),
        ((20, 1), 15, "Ann pushes Bob back 5 ft, or up to 15 ft by following."),
        ((8, 10), 30, "Bob stands firm. Ann goes back 5 ft, and falls if that space is taken."),
    ],
)
def test_t6_the_margin_and_the_rushers_movement_set_the_distance(game, faces, speed, told):
    melee = fight(game, a(speed_ft=speed), b(dexterity=20))
    melee.do("bull-rush", "Ann", "Bob", *faces)
    assert melee.story[-1] == told


def test_t6_a_charge_pushes_10_ft_or_more_171_times_in_400(game):
    melee, far = fight(game), 0
    melee.attempt("charge-bull-rush", "Ann", "Bob")
    for gap in range(-19, 20):
        melee.roll(max(1, 1 + gap), max(1, 1 - gap))
        far += (20 - abs(gap)) * ("by following" in melee.story[-1])
        melee = fight(game)
        melee.attempt("charge-bull-rush", "Ann", "Bob")
    assert Fraction(far, 400) == Fraction(171, 400) == beats(5, 2, by=5)


@pytest.mark.parametrize(("face", "hurt"), [(25, "Ann"), (26, "Bob")])
def test_t7_a_bystanders_attack_goes_astray_one_time_in_four(game, face, hurt):
    melee = fight(game, a(), b(), person("Cy", weapon="club"))
    assert "strike-in-passing" not in melee.maneuvers("Cy", "Bob")
    melee.do("bull-rush", "Ann", "Bob", 15, 5)
    melee.do("strike-in-passing", "Cy", "Bob", face)
    melee.roll(19)
    melee.roll(4)
    assert {name for name, left in melee.hit_points.items() if left == 26} == {hurt}
    melee.turn_of("Ann")
    assert "strike-in-passing" not in melee.maneuvers("Cy", "Bob")


def test_t7_a_bystander_that_can_only_engulf_has_no_attack_to_make(game):
    engulf = {"name": "engulf", "damage": "0", "hold": "grabs", "engulfs": True}
    melee = fight(game, a(), b(), person("Cy", shape="beast", attacks=[engulf]))
    melee.do("bull-rush", "Ann", "Bob", 15, 5)
    assert "strike-in-passing" not in melee.maneuvers("Cy", "Bob")


def test_t7_a_bout_offers_the_attack_to_an_armed_bystander(game):
    bout = TurnPlay(game, [a(), person("Cy", weapon="club")], b())
    bout.do("bull-rush", 15, 5)
    bout.do("attack:club", 26)
    bout.roll(19)
    bout.roll(4)
    assert bout.hit_points["Bob"] == 26


def test_t8_stepping_aside_leaves_the_action_but_no_second_overrun(game):
    bout = TurnPlay(game, a(), b())
    bout.choose("overrun")
    bout.choose("step-aside")
    assert bout.question.fighter == "Ann"
    assert {"bull-rush", "overrun"} & set(bout.question.options) == {"bull-rush"}


def test_t8_a_win_floors_them_and_a_loss_allows_a_plain_trip_in_return(game):
    melee = fight(game, a(legs=4), b(feats=["Improved Trip"]))
    melee.attempt("overrun", "Ann", "Bob")
    melee.choose("block")
    melee.roll(1, 20)
    assert bonuses(melee) == [2, 3]
    melee.roll(20, 1)
    assert melee.having("prone") == {"Ann"}
    melee = fight(game)
    melee.attempt("overrun", "Ann", "Bob")
    melee.choose("block")
    melee.roll(10, 10)
    assert melee.having("prone") == {"Bob"}


def test_t9_a_greatsword_destroys_a_longsword_161_times_in_2400(game):
    ruleset, state = begin(game, a(weapon="greatsword"), b(weapon="longsword"))
    policy = dict(zip(state.fighters, (("sunder",), ("no-damage",)), strict=True))
    found = sum(
        ways for after, ways in outcomes(ruleset, state, policy) if after.position.destroyed
    )
    assert found == Fraction(161, 2400) == beats(11, 4) * (2 @ d(6) + 4 >= 15).probability(True)


def test_t9_damage_adds_up_until_the_weapon_is_gone_for_good(game):
    bout = TurnPlay(game, a(weapon="greatsword", base_attack=6), b(weapon="longsword"))
    bout.unopposed("sunder")
    bout.roll(20, 1)
    bout.roll(5, 4)
    assert "Damaged: longsword, 2 of 5 hp" in notes(bout, "Bob")
    bout.unopposed("sunder")
    bout.roll(20, 1)
    bout.roll(4, 4)
    assert "Destroyed: longsword" in notes(bout, "Bob")
    bout.rule("again")
    bout.turn_of("Bob")
    assert not [each for each in bout.question.options if "longsword" in each or each == "weapon"]


def test_t9_size_and_heft_count_and_a_lost_shield_lowers_ac(game):
    second = b(weapon="dagger", off_hand="buckler", ascending_ac=15)
    melee = fight(game, a(weapon="hand axe 1d20", size="large"), second)
    assert melee.rolls("sunder", "Ann", "Bob") == [(6 - 4 + 4, None), (4 - 4, None)]
    assert melee.rolls("sunder:buckler", "Ann", "Bob")[1] == (4, None)
    melee.do("sunder:buckler", "Ann", "Bob", 20, 1)
    melee.roll(12)
    melee = TurnMelee.restore(melee.save())
    assert melee.rolls("weapon", "Ann", "Bob") == [(6, 14)]


@pytest.mark.parametrize("first", [a(), a(weapon="rapier"), a(weapon="longbow")])
def test_t9_it_needs_a_slashing_or_bludgeoning_weapon(game, first):
    with pytest.raises(RefusedError, match="no slashing or bludgeoning weapon"):
        fight(game, first, b(weapon="club")).attempt("sunder", "Ann", "Bob")


def test_t10_what_is_carried_has_an_ac_and_armor_is_safe(game):
    first = a(weapon="greataxe", feats=["Improved Sunder"])
    melee = fight(game, first, b(sheathed=["dagger"], armor="plate"))
    assert [each for each in melee.maneuvers("Ann", "Bob") if "sunder" in each] == [
        "sunder-carried"
    ]
    melee.attempt("sunder-carried", "Ann", "Bob")
    melee.choose("item:dagger")
    (asked,) = melee.view()["questions"]
    assert (asked["bonus"], asked["against"]["total"]) == (7 + 4, 10 + 2 + 1)
    melee.roll(2)
    melee.roll(8)
    assert melee.story[-1] == "Bob's dagger is destroyed."
    assert "draw:dagger" not in melee.maneuvers("Bob")


@pytest.mark.parametrize(
    ("maneuver", "feat", "own"), [("bull-rush", "Bull Rush", 7), ("sunder", "Sunder", 11)]
)
def test_t11_a_feat_gives_4_and_removes_the_attack_of_opportunity(game, maneuver, feat, own):
    melee = fight(game, a(weapon="club", feats=[f"Improved {feat}"]), b(weapon="club"))
    melee.attempt(maneuver, "Ann", "Bob")
    assert bonuses(melee)[0] == own


def test_t11_improved_overrun_still_provokes_but_cannot_be_dodged(game):
    melee = fight(game, a(feats=["Improved Overrun"]), b(weapon="club"))
    melee.attempt("overrun", "Ann", "Bob")
    melee.choose("no-damage")
    assert bonuses(melee) == [7, 2]


def test_t11_improved_trip_gives_back_the_same_attack(game):
    bout = TurnPlay(game, a(feats=["Improved Trip"], weapon="club"), b(weapon="club"))
    bout.do("trip", 4)
    bout.roll(6, 10)
    bout.do("weapon", 2)  # 2 + 7 hits AC 11 − 4, and would miss as a second attack.
    bout.roll(3)
    assert (bout.hit_points["Bob"], bout.conditions["Bob"]) == (24, {"prone"})


def test_t12_attack_modifiers_reach_the_touch_and_the_sunder_but_no_contest(game):
    melee = fight(game, a(weapon="club"), b(weapon="club"))
    melee.rule("condition", fighter="Ann", condition="entangled")
    first = [melee.rolls(each, "Ann", "Bob")[0][0] for each in ("trip", "sunder", "bull-rush")]
    assert first == [7 - 2, 7 - 2, 3]


def test_t1_in_a_grapple_the_book_refuses_and_the_streamlined_rules_ask_for_the_check(game):
    melee = fight(game)
    melee.hold("Ann", "Bob")
    if game == "d20-srd":
        with pytest.raises(RefusedError, match="grappler"):
            melee.attempt("trip", "Ann", "Bob")
    else:
        assert melee.rolls("trip", "Ann", "Bob") == [(7, None), (4, None)]
        assert chance(game, "trip", checks="flat") == Fraction(3893, 8000)
