import pytest

from tests.rulesets.d20_streamlined.bouts import BITE, Fight, ann, bob, person


@pytest.mark.parametrize(
    ("sheet", "bonus"),
    [
        ({"size": "large", "strength": 25, "base_attack": 4, "feats": ["Improved Grapple"]}, 19),
        ({"size": "tiny", "strength": 3}, -11),
        ({"class": "wizard", "level": 7, "base_attack": None}, 3),
        ({"class": "rogue", "level": 7, "base_attack": None}, 5),
        ({"grapple_bonus": 22}, 22),
    ],
)
def test_b1_the_grapple_modifier_is_base_attack_strength_and_size(sheet, bonus):
    assert Fight.apart(ann(**sheet)).view()["sides"][0]["standing"]["total"] == bonus


def test_b1_a_tie_goes_to_the_higher_modifier_and_then_is_rolled_again():
    bout = Fight.grappling(ann(strength=12))
    bout.choose("pin")
    bout.roll(9, 10)
    assert bout.told("Ann pins Bob")
    bout = Fight.grappling()
    bout.choose("pin")
    bout.roll(9, 9, 4, 4, 2, 3)
    assert bout.told("Ann loses the check")


def test_b1_only_those_who_tied_roll_again():
    bout = Fight.grappling([ann(), person("Cy")])
    bout.seize("Cy", "Bob")
    bout.rule("take-turn", fighter="Bob")
    bout.choose("escape")
    bout.roll(10, 9, 10)
    assert bout.rollers == ["Bob", "Cy"]


def test_b1_naturals_mean_nothing_on_a_grapple_check():
    bout = Fight.grappling(ann(grapple_bonus=30))
    bout.lose("pin")
    assert bout.told("Ann pins Bob")


@pytest.mark.parametrize(("touch_ac", "face", "says"), [(1, 1, "misses"), (40, 20, "grabs")])
def test_b2_a_natural_one_misses_and_a_natural_twenty_hits(touch_ac, face, says):
    bout = Fight.apart(ann(base_attack=5), bob(touch_ac=touch_ac))
    bout.choose_each("grab", "no-damage")
    bout.roll(face)
    assert bout.told(f"Ann {says} Bob.")


@pytest.mark.parametrize(
    ("changes", "option", "effect"),
    [
        ({}, "unarmed", "+1 to hit, for 1d3 nonlethal."),
        ({}, "unarmed-lethal", "−3 to hit, for 1d3."),
        ({"size": "small"}, "unarmed", "+2 to hit, for 1d2 nonlethal."),
        ({"class": "monk", "level": 4}, "unarmed-lethal", "+1 to hit, for 1d8."),
        ({"weapon": "mace +1"}, "weapon-nonlethal", "−2 to hit, for 1d8+1 nonlethal."),
    ],
)
def test_b3_fists_are_nonlethal_weapons_lethal_and_the_other_kind_is_at_minus_four(
    changes, option, effect
):
    assert Fight.apart(ann(**changes)).option(option)["effect"] == effect


@pytest.mark.parametrize(
    ("face", "badge"), [(1, "Grappling"), (2, "Staggered"), (3, "Unconscious")]
)
def test_b3_nonlethal_damage_staggers_at_current_hit_points_and_knocks_out_above(face, badge):
    bout = Fight.grappling(b=bob(hit_points=2))
    bout.win("unarmed")
    bout.roll(20, face)
    assert (bout.badges("Bob")[0], bout.hit_points["Bob"]) == (badge, 2)
    assert (bout.ending == "Ann wins.") is (face == 3)


def test_b4_a_turn_is_a_standard_and_a_move_action_or_a_full_attack():
    bout = Fight.grappling(ann(base_attack=6))
    bout.lose("move")
    bout.lose("pin")
    assert bout.question.fighter == "Bob"
    bout.lose("move")
    bout.lose("move")
    bout.lose("use-item")
    assert (bout.refusing_rule("pin"), "move" in bout.legal()) == ("B4", True)


def test_b4_a_staggered_fighter_has_one_action():
    bout = Fight.grappling(ann(base_attack=6))
    bout.rule("nonlethal", fighter="Ann", amount=30)
    bout.lose("pin")
    assert bout.question.fighter == "Bob"


def test_b4_a_monsters_full_attack_is_each_of_its_natural_attacks():
    bout = Fight.grappling(ann(attacks=[{"name": "claw", "damage": "1d4", "count": 2}, BITE]))
    bout.lose("attack:claw")
    bout.lose("attack:claw")
    assert (bout.refusing_rule("attack:claw"), bout.option("attack:bite")["effect"][:2]) == (
        "B4",
        "−4",
    )


def test_b4_the_sides_alternate_until_the_referee_reorders_them():
    bout = Fight.grappling([ann(), person("Cy")])
    bout.rule("turn-order", fighter="Cy", after="Ann")
    turns = []
    for _ in range(4):
        turns.append((bout.view()["round"], bout.question.fighter))
        bout.choose("end-turn")
    assert turns == [(1, "Ann"), (1, "Cy"), (1, "Bob"), (2, "Ann")]


def test_b4_there_is_one_attack_of_opportunity_a_round():
    bout = Fight.apart(ann(base_attack=6), bob(weapon="dagger"))
    bout.choose_each("grab", "spoiled", "grab")
    assert bout.dice == "1d20+1"


def test_b5_improved_grapple_draws_no_attack_of_opportunity():
    bout = Fight.apart(ann(feats="improved grapple"), bob(weapon="dagger"))
    bout.choose("grab")
    assert bout.question.prompt == "Ann's touch attack"


@pytest.mark.parametrize(("size", "grabs"), [("large", True), ("medium", False)])
def test_b5_improved_grab_follows_a_hit_on_a_smaller_foe_with_the_check(size, grabs):
    bout = Fight.apart(ann(size=size, attacks=[BITE | {"hold": "grabs"}]), bob(weapon="dagger"))
    bout.choose("attack:bite")
    bout.roll(20, 3)
    assert bout.told("Bob takes 5 damage")
    assert (bout.question and bout.question.prompt) == ("Ann's grapple check" if grabs else None)


def test_b5_a_constrictor_squeezes_on_starting_and_when_it_spends_an_attack():
    bout = Fight.apart(ann(size="large", attacks=[BITE | {"hold": "constricts", "squeeze": "1d8"}]))
    bout.choose("attack:bite")
    bout.roll(20, 1, 20, 1, 8)
    assert bout.hit_points["Bob"] == 30 - 3 - 8
    bout.rule("take-turn", fighter="Ann")
    bout.win("constrict")
    assert bout.dice == "1d8"


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        ({"armor_class": 17}, (17, "given")),
        ({"armor_class": 8}, (8, "given")),
        ({"armor_class": 4, "base_attack": None}, (16, "estimated")),
    ],
)
def test_armor_class_is_read_in_the_direction_of_the_sheet(sheet, expected):
    stat = Fight.apart(ann(**sheet)).stat("Ann", "ascending_ac")
    assert (stat["value"], stat["source"]) == expected


@pytest.mark.parametrize(
    ("weapon", "damage"),
    [
        ("longsword 1d8 19-20", "1d8+4"),
        ("rapier (1d6, 18-20)", "1d6+4"),
        ("longsword (1d8+4/19-20)", "1d8+4"),
        ("longsword 1d8+4", "1d8+4"),
        ("greataxe 1d12/x3", "1d12+6"),
    ],
)
def test_a_weapon_as_a_stat_block_prints_it(weapon, damage):
    effect = Fight.apart(ann(strength=18, weapon=weapon)).option("weapon")["effect"]
    assert effect == f"+5 to hit, for {damage}."
