import pytest

from tests.rulesets.adnd_revised.bouts import CLAW, JAWS, Grapple, ann, bob, person


def test_s1_the_attacker_must_have_initiative_and_gives_it_up():
    bout = Grapple.apart()
    bout.mark("Ann", "no-initiative")
    assert bout.refusing_rule("grab") == "S1"
    bout.mark("Ann", "no-initiative", on=False)
    bout.choose("grab")
    assert bout.told("drops behind in initiative")


@pytest.mark.parametrize("hindrance", ["hindered", "adrift"])
def test_s2_no_initiative_is_needed_against_a_hindered_target(hindrance):
    bout = Grapple.apart()
    bout.mark("Ann", "no-initiative")
    bout.mark("Bob", hindrance)
    bout.choose("grab")
    assert not bout.told("drops behind")


@pytest.mark.parametrize("means", ["net", "whip", "lasso", "garrote", "jaws"])
def test_s2_no_initiative_is_needed_after_a_grabbing_hit(means):
    bout = Grapple.apart(ann(**JAWS) if means == "jaws" else ann(weapon=means))
    bout.mark("Ann", "no-initiative")
    assert bout.legal() == {f"seize:{means}", f"hold:{means}", "hold-back"}
    bout.choose(f"hold:{means}")
    assert bout.view()["picture"]["phase"] == "caught"


@pytest.mark.parametrize(
    "hands",
    [
        {"weapon": "long sword", "shield": True},
        {"weapon": "long sword", "off_hand": "torch"},
        {"weapon": "halberd"},
    ],
)
def test_s3_the_attacker_needs_a_free_hand(hands):
    bout = Grapple.apart(ann(**hands))
    assert bout.refusing_rule("grab") == "S3"
    bout.choose("drop-and-grab")
    assert bout.told(f"drops the {hands['weapon']}")
    assert "grab" in Grapple.apart(ann(weapon="long sword")).legal()


def test_s3_a_grabbing_weapon_or_natural_attack_stands_in_for_the_hand():
    assert "seize:whip" in Grapple.apart(ann(weapon="whip", shield=True)).legal()
    assert "seize:jaws" in Grapple.apart(ann(hands=0, **JAWS)).legal()
    assert Grapple.apart(ann(hands=0, **CLAW)).legal() == {"hold-back"}


def test_s4_the_target_may_weigh_up_to_sixteen_times_the_attacker():
    assert "grab" in Grapple.apart(ann(weight_lb=100), bob(weight_lb=1600)).legal()
    assert "grab" in Grapple.apart(ann(weight_lb=100_000), bob(weight_lb=1)).legal()
    bout = Grapple.apart(ann(weight_lb=100, **JAWS), bob(weight_lb=1601))
    assert bout.refusing_rule("grab") == bout.refusing_rule("seize:jaws") == "S4"
    assert "clinch" in bout.option("grab")["refusal"]["reason"]


@pytest.mark.parametrize(
    ("target", "needs"),
    [
        ({}, 10),
        ({"armor": "plate", "shield": True}, 10),
        ({"armor_class": 2}, 10),  # Bracers of defense.
        ({"dexterity": 17}, 13),
        ({"protection": 2}, 12),
        ({"dexterity": 4}, 7),
    ],
)
def test_s5_the_grab_is_against_ac_10_with_dexterity_and_protective_magic(target, needs):
    for face, has_missed in ((needs - 1, True), (needs, False)):
        bout = Grapple.apart(b=bob(**target))
        bout.choose("grab")
        bout.roll(face)
        assert (bout.ending_kind == "missed") is has_missed


def test_s5_characters_add_strength_to_hit_and_monsters_do_not():
    for attacker, dice in (
        (ann(strength="18/00"), "1d20+3"),
        (ann(strength=19, hit_dice=2), "1d20"),
    ):
        bout = Grapple.apart(attacker)
        bout.choose("grab")
        assert bout.dice == dice


def test_s5_a_grabbing_attack_rolls_against_full_ac_and_does_its_damage():
    bout = Grapple.apart(ann(**JAWS), bob(armor="chain", shield=True))
    bout.choose("seize:jaws")
    assert bout.needs == 16
    bout.roll(16)
    assert bout.dice == "1d6"
    bout.roll(5)
    assert bout.damage == (0, 5)


def test_s6_a_hit_is_contested_at_once_with_damage_move_or_takedown():
    bout = Grapple.caught(ann(weapon="dagger"))
    assert bout.view()["round"] == 1
    assert bout.legal("Ann") == {"damage", "move", "takedown"}


def test_s7_only_an_unsurprised_defender_may_do_other_than_escape():
    bout = Grapple.caught(b=bob(weapon="dagger"))
    assert bout.legal("Bob") == {"escape", "retrieve", "defend", "move", "takedown"}
    bout.mark("Bob", "surprised")
    assert bout.legal("Bob") == {"escape"}


def test_s8_a_first_escape_means_no_grapple_and_no_effect():
    bout = Grapple.caught()
    bout.round("takedown", "escape", margin=5)
    assert bout.ending_kind == "slipped"
    assert bout.damage == (0, 0)
    assert not bout.told("prone")


def test_s8_otherwise_both_are_in_a_grapple_even_if_both_fail():
    bout = Grapple.caught(contest="independent")
    bout.choose_each("damage", "escape")
    bout.roll(1, 1)
    assert bout.view()["picture"]["phase"] == "held"


def test_s9_grapplers_lose_their_dexterity_bonus_against_outsiders_only():
    bout = Grapple.held(ann(weapon="dagger"), bob(dexterity=17, armor="leather"))
    assert "AC 8 against outsiders" in bout.card("Bob")["numbers"]["notes"]
    assert "grab" not in bout.legal()
    bout.round("weapon", "escape", margin=6)
    assert bout.needs == 15


@pytest.mark.parametrize(("armor_class", "needs"), [(1, 19), (0, 20), (-5, 20), (-6, 21)])
def test_b1_the_attack_matrix_repeats_its_twenties(armor_class, needs):
    bout = Grapple.apart(ann(**JAWS), bob(armor_class=armor_class))
    bout.choose("seize:jaws")
    assert bout.needs == needs


def test_b2_a_prone_target_is_hit_at_plus_four():
    bout = Grapple.held(ann(weapon="dagger"))
    bout.mark("Bob", "prone")
    bout.round("weapon", "escape", margin=6)
    assert bout.dice == "1d20+4"


@pytest.mark.parametrize(("size", "dice"), [("medium", "1d6+2"), ("large", "1d8+2")])
def test_b3_a_weapon_deals_its_dice_for_the_targets_size_plus_strength(size, dice):
    bout = Grapple.held(ann(weapon="short sword +1", strength=16), bob(size=size))
    bout.round("weapon", "escape", margin=6)
    assert bout.dice == "1d20+1"
    bout.roll(20)
    assert bout.dice == dice


def test_with_several_defenders_the_attacker_names_one():
    bout = Grapple.apart(b=[bob(), person("Cy")])
    assert bout.question.targets == ("Bob", "Cy")
    bout.choose("grab", target="Cy")
    bout.roll(20)
    assert bout.view()["caption"] == "Ann has caught Cy."


def test_holding_back_ends_the_bout():
    bout = Grapple.apart()
    bout.choose("hold-back")
    assert bout.ending_kind == "declined"
