import pytest

from py_rules import RefusedError
from tests.rulesets.adnd_revised.bouts import CLAW, COILS, Grapple, ann, bob


@pytest.mark.parametrize(
    ("actor", "foe", "dice"),
    [
        ({}, {}, "1d2"),
        ({"strength": "18/51"}, {}, "1d2+1"),
        ({"strength": "18/51", "armor": "leather"}, {}, "1d3+3"),
        ({"strength": "18/51", "armor": "plate"}, {"armor": "leather"}, "1d2+1"),
        ({"strength": 3}, {"strength": 3}, "1d2"),
    ],
)
def test_a1_grappling_damage_is_1d2_and_half_strength_or_1d3_and_all_of_it(actor, foe, dice):
    bout = Grapple.held(ann(**actor), bob(**foe))
    bout.round("damage", "escape", margin=6)
    assert bout.dice == dice


def test_a1_grappling_damage_is_at_least_one():
    bout = Grapple.held(ann(strength=3, armor="leather"))
    bout.round("damage", "escape", margin=6)
    assert bout.dice == "1d3-1"
    bout.roll(1)
    assert bout.damage == (0, 1)


def test_a1_a_slam_claw_or_bite_may_be_dealt_instead():
    attacks = [*CLAW["attacks"], {"name": "horn", "damage": "2d6"}]
    bout = Grapple.held(ann(attacks=attacks))
    assert {"damage", "damage:claw"} <= bout.legal()
    assert bout.refusing_rule("damage:horn") == "A1"
    bout.round("damage:claw", "escape", margin=6)
    assert bout.dice == "1d8"


@pytest.mark.parametrize(
    ("weapon", "foe_height", "fits"),
    [
        *((name, 72, True) for name in ("dagger", "knife", "short sword", "hand axe")),
        *((name, 72, True) for name in ("spiked buckler", "hammer")),
        ("horseman's mace", 72, False),
        ("scimitar", 216, False),
        ("scimitar", 217, True),
        ("footman's mace", 217, False),
        ("long sword", 288, False),
        ("two-handed sword", 289, True),
    ],
)
def test_a2_a_light_weapon_or_a_longer_one_against_a_far_bigger_foe(weapon, foe_height, fits):
    bout = Grapple.held(ann(weapon=weapon), bob(height_in=foe_height))
    assert bout.refusing_rule("weapon") == (None if fits else "A2")


@pytest.mark.parametrize(("face", "damage"), [((14,), 0), ((15, 3), 3)])
def test_a2_the_attack_roll_is_still_made(face, damage):
    bout = Grapple.held(ann(weapon="dagger"), bob(armor="chain"))
    bout.round("weapon", "escape", margin=6)
    bout.roll(*face)
    assert (bout.damage, bout.view()["round"]) == ((0, damage), 3)


def test_a2_either_hand_but_not_a_pinned_limb():
    bout = Grapple.held(ann(weapon="dagger", off_hand="knife"))
    assert {"weapon", "off-hand"} <= bout.legal()
    assert bout.refusing_rule("punch") == "A2"
    bout.mark("Ann", "weapon-arm-pinned")
    assert bout.refusing_rule("weapon") == "A2"
    assert "off-hand" in bout.legal()

    bout = Grapple.held()
    bout.mark("Ann", "weapon-arm-pinned")
    assert "punch" in bout.legal()
    bout.mark("Ann", "off-arm-pinned")
    assert "punch" not in bout.legal()


@pytest.mark.parametrize(("armor", "dice"), [("leather", "1d2"), ("chain", "1d3")])
def test_a2_a_bare_or_mailed_hand_is_a_light_weapon(armor, dice):
    bout = Grapple.held(ann(armor=armor))
    bout.round("punch", "escape", margin=6)
    bout.roll(10)
    assert bout.dice == dice


@pytest.mark.parametrize(
    ("foe", "armor_class"),
    [
        ({"armor": "plate"}, 7),
        ({"armor": "scale"}, 10),
        ({"armor": "leather"}, 10),
        ({"armor": "plate", "shield": True, "dexterity": 18}, 7),
        ({"armor": "plate", "protection": 1}, 6),
        ({"armor": "plate", "dexterity": 5}, 9),
        ({"armor_class": 2, "nimbleness": 3}, 9),
    ],
)
def test_a3_a_pinned_foes_armor_is_four_worse_with_no_shield_or_dexterity(foe, armor_class):
    bout = Grapple.pinned(ann(weapon="dagger"), bob(**foe))
    bout.round("weapon", "escape-pin", margin=6)
    assert bout.needs == 20 - armor_class


def test_a4_retrieve_readies_what_is_sheathed_but_nothing_from_a_pack():
    bout = Grapple.held(ann(sheathed=["dagger"], packed=["potion"]))
    bout.round("retrieve", "escape", margin=6)
    with pytest.raises(RefusedError, match="pack"):
        bout.choose("item:potion")
    bout.choose("item:dagger")
    assert bout.option("weapon")["label"] == "Strike with dagger"


def test_a4_retrieve_takes_up_anything_in_reach_and_drops_a_weapon_to_make_room():
    bout = Grapple.held(ann(weapon="long sword", shield=True))
    bout.round("retrieve", "escape", margin=6)
    bout.choose("ready", item="broken bottle 1d3")
    assert bout.told("Ann readies the broken bottle, dropping the long sword.")
    assert "weapon" in bout.legal()


@pytest.mark.parametrize(("face", "holder"), [(40, "Ann"), (41, "Bob")])
def test_a4_a_pickpocket_may_try_for_a_ready_object(face, holder):
    bout = Grapple.held(ann(pick_pockets=40), bob(weapon="dagger"))
    bout.round("snatch:dagger", "escape", margin=6)
    bout.roll(face)
    assert [name for name in ("Ann", "Bob") if "weapon" in bout.legal(name)] == [holder]
    assert Grapple.held(b=bob(weapon="dagger")).refusing_rule("snatch:dagger") == "A4"


@pytest.mark.parametrize("action", ["throw", "move", "takedown", "damage"])
def test_a5_defend_stops_throws_moves_takedowns_and_grappling_damage(action):
    bout = Grapple.held(ann(strength=17))
    bout.round(action, "defend", margin=5)
    assert (bout.view()["round"], bout.damage, bout.badges("Bob")) == (3, (0, 0), [])


@pytest.mark.parametrize(("margin", "dice"), [(5, "1d20-5"), (6, "1d20")])
def test_a5_a_successful_defence_puts_other_attacks_at_minus_five(margin, dice):
    bout = Grapple.held(ann(weapon="dagger"))
    bout.round("weapon", "defend", margin=margin)
    assert bout.dice == dice


@pytest.mark.parametrize(("margin", "must_hit_again"), [(-5, False), (-6, True)])
def test_a5_a_constrictor_that_also_failed_must_hit_again(margin, must_hit_again):
    bout = Grapple.held(ann(**COILS))
    bout.round("takedown", "defend", margin=margin)
    assert ("Must hit again" in bout.badges("Ann")) is must_hit_again


def test_a6_only_the_winner_of_the_last_contest_may_pin():
    bout = Grapple.held()
    bout.round("defend", "defend", margin=-1)
    assert (bout.refusing_rule("pin", "Ann"), bout.refusing_rule("pin", "Bob")) == ("A6", None)


def test_a6_a_pinned_foe_can_only_defend_or_escape_the_pin_and_the_pin_lasts():
    bout = Grapple.held(b=bob(weapon="dagger"))
    bout.round("pin", "defend", margin=0)
    assert bout.legal("Bob") == {"defend", "escape-pin"}
    bout.round("defend", "defend", margin=-8)
    assert bout.is_pinned("Bob")


def test_a6_if_both_pin_neither_is_pinned():
    bout = Grapple.held()
    bout.round("pin", "pin", margin=3)
    assert (bout.badges("Ann"), bout.badges("Bob")) == ([], [])


def test_a7_maintaining_needs_a_pin_does_nothing_else_and_yields_to_a_successful_escape():
    assert Grapple.held().refusing_rule("maintain-pin") == "A7"
    bout = Grapple.pinned()
    bout.round("maintain-pin", "escape-pin", margin=6)
    assert (bout.is_pinned("Bob"), bout.damage) == (True, (0, 0))
    bout.round("maintain-pin", "escape-pin", margin=5)
    assert not bout.is_pinned("Bob")


def test_a8_escaping_a_pin_ends_the_pin_and_not_the_grapple():
    bout = Grapple.pinned()
    bout.round("defend", "escape-pin", margin=-6)
    assert (bout.is_pinned("Bob"), bout.ending) == (False, None)


@pytest.mark.parametrize(("hit_points", "escapes"), [(8, False), (9, True)])
def test_a8_a_maintained_pins_damage_lands_first(hit_points, escapes):
    bout = Grapple.pinned(ann(**COILS), bob(hit_points=hit_points))
    bout.round("maintain-pin", "escape-pin", margin=0)
    bout.roll(4, 4)
    assert bout.told("Bob breaks the pin") is escapes


def test_a9_an_escape_ends_the_grapple_and_the_foe_may_try_again_next_round():
    bout = Grapple.held()
    bout.round("defend", "escape", margin=0)
    assert (bout.ending, bout.question) == ("Bob has escaped.", None)
    bout.rule("again", fighter="Ann")
    assert (bout.view()["round"], "grab" in bout.legal("Ann")) == (3, True)


@pytest.mark.parametrize(
    ("ring", "face", "escapes"),
    [(False, 30, True), (False, 31, False), (True, 70, True), (True, 71, False)],
)
def test_a10_escape_artist_is_rolled_in_place_of_the_contest(ring, face, escapes):
    bout = Grapple.held(b=bob(escape_artist=30, free_action=ring))
    bout.choose_each("defend", "escape-artist")
    bout.roll(face)
    assert [question["prompt"] for question in bout.view()["questions"]] == ["Ann's contest roll"]
    bout.roll(20)
    assert (bout.ending_kind == "escaped") is escapes


def test_a10_escape_artist_breaks_a_pin_but_not_the_grapple():
    bout = Grapple.pinned(b=bob(escape_artist=30))
    bout.choose_each("maintain-pin", "escape-artist")
    bout.roll(1, 20)
    assert (bout.is_pinned("Bob"), bout.ending) == (False, None)


@pytest.mark.parametrize(("face", "feet"), [(9, None), (10, 3), (15, 3), (16, 6)])
def test_a10_the_other_side_rolls_alone_and_its_total_is_its_margin(face, feet):
    bout = Grapple.held(b=bob(escape_artist=30))
    bout.choose_each("move", "escape-artist")
    bout.roll("00", face)
    assert [field["default"] for field in bout.asked()["fields"]] == ([feet] if feet else [])


def test_a10_a_missing_skill_is_asked_for_if_the_referee_allows_it():
    bout = Grapple.held()
    assert bout.refusing_rule("escape-artist") == "A10"
    bout.choose("escape-artist", allow=True)
    bout.choose("defend")
    bout.choose("use", chance=25)
    assert bout.needs == 25


@pytest.mark.parametrize(("margin", "dice"), [(5, None), (6, "1d2")])
def test_a13_a_takedown_leaves_both_prone_and_hurts_a_foe_whose_action_failed(margin, dice):
    bout = Grapple.held()
    bout.round("takedown", "pin", margin=margin)
    assert bout.question.dice == dice
    if dice:
        bout.roll(2)
        assert bout.damage == (0, 2)
    assert "Prone" in bout.badges("Ann")
    assert "Prone" in bout.badges("Bob")


def test_a15_only_a_magic_item_already_in_hand_can_be_activated():
    assert Grapple.held(ann(sheathed=["wand"], weapon="dagger")).refusing_rule("activate") == "A15"
    bout = Grapple.held(ann(off_hand="wand of frost"))
    bout.round("activate:wand of frost", "defend", margin=0)
    assert bout.told("Ann activates the wand of frost.")


@pytest.mark.parametrize(
    "action", ["damage", "punch", "retrieve", "pin", "escape", "move", "throw", "takedown"]
)
def test_an_action_has_no_effect_if_its_side_fails(action):
    bout = Grapple.held(ann(strength=17))
    bout.round(action, "retrieve", margin=-6)
    bout.choose("ready")
    assert (bout.view()["round"], bout.damage, bout.badges("Bob")) == (3, (0, 0), [])


def test_a15_a_wand_can_be_in_the_weapon_hand():
    assert "activate:wand of fire" in Grapple.held(ann(weapon="wand of fire")).legal()


def test_a_beast_has_no_fist_and_readies_nothing():
    assert not {"punch", "retrieve"} & Grapple.held(ann(shape="beast")).legal()


def test_a2_a_two_handed_weapon_needs_both_arms():
    bout = Grapple.held(ann(weapon="two-handed sword"), bob(height_in=289))
    bout.mark("Ann", "off-arm-pinned")
    assert bout.refusing_rule("weapon") == "A2"


def test_a4_a_pickpocket_may_take_what_is_sheathed_but_not_what_is_packed():
    bout = Grapple.held(ann(pick_pockets=40), bob(sheathed=["knife"], packed=["wand"]))
    assert {each for each in bout.legal("Ann") if "snatch" in each} == {"snatch:knife"}
    bout.round("snatch:knife", "escape", margin=6)
    bout.roll(40)
    assert "weapon" in bout.legal("Ann")
    assert "knife" not in bout.option("retrieve", by="Bob")["effect"]


@pytest.mark.parametrize("weapon", ["gauntlet", "spiked gauntlets"])
def test_a2_a_gauntlet_is_a_mailed_hand(weapon):
    bout = Grapple.held(ann(weapon=weapon))
    bout.round("weapon", "escape", margin=6)
    bout.roll(20)
    assert bout.dice == "1d3"
