from tests.rulesets.d20_srd.bouts import Srd
from tests.support.turns import TurnMelee, ann, bob, kraken


def holding_two():
    bout = Srd.apart(kraken(), [ann(), bob()])
    for name in ("Ann", "Bob"):
        bout.turn_of("Kraken").do("seize-lightly:tentacle", 20, 1, 20, 1, target=name)
    return bout.turn_of("Kraken")


def test_hg1_a_second_victim_is_held_at_minus_20_and_so_is_the_first():
    melee = TurnMelee("d20-srd", [kraken(), [ann(), bob()]])
    melee.hold("Kraken", "Ann")
    assert melee.rolls("escape", "Ann") == [(1, None), (26, None)]
    melee.do("seize:tentacle", "Kraken", "Bob", 20, 1, 20, 1)
    assert melee.rolls("escape", "Ann") == [(1, None), (6, None)]
    assert melee.having("grappled") == {"Ann", "Bob"}


def test_in_a_bout_a_monster_lets_go_of_one_victim_and_keeps_the_other():
    bout = holding_two()
    bout.choose("release", target="Ann")
    assert [hold.target for hold in bout.holds] == ["Bob"]


def test_letting_go_with_no_target_frees_them_all():
    bout = holding_two()
    bout.choose("release")
    assert (bout.holds, bout.ending) == ([], "Everyone is free.")
