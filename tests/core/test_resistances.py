import pytest

from py_rules import Melee
from py_rules.engine.story import DamageKind
from py_rules.sheets.resistances import PHYSICAL, resistance_to

BITER = {
    "name": "Biter",
    "attacks": [{"name": "bite", "damage": "1d10+2", "bonus": 30, "damage_type": "piercing"}],
}
HALF = {"types": ["piercing"], "times": 0.5}
REDUCTION = {"types": list(PHYSICAL), "less": 5, "unless_magic": True}


@pytest.mark.parametrize(
    ("rows", "kind", "left"),
    [
        ([HALF], DamageKind("Piercing"), 5),
        ([HALF, HALF], DamageKind("piercing"), 5),
        ([HALF], DamageKind("acid"), 11),
        ([HALF], DamageKind(), 11),
        ([HALF, {"types": ["piercing"], "times": 2}], DamageKind("piercing"), 10),
        ([REDUCTION, REDUCTION | {"less": 2}], DamageKind(), 6),
        ([REDUCTION], DamageKind(is_magic=True), 11),
        ([REDUCTION | {"less": 20}], DamageKind("slashing"), 0),
    ],
)
def test_what_is_left_of_eleven_damage(rows, kind, left):
    assert resistance_to({"resistances": rows}, kind).leaves(11) == left


@pytest.mark.parametrize("effects", [[], ["rage"]])
def test_resistance_halves_a_bite_once_even_in_a_rage(effects):
    victim = {"name": "Victim", "hit_points": 8, "resistances": [HALF], "effects": effects}
    melee = Melee("dnd-5e", [BITER, victim])
    melee.attempt("attack:bite", by="Biter", target="Victim")
    melee.roll(10)
    melee.roll(9)
    assert melee.hit_points["Victim"] == 8 - (9 + 2) // 2
    assert "Victim takes 5 damage (11 before resistance)." in melee.story


def test_the_story_names_a_damage_type_that_is_not_a_weapons():
    lasher = {
        "name": "Lasher",
        "attacks": [{"name": "lash", "damage": "1d10", "damage_type": "acid"}],
    }
    melee = Melee("dnd-5e", [lasher, {"name": "Victim", "hit_points": 30}])
    melee.attempt("attack:lash", by="Lasher", target="Victim")
    melee.roll(19)
    melee.roll(7)
    assert melee.story[-1] == "Victim takes 7 acid damage."
