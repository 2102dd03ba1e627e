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


FIFTH = """Mudsnare
Large Beast, Unaligned
Armor Class 12
Hit Points 30 (4d10 + 8)
STR DEX CON INT WIS CHA
16 (+3) 10 (+0) 14 (+2) 2 (-4) 10 (+0) 4 (-3)
Actions
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.
If the target is Medium or smaller, it is grappled (escape DC 13).
Tail. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) bludgeoning damage.
If the target is {} or smaller, it is grappled (escape DC 13).
"""


@pytest.mark.parametrize(("tail", "shared"), [("Medium", "medium"), ("Small", None)])
def test_a_5e_limit_that_every_hold_shares_is_on_the_sheet_too(tail, shared):
    (found,) = read_fighters(FIFTH.format(tail))["fighters"]
    assert [each["up_to"] for each in found["sheet"]["attacks"]] == ["medium", tail.lower()]
    assert found["sheet"].get("grabs_up_to") == shared
