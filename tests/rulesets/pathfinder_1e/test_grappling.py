import pytest

from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob, jaws, person


def beast(hold="grabs", **changes):
    return ann(shape="beast", attacks=jaws(hold)) | changes


def test_g1_a_standard_action_leaves_both_grappled_whatever_their_sizes():
    bout = Pathfinder.apart(ann(base_attack=6, sheathed=["dagger"]), bob(size="colossal"))
    bout.unopposed("grab")
    bout.roll(20)
    assert (bout.marks("Ann"), bout.marks("Bob")) == ({"grappled"}, {"grappled"})
    assert (bout.refusing_rule("unarmed"), bout.refusing_rule("pin")) == ("B4", "B4")


@pytest.mark.parametrize("held", [{"weapon": "dagger"}, {"shield": True}, {"off_hand": "torch"}])
def test_g1_a_humanoid_without_two_free_hands_has_minus_4(held):
    assert Pathfinder.apart(ann(**held)).numbers("grab")[0] == -3
    assert Pathfinder.apart(ann(shape="beast", **held)).numbers("grab")[0] == 1


def test_g1_dropping_the_weapon_frees_the_hand():
    bout = Pathfinder.apart(ann(weapon="dagger"))
    bout.choose("drop")
    assert bout.numbers("grab")[0] == 1


@pytest.mark.parametrize(("face", "ending"), [(2, "free"), (3, None)])
def test_g2_keeping_the_hold_is_a_check_at_plus_5(face, ending):
    bout = Pathfinder.grappling()
    assert bout.numbers("maintain") == (6, 9)
    bout.do("maintain", face)
    assert bout.ending_kind == ending


@pytest.mark.parametrize("option", ["end-turn", "release"])
def test_g2_a_hold_that_is_not_kept_ends(option):
    bout = Pathfinder.grappling()
    bout.choose(option)
    assert (bout.ending_kind, bout.badges("Bob")) == ("free", [])


@pytest.mark.parametrize(
    ("option", "dice", "left"),
    [("damage", "1d3+2", 30), ("damage-lethal", "1d3+2", 27), ("damage-weapon", "1d8+2", 27)],
)
def test_g3_a_kept_hold_deals_damage_with_no_attack_roll(option, dice, left):
    bout = Pathfinder.grappling(ann(strength=14, weapon="long sword"))
    bout.do(option, 20)
    assert bout.dice == dice
    bout.roll(1)
    assert bout.hit_points["Bob"] == left


def test_g4_a_pin_lasts_as_long_as_the_hold_and_replaces_grappled():
    bout = Pathfinder.pinning()
    bout.do("damage", 20, 1)
    assert (bout.badges("Bob"), bout.marks("Bob")) == (["Pinned"], {"pinned"})


def test_g5_a_kept_hold_moves_both_at_half_speed():
    bout = Pathfinder.grappling(ann(speed_ft=40))
    bout.do("drag", 20)
    assert bout.told("Ann drags Bob up to 20 ft.")


@pytest.mark.parametrize(("face", "told"), [(3, "into the hazard"), (4, "free at the brink")])
def test_g5_a_hazard_gives_a_free_escape_at_plus_4(face, told):
    bout = Pathfinder.grappling()
    bout.do("drag-hazard", 20)
    assert (bout.dice, bout.needs) == ("1d20+5", 9)
    bout.roll(face)
    assert bout.told(told)


def test_g6_tying_is_at_minus_10_unless_the_foe_is_pinned():
    assert Pathfinder.grappling().numbers("tie-up")[0] == 1 + 5 - 10
    assert Pathfinder.pinning().numbers("tie-up")[0] == 1 + 5


def test_g6_ropes_hold_by_themselves_against_20_plus_cmb():
    bout = Pathfinder.pinning(ann(strength=14), bob(escape_artist_bonus=5))
    bout.do("tie-up", 20)
    assert (bout.badges("Ann"), bout.badges("Bob")) == ([], ["Pinned", "Tied up"])
    assert bout.turn_of("Bob").numbers("slip-ropes") == (1, 23)
    bout.do("slip-ropes", 20)
    bout.choose("end-turn")
    bout.do("slip-ropes-artist", 18)
    assert bout.ending_kind == "free"


@pytest.mark.parametrize(("option", "bonus"), [("escape", 1), ("escape-artist", 8 - 2)])
def test_g7_escape_by_cmb_or_escape_artist_against_the_holders_cmd(option, bonus):
    bout = Pathfinder.grappling(ann(strength=18), bob(escape_artist_bonus=8), turn="Bob")
    assert bout.numbers(option) == (bonus, 15 - 2)
    bout.do(option, 13 - bonus)
    assert bout.ending_kind == "free"


@pytest.mark.parametrize(("option", "ending"), [("escape", "free"), ("escape-artist", None)])
def test_g7_a_natural_20_frees_only_by_cmb(option, ending):
    bout = Pathfinder.grappling(ann(cmd=50), turn="Bob")
    bout.do(option, 20)
    assert bout.ending_kind == ending


def test_g7_a_reversal_changes_who_is_in_control():
    bout = Pathfinder.pinning(turn="Bob")
    bout.do("reverse", 20)
    assert (bout.badges("Ann"), bout.badges("Bob")) == (["Grappled"], ["Grappled", "In control"])


def test_g8_each_helper_who_hits_ac_10_adds_2_to_one_check():
    helpers = {"Cy": 9, "Di": 8, "Ed": 15}
    bout = Pathfinder.grappling([ann(), *map(person, helpers)])
    for name, face in helpers.items():
        assert bout.turn_of(name).refusing_rule("grab") == "G8"
        bout.do("aid", face, target="Ann")
    assert bout.turn_of("Ann").numbers("maintain")[0] == 1 + 5 + 4
    bout.do("maintain", 20)
    assert bout.turn_of("Ann").numbers("maintain")[0] == 1 + 5


def test_k1_grappled_is_minus_4_dexterity_and_minus_2_on_attacks_and_other_maneuvers():
    bout = Pathfinder.grappling(ann(weapon="mace"), bob(weapon="dagger"), turn="Bob")
    assert bout.numbers("weapon") == (-1, 8)
    assert bout.numbers("disarm") == (-1, 9)
    assert bout.numbers("escape") == (1, 9)


def test_k1_a_tiny_creatures_cmb_falls_with_its_dexterity():
    bout = Pathfinder.grappling(b=bob(size="tiny", dexterity=18), turn="Bob")
    assert bout.numbers("escape")[0] == 1 + 2 - 2


def test_k1_no_moving_no_two_hands_and_no_attack_of_opportunity():
    bout = Pathfinder.grappling([ann(), person("Cy")], bob(weapon="greataxe"), turn="Bob")
    assert (bout.refusing_rule("move"), bout.refusing_rule("weapon")) == ("K1", "K1")
    bout.turn_of("Cy").choose("disarm")
    assert bout.prompt == "Cy's disarm check"


def test_k2_pinned_has_no_dexterity_bonus_and_minus_4_and_the_pinner_no_bonus():
    nimble = {"dexterity": 18, "ascending_ac": 18}
    bout = Pathfinder.pinning(ann(**nimble), [bob(**nimble), person("Cy")])
    assert bout.numbers("unarmed", target="Bob")[1] == 18 - 4 - 4
    assert bout.numbers("maintain")[1] == 15 - 4 - 4
    assert bout.turn_of("Cy").numbers("unarmed")[1] == 18 - 4
    assert bout.turn_of("Bob").refusing_rule("unarmed") == "K2"


def test_k3_casting_takes_concentration_against_10_their_cmb_and_the_level():
    caster = bob(casts_spells=True, concentration=8)
    bout = Pathfinder.grappling(ann(base_attack=6), caster, turn="Bob")
    bout.choose_each("cast-somatic", "level:2")
    assert (bout.dice, bout.needs) == ("1d20+8", 18)
    pinned = Pathfinder.pinning(b=caster, turn="Bob")
    assert (pinned.refusing_rule("cast-somatic"), pinned.refusing_rule("cast")) == ("K2", None)


def test_m1_grab_is_a_free_check_on_a_hit_with_plus_4_to_start_and_to_keep():
    bout = Pathfinder.apart(beast(), bob(weapon="dagger"))
    bout.do("seize:bite", 20, 1)
    assert (bout.dice, bout.needs) == ("1d20+5", 11)
    bout.roll(6)
    assert bout.turn_of("Ann").numbers("maintain")[0] == 1 + 4 + 5


@pytest.mark.parametrize(("size", "rule"), [("medium", None), ("large", "M1")])
def test_m1_grab_works_on_the_monsters_own_size_or_less(size, rule):
    assert Pathfinder.apart(beast(), bob(size=size)).refusing_rule("seize:bite") == rule


def test_m2_a_hold_at_minus_20_leaves_the_monster_ungrappled():
    bout = Pathfinder.apart(beast(base_attack=20))
    bout.do("seize-lightly:bite", 20, 1)
    assert bout.dice == "1d20+4"
    bout.roll(20)
    assert (bout.marks("Ann"), bout.marks("Bob")) == (set(), {"grappled"})
    assert bout.turn_of("Ann").numbers("maintain")[0] == 20 + 4 + 5 - 20


def test_m3_every_successful_check_constricts():
    bout = Pathfinder.apart(beast(attacks=jaws("constricts", squeeze="1d4+4")))
    bout.do("seize:bite", 20, 1, 20, 1)
    bout.turn_of("Ann").do("damage:bite", 20, 1, 2, 3)
    assert bout.hit_points["Bob"] == 30 - 3 - 5 - 3 - 6 - 5


def test_g6_the_ropes_dc_leaves_out_bonuses_to_grapple():
    bout = Pathfinder.pinning(ann(feats=["Improved Grapple"]))
    bout.do("tie-up", 20)
    assert bout.turn_of("Bob").numbers("slip-ropes")[1] == 20 + 1


def test_m2_one_who_holds_at_minus_20_cannot_walk_off_with_the_captive():
    bout = Pathfinder.apart(beast(base_attack=20))
    bout.do("seize-lightly:bite", 20, 1, 20)
    assert bout.turn_of("Ann").refusing_rule("move") == "G5"
