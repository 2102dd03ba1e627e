from fractions import Fraction

import pytest

from py_rules import RefusedError
from tests.support.exact import begin, outcomes
from tests.support.play import Play

ANN = {"name": "Ann", "class": "fighter", "level": 1, "strength": 10, "height_in": 70}
BOB = ANN | {"name": "Bob", "dexterity": 10, "weapon": "long sword"}


def duel(a=None, b=None, **options):
    return Play("disarm", ANN | (a or {}), BOB | (b or {}), options=options)


def armored(a=None, b=None, **options):
    return duel(a, {"armor_class": 5} | (b or {}), method="full-armor", **options)


def disarmed(**foe):
    bout = duel(b=foe)
    bout.roll(20, 1, *([] if foe.get("secured") else [4, 1]))
    return bout


@pytest.mark.parametrize(
    ("name", "tables", "may"),
    [
        *((name, "labyrinth-lord", True) for name in ("fighter", "dwarf", "elf", "halfling")),
        *(("cleric", "bx", False), ("thief", "adnd", False), ("ranger", "bx", False)),
        *(("ranger", "adnd", True), ("paladin", "adnd", True)),
    ],
)
def test_d1_only_fighters_and_racial_fighter_types_may_try(name, tables, may):
    bout = duel({"class": name}, tables=tables)
    if not may:
        assert bout.refusing_rule("disarm") == "D1"
        bout.choose("disarm", allow=True)
    assert bout.question.dice == "1d20"


@pytest.mark.parametrize(
    ("foe", "tables", "may"),
    [
        ({"weapon": "two-handed sword"}, "adnd", False),
        ({"weapon": "war hammer"}, "labyrinth-lord", False),
        ({"weapon": "war hammer"}, "bx", True),
        ({"two_handed": True}, "bx", False),
    ],
)
def test_d2_the_weapon_must_be_held_in_one_hand(foe, tables, may):
    bout = duel(b=foe, tables=tables)
    assert bout.question.dice == "1d20" if may else bout.refusing_rule("disarm") == "D2"


@pytest.mark.parametrize(
    ("weapon", "tables", "armor_class"),
    [
        *(("dagger", "bx", 2), ("mace", "bx", 3), ("long sword", "bx", 4)),
        *(("javelin", "bx", 2), ("javelin", "labyrinth-lord", 3), ("kris 1d10", "bx", 5)),
        *(("broad sword", "adnd", 4), ("footman's mace", "adnd", 3)),
    ],
)
def test_d3_the_weapons_ac_is_half_its_damage_die(weapon, tables, armor_class):
    bout = duel(b={"weapon": weapon}, tables=tables)
    assert bout.view()["caption"].endswith(f"is AC {armor_class}.")
    assert bout.needs == (20 if tables == "adnd" else 19) - armor_class


@pytest.mark.parametrize(("tables", "dice"), [("bx", "1d20+2"), ("adnd", "1d20+1")])
def test_d3_the_strength_bonus_to_hit_applies(tables, dice):
    assert duel({"strength": 17}, tables=tables).dice == dice


@pytest.mark.parametrize(
    ("options", "dice", "needs"),
    [
        ({}, "1d20+1", 13),
        ({"initiative_modifier": "off"}, "1d20", 13),
        ({"tables": "adnd"}, "1d20+2", 16),
    ],
)
def test_d4_on_a_hit_the_foe_saves_against_wands_with_initiative(options, dice, needs):
    bout = duel(b={"dexterity": 17}, **options)
    bout.roll(20)
    assert (bout.dice, bout.needs) == (dice, needs)


def test_d4_a_given_save_wins_and_a_natural_one_fails_in_adnd():
    bout = duel(b={"save_wands": 2, "dexterity": 18}, tables="adnd")
    bout.roll(20)
    assert bout.needs == 2
    bout.roll(1)
    assert bout.told("Bob loses hold")


def test_d5_after_a_failed_save_the_weapon_lands_1d10_feet_away():
    bout = duel()
    bout.roll(15, 12)
    assert [question["sides"] for question in bout.view()["questions"]] == [10, 8]
    bout.roll(7, 5)
    assert bout.view()["caption"] == "The long sword lands 7 ft off, away from the referee."


@pytest.mark.parametrize(
    ("option", "faces", "says"),
    [
        # A 1st-level fighter needs 10 to hit AC 9.
        ("riposte", (9,), "Bob misses Ann"),
        ("riposte", (10, 5), "Ann takes 5 damage"),
        ("lost-initiative", (), "next initiative"),
    ],
)
def test_d6_after_a_made_save_the_referee_gives_the_foe_an_attack_or_initiative(
    option, faces, says
):
    bout = duel()
    bout.roll(15, 13)
    assert (bout.question.fighter, bout.view("Ann")["questions"][0]["kind"]) == (None, "waiting")
    bout.choose(option)
    for face in faces:
        bout.roll(face)
    assert (bout.told(says), bout.ending) == (True, "Bob keeps the long sword.")


def test_d6_the_foes_attack_adds_strength_and_magic_to_hit_and_to_damage():
    bout = duel({"hit_points": 20}, {"strength": 16, "weapon": "long sword +1"})
    bout.roll(20, 20)
    bout.choose("riposte")
    # Strength 16 is +2, so a 7 makes the 10 that AC 9 needs.
    bout.roll(7, 5)
    assert bout.told("Ann takes 8 damage")


@pytest.mark.parametrize(
    ("faces", "says"), [((4, 4), "refuses to surrender"), ((4, 5), "surrenders")]
)
def test_d7_afterwards_come_morale_withdrawal_retreat_or_recovery(faces, says):
    bout = disarmed()
    assert bout.legal() == {"morale", "withdraw", "retreat", "recover", "fight-on"}
    bout.choose("morale")
    bout.choose("check", morale=8)
    bout.roll(*faces)
    assert bout.ending == f"Disarmed. Bob {says}."
    bout.rule("again")
    assert bout.question.prompt == "Ann's attack"


def test_f1_any_class_can_hit_the_whole_ac_of_any_weapon_and_there_is_no_save():
    bout = armored({"class": "magic-user"}, {"weapon": "two-handed sword"})
    assert bout.needs == 14
    bout.roll(13)
    assert bout.ending_kind == "kept"
    bout.undo()
    bout.roll(14)
    assert bout.question.prompt == "Distance (squares)"


@pytest.mark.parametrize(
    ("faces", "where"),
    [
        ((6, 1), "4 squares off, toward the referee"),
        ((3, 2), "1 square off, 45° clockwise from the referee"),
        ((4, 8), "2 squares off, 45° anticlockwise from the referee"),
        ((2, 4), "at its owner's feet"),
        ((1, 4), "at its owner's feet"),
    ],
)
def test_f2_the_weapon_lands_1d6_less_2_squares_away_in_a_d8_direction(faces, where):
    bout = armored()
    bout.roll(14, *faces)
    assert bout.view()["caption"] == f"The long sword lands {where}."


@pytest.mark.parametrize(
    ("attacker", "foe", "is_asked"),
    [
        ({"height_in": 72}, {"height_in": 126}, True),
        ({"height_in": 72}, {"height_in": 125}, False),
        ({"strength": 8}, {"strength": 18}, True),
        ({"strength": 9}, {"strength": 18}, False),
        ({"weapon": "dagger"}, {"weapon": "two-handed sword"}, True),
        ({"weapon": "dagger"}, {}, False),
    ],
)
def test_f3_the_referee_is_asked_when_the_attacker_looks_outmatched(attacker, foe, is_asked):
    assert ("outmatched" in armored(attacker, foe).question.options) is is_asked


@pytest.mark.parametrize(("face", "prompt"), [(19, None), (20, "Distance (squares)")])
def test_f3_an_outmatched_attacker_needs_a_natural_twenty(face, prompt):
    suggested, decreed = armored(b={"strength": 20}), armored()
    suggested.choose("outmatched")
    decreed.mark("Ann", "outmatched")
    for bout in (suggested, decreed):
        bout.roll(face)
        assert (bout.question and bout.question.prompt) == prompt


def test_f4_a_natural_twenty_that_was_not_needed_earns_a_flourish():
    bout = armored()
    bout.roll(20)
    bout.choose("catch")
    assert (bout.told("Ann catches"), "recover" in bout.legal()) == (True, False)
    bout.undo()
    bout.choose("place")
    bout.choose("5", distance=3)
    assert bout.told("3 squares off, away from the referee")
    bout = armored(b={"armor_class": -1})
    bout.roll(20)
    assert bout.question.dice == "1d6"


def test_f5_a_natural_one_is_a_mishap_of_the_referees_choosing():
    bout = armored()
    bout.roll(1)
    assert (bout.question.fighter, bout.legal()) == (None, {"impaled", "fell", "fumbled"})
    bout.choose("impaled")
    bout.roll(8)
    assert bout.told("Ann runs onto the long sword for 8 damage.")


def test_f6_a_lanyard_keeps_the_weapon_on_its_owner_under_both_methods():
    other = armored(b={"secured": "lanyard"})
    other.roll(20)
    for bout in (disarmed(secured="lanyard"), other):
        assert bout.told("that hand cannot fight or cast")
        assert {"recover", "let-go"} <= bout.legal()


@pytest.mark.parametrize("method", ["weapon-die", "full-armor"])
def test_f7_a_locked_gauntlet_cannot_be_disarmed(method):
    with pytest.raises(RefusedError, match="F7"):
        duel(b={"secured": "locked"}, method=method).choose("disarm")


def test_l1_the_roll_needed_is_kept_between_two_and_twenty_and_naturals_decide():
    bout = duel({"thac0": 30, "strength": 3})
    assert bout.needs == 20
    bout.roll(20)
    assert bout.told("strikes")
    bout = duel({"thac0": 1, "strength": 18})
    assert bout.needs == 2
    bout.roll(1)
    assert bout.told("misses")


def test_the_worked_example():
    ruleset, state = begin("disarm", ANN, BOB)
    ends = outcomes(ruleset, state, {None: ["riposte"]})
    assert sum(chance for after, chance in ends if after.position.is_disarmed) == Fraction(9, 50)


@pytest.mark.parametrize("weapon", ["2-handed sword", "two-handed mace", "greataxe", "pike"])
def test_d2_a_name_can_say_that_a_weapon_takes_both_hands(weapon):
    assert duel(b={"weapon": weapon}).refusing_rule("disarm") == "D2"


def test_f3_the_number_shown_is_the_natural_twenty():
    bout = armored({"strength": 16})
    bout.mark("Ann", "outmatched")
    assert (bout.dice, bout.needs) == ("1d20+2", 22)


def test_an_attacker_typed_without_a_class_is_taken_for_a_fighter():
    bout = Play("disarm", {"name": "Ann", "thac0": 17, "strength": 18}, BOB)
    assert (bout.dice, bout.needs) == ("1d20+3", 13)


@pytest.mark.parametrize("tables", ["labyrinth-lord", "bx"])
@pytest.mark.parametrize("foe", [{"armor_class": 16}, {"armor_class": None, "ascending_ac": 16}])
def test_f1_an_ascending_ac_is_turned_round_for_the_basic_tables(foe, tables):
    bout = armored(b=foe, tables=tables)
    assert (bout.needs, bout.stat("Bob", "armor_class")["value"]) == (19 - 4, 4)


def test_f7_a_locked_weapon_is_not_dropped_in_a_mishap():
    bout = armored({"weapon": "long sword", "secured": "locked"})
    bout.roll(1)
    assert bout.refusing_rule("fumbled") == "F7"


def test_f3_nobody_is_told_to_roll_a_20_that_would_miss():
    bout = armored(b={"armor_class": -6}, tables="adnd")
    bout.mark("Ann", "outmatched")
    assert bout.needs == 21
    assert not bout.told("needs a natural 20")


@pytest.mark.parametrize(("step", "left"), [("recover", set()), ("retreat", {"disarmed"})])
def test_a_foe_is_disarmed_until_they_recover_the_weapon_or_the_attacker_tries_again(step, left):
    bout = disarmed()
    bout.choose(step)
    assert bout.conditions == {"Ann": set(), "Bob": left}
    bout.rule("again")
    assert bout.conditions == {"Ann": set(), "Bob": set()}
