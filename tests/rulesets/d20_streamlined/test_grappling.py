import pytest

from py_rules import RefusedError
from tests.rulesets.d20_streamlined.bouts import Fight, ann, bob, person


@pytest.mark.parametrize(("faces", "prompt"), [((8,), "Ann's touch attack"), ((9, 3), None)])
def test_g1_an_attack_of_opportunity_comes_first_and_any_damage_spoils_the_grab(faces, prompt):
    bout = Fight.apart(b=bob(weapon="dagger"))
    bout.choose_each("grab", "attack:dagger")
    bout.roll(*faces)
    assert bout.told("spoils the grab") is (prompt is None)
    assert (bout.question and bout.question.prompt) == prompt


def test_g1_the_grab_is_a_melee_touch_attack():
    bout = Fight.apart(ann(strength=14), bob(ascending_ac=20, touch_ac=12))
    bout.choose_each("grab", "no-damage")
    assert (bout.dice, bout.needs) == ("1d20+3", 12)


@pytest.mark.parametrize(("faces", "badges"), [((11, 10), ["Grappling"]), ((10, 11), [])])
def test_g2_winning_the_free_check_starts_the_grapple_with_no_damage(faces, badges):
    bout = Fight.apart()
    bout.choose_each("grab", "no-damage")
    bout.roll(20, *faces)
    assert (bout.badges("Bob"), bout.hit_points["Bob"], bout.told("nonlethal")) == (
        badges,
        30,
        False,
    )


def test_g2_there_is_no_size_limit():
    bout = Fight.apart(b=bob(size="huge"))
    bout.choose_each("grab", "no-damage")
    bout.roll(20, 20, 1)
    assert bout.badges("Bob") == ["Grappling"]


def test_g3_a_grappler_threatens_no_outsider_and_has_no_dexterity_bonus_against_one():
    bout = Fight.grappling([ann(), person("Cy")], bob(dexterity=16, weapon="dagger"))
    bout.win("unarmed")
    assert bout.needs == 13
    bout.roll(1)
    bout.rule("take-turn", fighter="Cy")
    bout.choose("grab")
    assert (bout.question.prompt, bout.needs) == ("Cy's touch attack", 10)


@pytest.mark.parametrize("action", ["weapon", "cast", "use-item", "move", "draw:dagger", "pin"])
def test_g4_any_action_first_needs_the_check_and_a_lost_check_spends_it(action):
    bout = Fight.grappling(ann(weapon="greatsword", sheathed="dagger", casts_spells=True))
    bout.lose(action)
    assert bout.story[-1] == "Ann loses the check against Bob."
    assert bout.question.prompt == "What else does Ann do?"


def test_g4_the_action_then_works_as_it_does_outside_a_grapple():
    bout = Fight.grappling(ann(weapon="greatsword", strength=14))
    bout.win("weapon")
    assert bout.dice == "1d20+3"
    bout.roll(10)
    assert bout.dice == "2d6+3"
    bout.roll(1, 1)
    bout.win("move")
    assert bout.told("Ann drags the grapple up to 15 ft.")


def test_g4_something_that_the_player_describes():
    bout = Fight.grappling()
    bout.choose("other")
    bout.win("move", description="kick the door shut")
    assert (bout.told("Ann tries to kick the door shut."), bout.story[-1]) == (
        True,
        "Ann manages it.",
    )


@pytest.mark.parametrize(("faces", "escapes"), [((10, 9, 9), True), ((10, 9, 11), False)])
def test_g4_one_roll_must_beat_each_resisters_own(faces, escapes):
    bout = Fight.grappling([ann(), person("Cy")])
    bout.seize("Cy", "Bob")
    bout.rule("take-turn", fighter="Bob")
    bout.choose("escape")
    assert bout.rollers == ["Bob", "Ann", "Cy"]
    bout.roll(*faces)
    assert (bout.ending_kind == "free") is escapes


def test_g4_anyone_may_choose_to_lose_and_an_ally_may_resist():
    bout = Fight.grappling([ann(), person("Cy")])
    bout.seize("Cy", "Bob")
    bout.rule("take-turn", fighter="Ann")
    bout.choose("pin")
    assert bout.rollers == ["Ann", "Bob"]
    bout.rule("resist", fighter="Cy", actor="Ann", resists=True)
    assert bout.rollers == ["Ann", "Bob", "Cy"]
    for name in ("Cy", "Bob"):
        bout.rule("resist", fighter=name, actor="Ann", resists=False)
    assert bout.story[-2:] == ["Bob chooses to lose.", "Ann pins Bob."]


def test_g5_a_full_attack_needs_a_new_check_before_each_attack():
    bout, bonuses = Fight.grappling(ann(base_attack=11)), []
    while bout.question.fighter == "Ann":
        bout.choose("unarmed")
        check = bout.bonuses[0]
        bout.roll(20, 1)
        bonuses.append((check, *bout.bonuses))
        bout.roll(1)
    assert bonuses == [(11, 11), (6, 6), (1, 1)]


def test_g6_escape_is_an_attack_action_with_only_the_one_check():
    bout = Fight.grappling(ann(base_attack=6))
    bout.lose("escape")
    bout.win("escape")
    assert bout.ending_kind == "free"
    bout.rule("again")
    assert bout.badges("Ann") == []


@pytest.mark.parametrize(("sizes", "room"), [(("medium", "medium"), 4), (("medium", "large"), 8)])
def test_g7_there_is_room_for_five_and_anyone_smaller_counts_as_half(sizes, room):
    names = ["Ann", *"CDEFGHIJ"]
    bout = Fight.apart([person(name, size=sizes[0]) for name in names], bob(size=sizes[1]))
    for name in names[:room]:
        bout.seize(name, "Bob")
    with pytest.raises(RefusedError, match="G7"):
        bout.seize(names[room], "Bob")


def test_g7_a_newcomer_joins_by_a_grab_and_a_check_against_one_member():
    bout = Fight.grappling(b=bob(weapon="dagger"))
    bout.rule("join", side="a", sheet=person("Cy"))
    bout.rule("take-turn", fighter="Cy")
    bout.choose("grab")
    bout.roll(20)
    assert bout.rollers == ["Cy", "Bob"]
    bout.roll(20, 1)
    assert bout.view()["caption"] == "Bob, Ann and Cy are grappling."


def test_p1_a_pin_takes_an_attack_and_lasts_until_the_pinners_next_turn():
    bout = Fight.grappling()
    bout.win("pin")
    assert bout.refusing_rule("unarmed") == "B4"
    bout.choose("end-turn")
    assert "Pinned" in bout.badges("Bob")
    bout.choose("end-turn")
    assert (bout.badges("Bob"), bout.view()["round"]) == (["Grappling"], 2)


def test_p2_a_pinned_fighter_can_only_escape_the_pin_and_is_then_still_grappling():
    bout = Fight.grappling(b=bob(casts_spells=True, weapon="dagger"))
    bout.win("pin")
    bout.choose("end-turn")
    assert (bout.legal(), bout.refusing_rule("cast")) == ({"escape-pin", "end-turn"}, "P2")
    bout.win("escape-pin")
    assert bout.badges("Bob") == ["Grappling"]


def test_p3_the_pinner_may_go_on_acting_and_release_the_pin_for_free():
    bout = Fight.grappling(ann(base_attack=11))
    bout.win("pin")
    bout.lose("unarmed")
    bout.rule("release-pin", fighter="Ann")
    assert (bout.badges("Bob"), "unarmed" in bout.legal()) == (["Grappling"], True)


def test_h1_grabbing_without_holding_binds_only_the_grabber_and_needs_no_checks():
    bout = Fight.hanging_on(ann(dexterity=14, base_attack=6), turn="Bob")
    assert (bout.badges("Ann"), bout.badges("Bob")) == (["Hanging on"], [])
    assert "AC 10 against outsiders" in bout.card("Ann")["numbers"]["notes"]
    bout.choose("unarmed")
    assert bout.question.prompt == "Bob's attack"
    bout.rule("take-turn", fighter="Ann")
    bout.win("keep-grab")
    assert bout.refusing_rule("move") == "H1"
    bout.choose("unarmed")
    assert bout.question.prompt == "Ann's attack"


def test_h2_each_round_the_grabber_lets_go_keeps_the_grab_or_starts_a_grapple():
    bout = Fight.hanging_on(turn="Bob")
    bout.choose("end-turn")
    assert bout.legal() == {"let-go", "keep-grab", "tighten"}
    bout.win("tighten")
    assert bout.badges("Ann") == bout.badges("Bob") == ["Grappling"]


@pytest.mark.parametrize("action", ["keep-grab", "tighten"])
def test_h2_losing_either_check_breaks_the_grab(action):
    bout = Fight.hanging_on(turn="Bob")
    bout.choose("end-turn")
    bout.lose(action)
    assert (bout.badges("Ann"), bout.ending_kind) == ([], "free")


def test_h3_the_one_grabbed_carries_the_grabber_along_or_breaks_the_grab():
    bout = Fight.hanging_on(turn="Bob")
    bout.choose("move")
    assert bout.told("carrying Ann along")
    bout.win("shake-off")
    assert bout.badges("Ann") == []


def test_the_pinned_wizard_argues():
    bout = Fight.grappling(b=bob(**{"class": "wizard"}))
    bout.rule("hit-points", fighter="Bob", change="damage", amount=10)
    bout.win("pin")
    bout.choose("end-turn")
    bout.rule("modifier", fighter="Bob", value=2, label="greased")
    bout.choose("cast", allow=True)
    bout.roll(8, 11)
    bout.rule("hit-points", fighter="Bob", change="heal", amount=6)
    assert not bout.told("casts the spell")
    bout.undo(keep_dice=True)
    bout.rule("modifier", fighter="Bob", value=2, label="blessed")
    bout.choose("cast", allow=True)
    assert (bout.told("Bob casts the spell."), bout.hit_points["Bob"]) == (True, 26)


def test_g7_places_are_measured_by_the_largest_member_and_not_by_the_target():
    names = [*"CDEFGHIJ"]
    bout = Fight.grappling([ann(size="large"), *map(person, names)])
    for name in names[:7]:
        bout.seize(name, "Bob")
    assert bout.turn_of(names[7]).refusing_rule("grab") == "G7"


@pytest.mark.parametrize("option", ["grab", "leap-on"])
def test_b5_swarms_and_the_incorporeal_neither_grab_nor_are_grabbed(option):
    assert Fight.apart(b=bob(ungrappleable=True)).refusing_rule(option) == "B5"
    assert Fight.apart(ann(ungrappleable=True)).refusing_rule(option) == "B5"
