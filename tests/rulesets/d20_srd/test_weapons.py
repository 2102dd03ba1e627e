"""What a weapon brings to a roll in both 3.5 rulesets and Pathfinder. Ann has base attack +1."""

import pytest

from tests.support.turns import TurnMelee, ann, bob

PATHFINDER, SRD, STREAMLINED = "pathfinder-1e", "d20-srd", "d20-streamlined"
EVERY_GAME = pytest.mark.parametrize("game", [PATHFINDER, SRD, STREAMLINED])
ARCHER = {"strength": 14, "dexterity": 18}


def fight(game, first, second=None):
    return TurnMelee(game, [first, second or bob()])


def switch_on(melee, condition, name="Ann"):
    melee.rule("condition", fighter=name, condition=condition, on=True)


def to_hit(melee, maneuver="weapon", target="Bob"):
    return melee.rolls(maneuver, "Ann", target)[0][0]


def damage(melee, face=4):
    """Return what Ann's weapon deals with one die that shows this."""
    before = melee.hit_points["Bob"]
    melee.do("weapon", "Ann", "Bob", 19)
    melee.roll(face)
    return before - melee.hit_points["Bob"]


@EVERY_GAME
@pytest.mark.parametrize(
    ("weapon", "bonus"), [("mwk dagger", 2), ("dagger, masterwork", 2), ("masterwork dagger +2", 3)]
)
def test_b7_masterwork_adds_1_to_hit_and_does_not_stack_with_magic(game, weapon, bonus):
    melee = fight(game, ann(weapon=weapon))
    assert (to_hit(melee), damage(melee)) == (bonus, 6 if "+2" in weapon else 4)


def test_t12_masterwork_reaches_a_disarm():
    melee = fight(SRD, ann(weapon="mwk long sword"), bob(weapon="long sword"))
    assert to_hit(melee, "disarm") == 2


@EVERY_GAME
def test_b7_a_taken_weapon_keeps_its_magic_and_its_two_hands(game):
    melee = fight(game, ann(strength=18), bob(weapon="greataxe +2"))
    melee.do("disarm", "Ann", "Bob", 20)
    if melee.questions:
        melee.roll(1, by="Bob")
    assert (to_hit(melee), damage(melee)) == (1 + 4 + 2, 4 + 6 + 2)


def test_a4_a_magic_dagger_counts_when_it_is_turned_on_its_owner():
    melee = fight(SRD, ann(), bob(weapon="dagger +2"))
    melee.hold("Ann", "Bob")
    melee.do("use-weapon", "Ann", "Bob", 20)
    melee.roll(1, by="Bob")
    assert melee.view()["questions"][0]["bonus"] == 1 + 2 - 4


@pytest.mark.parametrize("weapon", ["gauntlet", "light pick", "throwing axe", "siangham"])
def test_a1_every_light_weapon_can_be_drawn_and_used_in_a_grapple(weapon):
    melee = fight(SRD, ann(sheathed=[weapon]))
    melee.hold("Ann", "Bob")
    melee.do(f"draw:{weapon}", "Ann", None, 20)
    melee.roll(1, by="Bob")
    assert to_hit(melee) == 1 - 4


@pytest.mark.parametrize(
    ("weapon", "is_allowed"),
    [("shortspear", True), ("short spear", True), ("longspear", False), ("longbow", False)],
)
def test_k1_a_grappled_fighter_uses_nothing_in_two_hands(weapon, is_allowed):
    melee = fight(PATHFINDER, ann(weapon=weapon))
    melee.hold("Bob", "Ann")
    assert ("weapon" in melee.maneuvers("Ann", "Bob")) is is_allowed


@EVERY_GAME
def test_e2_a_shot_rests_on_dexterity_so_rage_does_nothing_for_it(game):
    melee = fight(game, ann(weapon="longbow", **ARCHER))
    assert to_hit(melee) == 1 + 4
    switch_on(melee, "rage")
    assert (to_hit(melee), damage(melee, 8)) == (1 + 4, 8)
    switch_on(melee, "reduced")
    assert to_hit(melee) == 1 + 5 + 1
    switch_on(melee, "entangled")
    assert to_hit(melee) == 1 + 3 + 1 - 2


@pytest.mark.parametrize(
    ("weapon", "strength", "usual", "stronger"),
    [
        ("sling", 14, 6, 8),
        ("composite longbow", 14, 6, 6),
        ("shortbow", 8, 3, 4),
        ("light crossbow", 8, 4, 4),
    ],
)
def test_b7_how_much_strength_a_shot_has_in_it(weapon, strength, usual, stronger):
    melee = fight(SRD, ann(weapon=weapon, strength=strength))
    assert damage(melee) == usual
    switch_on(melee, "bulls-strength")
    assert damage(melee) == stronger


@EVERY_GAME
def test_b7_a_bow_makes_no_attack_of_opportunity(game):
    melee = fight(game, ann(), bob(weapon="longbow"))
    melee.attempt("grab", "Ann", "Bob")
    assert "attack:longbow" not in melee.question.options


@EVERY_GAME
def test_e16_weapon_focus_and_masterwork_count_on_a_throw(game):
    melee = fight(game, ann(weapon="masterwork net", feats=["Weapon Focus (net)"]))
    assert to_hit(melee, "net") == 1 + 1 + 1


def test_u1_the_damage_that_hinders_a_maneuver_is_what_was_taken():
    tough = [{"types": ["bludgeoning", "piercing", "slashing"], "less": 5, "unless_magic": True}]
    for weapon, taken in (("long sword", 2), ("long sword +1", 8)):
        melee = fight(PATHFINDER, ann(resistances=tough), bob(weapon=weapon))
        melee.attempt("grab", "Ann", "Bob")
        melee.choose("attack:long sword")
        melee.roll(19)
        melee.roll(7)
        assert melee.view()["questions"][0]["bonus"] == 1 - taken
        melee.roll(2)
        assert melee.hit_points["Ann"] == 30 - taken


@pytest.mark.parametrize("game", [SRD, STREAMLINED])
@pytest.mark.parametrize(("face", "goes_on"), [(5, True), (6, False)])
def test_s1_a_blow_that_deals_no_damage_spoils_no_grab(game, face, goes_on):
    tough = [{"types": ["bludgeoning", "piercing", "slashing"], "less": 5}]
    melee = fight(game, ann(resistances=tough), bob(weapon="long sword"))
    melee.attempt("grab", "Ann", "Bob")
    melee.choose("attack:long sword")
    melee.roll(19)
    melee.roll(face)
    assert bool(melee.questions) is goes_on
