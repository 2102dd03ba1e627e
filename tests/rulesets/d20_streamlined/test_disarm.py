"""The base game's disarm, which the streamlined rules keep. Both fighters attack at +3."""

from icepool import d20

from py_rules.odds.maneuver_chance import maneuver_chance
from py_rules.play.setup import Setup
from tests.support.turns import TurnMelee, ann, bob

GAME = "d20-streamlined"
ARMED = {"base_attack": 3, "strength": 10, "weapon": "longsword"}


def test_d1_a_disarm_is_opposed_attack_rolls_and_the_weapon_falls():
    melee = TurnMelee(GAME, [ann(**ARMED, feats=["Improved Disarm"]), bob(**ARMED)])
    melee.do("disarm", "Ann", "Bob", 7, 10)
    assert melee.story[-1] == "The longsword falls at Bob's feet."
    assert "pick-up:longsword" in melee.maneuvers("Bob")


def test_d2_a_two_handed_weapon_adds_four_to_the_chance():
    pair = {"a": ann(**ARMED | {"weapon": "greatsword"}), "b": bob(**ARMED)}
    wins = (d20 + 4 - d20).map(lambda margin: margin >= 0)
    assert maneuver_chance(Setup.read(GAME, pair, {}), "disarm").chance == wins.probability(True)


def test_g4_a_grappler_can_disarm_after_winning_the_grapple_check():
    melee = TurnMelee(GAME, [ann(**ARMED), bob(**ARMED)])
    melee.hold("Ann", "Bob")
    melee.do("disarm", "Ann", "Bob", 5, 15)
    assert melee.question is None
    melee.do("disarm", "Ann", "Bob", 15, 5, 15, 5)
    assert melee.story[-1] == "The longsword falls at Bob's feet."
