import pytest

from py_rules import TussleError
from tests.rulesets.dnd_5e.bouts import Fifth, ann, bob, person
from tests.support.turns import jaws

BOTH = pytest.mark.parametrize("edition", ["2014", "2024"])


def apart(a=None, b=None, edition="2014"):
    return Fifth.apart(a or ann(), b or bob(), edition)


def holding(a=None, b=None, turn="Bob", edition="2014"):
    return Fifth.grappling(a or ann(), b or bob(), turn, edition=edition)


def bitten(edition="2014", b=None, **attack):
    bout = apart(ann(shape="beast", strength=16, attacks=jaws(**attack)), b, edition)
    bout.do("seize:bite", 20, 1, target="Bob")
    return bout


@BOTH
@pytest.mark.parametrize(
    ("a", "b", "rule"),
    [
        ({"weapon": "long sword"}, {"size": "large"}, None),
        ({}, {"size": "huge"}, "G1"),
        ({"weapon": "long sword", "shield": True}, {}, "G1"),
        ({}, {"ungrappleable": True}, "G1"),
    ],
)
def test_g1_at_most_one_size_larger_and_with_a_free_hand(edition, a, b, rule):
    assert apart(ann(**a), bob(**b), edition).refusing_rule("grab") == rule


@BOTH
def test_g1_each_grapple_takes_one_attack_and_one_hand(edition):
    bout = apart(ann(level=11), [bob(), person("Cy"), person("Di")], edition)
    for target in ("Bob", "Cy"):
        bout.choose("grab", target=target)
        bout.choose("yield")
    assert bout.refusing_rule("grab", target="Di") == "G1"
    assert bout.refusing_rule("shove", target="Di") is None


@pytest.mark.parametrize(("face", "marks"), [(10, {"grappled"}), (11, set())])
def test_g2_athletics_against_the_targets_choice_and_a_tie_changes_nothing(face, marks):
    bout = apart(ann(athletics=5), bob(athletics=1, acrobatics=4))
    bout.choose("grab")
    assert bout.question.options == ("acrobatics", "athletics", "yield")
    bout.do("acrobatics", 10, face)
    assert (bout.marks("Ann"), bout.marks("Bob")) == (set(), marks)


@pytest.mark.parametrize(("face", "marks"), [(10, {"grappled"}), (11, set())])
def test_g3_a_save_against_8_strength_and_proficiency_and_meeting_it_resists(face, marks):
    bout = apart(ann(level=5, strength=16, athletics=9), bob(dexterity=16), "2024")
    bout.choose("grab")
    assert bout.question.options == ("dexterity", "strength", "yield")
    bout.choose("dexterity")
    assert (bout.dice, bout.needs) == ("1d20+3", 8 + 3 + 3)
    bout.roll(face)
    assert bout.marks("Bob") == marks


@pytest.mark.parametrize(("face", "ending"), [(8, "free"), (9, None)])
def test_g4_in_2014_an_escape_must_beat_the_grapplers_athletics(face, ending):
    bout = holding(ann(athletics=5, acrobatics=9), bob(acrobatics=4, level=5))
    bout.do("escape-nimbly", 10, face)
    assert (bout.ending_kind, bout.question and bout.question.fighter) == (
        ending,
        None if ending else "Ann",
    )


@pytest.mark.parametrize(("face", "ending"), [(9, "free"), (8, None)])
def test_g4_in_2024_an_escape_is_a_check_against_the_dc(face, ending):
    bout = holding(ann(strength=16), bob(athletics=4), edition="2024")
    bout.do("escape", face)
    assert bout.ending_kind == ending


@pytest.mark.parametrize(
    ("edition", "own", "theirs", "feet"),
    [
        ("2014", "medium", "small", 15),
        ("2014", "large", "small", 30),
        ("2014", "small", "tiny", 15),
        ("2024", "small", "tiny", 30),
        ("2024", "medium", "small", 15),
        ("2024", "large", "small", 30),
    ],
)
def test_g5_dragging_halves_speed_unless_the_captive_is_small_enough(edition, own, theirs, feet):
    bout = holding(ann(size=own, speed_ft=30), bob(size=theirs), "Ann", edition)
    bout.choose("move")
    assert bout.told(f"Ann drags Bob up to {feet} ft.")


def test_g6_a_hold_ends_on_release_or_when_the_grappler_is_incapacitated():
    released, stricken = holding(turn="Ann"), holding(turn="Ann")
    released.choose("release")
    stricken.mark("Ann", "incapacitated")
    assert (released.marks("Bob"), stricken.marks("Bob")) == (set(), set())
    assert stricken.legal() == {"move", "end-turn"}


@pytest.mark.parametrize(("edition", "faces"), [("2014", (11, 10)), ("2024", (7,))])
def test_g7_a_shove_is_the_same_test_and_knocks_prone(edition, faces):
    bout = apart(ann(weapon="mace", shield=True), edition=edition)
    bout.choose("shove")
    bout.do(bout.question.options[0], *faces)
    assert bout.marks("Bob") == {"prone"}
    assert apart(b=bob(size="huge"), edition=edition).refusing_rule("shove") == "G1"


def test_g7_pushing_the_grappler_away_ends_the_hold():
    bout = holding()
    bout.choose("push")
    bout.do("athletics", 11, 10)
    assert bout.ending_kind == "free"


@pytest.mark.parametrize(("edition", "edge"), [("2014", 0), ("2024", -1)])
def test_k1_speed_is_0_and_in_2024_attacks_on_others_have_disadvantage(edition, edge):
    bout = holding([ann(), person("Cy")], edition=edition)
    assert bout.refusing_rule("move") == "K1"
    assert (bout.edge("unarmed", target="Ann"), bout.edge("unarmed", target="Cy")) == (0, edge)


def test_k2_prone_sways_attacks_both_ways_and_a_captive_cannot_stand():
    bout = holding([ann(), person("Cy")])
    bout.seize("Cy", "Bob", "shove")
    assert bout.turn_of("Ann").edge("unarmed") == 1
    assert bout.turn_of("Bob").edge("unarmed", target="Ann") == -1
    assert bout.refusing_rule("stand") == "K1"


def test_k2_standing_takes_half_the_movement():
    bout = holding(turn="Ann")
    bout.mark("Ann", "prone")
    assert bout.option("move")["effect"] == "Up to 10 ft."
    bout.choose("stand")
    assert (bout.marks("Ann"), bout.option("move")["effect"]) == (set(), "Up to 7 ft.")


def test_k3_restrained_sways_attacks_and_dexterity_saves():
    bout = bitten("2024", bob(dexterity=16), restrains=True)
    assert bout.marks("Bob") == {"grappled", "restrained"}
    assert (bout.turn_of("Bob").edge("unarmed"), bout.turn_of("Ann").edge("seize:bite")) == (-1, 1)
    bout.choose("shove")
    assert bout.question.options[0] == "strength"
    bout.do("dexterity", 20, 1)
    assert "prone" in bout.marks("Bob")


@pytest.mark.parametrize(
    ("edition", "printed", "dc"),
    [("2014", {"escape_dc": 17}, 17), ("2024", {"escape_dc": 17}, 17), ("2014", {}, 10 + 3)],
)
def test_m1_a_hit_grapples_and_escape_is_against_the_printed_dc(edition, printed, dc):
    bout = bitten(edition, **printed)
    assert (bout.hit_points["Bob"], bout.marks("Bob")) == (27, {"grappled"})
    bout.turn_of("Bob").choose("escape")
    assert bout.needs == dc


def test_m1_a_limb_holds_one_foe_of_a_size_that_it_can():
    bout = bitten(b=[bob(), person("Cy"), person("Di", size="huge")], up_to="large")
    bout.turn_of("Ann")
    assert bout.refusing_rule("seize:bite", target="Cy") == "M1"
    assert bout.option("attack:bite")["target"] == bout.id_of("Di")


@pytest.mark.parametrize(("faces", "marks"), [((10, 1), {"grappled"}), ((11,), set())])
def test_m2_a_strength_save_takes_the_place_of_the_attack_roll(faces, marks):
    bout = apart(ann(shape="serpent", attacks=jaws(save_dc=13)), edition="2024")
    bout.do("seize:bite", *faces)
    assert bout.marks("Bob") == marks


@pytest.mark.parametrize(("level", "bonus"), [(4, 2), (5, 3), (9, 4), (16, 5), (17, 6)])
def test_b1_proficiency_grows_with_level_and_counts_on_a_classs_saves(level, bonus):
    bout = apart(b=bob(level=level, dexterity=12) | {"class": "rogue"}, edition="2024")
    bout.choose_each("grab", "dexterity")
    assert bout.bonuses == (1 + bonus,)


def test_b1_a_natural_20_means_nothing_on_a_save():
    bout = apart(ann(grapple_dc=30), edition="2024")
    bout.choose("grab")
    bout.do("strength", 20)
    assert bout.marks("Bob") == {"grappled"}


@pytest.mark.parametrize(
    ("weapon", "rolls"), [("rapier", ("1d20+6", "1d8+4")), ("mace", ("1d20+3", "1d6+1"))]
)
def test_b2_attacks_add_proficiency_and_strength_or_dexterity_with_finesse(weapon, rolls):
    bout = apart(ann(weapon=weapon, strength=12, dexterity=18), bob(ascending_ac=40))
    bout.choose("weapon")
    attack = bout.dice
    bout.roll(20)
    assert (attack, bout.dice) == rolls


def test_b2_a_hand_that_holds_a_foe_cannot_swing_a_greatsword():
    assert holding(ann(weapon="greatsword"), turn="Ann").refusing_rule("weapon") == "B2"


@pytest.mark.parametrize(("strength", "ending"), [(16, "Ann wins."), (14, "Nobody has a hold.")])
def test_b3_an_unarmed_strike_deals_1_plus_strength_and_0_hit_points_is_down(strength, ending):
    bout = apart(ann(strength=strength), bob(hit_points=4))
    bout.do("unarmed", 20)
    assert bout.ending == ending


@pytest.mark.parametrize(
    ("changes", "attacks"), [({}, 1), ({"level": 5}, 2), ({"attacks_per_action": 3}, 3)]
)
def test_b4_one_action_of_so_many_attacks(changes, attacks):
    bout = holding(ann(**changes), turn="Ann")
    for _ in range(attacks):
        bout.do("unarmed", 1)
    assert (bout.refusing_rule("unarmed"), bout.refusing_rule("other")) == ("B4", "B4")


@pytest.mark.parametrize(
    ("switches", "faces", "marks"),
    [
        (["advantage"], (3, 15, 14), {"grappled"}),
        (["disadvantage"], (3, 15, 4), set()),
        (["advantage", "disadvantage"], (15, 14), {"grappled"}),
    ],
)
def test_b5_two_dice_keep_the_higher_or_lower_and_the_two_cancel(switches, faces, marks):
    bout = apart()
    for each in switches:
        bout.mark("Ann", each)
    bout.choose("grab")
    bout.do("athletics", *faces)
    assert bout.marks("Bob") == marks


def test_the_edition_is_a_year_as_text_or_as_a_number():
    assert apart(edition=2024).option("grab")["effect"].startswith("A save")
    with pytest.raises(TussleError, match=r"edition.*2014"):
        apart(edition="2020")
