"""Feats, traits and monks in D&D 3.5, and what it shares of them with Pathfinder."""

import pytest

from py_rules.games.d20.fighter import d20_fighter
from tests.release.transcripts import released_rules
from tests.rulesets.d20_srd.bouts import Srd
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.effects import GAMES, PATHFINDER, SRD, STREAMLINED, in_games
from tests.support.monster_melees import every_d20_game, pair
from tests.support.turns import ann, bob, jaws, person

BUILD, FINESSE = ["Powerful Build (Ex)"], ["Weapon Finesse"]


def monk(level, **changes):
    return bob(level=level, **{"class": "monk"} | changes)


@in_games(SRD, STREAMLINED)
def test_e9_powerful_build_is_a_size_larger_in_a_grapple_check_and_stacks(game):
    fight = game.holding(ann(feats=BUILD), bob())
    assert fight.terms("pin") == {"Base attack": 1, "Powerful Build": 4}
    assert fight.mark("Ann", "enlarged").bonus("pin") == 10
    assert game.apart(ann(feats=BUILD), bob()).bonus("grab") == 1


def test_e9_it_counts_against_improved_grab_but_not_for_a_maneuvers_limit():
    bear = ann(size="large", attacks=jaws())
    assert "seize:bite" in SRD.apart(bear, bob()).maneuvers("Ann", "Bob")
    assert "seize:bite" not in SRD.apart(bear, bob(feats=BUILD)).maneuvers("Ann", "Bob")
    assert "grab" not in SRD.apart(ann(feats=BUILD), bob(size="huge")).maneuvers("Ann", "Bob")


def test_e9_it_counts_on_both_sides_of_a_disarm():
    sword = {"weapon": "long sword"}
    assert SRD.apart(ann(feats=BUILD, **sword), bob(**sword)).trying("disarm").bonuses == (5, 1)
    fight = SRD.apart(ann(size="large", **sword), bob(feats=BUILD, **sword))
    assert fight.trying("disarm").bonuses == (0, 1)


def test_e9_pathfinder_does_not_have_it():
    fight = PATHFINDER.apart(ann(size="medium", attacks=jaws()), bob(feats=BUILD))
    assert "seize:bite" in fight.maneuvers("Ann", "Bob")


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        (bob(race="Hill dwarf"), 4),
        (bob(feats=["Stability"], race="dwarf"), 4),
        ({"name": "Dwarf, 1st-level warrior", "hit_dice": "1"}, 4),
        (person("Dwarf Slayer"), 0),
    ],
)
def test_e10_a_dwarf_is_known_by_race_or_by_a_monsters_name(sheet, bonus):
    fighter = d20_fighter(sheet, "f1", "a")
    assert sum(each.value for each in fighter.stability) == bonus


@GAMES
def test_e11_an_unarmored_monk_adds_wisdom_and_level_to_ac(game):
    by_level = 3 if game is PATHFINDER else 2
    assert game.apart(ann(), monk(12, wisdom=16)).needed("unarmed") == 13 + by_level
    assert game.apart(ann(), monk(1, wisdom=6)).needed("unarmed") == 10
    assert game.apart(ann(), monk(12, wisdom=16, armor="leather")).needed("unarmed") == 12
    assert game.apart(ann(), monk(12, wisdom=16, shield=True)).needed("unarmed") == 12
    assert game.apart(ann(), monk(12, wisdom=16, ascending_ac=17)).needed("unarmed") == 17


def test_e11_it_counts_against_a_touch_attack():
    assert SRD.apart(ann(), monk(5, wisdom=14)).needed("grab") == 13


@GAMES
@pytest.mark.parametrize(
    ("gear", "bonus"),
    [
        ({"weapon": "rapier"}, 5),
        ({"weapon": "dagger"}, 5),
        ({"weapon": "spiked chain"}, 5),
        ({"weapon": "long sword"}, 1),
        ({"weapon": "rapier", "shield": True}, 3),
        ({"weapon": "rapier", "strength": 20}, 6),
    ],
)
def test_e13_weapon_finesse_uses_dexterity_with_the_right_weapons(game, gear, bonus):
    assert game.apart(ann(dexterity=18, feats=FINESSE, **gear), bob()).bonus("weapon") == bonus


def test_e13_it_reaches_a_touch_attack_and_a_disarm_but_no_grapple_check():
    nimble = ann(dexterity=18, feats=FINESSE, weapon="rapier")
    fight = SRD.apart(nimble, bob(weapon="long sword"))
    assert (fight.bonus("grab"), fight.bonus("disarm")) == (5, 5)
    assert SRD.holding(nimble, bob()).bonus("pin") == 1


@GAMES
@pytest.mark.parametrize("printed", [{}, {"bonus": 4}])
def test_e13_an_effect_counts_through_the_better_ability(game, printed):
    fight = game.apart(ann(dexterity=16, feats=FINESSE, attacks=jaws("none", **printed)), bob())
    assert fight.bonus("attack:bite") == 4
    assert fight.mark("Ann", "bulls-strength").bonus("attack:bite") == 4
    assert fight.mark("Ann", "reduced").bonus("attack:bite") == 6


@GAMES
def test_e13_lowered_dexterity_reaches_the_attack(game):
    fight = game.apart(ann(dexterity=18, feats=FINESSE), bob()).mark("Ann", "entangled")
    assert fight.bonus("unarmed") == 1 + 2 - 2


def test_e13_a_heavy_weapon_that_is_taken_is_not_finessed():
    fight = SRD.apart(ann(dexterity=18, feats=FINESSE), bob(weapon="long sword"))
    fight.do("disarm", "Ann", "Bob", 20, 1)
    assert fight.bonus("weapon") == 1


@in_games(SRD, PATHFINDER)
def test_e14_combat_casting_adds_four_in_a_grapple_and_not_when_only_entangled(game):
    caster = bob(casts_spells=True, concentration=6, feats=["Combat Casting"])
    tangled = game.apart(ann(), caster).mark("Bob", "entangled")
    for fight, bonus in ((game.holding(ann(), caster), 10), (tangled, 6)):
        fight.attempt("cast", "Bob")
        fight.choose("level:1")
        assert fight.bonuses == (bonus,)


def test_e15_a_locked_gauntlet_adds_ten_against_a_disarm():
    sheets = ann(weapon="long sword"), bob(weapon="long sword", secured="locked")
    assert SRD.apart(*sheets).trying("disarm").bonuses == (1, 11)
    assert PATHFINDER.apart(*sheets).needed("disarm") == 21
    assert PATHFINDER.apart(*sheets).needed("grab") == 11


@pytest.mark.parametrize("game", [Srd, Pathfinder])
def test_e15_unlocking_takes_a_full_round_and_provokes(game):
    bout = game.apart(ann(weapon="flail", secured="locked"), bob(weapon="long sword"))
    bout.choose("unlock-gauntlet")
    assert bout.prompt == "Bob gets an attack of opportunity"
    bout.choose("no-damage")
    bout.rule("again")
    assert bout.prompt == "What does Bob do?"
    bout.unopposed("disarm")
    if game is Srd:
        assert bout.bonuses == (1, 1)
    else:
        assert bout.needs == 11


@in_games(SRD, PATHFINDER)
def test_e15_it_can_be_locked_again(game):
    fight = game.apart(ann(weapon="flail", secured="locked"), bob(weapon="long sword"))
    before = fight.trying("disarm", by="Bob").view()["questions"]
    fight.attempt("unlock-gauntlet", "Ann")
    fight.attempt("lock-gauntlet", "Ann")
    after = fight.trying("disarm", by="Bob").view()["questions"]
    assert [(q["bonus"], q["against"]) for q in after] == [
        (q["bonus"], q["against"]) for q in before
    ]


@in_games(SRD, PATHFINDER)
def test_under_the_released_rules_these_traits_count_for_nothing(game):
    nimble = ann(dexterity=18, feats=[*FINESSE, *BUILD, "Agile Maneuvers"])
    with released_rules():
        fight = game.apart(nimble, monk(12, wisdom=18, free_action=True))
        assert (fight.bonus("grab"), fight.needed("unarmed")) == (1, 10)


@pytest.mark.parametrize(
    ("game", "unplayed"),
    [
        (SRD, "Dodge, Greater Grapple"),
        (STREAMLINED, "Dodge, Greater Grapple, Combat Casting"),
        (PATHFINDER, "Dodge, powerful build"),
    ],
)
def test_a_card_marks_each_feat_that_the_game_does_not_play(game, unplayed):
    feats = ["Dodge", "Improved Grapple (B)", "Greater Grapple", "powerful build", "Combat Casting"]
    fight = game.apart(ann(feats=feats), bob())
    assert fight.card("Ann")["numbers"]["notes"] == [f"Not played: {unplayed}"]
    assert fight.card("Bob")["numbers"]["notes"] == []


def test_e9_it_counts_in_a_contest_and_a_sunder():
    fight = SRD.apart(ann(feats=BUILD, weapon="long sword"), bob(weapon="long sword"))
    assert fight.terms("bull-rush") == {"Powerful Build": 4}
    assert fight.trying("sunder").bonuses == (5, 1)
    assert "trip" not in SRD.apart(ann(feats=BUILD), bob(size="huge")).maneuvers("Ann", "Bob")


def test_e10_stability_counts_once_against_a_bull_rush():
    for foe in (bob(race="dwarf"), bob(race="dwarf", legs=4)):
        assert SRD.apart(ann(), foe).trying("bull-rush").bonuses == (0, 4)


def test_e15_a_locked_weapon_is_not_dropped_to_avoid_a_fall():
    fight = PATHFINDER.apart(ann(weapon="flail", secured="locked"), bob(cmd=30))
    fight.do("trip", "Ann", "Bob", 2)
    assert (fight.questions, fight.having("prone")) == ([], {"Ann"})


@every_d20_game
def test_e16_weapon_focus_counts_on_attacks_with_that_weapon_alone(game):
    feats = ["Weapon Focus (longsword)", "Weapon Focus (claws)", "Weapon Focus (bite)"]
    attacks = [{"name": "claw", "damage": "1"}, {"name": "bite", "damage": "1", "bonus": 7}]
    melee = pair(game, bob(weapon="long sword", feats=feats, attacks=attacks))
    ways = ("weapon", "unarmed", "attack:claw", "attack:bite")
    assert [melee.rolls(each, "Bob", "Ann")[0][0] for each in ways] == [2, 1, 2, 7]
    assert not [note for note in melee.notes("Bob") if note.startswith("Not played")]


@every_d20_game
def test_e16_weapon_focus_can_be_for_grappling(game):
    assert pair(game, bob(feats=["Weapon Focus (grapple)"])).rolls("grab", "Bob", "Ann")[0][0] == 2


def test_e15_a_locked_weapon_is_neither_dropped_nor_changed_until_it_is_unlocked():
    melee = pair("pathfinder-1e", bob(weapon="flail", sheathed=["dagger"], secured="locked"))
    assert melee.refusal("drop", "Bob") == melee.refusal("draw:dagger", "Bob") == "E15"
    melee.do("unlock-gauntlet", "Bob")
    melee.do("drop", "Bob")
    assert melee.card("Bob")["badges"] == ["Disarmed"]


@every_d20_game
def test_e15_unlocking_frees_the_hand_for_another_weapon(game):
    melee = pair(game, bob(weapon="flail", sheathed=["dagger"], secured="locked"))
    assert melee.refusal("draw:dagger", "Bob") == "E15"
    melee.do("unlock-gauntlet", "Bob")
    assert "draw:dagger" in melee.maneuvers("Bob")


def test_one_who_has_thrown_a_net_is_not_disarmed():
    melee = pair("dnd-5e", bob(weapon="net"))
    melee.begin("net", "Bob", "Ann")
    while melee.question:
        melee.roll(1)
    assert (melee.having("restrained"), melee.card("Bob")["badges"]) == ({"Ann"}, [])
