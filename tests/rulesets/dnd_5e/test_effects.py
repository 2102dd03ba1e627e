"""Ann and Bob are level 1 fighters: proficiency +2, AC 10, and 30 hit points."""

from fractions import Fraction

import icepool
import pytest

from tests.rulesets.dnd_5e.monsters import GRIP, Scene, monster
from tests.rulesets.dnd_5e.test_fifth import BOTH, ann, apart, bob, holding
from tests.rulesets.dnd_5e.test_nets_and_masteries import chance, netted
from tests.support.melee_odds import bout_odds
from tests.support.turns import TurnMelee, jaws

D20 = icepool.d20
BY_EDGE = {1: D20.highest(2), 0: D20, -1: D20.lowest(2)}


def monk(**changes):
    return ann(**{"class": "monk", "strength": 8, "dexterity": 18} | changes)


def dealt(bout, option, *rolls):
    """Return the damage of a hit on Bob, given the faces of each roll after the attack."""
    bout.do(option, 20)
    for faces in rolls:
        bout.roll(*faces)
    return 30 - bout.hit_points["Bob"]


@pytest.mark.parametrize(
    ("b", "on_checks", "on_saves"),
    [
        ({"effects": ["rage"]}, 1, 1),
        ({"effects": ["rage"], "armor": "plate"}, 0, 0),
        ({"effects": ["enlarged"]}, 1, 1),
        ({"effects": ["reduced"]}, -1, -1),
        ({"effects": ["reduced", "rage"]}, 0, 0),
        ({"effects": ["bulls-strength"]}, 1, 0),
        ({"effects": ["greased", "freedom-of-movement"]}, 0, 0),
    ],
)
def test_y1_each_effect_reaches_its_own_strength_rolls(b, on_checks, on_saves):
    clumsy = bob(acrobatics=-20, dexterity_save=-20, **b)
    assert chance("grab", ann(), clumsy, "2014") == (BY_EDGE[on_checks] < D20).probability(True)
    assert chance("grab", ann(), clumsy) == (BY_EDGE[on_saves] + 2 < 10).probability(True)


def test_y1_rage_changes_no_dc_attack_roll_or_dexterity_roll():
    raging = ann(effects=["rage"])
    assert chance("grab", raging, bob()) == (D20 + 2 < 10).probability(True)
    assert apart(raging).edge("unarmed") == 0
    bout = holding(b=bob(effects=["rage"]), edition="2024")
    odds = bout_odds(bout)
    assert (odds["escape"][0], odds["escape-nimbly"][0]) == (Fraction(319, 400), Fraction(11, 20))


def test_y1_the_menu_suggests_no_spell_to_one_who_rages():
    assert "no spell" in apart(ann(effects=["rage"])).option("other")["effect"]
    assert "no spell" not in apart().option("other")["effect"]


def test_y1_the_better_defence_counts_the_advantage():
    # Against +0, Athletics +0 with advantage holds out more often than Acrobatics +2.
    bout = apart(ann(strength=30, athletics=0), bob(acrobatics=2, effects=["rage"]))
    bout.choose("grab")
    assert bout.question.options[0] == "athletics"


@pytest.mark.parametrize(
    ("a", "damage"),
    [
        ({"level": 8}, 5),
        ({"level": 9}, 6),
        ({"level": 16}, 7),
        ({"armor": "chain"}, 3),
        ({"dexterity": 12}, 4),
    ],
)
def test_y1_rage_adds_damage_to_attacks_that_use_strength(a, damage):
    bout = apart(ann(weapon="rapier", **a))
    bout.mark("Ann", "rage")
    assert dealt(bout, "weapon", [3]) == damage


def test_y1_rage_halves_the_damage_taken_until_it_is_lifted():
    raging, calmed = (apart(ann(weapon="mace"), bob(effects=["rage"])) for _ in range(2))
    calmed.mark("Bob", "rage", on=False)
    assert (dealt(raging, "weapon", [5]), dealt(calmed, "weapon", [5])) == (2, 5)


@pytest.mark.parametrize(
    ("effect", "size", "rule"),
    [("enlarged", "huge", None), ("enlarged", "gargantuan", "G1"), ("reduced", "large", "G1")],
)
def test_y2_a_change_of_size_changes_whom_you_can_grapple(effect, size, rule):
    bout = apart(b=bob(size=size))
    bout.mark("Ann", effect)
    assert bout.refusing_rule("grab") == rule


@pytest.mark.parametrize(
    ("effect", "strength", "faces", "damage"),
    [
        ("enlarged", 10, (5, 3), 8),
        ("reduced", 10, (5, 3), 2),
        ("reduced", 10, (2, 4), 1),
        ("reduced", 6, (2, 4), 0),
    ],
)
def test_y2_a_d4_is_added_to_a_weapon_or_taken_off(effect, strength, faces, damage):
    bout = apart(ann(weapon="mace", strength=strength, effects=[effect]))
    assert dealt(bout, "weapon", faces) == damage


def test_y2_the_die_covers_fists_only_in_2024():
    giant = ann(effects=["enlarged"])
    assert dealt(apart(giant), "unarmed") == 1
    assert dealt(apart(giant, edition="2024"), "unarmed", [3]) == 4


def test_y2_an_enlarged_monster_seizes_larger_prey():
    beast = ann(shape="beast", attacks=jaws(), grabs_up_to="small", effects=["enlarged"])
    assert "seize:bite" in apart(beast).legal()


@pytest.mark.parametrize(("face", "prone"), [(14, {"Ann"}), (15, set())])
def test_y3_grease_calls_for_a_dexterity_save(face, prone):
    melee = TurnMelee("dnd-5e", [ann(effects=["greased"]), bob()])
    melee.turn_of("Ann")
    assert melee.reminders == ["Ann must save on ending the turn on the grease."]
    melee.attempt("keep-footing", "Ann")
    melee.choose("save", dc=15)
    melee.roll(face)
    assert (melee.having("prone"), melee.reminders) == (prone, [])


@BOTH
def test_y4_five_feet_of_movement_leave_a_hold_or_a_net(edition):
    free = bob(effects=["freedom-of-movement"])
    for bout in (holding(b=free, edition=edition), netted(edition, free).turn_of("Bob")):
        assert bout.holds
        bout.choose("slip-free")
        bout.rule("again")
        assert bout.conditions["Bob"] == {"freedom-of-movement"}
        assert bout.option("move")["effect"] == "Up to 25 ft."
        assert "grab" in bout.legal()


@BOTH
def test_y5_a_grappler_has_advantage_only_on_a_foe_whom_they_hold(edition):
    grappler = ann(feats=["Grappler"])
    assert apart(grappler, edition=edition).edge("unarmed") == 0
    assert holding(grappler, turn="Ann", edition=edition).edge("unarmed") == 1


def test_y5_in_2014_a_pin_restrains_both_until_the_hold_ends():
    bout = holding(ann(feats=["Grappler"]), turn="Ann")
    bout.choose_each("pin", "yield")
    assert bout.conditions == {"Ann": {"restrained"}, "Bob": {"grappled", "restrained"}}
    bout.rule("release", fighter="Ann", target="Bob")
    assert bout.conditions == {"Ann": set(), "Bob": set()}


def test_y5_in_2024_one_punch_a_turn_may_also_grapple():
    bout = apart(ann(feats=["Grappler"], level=5), edition="2024")
    assert bout_odds(bout)["punch-and-grab"][0] == Fraction(14, 20) * Fraction(8, 20)
    bout.do("punch-and-grab", 7)
    bout.do("strength", 9)
    assert (bout.hit_points["Bob"], bout.refusing_rule("punch-and-grab")) == (29, "Y5")


@pytest.mark.parametrize(
    ("edition", "size", "feet"),
    [("2024", "medium", 30), ("2024", "large", 15), ("2014", "small", 15)],
)
def test_y5_in_2024_a_foe_no_larger_is_dragged_at_full_speed(edition, size, feet):
    bout = holding(ann(feats=["Grappler"]), bob(size=size), "Ann", edition)
    assert bout.option("move")["effect"] == f"Up to {feet} ft."


@pytest.mark.parametrize("b", [{"feats": ["Powerful Build"]}, {"race": "goliath"}])
@pytest.mark.parametrize("escape", ["escape", "escape-nimbly"])
def test_y6_powerful_build_helps_to_end_a_grapple_in_2024_but_not_to_resist(b, escape):
    assert chance("grab", ann(), bob(**b)) == (D20 + 2 < 10).probability(True)
    for edition, dice in (("2024", 2), ("2014", 1)):
        bout = holding(b=bob(**b), edition=edition)
        bout.choose(escape)
        assert len(bout.bonuses) == dice


def test_y6_the_card_marks_the_feats_that_are_not_played():
    notes = apart(ann(feats=["Grappler", "Tavern Brawler", "Powerful Build"])).notes("Ann")
    assert notes == ["Not played in 2014: Powerful Build", "Not played: Tavern Brawler"]


@pytest.mark.parametrize(
    ("level", "earlier", "later"), [(4, 4, 6), (5, 6, 8), (11, 8, 10), (17, 10, 12)]
)
def test_y7_a_monks_fist_has_dexterity_and_a_die_by_level(level, earlier, later):
    for edition, sides in (("2014", earlier), ("2024", later)):
        bout = apart(monk(level=level, proficiency=2), edition=edition)
        bout.do("unarmed", 4)
        assert bout.dice == f"1d{sides}+4"


@pytest.mark.parametrize(
    ("gear", "dc"), [({}, 14), ({"armor": "leather"}, 9), ({"shield": True}, 9)]
)
def test_y7_dexterity_sets_the_dc_of_a_monk_with_no_armor_or_shield(gear, dc):
    bout = apart(monk(**gear), edition="2024")
    assert ("bonus-strike" in bout.legal()) == (not gear)
    bout.choose_each("grab", "strength")
    assert bout.needs == dc


def test_y7_in_2014_the_bonus_strike_follows_the_attack_action():
    bout = apart(monk())
    assert bout.refusing_rule("bonus-strike") == "Y7"
    bout.do("unarmed", 1)
    assert dealt(bout, "bonus-strike", [2]) == 6
    assert bout.ending_kind == "no-hold"


def test_y7_in_2024_there_is_one_bonus_strike_a_turn_at_any_point():
    bout = apart(monk(), edition="2024")
    bout.do("bonus-strike", 1)
    assert (bout.refusing_rule("bonus-strike"), bout.refusing_rule("unarmed")) == ("Y7", None)


def test_y7_in_2024_the_turn_waits_for_the_bonus_strike_after_the_last_attack():
    bout = apart(monk(), edition="2024")
    bout.do("unarmed", 1)
    assert dealt(bout, "bonus-strike", [2]) == 6
    assert bout.ending_kind == "no-hold"


@pytest.mark.parametrize(("option", "mark"), [("bonus-grab", "grappled"), ("bonus-shove", "prone")])
def test_y7_in_2024_the_bonus_strike_may_grapple_or_shove(option, mark):
    assert option not in apart(monk()).legal()
    bout = apart(monk(), edition="2024")
    assert bout_odds(bout)[option][0] == (D20 + 2 < 14).probability(True)
    bout.choose(option)
    bout.do("strength", 11)
    assert bout.conditions["Bob"] == {mark}
    refusals = [bout.refusing_rule(each) for each in ("bonus-strike", "bonus-push", "unarmed")]
    assert refusals == ["Y7", "Y7", None]


@pytest.mark.parametrize(
    ("edition", "changes", "dice"),
    [
        ("2014", {"weapon": "quarterstaff"}, "1d6+4"),
        ("2014", {"weapon": "dagger", "level": 11}, "1d8+4"),
        ("2014", {"weapon": "greatclub"}, "1d8-1"),
        ("2024", {"weapon": "greatclub"}, "1d8+4"),
        ("2024", {"weapon": "spear", "level": 5}, "1d8+4"),
        ("2024", {"weapon": "spear", "shield": True}, "1d6-1"),
        ("2024", {"weapon": "long sword"}, "1d8-1"),
    ],
)
def test_y7_a_monks_weapon_has_dexterity_and_the_larger_die(edition, changes, dice):
    bout = apart(monk(**changes), edition=edition)
    bout.do("weapon", 20)
    assert bout.dice.replace("−", "-") == dice


def test_v7_a_monk_topples_with_dexterity():
    bout = apart(monk(weapon="quarterstaff", feats=["Weapon Mastery"]), edition="2024")
    bout.do("topple", 20)
    bout.roll(1)
    assert bout.needs == 8 + 4 + 2


@pytest.mark.parametrize(("edition", "damage"), [("2014", 3 + 3), ("2024", 3 + 3 + 2)])
def test_y1_rage_adds_to_a_ranged_attack_with_strength_only_in_2024(edition, damage):
    bout = apart(ann(weapon="dart", strength=16, effects=["rage"]), edition=edition)
    assert dealt(bout, "weapon", [3]) == damage


def test_y3_grease_floors_nobody_who_is_immune_to_being_prone():
    melee = TurnMelee("dnd-5e", [ann(effects=["greased"], immune=["prone"]), bob()])
    melee.turn_of("Ann")
    assert ("keep-footing" in melee.maneuvers("Ann"), melee.reminders) == (False, [])


def test_y5_a_pin_restrains_nobody_who_is_immune():
    grappler, slippery = {"feats": ["Grappler"]}, {"immune": ["restrained"]}
    assert holding(ann(**grappler), bob(**slippery), "Ann").refusing_rule("pin") == "HV9"
    bout = holding(ann(**grappler, **slippery), turn="Ann")
    bout.choose_each("pin", "yield")
    assert bout.conditions == {"Ann": set(), "Bob": {"grappled", "restrained"}}


@pytest.mark.parametrize(
    ("hold", "maneuver", "edge"),
    [
        ({"escape_by": "strength"}, "escape", 1),
        ({"break_dc": 15}, "break-limb", 1),
        ({"engulfs": True, "escape_by": "athletics"}, "escape", 0),
    ],
)
def test_y6_powerful_build_counts_on_any_check_that_ends_a_grapple(hold, maneuver, edge):
    scene = Scene.of(monster(GRIP | hold), ann(race="goliath"), edition="2024")
    scene.do("seize:grip", "Maw", "Ann", 15, 1)
    assert scene.edge(maneuver, "Ann", "Maw") == edge
