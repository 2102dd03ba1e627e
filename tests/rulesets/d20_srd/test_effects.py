"""Effects in D&D 3.5, and what it shares of them with Pathfinder."""

import icepool
import pytest

from py_rules import Bout, TussleError
from tests.odds.support import advice
from tests.rulesets.d20_srd.bouts import Srd
from tests.support.effects import GAMES, PATHFINDER, SRD, STREAMLINED, in_games
from tests.support.melee_odds import bout_odds
from tests.support.turns import ann, bob, jaws, person

THREE_FIVE = in_games(SRD, STREAMLINED)


def test_e1_effects_of_different_types_add_up_and_none_counts_twice():
    fight = SRD.holding(ann(), bob())
    for effect in ("rage", "rage", "bulls-strength", "bulls-strength", "enlarged", "enlarged"):
        fight.mark("Ann", effect)
    assert fight.terms("pin") == {
        "Base attack": 1,
        "Bull's strength: Strength": 2,
        "Rage: Strength": 2,
        "Enlarged: Strength": 1,
        "Enlarged: size": 4,
    }
    assert fight.hit_points["Ann"] == 30 + 2 * 5  # Her 30 hit points suggest level 5.


@pytest.mark.parametrize(
    ("kind", "expected"), [("morale", 3), ("racial", 5), ("dodge", 5), ("circumstance", 5)]
)
def test_e1_only_the_best_bonus_of_most_types_counts(kind, expected):
    fight = PATHFINDER.apart(ann(), bob())
    for value in (2, 3):
        fight.rule("modifier", fighter="Ann", value=value, label=f"by {value}", type=kind)
    assert fight.bonus("grab") == 1 + expected
    # Rage's morale bonus is to Strength, and not to the check.
    assert fight.mark("Ann", "rage").bonus("grab") == 1 + expected + 2


@THREE_FIVE
def test_e2_a_printed_grapple_bonus_follows_the_effects(game):
    fight = game.holding(ann(grapple_bonus=20), bob()).mark("Ann", "enlarged")
    assert fight.bonus("pin") == 25
    assert fight.mark("Ann", "enlarged", on=False).bonus("pin") == 20


@GAMES
@pytest.mark.parametrize(("printed", "changed"), [("+4", "+6"), ("+6", "+9"), ("+2", "+3")])
def test_e2_printed_attacks_keep_their_share_of_strength(game, printed, changed):
    beast = ann(strength=18, attacks=jaws("none", damage=f"1d6{printed}", bonus=12))
    fight = game.apart(beast, bob()).mark("Ann", "bulls-strength")
    assert fight.effect("attack:bite") == f"+14 to hit, for 1d6{changed}."


@GAMES
def test_e2_a_printed_ac_follows_the_effects(game):
    fight = game.apart(ann(), bob(ascending_ac=20, touch_ac=13))
    fight.mark("Bob", "enlarged").mark("Bob", "rage")
    assert fight.needed("unarmed") == 16


def test_e2_constriction_and_skills_follow_the_effects():
    snake = ann(strength=18, attacks=jaws("constricts", damage="1d6+4", squeeze="1d8+6"))
    fight = SRD.holding(snake, bob(escape_artist_bonus=7)).mark("Ann", "enlarged")
    assert "2d6+7 by constricting" in fight.effect("damage")
    assert fight.mark("Bob", "reduced").bonus("escape-artist", by="Bob") == 8


@GAMES
def test_e2_an_attack_with_no_damage_gains_none(game):
    fight = game.apart(ann(attacks=jaws("none", damage="0")), bob()).mark("Ann", "rage")
    assert fight.effect("attack:bite") == "+3 to hit, for no damage."


@GAMES
@pytest.mark.parametrize(
    ("level", "bonus", "is_tired"),
    [(10, 2, True), (11, 3, True), (16, 3, True), (17, 3, False), (20, 4, False)],
)
def test_e3_rage_grows_with_level_and_its_hit_points_leave_with_it(game, level, bonus, is_tired):
    fight = game.holding(ann(level=level, **{"class": "barbarian"}), bob())
    before = fight.bonus("pin")
    assert fight.mark("Ann", "rage").bonus("pin") == before + bonus
    assert fight.hit_points["Ann"] == 30 + bonus * level
    fight.mark("Ann", "rage", on=False)
    assert fight.hit_points["Ann"] == 30
    assert ("fatigued" in fight.conditions["Ann"]) == is_tired
    assert fight.bonus("pin") == before - is_tired


@GAMES
def test_e3_the_end_of_a_rage_can_fell_its_bearer(game):
    fight = game.holding(ann(level=5), bob()).mark("Ann", "rage")
    fight.rule("hit-points", fighter="Ann", change="set", amount=4)
    fight.mark("Ann", "rage", on=False)
    assert (fight.hit_points["Ann"], fight.holds) == (-6, [])


@GAMES
def test_e3_nobody_casts_in_a_rage(game):
    fight = game.apart(ann(casts_spells=True), bob())
    assert "cast" in fight.maneuvers("Ann")
    assert "cast" not in fight.mark("Ann", "rage").maneuvers("Ann")


@GAMES
def test_e3_nobody_charges_when_fatigued(game):
    fight = game.apart(ann(), bob()).mark("Ann", "rage")
    assert "charge" in fight.maneuvers("Ann", "Bob")
    assert "charge" not in fight.mark("Ann", "rage", on=False).maneuvers("Ann", "Bob")


def test_e3_a_rages_hit_points_can_be_healed_and_never_reach_the_sheet():
    fight = SRD.apart(ann(level=5, effects=["rage"]), bob())
    assert fight.card("Ann")["numbers"]["hit_points"] == {"now": 40, "full": 40}
    fight.rule("hit-points", fighter="Ann", change="damage", amount=7)
    fight.rule("hit-points", fighter="Ann", change="heal", amount=4)
    fight.rule("edit", fighter="Ann", changes={"level": 6})
    assert fight.card("Ann")["numbers"]["hit_points"] == {"now": 39, "full": 42}
    fight.rule("join", sheet=person("Cid", level=2, effects=["rage"]))
    assert fight.hit_points["Cid"] == 34
    fight.mark("Ann", "rage", on=False)
    assert fight.card("Ann")["numbers"]["hit_points"] == {"now": 27, "full": 30}


def test_e3_lifting_a_rage_that_is_not_on_changes_nothing():
    fight = SRD.apart(ann(), bob()).mark("Ann", "rage", on=False)
    assert (fight.hit_points["Ann"], fight.conditions["Ann"]) == (30, set())


@THREE_FIVE
@pytest.mark.parametrize(("effect", "sign"), [("enlarged", 1), ("reduced", -1)])
def test_e4_a_change_of_size_comes_to_five_on_a_grapple_check(game, effect, sign):
    assert game.holding(ann(), bob()).mark("Ann", effect).bonus("pin") == 1 + 5 * sign
    fight = game.apart(ann(), bob()).mark("Ann", effect)
    assert fight.bonus("grab") == 1
    assert fight.needed("grab", by="Bob") == 10 - 2 * sign


def test_e4_the_two_spells_cancel_out():
    fight = SRD.holding(ann(), bob()).mark("Ann", "enlarged").mark("Ann", "reduced")
    assert fight.terms("pin") == {"Base attack": 1}


def test_e4_size_limits_follow_the_new_size():
    fight = SRD.apart(ann(attacks=jaws()), bob(size="large"))
    assert "grab" not in fight.mark("Ann", "reduced").maneuvers("Ann", "Bob")
    fight = SRD.apart(ann(attacks=jaws()), bob())
    assert "seize:bite" not in fight.maneuvers("Ann", "Bob")
    assert "seize:bite" in fight.mark("Ann", "enlarged").maneuvers("Ann", "Bob")


@pytest.mark.parametrize(
    ("medium", "small", "large"),
    [
        *(("1d3", "1d2", "1d4"), ("1d4", "1d3", "1d6"), ("1d6", "1d4", "1d8")),
        *(("1d8", "1d6", "2d6"), ("1d10", "1d8", "2d8"), ("1d12", "1d10", "3d6")),
        *(("2d6", "1d10", "3d6"), ("2d4", "1d6", "2d6"), ("2d8", "2d6", "3d8")),
        ("2d10", "2d8", "4d8"),
    ],
)
def test_e5_a_weapon_changes_size_with_its_bearer(medium, small, large):
    for effect, dice in (("reduced", f"{small}-1"), ("enlarged", f"{large}+1")):
        fight = SRD.apart(ann(weapon=f"kris {medium}"), bob()).mark("Ann", effect)
        assert fight.effect("weapon").replace("−", "-") == f"+1 to hit, for {dice}."


def test_e5_a_small_monk_has_smaller_dice_and_grows_back_to_medium_ones():
    fight = SRD.apart(ann(size="small", level=8, **{"class": "monk"}), bob())
    assert "for 1d8 " in fight.effect("unarmed")
    assert "for 1d10+1 " in fight.mark("Ann", "enlarged").effect("unarmed")


def test_e5_a_weapon_that_is_taken_returns_to_its_size():
    fight = SRD.apart(ann(), bob(weapon="long sword")).mark("Bob", "enlarged")
    fight.do("disarm", "Ann", "Bob", 20, 1)
    assert fight.effect("weapon") == "+1 to hit, for 1d8."


@GAMES
def test_e6_bulls_strength_reaches_attacks_and_two_handed_damage(game):
    fight = game.apart(ann(strength=14, weapon="greatsword"), bob()).mark("Ann", "bulls-strength")
    assert fight.effect("weapon") == "+5 to hit, for 2d6+6."


@THREE_FIVE
def test_e7_grease_helps_to_resist_a_grapple_and_to_escape_and_nothing_else(game):
    fight = game.apart(ann(), bob()).mark("Bob", "greased")
    fight.do("grab", "Ann", "Bob", 20)
    assert fight.bonuses == (1, 11)
    fight = game.holding(ann(), bob()).mark("Bob", "greased")
    assert fight.bonus("escape", by="Bob") == 11
    assert fight.bonus("pin", by="Bob") == 1
    assert fight.trying("escape").bonuses == (1, 1)
    fight.do("pin", "Ann", "Bob", 2, 1)
    assert fight.bonus("escape-pin", by="Bob") == 11


def test_e7_grease_helps_escape_artist_and_against_an_improved_grab():
    fight = SRD.holding(ann(), bob(escape_artist_bonus=3)).mark("Bob", "greased")
    assert fight.terms("escape-artist", by="Bob") == {"Escape Artist": 3, "Greased": 10}
    fight = SRD.apart(ann(attacks=jaws(), grabs_up_to="medium"), bob()).mark("Bob", "greased")
    fight.do("seize:bite", "Ann", "Bob", 20)
    fight.roll(1)
    assert fight.bonuses == (1, 11)


def test_e7_grease_counts_in_a_flat_target():
    fight = STREAMLINED.apart(ann(), bob(), checks="flat").mark("Bob", "greased")
    fight.do("grab", "Ann", "Bob", 20)
    assert fight.view()["questions"][0]["against"]["total"] == 21


@GAMES
def test_e8_nobody_takes_hold_of_one_who_moves_freely(game):
    beast = ann(attacks=jaws(), grabs_up_to="medium")
    for fight in (
        game.apart(beast, bob()).mark("Bob", "freedom-of-movement"),
        game.apart(beast, bob(free_action=True)),
    ):
        assert {"grab", "seize:bite"}.isdisjoint(fight.maneuvers("Ann", "Bob"))
        assert "grab" in fight.maneuvers("Bob", "Ann")


@GAMES
def test_e8_an_escape_needs_no_roll(game):
    fight = game.holding(ann(grapple_bonus=50, cmd=60), bob()).mark("Bob", "freedom-of-movement")
    fight.attempt("escape", "Bob")
    assert (fight.holds, fight.questions) == ([], [])


def test_e8_breaking_a_pin_needs_no_roll_but_takes_its_action():
    bout = Srd.pinning(turn="Bob")
    bout.mark("Bob", "freedom-of-movement")
    bout.choose("escape-pin")
    assert bout.conditions["Bob"] == {"grappled", "freedom-of-movement"}
    assert bout.asked()["fighter"] != bout.id_of("Bob") or "escape" not in bout.legal()


def test_the_odds_of_a_bout_follow_the_effects():
    bout = Srd.apart(ann(effects=["enlarged", "rage"], level=1), bob(effects=["greased"]))
    touch = (icepool.d20 + 3 >= 10).probability(True)
    # Bob has the higher modifier, so he takes a tie.
    check = (icepool.d20 + 8 > icepool.d20 + 11).probability(True)
    assert bout_odds(bout)["grab"][1] == touch * check


@GAMES
def test_advice_under_an_effect_is_that_for_a_sheet_with_the_same_scores(game):
    def chance(**changes):
        bout = Bout(game.ruleset, ann(hit_points=4, **changes), bob(hit_points=4))
        return advice(bout, "pin")["chance"]

    assert chance(effects=["bulls-strength"]) == chance(strength=14) > chance()


@GAMES
def test_a_sheet_can_start_a_fight_with_effects_and_a_save_keeps_them(game):
    fight = game.apart(ann(effects="enlarged, Bull's strength"), bob())
    fight.rule("join", sheet=person("Cid", effects=["greased"]))
    restored = type(fight).restore(fight.save())
    assert restored.conditions["Ann"] == {"enlarged", "bulls-strength"}
    assert restored.conditions["Cid"] == {"greased"}
    assert restored.card("Ann")["badges"] == ["Enlarged", "Bull's strength"]
    assert "Now Large, Strength 16, Dexterity 8" in restored.card("Ann")["numbers"]["notes"]


def test_an_effect_that_is_not_known_is_an_error():
    with pytest.raises(TussleError, match="haste"):
        SRD.apart(ann(effects=["haste"]), bob())


@GAMES
def test_each_effect_is_one_tap_on_the_card_and_only_a_humanoid_changes_size(game):
    fight = game.apart(ann(), bob(shape="beast"))
    effects = {"rage", "fatigued", "bulls-strength", "greased", "freedom-of-movement"}
    for name, resizing in (("Ann", {"enlarged", "reduced"}), ("Bob", set())):
        offered = {each["values"].get("condition") for each in fight.card(name)["shortcuts"]}
        assert offered & {*effects, "enlarged", "reduced"} == effects | resizing


def test_an_edit_of_the_sheet_keeps_the_effect_on_top_of_it():
    fight = SRD.holding(ann(), bob()).mark("Ann", "bulls-strength")
    fight.rule("edit", fighter="Ann", changes={"strength": "18"})
    assert fight.bonus("pin") == 7


@THREE_FIVE
def test_e4_each_effect_is_a_term_of_its_own_in_a_strength_contest(game):
    fight = game.apart(ann(), bob()).mark("Ann", "enlarged").mark("Ann", "rage")
    assert fight.terms("bull-rush") == {
        "Rage: Strength": 2,
        "Enlarged: Strength": 1,
        "Enlarged: size": 4,
    }


def test_e2_a_printed_trip_follows_the_effects():
    fight = SRD.apart(ann(attacks=jaws("none", trips=True, trip_bonus=3)), bob())
    fight.mark("Ann", "enlarged").do("attack:bite", "Ann", "Bob", 20)
    fight.roll(1)
    assert fight.bonuses == (8, 0)


def test_e8_other_maneuvers_work_on_one_who_moves_freely_or_is_greased():
    fight = SRD.apart(ann(), bob(free_action=True)).mark("Bob", "greased")
    assert fight.trying("bull-rush").bonuses == (0, 0)
