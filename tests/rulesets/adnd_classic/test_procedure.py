import pytest

from tests.rulesets.adnd_classic.bouts import Fight


@pytest.mark.parametrize(
    ("own", "theirs", "chance", "bonus"),
    [("chance", "chance", 63, 20), ("chance", "result", 68, 15), ("result", "chance", 55, 28)],
)
def test_k1_the_attacker_adds_and_the_defender_subtracts_a_secret_variable(
    own, theirs, chance, bonus
):
    bout = Fight.begun({"armor": "chain"}, dice=(6, 1, 1, 3))
    bout.choose("grapple", variable=own)
    bout.choose(theirs)
    assert bout.needs == chance
    bout.roll(1)
    assert bout.bonuses == (bonus,)


def test_k1_the_defender_cannot_see_the_attackers_die_or_placing():
    def after(die, placing):
        bout = Fight.begun(dice=(die, 1, 1, 1))
        bout.choose("grapple", variable=placing)
        return bout.view()

    assert after(6, "chance") == after(1, "result")


def test_k1_the_unconscious_have_no_variable():
    bout = Fight.begun()
    bout.land("pummel", 61)
    bout.rule("hit-points", fighter="Bob", change="set", amount=0)
    bout.choose("pummel", variable="chance")
    assert (bout.question.prompt, bout.bonuses) == ("Ann's result", (30,))


@pytest.mark.parametrize(
    ("dexterity", "marks", "faces", "first"),
    [
        (18, [("Ann", "surprised"), ("Ann", "charging")], (), "Bob"),
        (18, [("Bob", "charging")], (), "Bob"),
        (11, [], (), "Ann"),
        (10, [], (3, 3, 2, 5), "Bob"),
    ],
)
def test_k2_first_attack_goes_by_surprise_charging_dexterity_and_then_a_die(
    dexterity, marks, faces, first
):
    bout = Fight.facing({"dexterity": dexterity})
    for mark in marks:
        bout.mark(*mark)
    if faces:
        bout.roll(*faces)
    assert bout.question.prompt == f"What does {first} do?"


@pytest.mark.parametrize(("faces", "damage"), [((61,), 0), ((60, 75), 5 + 1)])
def test_k3_a_roll_to_hit_then_a_result_roll_with_strength_on_the_damage(faces, damage):
    bout = Fight.begun({"armor": "chain", "strength": 16})
    bout.choose_each("grapple", "result")
    bout.roll(faces[0])
    if damage:
        bout.roll(faces[1] - 26)
        bout.choose("hold")
    assert (bout.damage, bout.question.fighter) == ((0, damage), "Bob")


@pytest.mark.parametrize(
    ("mode", "total", "says"),
    [
        ("pummel", 90, "8 damage, 2"),
        ("grapple", 96, "8 damage, 2"),
        ("overbear", 101, "4 damage, 2"),
    ],
)
def test_k4_a_quarter_or_a_half_of_the_damage_is_real(mode, total, says):
    bout = Fight.begun()
    bout.land(mode, total)
    assert bout.told(f"Bob takes {says} of it real.")


def test_k4_the_rest_returns_at_one_point_a_round():
    bout, damage = Fight.begun(), []
    bout.land("overbear", 90)
    bout.choose("pass")
    for _ in range(3):
        damage.append(bout.damage[1])
        bout.choose_each("pass", "pass")
    assert damage == [3, 2, 2]


@pytest.mark.parametrize(
    ("total", "says"), [(21, "1 damage, none"), (41, "2 damage, 1"), (71, "5 damage, 1")]
)
def test_n5_real_damage_is_rounded_with_halves_up(total, says):
    bout = Fight.begun()
    bout.land("grapple", total, "hold")
    assert bout.told(says)


def test_k5_four_below_zero_is_out_for_five_rounds():
    bout = Fight.begun(b={"hit_points": 4})
    bout.land("grapple", 96)
    assert bout.told("Bob is knocked out for 5 rounds.")
    while "Unconscious" in bout.badges("Bob"):
        bout.choose("pass")
    assert (bout.view()["round"], bout.hit_points["Bob"]) == (1 + 5 + 1, 1)


def test_k5_the_unconscious_can_be_bound_killed_or_waited_for():
    bout = Fight.begun(b={"hit_points": 4})
    bout.land("grapple", 96)
    bout.choose("wait")
    assert (bout.view()["round"], bout.hit_points["Bob"]) == (7, 1)
    bout.undo()
    assert "kill" in bout.legal()
    bout.choose("bind")
    bout.rule("rest", rounds=60)
    assert (bout.ending, bout.hit_points["Bob"]) == ("Ann binds Bob.", 2)


def test_k5_real_damage_alone_leaves_a_fighter_dying():
    bout = Fight.begun(b={"hit_points": 2})
    bout.land("grapple", 96)
    assert (bout.ending_kind, bout.badges("Bob")[0]) == ("down", "Dying")


def test_k6_pummeling_has_two_attacks_a_round():
    bout = Fight.begun()
    bout.land("pummel", 21)
    assert (bout.question.prompt, bout.legal()) == ("Ann's second attack", {"pummel", "pass"})
    bout.land("pummel", 21)
    assert bout.question.prompt == "What does Bob do?"


def test_k6_a_standing_hold_acts_first_and_a_counter_is_not_countered():
    bout = Fight.begun()
    bout.land("overbear", 20)
    assert bout.question.prompt == "Bob may counter"
    bout.land("grapple", 20)
    assert bout.question.prompt == "What does Bob do?"
    bout.choose("keep")
    assert (bout.view()["round"], bout.question.fighter) == (2, "Bob")


def test_k7_grappling_needs_empty_hands_and_another_form_must_follow_an_overbear():
    bout = Fight.begun({"shield": True})
    assert bout.refusing_rule("grapple") == "K7"
    bout.land("overbear", 41)
    assert bout.refusing_rule("overbear") == "K7"
    bout.rule("drop", fighter="Ann")
    assert "grapple" in bout.legal()


def test_k8_an_armed_defenders_hit_stops_the_attempt_and_a_real_attack_may_follow():
    bout = Fight.begun(b={"weapon": "long sword"})
    bout.choose("grapple")
    bout.roll(10)
    assert bout.damage == (0, 0)
    bout.choose("strike")
    bout.roll(10, 7)
    assert (bout.damage, bout.view()["round"]) == ((7, 0), 2)


def test_k8_the_attempt_goes_on_if_the_defender_misses_or_is_surprised():
    missed = Fight.begun(b={"weapon": "dagger"})
    missed.choose("grapple")
    missed.roll(9)
    surprised = Fight.begun(b={"weapon": "dagger"}, marks=[("Bob", "surprised")])
    surprised.choose("grapple")
    assert missed.legal() == surprised.legal() == {"chance", "result"}


@pytest.mark.parametrize(
    ("sheet", "modes"),
    [
        ({"shape": "beast"}, {"overbear"}),
        ({"race": "brown bear"}, {"overbear", "grapple", "random"}),
        ({"race": "orc"}, {"pummel", "grapple", "overbear", "random"}),
    ],
)
def test_k10_weaponless_monsters_overbear_huggers_grapple_and_humanoids_pick(sheet, modes):
    assert Fight.begun({"hit_dice": 2} | sheet).legal() == modes | {"pass"}


def test_k10_a_mode_can_be_picked_at_random_and_a_held_monk_still_strikes():
    bout = Fight.begun({"hit_dice": 1})
    bout.choose("random")
    bout.roll(3)
    assert bout.told("Ann tries to overbear Bob.")
    bout = Fight.begun({"class": "monk"})
    bout.rule("hold", fighter="Bob", hold="headlock")
    bout.choose("keep")
    assert bout.legal() == {"grapple", "attack:open hand", "pass"}


def test_k11_a_stunned_fighter_loses_a_turn_and_any_hold():
    bout = Fight.begun()
    bout.rule("hold", fighter="Bob", hold="arm lock")
    bout.choose("keep")
    bout.land("grapple", 96)
    assert (bout.question.prompt, bout.view()["picture"]["hold"]) == ("Ann attacks again", None)
    bout.choose_each("pass", "pass")
    assert (bout.told("Bob is too stunned"), bout.view()["round"], bout.badges("Bob")) == (
        True,
        3,
        [],
    )


def test_k12_in_a_hold_or_flat_only_grappling_is_left_and_getting_up_takes_a_turn():
    bout = Fight.begun()
    bout.land("grapple", 56, "hold")
    assert bout.legal() == {"grapple", "pass"}
    bout.undo()
    bout.choose("blow")
    assert bout.legal() == {"grapple", "stand", "pass"}
    bout.choose("stand")
    assert (bout.badges("Bob"), bout.question.fighter) == ([], "Ann")


@pytest.mark.parametrize(
    ("totals", "damage", "prompt"),
    [
        ((-5, 0), 0, "Bob may counter"),
        ((1, 20), 0, "Ann attacks again"),
        ((21, 40), 2, "Ann's second attack"),
        ((41, 60), 4, "Ann attacks again"),
        ((61, 80), 6, "Ann's second attack"),
        ((81, 100), 8, "Ann attacks again"),
        ((101, 130), 10, "Ann's second attack"),
    ],
)
def test_t1_the_pummeling_table(totals, damage, prompt):
    for total in totals:
        bout = Fight.begun()
        bout.land("pummel", total)
        assert (bout.damage[1], bout.question.prompt) == (damage, prompt)
        assert ("Stunned" in bout.badges("Bob")) is (total > 100)


@pytest.mark.parametrize(
    ("totals", "hold", "damage"),
    [
        ((1, 20), "waist clinch", 0),
        ((21, 40), "arm lock", 1),
        ((41, 55), "finger lock", 2),
        ((56, 70), "bear hug", 3),
        ((71, 85), "headlock", 5),
        ((86, 95), "stranglehold", 6),
        ((96, 120), None, 8),
    ],
)
def test_t2_the_grappling_table(totals, hold, damage):
    for total in totals:
        bout = Fight.begun()
        bout.land("grapple", total, "hold" if hold and damage else None)
        held = bout.view()["picture"]["hold"]
        assert (held and held["name"], bout.damage[1]) == (hold, damage)


def test_t2_a_hold_repeats_its_damage_until_a_higher_one_breaks_it():
    bout = Fight.begun()
    bout.land("grapple", 56, "hold")
    bout.land("grapple", 70)
    assert (bout.damage, bout.view()["caption"]) == ((3, 3), "Ann has Bob in a bear hug.")
    bout.choose("keep")
    bout.land("grapple", 71, "hold")
    assert (bout.damage, bout.view()["caption"]) == ((8, 6), "Bob has Ann in a headlock.")


@pytest.mark.parametrize(
    ("totals", "damage", "badges", "fighter"),
    [
        ((1, 20), 0, [], "Bob"),
        ((21, 40), 0, ["One foot held"], "Bob"),
        ((41, 60), 1, [], "Ann"),
        ((61, 80), 2, ["On the knees"], "Bob"),
        ((81, 100), 3, ["On all fours"], "Bob"),
        ((101, 130), 4, ["Flat"], "Ann"),
    ],
)
def test_t3_the_overbearing_table(totals, damage, badges, fighter):
    for total in totals:
        bout = Fight.begun()
        bout.land("overbear", total)
        assert (bout.damage[1], bout.badges("Bob"), bout.question.fighter) == (
            damage,
            badges,
            fighter,
        )
        assert bout.told("Bob is too stunned") is (total > 100)


def test_k7_declining_to_attack_is_not_another_form_of_attack():
    bout = Fight.begun()
    bout.land("overbear", 41)
    bout.choose_each("pass", "pass")
    assert bout.refusing_rule("overbear") == "K7"


def test_k11_a_stun_does_not_outlast_a_knock_out():
    bout = Fight.begun(b={"hit_points": 4})
    bout.land("grapple", 96)
    bout.choose("wait")
    assert bout.badges("Bob") == ["Flat"]


@pytest.mark.parametrize(
    ("before", "total", "after"),
    [
        ("flat", 61, "Flat"),
        ("on all fours", 61, "On all fours"),
        ("on the knees", 81, "On all fours"),
    ],
)
def test_t3_an_overbear_never_raises_its_victim(before, total, after):
    bout = Fight.begun()
    bout.rule("posture", fighter="Bob", posture=before)
    bout.land("overbear", total)
    assert bout.badges("Bob") == [after]
    assert not bout.told("to the knees")


@pytest.mark.parametrize("use", ["hold", "blow"])
def test_t2_a_hold_or_blow_deals_what_its_button_says(use):
    bout = Fight.begun({"strength": 18})
    bout.land("grapple", 56)
    assert bout.option(use)["effect"].startswith("5 damage")
    bout.choose(use)
    assert bout.damage == (0, 3 + 2)


def test_t2_the_buttons_say_that_a_clinch_is_harmless_and_that_a_blow_gives_it_up():
    bout = Fight.begun()
    bout.rule("hold", fighter="Ann", hold="waist clinch")
    assert bout.option("keep")["effect"] == "It does no damage."
    bout.land("grapple", 21)
    assert "Gives up the waist clinch" in bout.option("blow")["effect"]


@pytest.mark.parametrize(("dexterity", "costs_a_turn"), [(9, True), (11, False)])
def test_k8_a_follow_up_is_said_to_cost_only_a_turn_still_to_come(dexterity, costs_a_turn):
    bout = Fight.begun(b={"weapon": "club", "dexterity": dexterity})
    bout.choose("pummel")
    bout.roll(20)
    assert ("turn" in bout.option("strike")["effect"]) == costs_a_turn


def test_a_hold_can_be_recorded_and_ended_in_a_bout():
    bout = Fight.begun()
    bout.rule("record-hold", holder="Ann", target="Bob")
    assert bout.conditions == {"Ann": {"grappled"}, "Bob": {"grappled", "waist-clinch"}}
    assert (bout.legal(), bout.damage) == ({"keep", "grapple", "pass"}, (0, 0))
    bout.rule("end-hold", holder="Ann", target="Bob")
    assert (bout.holds, bout.conditions["Bob"]) == ([], set())
