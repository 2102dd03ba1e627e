"""What effects, feats and a monk's training do to CMB and CMD."""

import icepool
import pytest

from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.effects import PATHFINDER
from tests.support.melee_odds import bout_odds, menu_odds
from tests.support.turns import ann, bob, jaws


def figures(fight):
    """Return Ann's CMB and CMD."""
    return fight.bonus("grab"), fight.needed("grab", by="Bob")


@pytest.mark.parametrize(
    "printed", [{}, {"cmb": 9, "cmd": 25}, {"grapple_cmb": 8, "grapple_cmd": 7}]
)
@pytest.mark.parametrize(
    ("effect", "to_cmb", "to_cmd"),
    [
        *(("enlarged", 2, 1), ("reduced", -2, -1), ("bulls-strength", 2, 2)),
        *(("rage", 2, 0), ("fatigued", -1, -2), ("greased", 0, 10)),
    ],
)
def test_e2_each_effect_reaches_cmb_and_cmd_whether_printed_or_not(printed, effect, to_cmb, to_cmd):
    fight = PATHFINDER.apart(ann(**printed), bob())
    cmb, cmd = figures(fight)
    assert figures(fight.mark("Ann", effect)) == (cmb + to_cmb, cmd + to_cmd)


def test_e3_nobody_uses_escape_artist_in_a_rage():
    fight = PATHFINDER.holding(ann(), bob()).mark("Bob", "rage")
    legal = set(fight.maneuvers("Bob", "Ann"))
    assert legal & {"escape", "escape-artist", "reverse-artist"} == {"escape"}


def test_e4_one_who_is_reduced_to_tiny_maneuvers_by_dexterity():
    fight = PATHFINDER.apart(ann(size="small", dexterity=16), bob()).mark("Ann", "reduced")
    assert fight.bonus("grab") == 1 + 4 - 2


def test_e7_grease_helps_against_keeping_a_hold_and_to_escape_but_not_to_hold_on():
    fight = PATHFINDER.holding(ann(), bob())
    before = fight.needed("maintain"), fight.needed("escape", by="Bob")
    fight.mark("Ann", "greased").mark("Bob", "greased")
    assert (fight.needed("maintain") - 10, fight.needed("escape", by="Bob")) == before
    assert fight.bonus("escape", by="Bob") == 11
    assert fight.bonus("escape-artist", by="Bob") == 10 - 2


def test_e7_grease_is_no_help_against_a_disarm():
    assert PATHFINDER.apart(ann(), bob(weapon="club")).mark("Bob", "greased").needed("disarm") == 11


def test_e8_a_hold_on_one_who_moves_freely_cannot_be_kept():
    fight = PATHFINDER.holding(ann(), bob()).mark("Bob", "freedom-of-movement")
    assert menu_odds(fight, "Ann", "Bob")["pin"] == (0, 0)
    fight.attempt("pin", "Ann", "Bob")
    assert (fight.holds, fight.questions) == ([], [])


def test_e8_a_hold_is_not_reversed_onto_one_who_moves_freely():
    fight = PATHFINDER.holding(ann(free_action=True), bob())
    assert {"escape", "reverse"} & set(fight.maneuvers("Bob", "Ann")) == {"escape"}


@pytest.mark.parametrize(
    ("level", "base", "cmb", "cmd"), [(2, 1, 1, 13), (3, 2, 3, 14), (8, 6, 8, 20)]
)
def test_e11_maneuver_training_is_in_cmb_and_a_monks_ac_is_in_cmd(level, base, cmb, cmd):
    monk = ann(level=level, base_attack=base, wisdom=14, **{"class": "monk"})
    fight = PATHFINDER.apart(monk, bob())
    assert figures(fight) == (cmb, cmd)
    assert fight.bonus("unarmed") == base


def test_e12_agile_maneuvers_puts_dexterity_in_cmb():
    fight = PATHFINDER.apart(ann(strength=8, dexterity=18, feats=["Agile Maneuvers"]), bob())
    assert fight.terms("grab") == {"Base attack": 1, "Agile Maneuvers: Dexterity": 4}
    assert figures(fight.mark("Ann", "bulls-strength")) == (5, 16)


def test_e12_defensive_combat_training_puts_hit_dice_in_cmd():
    wizard = ann(level=9, base_attack=4, feats=["Defensive Combat Training"])
    assert figures(PATHFINDER.apart(wizard, bob())) == (4, 19)


@pytest.mark.parametrize(
    ("gear", "bonus"),
    [
        ({"weapon": "rapier"}, 5),
        ({"weapon": "long sword"}, 1),
        ({}, 5 - 4),
        ({"weapon": "rapier", "feats": ["Weapon Finesse", "Agile Maneuvers"]}, 5),
    ],
)
def test_e13_weapon_finesse_counts_once_in_a_disarm(gear, bonus):
    nimble = ann(**{"dexterity": 18, "feats": ["Weapon Finesse"]} | gear)
    assert PATHFINDER.apart(nimble, bob(weapon="club")).bonus("disarm") == bonus


def test_e13_it_counts_in_no_grapple_check():
    assert PATHFINDER.apart(ann(dexterity=18, feats=["Weapon Finesse"]), bob()).bonus("grab") == 1


def test_the_odds_on_a_button_follow_a_switch():
    bout = Pathfinder.apart(ann(feats=["Improved Grapple"]), bob())
    for effect, bonus in (("enlarged", 5), ("rage", 7)):
        bout.mark("Ann", effect)
        assert bout_odds(bout)["grab"][0] == (icepool.d20 + bonus >= 11).probability(True)


@pytest.mark.parametrize(
    ("maneuver", "cmd"),
    [("trip", 15), ("bull-rush", 15), ("drag-foe", 15), ("reposition", 11), ("grab", 11)],
)
def test_e10_a_dwarf_is_hard_to_trip_rush_or_drag(maneuver, cmd):
    assert PATHFINDER.apart(ann(), bob(race="dwarf")).needed(maneuver) == cmd


@pytest.mark.parametrize("maneuver", ["trip", "bull-rush", "drag-foe", "reposition"])
def test_e2_effects_reach_the_other_maneuvers(maneuver):
    fight = PATHFINDER.apart(ann(), bob(trip_cmd=11)).mark("Ann", "rage").mark("Bob", "enlarged")
    assert (fight.bonus(maneuver), fight.needed(maneuver)) == (3, 12)


def test_e2_effects_reach_a_printed_trip():
    fight = PATHFINDER.apart(ann(attacks=jaws("none", trips=True, trip_bonus=7)), bob())
    assert fight.mark("Ann", "enlarged").bonus("trip") == 9


def test_e13_it_counts_in_a_trip_but_not_in_a_bull_rush():
    fight = PATHFINDER.apart(ann(dexterity=18, feats=["Weapon Finesse"]), bob())
    assert (fight.bonus("trip"), fight.bonus("bull-rush")) == (5, 1)
