"""Ann has CMB +1 and Bob CMD 11, so a 10 succeeds, a 15 has one step and a 20 has two."""

import pytest

from tests.rulesets.pathfinder_1e.bouts import SWORD, Pathfinder, melee_of, numbers, played
from tests.support.turns import ann, bob, jaws, person

NAMES = {"trip": "Trip", "bull-rush": "Bull Rush", "overrun": "Overrun", "sunder": "Sunder"}
NAMES |= {"dirty-trick": "Dirty Trick", "drag-foe": "Drag", "reposition": "Reposition"}
NAMES |= {"steal": "Steal"}
EVERY_MANEUVER = pytest.mark.parametrize("maneuver", NAMES)


@pytest.mark.parametrize("maneuver", ["grab", "disarm", "bull-rush"])
def test_u1_modifiers_to_attack_reach_the_check(maneuver):
    melee = melee_of(ann(**SWORD), bob(**SWORD))
    before = melee.numbers(maneuver)[0]
    melee.rule("modifier", fighter="Ann", value=2, label="song", roll="attack")
    assert melee.numbers(maneuver)[0] == before + 2


@pytest.mark.parametrize(
    ("weapon", "feats", "bonus"),
    [
        ("long sword +3", [], 3),
        ("masterwork long sword", [], 1),
        ("masterwork long sword +2", ["Weapon Focus (longsword)"], 3),
        ("long sword", ["Weapon Focus (mace)", "Weapon Focus"], 0),
    ],
)
def test_u1_a_weapons_bonuses_count_only_on_what_it_does(weapon, feats, bonus):
    a, b = ann(weapon=weapon, feats=feats), bob(**SWORD)
    found = {each: numbers(each, a, b)[0] - 1 for each in (*NAMES, "disarm")}
    assert found == {each: bonus * (each in {"disarm", "sunder", "trip"}) for each in found}


@pytest.mark.parametrize(("maneuver", "condition"), [("grab", "grappled"), ("trip", "prone")])
@pytest.mark.parametrize(("percent", "works"), [(50, False), (51, True)])
def test_u1_a_miss_chance_applies(maneuver, condition, percent, works):
    melee = melee_of(ann(), bob())
    melee.mark("Ann", "blinded")
    melee.do(maneuver, "Ann", "Bob", 20, percent)
    assert melee.conditions["Bob"] == ({condition} if works else set())


def test_u2_automatic_success_has_the_margin_of_a_20():
    melee = melee_of(ann(**SWORD), bob(off_hand="torch", **SWORD))
    melee.mark("Bob", "incapacitated")
    melee.attempt("disarm", "Ann", "Bob")
    assert melee.story[-1] == "Bob loses the long sword and the torch."


def test_u2_margins_use_the_total_even_on_a_natural_1_or_20():
    assert played("trip", 1, a=ann(cmb=30)).having("prone") == set()
    assert played("trip", 20, b=bob(cmd=50)).having("prone") == {"Bob"}
    assert played("overrun", 20, b=bob(cmd=50)).having("prone") == set()


@pytest.mark.parametrize(("face", "prone"), [(13, {"Bob"}), (12, set()), (4, set()), (3, {"Ann"})])
def test_u3_a_trip_floors_the_target_or_on_failing_by_10_the_tripper(face, prone):
    melee = played("trip", face, b=bob(cmd=14))
    assert (melee.having("prone"), melee.holds, melee.question) == (prone, [], None)


@pytest.mark.parametrize(("answer", "prone"), [("drop", set()), ("fall", {"Ann"})])
def test_u3_a_tripping_weapon_can_be_dropped_instead(answer, prone):
    melee = played("trip", 2, a=ann(weapon="heavy flail"), b=bob(cmd=14))
    melee.choose(answer)
    assert melee.having("prone") == prone
    assert ("pick-up:heavy flail" in melee.maneuvers("Ann")) is (answer == "drop")


def test_u3_it_replaces_an_attack():
    bout = Pathfinder.apart(ann(base_attack=6))
    bout.do("unarmed", 1)
    assert bout.numbers("trip") == (1, 11)


@pytest.mark.parametrize("body", [{"legs": 0}, {"shape": "serpent"}, {"ungrappleable": True}])
def test_u3_swarms_and_the_legless_are_immune(body):
    assert Pathfinder.apart(b=bob(**body)).refusing_rule("trip") == "U3"


def test_u3_a_flier_is_immune():
    bout = Pathfinder.apart()
    bout.mark("Bob", "flying")
    assert bout.refusing_rule("trip") == "U3"


@EVERY_MANEUVER
def test_only_maneuvers_that_move_the_target_are_limited_by_size(maneuver):
    large, huge = (melee_of(ann(), bob(size=size, **SWORD)) for size in ("large", "huge"))
    assert maneuver in large.maneuvers("Ann", "Bob")
    is_unlimited = maneuver in {"sunder", "dirty-trick", "steal"}
    assert (maneuver in huge.maneuvers("Ann", "Bob")) is is_unlimited


def test_the_incorporeal_neither_make_nor_suffer_maneuvers():
    melee = melee_of(ann(**SWORD), bob(shape="spirit", **SWORD))
    legal = {*melee.maneuvers("Ann", "Bob"), *melee.maneuvers("Bob", "Ann")}
    assert legal & {*NAMES, "disarm"} == set()


@pytest.mark.parametrize(("face", "prone"), [(20, {"Bob"}), (1, set())])
def test_u4_a_hit_gives_a_free_trip_with_no_risk(face, prone):
    melee = melee_of(ann(attacks=jaws("none", trips=True)), bob(cmd=20, **SWORD))
    melee.attempt("attack:bite", "Ann", "Bob")
    melee.roll(20, 3, face)
    assert (melee.having("prone"), melee.hit_points["Bob"], melee.question) == (prone, 25, None)


def test_u4_the_free_trip_can_follow_a_hit_that_was_rolled_at_the_table():
    melee = melee_of(ann(attacks=jaws("none", trips=True)), bob(cmd=20, **SWORD))
    assert melee.until_dice("trip") == []
    melee.roll(1)
    assert melee.having("prone") == set()


def test_a_foe_who_threatens_nobody_is_not_asked_for_an_attack_of_opportunity():
    assert melee_of(ann(), bob()).until_dice("trip") == []


def test_u4_a_printed_cmb_to_trip_is_complete():
    wolf = ann(attacks=jaws("none", trips=True, trip_bonus=9), feats=["Improved Trip"])
    assert numbers("trip", wolf, bob()) == (9, 11)


def test_u5_each_further_leg_adds_2_against_trip_and_overrun():
    found = [numbers(each, ann(), bob(legs=6))[1] for each in ("trip", "overrun", "bull-rush")]
    assert found == [19, 19, 11]
    assert numbers("trip", ann(), bob(legs=4, trip_cmd=18))[1] == 18


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (9, "Bob does not budge."),
        (14, "Ann pushes Bob back 5 ft, and may follow."),
        (20, "Ann pushes Bob back 5 ft, or up to 15 ft, and may follow."),
    ],
)
def test_u6_a_bull_rush_pushes_5_ft_and_5_more_a_step(face, told):
    assert played("bull-rush", face).story[-1] == told


def test_u6_it_can_end_a_charge():
    assert numbers("charge-bull-rush", ann(), bob()) == (3, 11)
    assert played("charge-bull-rush", 10).having("charged") == {"Ann"}


def test_u6_each_creature_in_the_way_takes_a_check_at_a_further_minus_4():
    melee = played("bull-rush", 20, others=(person("Cy"), person("Di")))
    assert melee.numbers("push-on", "Cy") == (-3, 11)
    melee.do("push-on", "Ann", "Cy", 20)
    assert melee.numbers("push-on", "Di") == (-7, 11)
    melee.attempt("move", "Ann")
    assert "push-on" not in melee.maneuvers("Ann", "Di")


@pytest.mark.parametrize(
    ("face", "told"),
    [
        (9, "Ann stops in front of Bob."),
        (14, "Ann moves through Bob's space."),
        (15, "Bob falls prone."),
    ],
)
def test_u7_an_overrun_passes_and_with_a_step_floors(face, told):
    assert played("overrun", face).story[-1] == told


def test_u7_the_target_may_step_aside():
    melee = melee_of(ann(), bob())
    melee.attempt("overrun", "Ann", "Bob")
    melee.choose("step-aside")
    assert (melee.story[-1], melee.question) == ("Ann passes, as Bob steps aside.", None)


def test_u12_a_drag_goes_5_ft_and_5_more_a_step_and_needs_freedom_to_move():
    melee = played("drag-foe", 15)
    assert melee.story[-1].startswith("Ann drags Bob back 5 ft, or up to 10 ft")
    melee.hold("Bob", "Ann")
    assert "drag-foe" not in melee.maneuvers("Ann", "Bob")


def test_u13_a_reposition_goes_5_ft_and_5_more_a_step():
    assert played("reposition", 10).story[-1] == "Ann shifts Bob 5 ft."
    assert played("reposition", 20).story[-1].startswith("Ann shifts Bob 5 ft, or up to 15 ft")


@pytest.mark.parametrize(
    ("prize", "face", "told"),
    [
        ("loose", 10, "Ann steals the charm from Bob."),
        ("fastened", 14, "Bob keeps the charm."),
        ("fastened", 15, "Ann steals the charm from Bob."),
        ("sheathed:dagger", 14, "Bob keeps the dagger."),
    ],
)
def test_u14_the_item_is_named_first_and_a_fastened_one_adds_5(prize, face, told):
    melee = melee_of(ann(), bob(sheathed=["dagger"]))
    melee.attempt("steal", "Ann", "Bob")
    melee.choose(prize, item="charm")
    melee.roll(face)
    assert melee.story[-1] == told


def test_u14_a_stolen_weapon_changes_hands_and_a_held_one_is_safe():
    melee = melee_of(ann(feats=["Improved Steal"]), bob(sheathed=["dagger"], **SWORD))
    melee.attempt("steal", "Ann", "Bob")
    assert set(melee.question.options) == {"loose", "fastened", "sheathed:dagger"}
    melee.choose("sheathed:dagger")
    melee.roll(20)
    assert "weapon" in melee.maneuvers("Ann", "Bob")
    assert "draw:dagger" not in melee.maneuvers("Bob")


def test_u14_it_needs_an_empty_hand_or_a_whip_at_minus_4():
    assert Pathfinder.apart(ann(shield=True, **SWORD)).refusing_rule("steal") == "U14"
    assert numbers("steal", ann(shield=True, weapon="whip +1"), bob()) == (-2, 11)


@EVERY_MANEUVER
def test_u15_an_improved_feat_adds_2_both_ways_and_leaves_the_target_no_answer(maneuver):
    plain, improved = SWORD, {"feats": [f"Improved {NAMES[maneuver]}"], **SWORD}
    assert numbers(maneuver, ann(**improved), bob(**improved)) == (3, 13)
    assert "Bob" in melee_of(ann(**plain), bob(**plain)).until_dice(maneuver)
    assert "Bob" not in melee_of(ann(**improved), bob(**plain)).until_dice(maneuver)


@EVERY_MANEUVER
def test_u16_a_greater_feat_adds_2_more_to_the_check_alone(maneuver):
    both = {"feats": [f"{each} {NAMES[maneuver]}" for each in ("Improved", "Greater")], **SWORD}
    assert numbers(maneuver, ann(**both), bob(**both)) == (5, 13)


@pytest.mark.parametrize("maneuver", ["trip", "overrun"])
def test_u16_one_who_is_floored_provokes(maneuver):
    melee = played(maneuver, 20, a=ann(feats=[f"Greater {NAMES[maneuver]}"], **SWORD))
    melee.choose("attack:long sword")
    melee.roll(5, 6)
    assert melee.hit_points["Bob"] == 24


@pytest.mark.parametrize("maneuver", ["bull-rush", "drag-foe", "reposition"])
def test_u16_a_forced_move_provokes_from_allies(maneuver):
    melee = played(maneuver, 20, a=ann(feats=[f"Greater {NAMES[maneuver]}"], **SWORD))
    assert melee.story[-1] == "Bob provokes attacks of opportunity from Ann's allies."
    assert melee.question is None


def test_u16_a_greater_steal_goes_unnoticed():
    assert "does not notice" in played("steal", 20, a=ann(feats=["Greater Steal"])).story[-1]


def test_u17_the_attacker_chooses_the_item():
    melee = played("disarm-other", 10, a=ann(**SWORD), b=bob(off_hand="wand", **SWORD))
    assert melee.story[-1] == "Bob loses the wand."
    assert "weapon" in melee.maneuvers("Bob", "Ann")


def test_u17_a_bare_hand_takes_it_and_the_full_attack_goes_on():
    bout = Pathfinder.apart(ann(base_attack=6), bob(**SWORD))
    bout.unopposed("disarm")
    bout.roll(10)
    assert (bout.told("Ann takes the long sword."), "weapon" in bout.legal()) == (True, True)


@pytest.mark.parametrize(
    "weapon", ["dire flail", "nunchaku", "ranseur", "sai", "spiked chain", "whip"]
)
def test_u17_a_weapon_made_to_disarm_gives_2(weapon):
    assert numbers("disarm", ann(weapon=weapon), bob(**SWORD)) == (3, 11)


@pytest.mark.parametrize("way", ["damage-weapon-nonlethal", "damage-nonlethal:bite"])
def test_u18_any_damage_in_a_grapple_may_be_nonlethal(way):
    bout = Pathfinder.grappling(ann(weapon="dagger 1d4+2", attacks=jaws("none")))
    bout.do(way, 20, 3)
    assert (bout.hit_points["Bob"], bout.notes("Bob")[0]) == (30, "5 nonlethal")


@pytest.mark.parametrize("how", ["incapacitated", "unconscious", "pinned"])
def test_u18_a_helpless_foe_is_tied_up_with_no_hold_and_no_roll(how):
    melee = melee_of(ann(), bob(), person("Cy"))
    assert "tie-up" not in melee.maneuvers("Ann", "Bob")
    if how == "pinned":
        melee.hold("Cy", "Bob")
        melee.do("pin", "Cy", "Bob", 20)
    elif how == "unconscious":
        melee.rule("nonlethal", fighter="Bob", amount=99)
    else:
        melee.mark("Bob", how)
    melee.attempt("tie-up", "Ann", "Bob")
    melee.rule("nonlethal", fighter="Bob", amount=0)
    assert ("Ann", "Bob", "tether") in {(h.holder, h.target, h.kind) for h in melee.holds}
