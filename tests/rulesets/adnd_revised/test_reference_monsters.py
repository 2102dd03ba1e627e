"""Each Old-School Essentials monster that holds, played from its imported stat block."""

from fractions import Fraction

import pytest

from tests.rulesets.adnd_revised.melees import Scene, man
from tests.support.published import imported


def facing(name, **victim):
    return Scene.of(imported("ose", name), man("Ann", **{"weapon": "dagger"} | victim))


def test_the_giant_octopus_squeezes_hampers_and_loses_a_tentacle_to_6_damage():
    scene = facing("Octopus, Giant", weapon="dagger 1d8")
    for _ in range(2):
        scene.hold("Maw", "Ann", limb="tentacle")
    assert "Tentacle: 6 of 8 free" in scene.cards["Maw"]["numbers"]["notes"]
    scene.declare("Ann", "sever", "Maw", Maw="defend")
    scene.margin(5)
    for _ in range(2):
        assert scene.question.dice == "1d3"
        scene.roll(3)
    assert scene.bonuses == (-5 - 2,)
    scene.roll(20, 6)
    assert (len(scene.holds), scene.hit_points["Ann"]) == (1, 24)


@pytest.mark.parametrize(
    ("name", "size", "larger", "chance", "inside"),
    [
        # With THAC0 9 it hits AC 10 on anything, so every roll from 3 up is 4 over.
        ("Purple Worm", "medium", "large", Fraction(18, 20), "3d6"),
        ("Toad, Giant", "small", "medium", Fraction(1, 20), "1d6"),
    ],
)
def test_the_worm_and_the_toad_swallow_on_a_high_roll(name, size, larger, chance, inside):
    assert facing(name, size=larger).refusing_rule("swallow", "Maw", "Ann") == "HS1"
    scene = facing(name, size=size)
    assert scene.chance("swallow", "Maw", "Ann") == chance
    scene.hold("Maw", "Ann", kind="swallow")
    scene.attempt("digest", "Maw", "Ann")
    assert scene.question.dice == inside


def test_the_rock_python_bites_and_then_squeezes_for_2d4():
    scene = facing("Rock Python")
    scene.attempt("seize:bite", "Maw", "Ann")
    scene.roll(20, 1)
    scene.choose("takedown", by="Maw")
    scene.choose("escape", by="Ann")
    scene.margin(8)
    assert (scene.hit_points["Ann"], scene.question) == (29, None), "only the bite, at first (X6)"
    scene.declare("Maw", "defend", "Ann", Ann="escape")
    scene.margin(8)
    assert scene.question.dice == "2d4"


def test_the_owl_bear_hugs_for_that_round_only():
    scene = facing("Owl Bear")
    scene.attempt("hug", "Maw", "Ann")
    scene.roll(15, 1, 15, 1)
    assert scene.question.dice == "2d8"
    scene.roll(1, 1)
    assert (scene.hit_points["Ann"], scene.holds) == (26, [])


@pytest.mark.parametrize(
    ("name", "limb", "dice"), [("Stirge", "beak", "1d3"), ("Leech, Giant", "bite", "1d6")]
)
def test_the_stirge_and_the_leech_attach_until_death(name, limb, dice):
    scene = facing(name)
    scene.attempt(f"seize:{limb}", "Maw", "Ann")
    scene.roll(20, 1)
    assert scene.refusing_rule("shake-off", "Ann", "Maw") == "HC4"
    scene.attempt("drain", "Maw", "Ann")
    assert scene.question.dice == dice
