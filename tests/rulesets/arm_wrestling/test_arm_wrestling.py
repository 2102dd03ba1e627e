import json

import pytest

from py_rules import TussleError
from tests.support.play import Play

PLAIN = {"class": "fighter", "level": 1, "strength": 10, "dexterity": 10, "height_in": 70}


class Arms(Play):
    @classmethod
    def seated(cls, a=None, b=None, **options):
        sheets = (PLAIN | {"name": "Ann"} | (a or {}), PLAIN | {"name": "Bob"} | (b or {}))
        return cls("arm-wrestling", *sheets, options=options)

    @classmethod
    def gripped(cls, a=None, b=None, **options):
        """Ann has the initiative, and both secret dice show 1."""
        bout = cls.seated(a, b, **options)
        bout.roll(6, 1, 1, 1)
        return bout

    @classmethod
    def in_round_two(cls, **options):
        bout = cls.gripped(**options)
        bout.round(20, 20)
        return bout

    def push(self, *totals):
        for total in totals:
            self.roll(total - self.asked()["bonus"])

    def round(self, *totals):
        self.choose_each("own", "own")
        self.push(*totals)

    @property
    def angle(self):
        return self.view()["picture"]["angle"]

    @property
    def standing(self):
        return tuple(side["standing"]["total"] for side in self.view()["sides"])


def test_w1_the_bout_starts_in_the_grip_with_no_grab_and_no_escape():
    bout = Arms.gripped()
    assert (bout.angle, bout.legal()) == (0, {"own", "other"})


@pytest.mark.parametrize(
    ("dexterity", "faces", "first"),
    [
        (18, (2, 3), "Bob"),
        (3, (3, 2), "Ann"),
        (11, (3, 3), "Ann"),
        (9, (1, 2), "Bob"),
        (10, (6, 6, 4, 3), "Ann"),
        (10, (6, 6, 4, 4, 2, 2, 1, 5), "Bob"),
    ],
)
def test_w2_initiative_goes_by_surprise_then_dexterity_then_a_d6(dexterity, faces, first):
    bout = Arms.seated({"dexterity": dexterity})
    bout.roll(*faces)
    assert bout.told(f"{first} has the initiative")


@pytest.mark.parametrize(
    ("placings", "bonuses"),
    [(("own", "own"), (19, 13)), (("other", "own"), (10, 4)), (("own", "other"), (16, 10))],
)
def test_w3_column_and_secret_die_go_on_ones_own_roll_or_off_the_others(placings, bonuses):
    bout = Arms.seated({"level": 5}, {"level": 0})
    bout.roll(6, 1)
    assert [question["sides"] for question in bout.view()["questions"]] == [6, 4]
    bout.roll(5, 2)  # Ann has 4 + 5, Bob 1 + 2, and each has 10 for Strength.
    bout.choose_each(*placings)
    first = bout.bonuses
    bout.roll(1)
    assert first + bout.bonuses == bonuses


def test_w3_the_die_and_the_placing_are_secret():
    def after(die, placing):
        bout = Arms.seated()
        bout.roll(6, 1, die, 1)
        bout.choose(placing)
        return bout

    for seat in (None, "Bob"):
        assert after(6, "own").view(seat) == after(1, "other").view(seat)
    assert after(6, "own").view("Ann") != after(1, "own").view("Ann")


def test_w4_a_push_is_a_modified_percentile_roll_read_as_degrees():
    bout = Arms.gripped()
    bout.choose_each("own", "own")
    assert bout.dice == "1d100+13"
    bout.roll(43)
    assert bout.told("Ann pushes 45°.")


@pytest.mark.parametrize(
    ("totals", "degrees"),
    [
        *(((14, 20), 0), ((21, 40), 15), ((41, 55), 30), ((56, 70), 45)),
        *(((71, 85), 60), ((86, 95), 75), ((96, 113), 90)),
    ],
)
def test_r1_the_reconstructed_result_table(totals, degrees):
    for total in totals:
        bout = Arms.gripped()
        bout.round(total)
        assert (bout.told(f"Ann pushes {degrees}°"), bout.told("stunned")) == (True, degrees == 90)


def test_w5_the_first_push_is_countered_and_the_difference_carries_over():
    """The article's worked example."""
    bout = Arms.gripped()
    bout.round(60)
    assert bout.question.fighter == "Bob"
    bout.push(75)
    assert bout.angle == -15
    bout.round(45, 25)
    assert bout.angle == 0


def test_w6_in_later_rounds_both_push_at_once():
    bout = Arms.in_round_two()
    bout.choose_each("own", "own")
    assert len(bout.view()["questions"]) == 2


def test_w7_a_stun_gives_a_second_push_at_plus_twenty_no_counter_and_no_third():
    bout = Arms.gripped()
    bout.round(96)
    assert (bout.question.prompt, bout.dice) == ("Ann's second push", "1d100+33")
    bout.push(120)
    assert bout.ending == "Ann wins."


def test_w7_a_first_round_push_already_made_stands():
    bout = Arms.gripped()
    bout.round(90, 96, 41)
    assert bout.angle == 75 - 90 - 30


def test_w7_a_stunned_sides_simultaneous_push_is_void_unless_both_are_stunned():
    bout = Arms.in_round_two()
    bout.round(96, 96)
    assert (bout.angle, bout.view()["round"]) == (0, 3)
    bout.round(95, 20)
    bout.round(95, 96, 34)
    assert bout.angle == 75 - 90 - 15


def test_w8_ninety_degrees_wins_but_only_at_the_end_of_a_round():
    bout = Arms.in_round_two()
    bout.round(86, 20)
    bout.round(56, 56)
    assert (bout.angle, bout.ending) == (75, None)
    bout.round(21, 20)
    assert bout.view()["ending"]["winner"] == "a"


def test_t1_in_a_tournament_only_a_push_of_sixty_degrees_needs_a_save():
    """The article's worked example: only the counterer saves."""
    bout = Arms.gripped(setting="tournament")
    bout.round(60, 75)
    assert (bout.question.prompt, bout.needs) == ("Bob's save against paralyzation", 14)
    bout.roll(8)
    assert (bout.angle, bout.view()["round"]) == (-15, 2)


def test_t2_the_save_starts_at_plus_six_and_falls_to_nothing():
    bout, bonuses = Arms.gripped(setting="tournament"), []
    for _ in range(8):
        bout.round(71, 71)
        bonuses.append(bout.asked()["bonus"])
        bout.roll(20, 20)
    assert bonuses == [6, 5, 4, 3, 2, 1, 0, 0]


def test_t3_a_foul_comes_before_a_win_and_restarts_the_bout():
    bout = Arms.in_round_two(setting="tournament")
    bout.round(96, 95, 34)
    bout.roll(8, 4)
    assert (bout.ending, bout.angle, bout.told("a lifted elbow")) == (None, 0, True)
    bout.roll(6, 1, 1, 1)
    bout.round(71, 20)
    assert bout.dice == "1d20+6"


def test_t3_a_void_push_cannot_foul():
    bout = Arms.in_round_two(setting="tournament")
    bout.round(96, 95, 34)
    bout.roll(20)
    assert bout.ending == "Ann wins."


def test_t4_a_stickler_brings_fouls_and_a_reaction_at_minus_ten_from_each_watcher():
    bout = Arms.seated(setting="stickler", watchers=2)
    assert bout.bonuses == (-10, -10)
    bout.roll(15, 100, 6, 1, 1, 1)
    assert bout.told("Watcher 1 is violent. Watcher 2 is friendly.")
    bout.round(71, 20)
    assert "save" in bout.question.prompt


@pytest.mark.parametrize(
    ("a", "b", "standing"),
    [
        ({"strength": 16}, {"strength": 12}, (16, 8)),
        ({"strength": "18/59"}, {"strength": "18/00"}, (18 + 5 - 6 - 10, 18 + 10 - 6 - 5)),
        ({"height_in": 72}, {"height_in": 60}, (20, 0)),
        ({"height_in": 71}, {"height_in": 60}, (15, 5)),
    ],
)
def test_r2_the_reconstructed_modifiers(a, b, standing):
    assert Arms.seated(a, b).standing == standing


def test_r2_slowness_and_skullduggery():
    bout = Arms.seated()
    bout.mark("Bob", "slowed")
    bout.rule("modifier", fighter="Bob", value=15, label="kick under the table")
    assert bout.standing == (20, 25)


def test_r3_the_reconstructed_reactions():
    bout = Arms.seated(setting="stickler", watchers=6)
    bout.roll(16, 35, 36, 56, 66, 86)
    words = ["hostile", "hostile", "wary", "neutral", "well disposed", "friendly"]
    assert bout.story[1] == " ".join(f"Watcher {n} is {word}." for n, word in enumerate(words, 1))


def test_edited_tables_are_used_and_a_bout_stores_its_tables():
    results = [{"from": 50, "degrees": 40}, {"from": 1, "degrees": 5}]
    bout = Arms.restore(Arms.gripped(results=results, modifiers={"own_strength": 2}).save())
    assert bout.standing == (20, 20)
    bout.round(99, 49)
    assert bout.angle == 35
    stored = json.loads(Arms.seated().save())["options"]
    assert (len(stored["results"]), len(stored["reactions"]), stored["modifiers"]["height"]) == (
        7,
        7,
        5,
    )


@pytest.mark.parametrize(
    ("results", "says"),
    [
        ([], "at least one"),
        ([{"from": 9, "degrees": 0}] * 2, "two rows"),
        ([{"from": 1}], "degrees"),
    ],
)
def test_a_bad_table_is_refused(results, says):
    with pytest.raises(TussleError, match=says):
        Arms.seated(results=results)


def test_w3_the_arithmetic_does_not_show_a_player_the_others_bonus():
    bout = Arms.gripped()
    bout.choose_each("other", "own")
    bout.roll(50, 50)
    for seat, secret in (("Bob", "Ann's bonus\""), ("Ann", "Column 2")):
        assert secret in json.dumps(bout.view())
        assert secret not in json.dumps(bout.view(seat))


def test_r2_strength_19_is_stronger_than_18_00():
    bout = Arms.gripped({"strength": 19}, {"strength": "18/00"})
    assert bout.standing == (19 + 10 - 6 - 10, 18 + 10 - 7 - 10)
