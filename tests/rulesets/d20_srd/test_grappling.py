import pytest

from tests.rulesets.d20_srd.bouts import Srd
from tests.support.turns import ann, bob, jaws, person

CASTER = {"casts_spells": True, "concentration": 9}


def test_g1_a_grappler_has_no_dexterity_bonus_against_outsiders_and_threatens_nobody():
    bout = Srd.grappling([ann(), person("Cy")], bob(dexterity=16, weapon="dagger"))
    bout.choose("unarmed")
    assert bout.needs == 13
    bout.roll(1)
    bout.turn_of("Cy").choose("unarmed")
    assert bout.needs == 10
    bout.roll(1)
    bout.turn_of("Cy").choose("disarm")
    assert bout.prompt == "Cy's disarm roll"
    bout.undo()
    assert bout.turn_of("Bob").refusing_rule("weapon", target="Cy") == "G1"


def test_g2_only_the_listed_actions_and_later_attacks_are_at_minus_5():
    bout = Srd.grappling(ann(base_attack=6), bob(weapon="dagger"))
    assert (bout.refusing_rule("other"), bout.refusing_rule("disarm")) == ("G2", "G2")
    bout.do("pin", 1, 20)
    bout.choose("pin")
    assert bout.bonuses == (1, 1)


@pytest.mark.parametrize("option", ["weapon", "unarmed", "attack:bite"])
def test_a1_attacks_are_at_minus_4_and_need_no_check(option):
    bout = Srd.grappling(ann(weapon="dagger", attacks=jaws("none"), shape="humanoid"))
    bout.choose(option)
    assert (bout.prompt, bout.dice) == ("Ann's attack", "1d20-3")


def test_a1_a_weapon_must_be_light():
    assert Srd.grappling(ann(weapon="long sword")).refusing_rule("weapon") == "A1"


@pytest.mark.parametrize(
    ("option", "who", "bonus", "left"),
    [
        ("damage", "fighter", 3, 30),
        ("damage-lethal", "fighter", -1, 26),
        ("damage-lethal", "monk", 3, 26),
    ],
)
def test_a2_damage_is_nonlethal_or_at_minus_4_unless_by_a_monk(option, who, bonus, left):
    bout = Srd.grappling(ann(strength=14, level=1) | {"class": who})
    bout.choose(option)
    assert bout.bonuses == (bonus, 1)
    bout.roll(20, 1, 2)
    assert bout.hit_points["Bob"] == left
    assert ("4 nonlethal" in bout.notes("Bob")) is (left == 30)


@pytest.mark.parametrize(("faces", "badges"), [((15, 14, 16), ["Grappling"]), ((15, 14, 14), [])])
def test_a3_an_escape_must_beat_everyone(faces, badges):
    bout = Srd.grappling([ann(), person("Cy")])
    bout.seize("Cy", "Bob")
    bout.turn_of("Bob").do("escape", *faces)
    assert bout.badges("Bob") == badges


def test_a3_escape_artist_takes_the_whole_standard_action():
    bout = Srd.grappling(b=bob(base_attack=6, escape_artist_bonus=9), turn="Bob")
    bout.choose("escape-artist")
    assert bout.bonuses == (9, 1)
    bout.roll(1, 20)
    assert bout.prompt == "What does Ann do?"


def test_a4_a_won_check_gives_an_attack_at_minus_4_with_the_foes_light_weapon():
    bout = Srd.grappling(ann(strength=14), bob(weapon="dagger"))
    bout.win("use-weapon")
    assert bout.dice == "1d20-1"
    bout.roll(11)
    assert bout.dice == "1d4+2"
    assert Srd.grappling(b=bob(weapon="long sword")).refusing_rule("use-weapon") == "A4"


@pytest.mark.parametrize(("start", "bonus"), [(Srd.grappling, 1), (Srd.pinning, 5)])
def test_a5_moving_takes_a_check_at_plus_4_over_a_pinned_foe_and_goes_at_half_speed(start, bonus):
    bout = start()
    bout.choose("move")
    assert bout.bonuses == (bonus, 1)
    bout.roll(20, 1)
    assert bout.told("Ann drags the grapple up to 15 ft.")


@pytest.mark.parametrize(("faces", "notes"), [((20, 1), ["Holds: dagger"]), ((1, 20), [])])
def test_a6_drawing_a_light_weapon_takes_a_move_action_and_a_check(faces, notes):
    bout = Srd.grappling(ann(sheathed=["dagger", "long sword"]))
    assert bout.refusing_rule("draw:long sword") == "A6"
    bout.do("draw:dagger", *faces)
    assert (bout.notes("Ann"), "pin" in bout.legal()) == (notes, True)


@pytest.mark.parametrize(("face", "told"), [(13, "loses the spell"), (14, "casts the spell")])
def test_a7_a_spell_takes_concentration_against_20_plus_its_level(face, told):
    bout = Srd.grappling(ann(**CASTER))
    bout.choose("cast")
    bout.do("level:3", face)
    assert bout.told(told)


def test_a7_no_gestures_and_no_component_that_is_not_in_hand():
    bout = Srd.grappling(ann(**CASTER))
    assert [bout.refusing_rule(each) for each in ("cast-somatic", "cast-component")] == ["A7"] * 2


def test_a8_a_component_takes_the_whole_round_and_no_check():
    bout = Srd.grappling(ann(**CASTER))
    bout.choose("fetch-component")
    assert bout.prompt == "What does Bob do?"
    bout.turn_of("Ann").choose("cast-component")
    bout.do("level:0", 20)
    assert bout.turn_of("Ann").refusing_rule("cast-component") == "A7"


def test_a9_an_item_needs_no_check_but_a_scroll_is_out():
    bout = Srd.grappling(ann(**CASTER))
    assert bout.refusing_rule("read-scroll") == "A9"
    bout.choose("use-item")
    assert bout.told("Ann activates an item.")


@pytest.mark.parametrize("is_renewed", [False, True])
def test_p1_a_pin_lasts_through_the_pinners_next_turn(is_renewed):
    bout = Srd.grappling()
    bout.win("pin")
    bout.choose("end-turn")
    assert (bout.prompt, bout.marks("Bob")) == ("What does Ann do?", {"grappled", "pinned"})
    bout.win("pin" if is_renewed else "move")
    assert ("Pinned" in bout.badges("Bob")) is is_renewed


def test_p2_a_pinned_fighter_has_dexterity_0_and_4_less_ac_against_others():
    foe = bob(dexterity=14, ascending_ac=18, weapon="dagger")
    bout = Srd.pinning([ann(), person("Cy")], foe, turn="Cy")
    bout.choose("unarmed")
    assert bout.needs == 18 - 2 - 5 - 4
    bout.roll(1)
    bout.turn_of("Ann").win("use-weapon")
    assert bout.needs == 18 - 2 - 5


def test_p2_a_pinned_caster_can_struggle_or_cast_until_silenced():
    bout = Srd.pinning(b=bob(**CASTER), turn="Bob")
    assert bout.legal() == {"escape-pin", "escape-pin-artist", "cast", "end-turn"}
    bout.rule("silence", fighter="Ann", on=True)
    assert (bout.refusing_rule("cast"), bout.refusing_rule("cast-silent")) == ("P2", None)
    bout.win("escape-pin")
    assert bout.badges("Bob") == ["Grappling"]


def test_p3_what_a_pinner_cannot_do():
    pinner = ann(weapon="dagger", sheathed=["sap"], **CASTER)
    bout = Srd.pinning([pinner, person("Di")], [bob(weapon="dagger"), person("Cy")])
    for joiner, target in (("Cy", "Ann"), ("Di", "Cy")):
        bout.seize(joiner, target)
    bout.turn_of("Cy").win("pin", target="Di")
    bout.turn_of("Ann")
    barred = ["weapon", "draw:sap", "fetch-component", "escape", "break-pin"]
    assert {bout.refusing_rule(each) for each in barred} == {"P3"}
    assert bout.refusing_rule("pin", target="Cy") == "P3"
    assert {"damage", "move", "use-weapon", "snatch-secured"} <= bout.legal()


def test_p3_a_secured_item_needs_a_pin_and_its_owner_has_plus_4():
    assert Srd.grappling().refusing_rule("snatch-secured") == "P3"
    bout = Srd.pinning()
    bout.choose("snatch-secured")
    assert bout.bonuses == (1 - 4, 1 - 4 + 4)


def test_p3_letting_go_is_free_and_ends_the_grapple():
    assert "release" not in Srd.grappling().legal()
    bout = Srd.pinning()
    bout.choose("release")
    assert bout.ending_kind == "free"


@pytest.mark.parametrize(("option", "bonus"), [("escape-pin", 1), ("escape-pin-artist", 7)])
def test_p4_breaking_a_pin_leaves_you_grappling(option, bonus):
    bout = Srd.pinning(b=bob(escape_artist_bonus=7), turn="Bob")
    bout.choose(option)
    assert bout.bonuses == (bonus, 1)
    bout.roll(20, 1)
    assert bout.badges("Bob") == ["Grappling"]


def test_p5_a_friend_in_the_grapple_breaks_a_pin_by_beating_the_pinner():
    bout = Srd.pinning(ann(strength=14), [bob(), person("Cy")])
    bout.seize("Cy", "Ann")
    bout.turn_of("Cy").choose("break-pin")
    assert bout.bonuses == (1, 3)
    bout.roll(20, 1)
    assert bout.badges("Bob") == ["Grappling"]


def test_a5_there_is_no_plus_4_while_a_second_foe_is_in_the_grapple():
    bout = Srd.pinning(b=[bob(), person("Cy")])
    bout.seize("Cy", "Ann")
    bout.turn_of("Ann").choose("move")
    assert bout.bonuses == (1, 1, 1)


def test_p2_the_minus_4_to_ac_counts_for_a_grappler_who_is_not_the_pinner():
    bout = Srd.pinning([ann(), person("Cy")], bob(ascending_ac=18))
    bout.seize("Cy", "Bob")
    bout.turn_of("Cy").choose("unarmed")
    assert bout.needs == 18 - 5 - 4
