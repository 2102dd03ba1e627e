from fractions import Fraction

import pytest

from tests.rulesets.d20_streamlined.bouts import Fight, ann, bob, person
from tests.support.exact import begin, outcomes


def chance_of_grappling(a, b, **options):
    ruleset, state = begin("d20-streamlined", a, b, **options)
    ends = outcomes(ruleset, state, {"f1": ["grab"], "f2": ["no-damage"]})
    return sum(chance for after, chance in ends if after.position.grapples)


@pytest.mark.parametrize(
    ("checks", "chance"), [("opposed", Fraction(3, 10)), ("flat", Fraction(33, 100))]
)
def test_the_worked_example(checks, chance):
    assert chance_of_grappling(ann(), bob(), checks=checks) == chance


def test_o1_with_flat_checks_only_the_actor_rolls_against_the_best_resister():
    bout = Fight.grappling([ann(), person("Cy", strength=18)], checks="flat")
    bout.seize("Cy", "Bob")
    bout.rule("take-turn", fighter="Bob")
    bout.choose("escape")
    assert (bout.rollers, bout.needs) == (["Bob"], 15)


def test_o1_players_roll_against_twelve_plus_the_npcs_bonus():
    bout = Fight.apart(ann(npc=True, strength=16), bob(touch_ac=12), checks="players-roll")
    bout.choose_each("grab", "no-damage")
    assert (bout.rollers, bout.dice, bout.needs) == (["Bob"], "1d20+2", 16)
    bout.roll(13)
    assert (bout.rollers, bout.dice, bout.needs) == (["Bob"], "1d20+1", 16)


@pytest.mark.parametrize("base_attack", [0, 4, 15, 40])
@pytest.mark.parametrize("touch_ac", [5, 12, 45])
def test_o1_the_odds_stay_the_same_when_players_roll(base_attack, touch_ac):
    touch = Fraction(min(19, max(1, 21 + base_attack - touch_ac)), 20)
    check = Fraction(min(20, 21 + base_attack - 11), 20)
    fighters = ann(npc=True, base_attack=base_attack), bob(touch_ac=touch_ac)
    for checks in ("flat", "players-roll"):
        assert chance_of_grappling(*fighters, checks=checks) == touch * check


@pytest.mark.parametrize(("flat_size", "needs"), [("off", 15), ("on", 14)])
def test_o2_a_flat_target_can_add_the_size_modifier_to_ac(flat_size, needs):
    bout = Fight.grappling(b=bob(size="large"), checks="flat", flat_size=flat_size)
    bout.choose("pin")
    assert bout.needs == needs


def test_o3_an_unpinned_caster_may_be_allowed_verbal_spells_without_the_check():
    wizard = bob(**{"class": "wizard"})
    assert "cast-verbal" not in Fight.grappling(b=wizard, turn="Bob").legal()
    bout = Fight.grappling(b=wizard, turn="Bob", verbal_spells="free")
    bout.choose("cast-verbal")
    assert bout.told("Bob casts the spell.")
    bout.choose("end-turn")
    bout.win("pin")
    bout.choose("end-turn")
    assert bout.refusing_rule("cast-verbal") == "P2"


def test_o1_between_two_npcs_the_actor_rolls():
    bout = Fight.apart(ann(npc=True), bob(npc=True), checks="players-roll")
    bout.choose_each("grab", "no-damage")
    assert bout.rollers == ["Ann"]
