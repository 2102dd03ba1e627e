import pytest

from py_rules.importing import read_fighters

BLOCK = """Leechfly
Size/Type: Tiny Vermin
Hit Dice: 1d8 (4 hp)
Armor Class: 14 (+2 size, +2 Dex), touch 14, flat-footed 12
Base Attack/Grapple: +0/-10
Attack: Bite +4 melee (1d2)
Special Attacks: {}
Abilities: Str 6, Dex 14, Con 10, Int 1, Wis 10, Cha 2
"""


@pytest.mark.parametrize(("special", "limit"), [("Attach", "colossal"), ("Improved grab", None)])
def test_a_creature_that_attaches_does_so_to_prey_of_any_size(special, limit):
    (found,) = read_fighters(BLOCK.format(special))["fighters"]
    assert found["sheet"]["attacks"][0]["hold"] == "grabs"
    assert found["sheet"].get("grabs_up_to") == limit
