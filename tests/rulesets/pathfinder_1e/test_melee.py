from tests.rulesets.pathfinder_1e.bouts import melee_of
from tests.support.turns import TurnMelee, ann, bob, kraken, person


def holding(holder=None):
    melee = TurnMelee("pathfinder-1e", [holder or ann(), bob(), person("Cy")])
    melee.hold("Ann", "Bob")
    return melee


def test_hg1_a_second_victim_is_held_at_minus_20_and_so_is_the_first():
    melee = TurnMelee("pathfinder-1e", [kraken(), [ann(), bob()]])
    melee.hold("Kraken", "Ann")
    # Base attack 10, Strength 8, size 2, grab 4, and 5 for a foe who has not broken free.
    assert melee.rolls("maintain", "Kraken", "Ann")[0][0] == 29
    melee.do("seize:tentacle", "Kraken", "Bob", 20, 1, 20)
    assert [melee.rolls("maintain", "Kraken", each)[0][0] for each in ("Ann", "Bob")] == [9, 9]
    melee.do("maintain", "Kraken", "Ann", 1)
    assert (melee.pairs, melee.having("grappled")) == ({("Kraken", "Bob")}, {"Bob"})


def test_the_plus_5_is_on_any_later_check_but_not_in_the_turn_that_took_the_hold():
    melee = TurnMelee("pathfinder-1e", [ann(), bob()])
    melee.do("grab", "Ann", "Bob", 20)
    assert melee.rolls("pin", "Ann", "Bob")[0][0] == 6
    melee.turn_of("Bob")
    melee.do("reverse", "Bob", "Ann", 20)
    assert melee.rolls("pin", "Bob", "Ann")[0][0] == 1
    melee.rule("end-turn", fighter="Bob")
    assert melee.rolls("pin", "Bob", "Ann")[0][0] == 6


def test_a_hold_that_is_not_kept_is_a_reminder_until_the_table_settles_it():
    melee = holding()
    melee.turn_of("Ann")
    assert melee.reminders == ["Ann must make a check to keep hold of Bob."]
    melee.turn_of("Cy")
    melee.rule("next-round")
    (reminder,) = melee.view()["reminders"]
    assert ("has not kept hold of Bob" in reminder["text"], len(melee.holds)) == (True, 1)
    (end,) = reminder["shortcuts"]
    melee.rule(end["ruling"], **end["values"])
    assert (melee.holds, melee.reminders) == ([], [])
    melee.undo()
    melee.do("maintain", "Ann", "Bob", 20)
    assert (len(melee.holds), melee.reminders) == (1, [])


def test_greater_grapple_loses_a_hold_only_to_two_failed_checks_in_a_row():
    melee = holding(ann(feats=["Greater Grapple"]))
    for face in (1, 20, 1):
        melee.do("maintain", "Ann", "Bob", face)
    assert len(melee.holds) == 1
    melee.do("maintain", "Ann", "Bob", 1)
    assert melee.holds == []


def test_aid_runs_out_only_when_the_helpers_turn_is_told():
    melee = holding()
    melee.do("aid", "Cy", "Bob", 20)
    melee.turn_of("Bob")
    assert melee.rolls("escape", "Bob", "Ann")[0][0] == 3
    melee.turn_of("Cy")
    assert melee.rolls("escape", "Bob", "Ann")[0][0] == 1


def test_ropes_outlast_the_one_who_tied_them():
    melee = holding()
    melee.do("tie-up", "Ann", "Bob", 20)
    melee.rule("hit-points", fighter="Ann", change="damage", amount=99)
    assert ([hold.kind for hold in melee.holds], melee.having("pinned")) == (["tether"], {"Bob"})


def test_u1_a_climbers_bonus_counts_on_a_grapple_check():
    melee = melee_of(ann(), bob(size="huge"))
    usual, _ = melee.numbers("grab")
    melee.do("cling", "Ann", "Bob", 20)
    # One hand is busy.
    assert melee.numbers("grab")[0] == usual + 2 - 4


def test_g8_lowered_dexterity_counts_on_a_finessed_roll_to_help():
    nimble = person("Cy", dexterity=18, feats=["Weapon Finesse"])
    melee = melee_of(ann(), bob(), nimble)
    melee.hold("Ann", "Bob")
    melee.mark("Cy", "entangled")
    assert melee.rolls("aid", "Cy", "Ann") == [(1 + 2 - 2, 10)]
