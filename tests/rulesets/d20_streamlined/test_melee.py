from tests.support.turns import TurnMelee, ann, bob, dragon, halfling, kraken


def test_hg1_a_second_victim_is_seized_only_after_the_check_against_the_first():
    melee = TurnMelee("d20-streamlined", [kraken(), [ann(base_attack=12), bob()]])
    melee.hold("Kraken", "Ann")
    melee.do("attack:tentacle", "Kraken", "Bob", 1, 20)
    assert (melee.question, len(melee.holds)) == (None, 1)
    melee.do("attack:tentacle", "Kraken", "Bob", 20, 1, 20, 1, 20, 1)
    assert melee.story[-1] == "Kraken holds Bob as well."


def test_hanging_on_is_a_reminder_that_holds_nothing_up():
    melee = TurnMelee("d20-streamlined", [halfling(), dragon()])
    melee.hold("Pip", "Wyrm", kind="cling")
    melee.turn_of("Pip")
    assert melee.reminders == ["Pip must keep the grab on Wyrm, start a grapple or let go."]
    melee.do("weapon", "Pip", "Wyrm", 1)
    melee.rule("next-round")
    assert (melee.reminders, melee.pairs) == ([], {("Pip", "Wyrm")})


def test_a_constrictor_is_reminded_to_squeeze():
    melee = TurnMelee("d20-streamlined", [kraken(hold="constricts"), ann()])
    melee.hold("Kraken", "Ann")
    melee.turn_of("Kraken")
    assert melee.reminders == ["Kraken can squeeze Ann."]
