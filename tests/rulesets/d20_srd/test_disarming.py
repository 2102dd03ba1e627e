import pytest

from tests.rulesets.d20_srd.bouts import Srd
from tests.support.turns import ann, bob, person

SWORD = {"weapon": "long sword"}


def disarming(a=SWORD, b=SWORD, option="disarm"):
    bout = Srd.apart(ann(**a), bob(**b))
    bout.unopposed(option)
    return bout


def test_d1_it_provokes_and_damage_ends_it():
    bout = Srd.apart(ann(**SWORD), bob(**SWORD))
    bout.choose("disarm")
    bout.do("attack:long sword", 20, 1)
    assert (bout.told("spoils the disarm"), bout.notes("Bob")) == (True, ["Holds: long sword"])


def test_d1_it_replaces_an_attack_and_is_opposed_attack_rolls():
    bout = Srd.apart(ann(base_attack=6, strength=14, weapon="long sword +1"), bob(**SWORD))
    bout.do("weapon", 1)
    bout.unopposed("disarm")
    assert bout.bonuses == (6 + 2 + 1 - 5, 1)


@pytest.mark.parametrize(
    ("a", "b", "bonuses"),
    [
        ({"weapon": "greatsword"}, {"weapon": "dagger"}, (5, -3)),
        ({}, {"weapon": "greataxe"}, (-3, 5)),
        (SWORD | {"size": "large"}, SWORD | {"size": "small"}, (1 - 1 + 8, 1 + 1)),
        (SWORD, SWORD | {"size": "large"}, (1, 1 - 1 + 4)),
        (SWORD, {"weapon": "longbow 1d8"}, (1, -3)),
    ],
)
def test_d2_hands_size_and_the_kind_of_item(a, b, bonuses):
    assert disarming(a, b).bonuses == bonuses


@pytest.mark.parametrize(
    ("own", "told"), [(SWORD, "falls at Bob's feet"), ({}, "Ann takes the mace")]
)
def test_d3_the_weapon_falls_or_an_unarmed_attacker_takes_it(own, told):
    bout = disarming(own, {"weapon": "mace"})
    bout.roll(20, 1)
    assert (bout.told(told), bout.badges("Bob")) == (True, ["Disarmed"])
    assert bout.notes("Ann") == ["Holds: long sword" if own else "Holds: mace"]


def test_d3_a_failure_gives_one_free_try_in_return():
    bout = disarming()
    bout.roll(1, 20)
    bout.do("try-back", 20, 1)
    assert (bout.badges("Ann"), bout.question) == (["Disarmed"], None)


def test_d3_there_is_no_try_in_return_for_what_is_not_a_weapon():
    bout = disarming(b=SWORD | {"off_hand": "wand"}, option="disarm-off-hand")
    assert bout.bonuses == (1, -3)
    bout.roll(1, 20)
    assert bout.question is None


def test_d4_improved_disarm_adds_4_provokes_nothing_and_allows_no_try_in_return():
    bout = Srd.apart(ann(feats=["Improved Disarm"], **SWORD), bob(**SWORD))
    bout.choose("disarm")
    assert bout.bonuses == (5, 1)
    bout.roll(1, 20)
    assert bout.question is None


@pytest.mark.parametrize(
    ("weapon", "bonus"),
    [("flail", 3), ("whip", 3), ("nunchaku", -1), ("ranseur", 7), ("spiked chain", 7), ("sai", 1)],
)
def test_d5_some_weapons_are_made_for_it(weapon, bonus):
    assert disarming({"weapon": weapon}).bonuses == (bonus, 1)


def test_d5_gauntlets_and_loosely_worn_things():
    assert disarming(b=SWORD | {"secured": "locked"}).bonuses == (1, 11)
    assert disarming(option="snatch").bonuses == (5, -3)
    assert Srd.apart(b=bob(weapon="spiked gauntlet")).refusing_rule("disarm") == "D5"


def test_p3_a_pinner_takes_a_secured_item_bare_handed():
    bout = Srd.pinning(ann(weapon="greatsword"))
    bout.choose("snatch-secured")
    assert bout.bonuses[0] == 1 - 4
    bout.roll(20, 1)
    assert bout.told("Ann takes the well-secured item.")


def test_d3_a_defender_in_a_grapple_gets_no_try_in_return():
    bout = Srd.grappling([ann(), person("Cy", **SWORD)], bob(**SWORD), turn="Cy")
    bout.do("disarm", 1, 20)
    assert bout.told("Bob keeps the long sword.")
    assert "try-back" not in bout.question.options
