"""What holds alike in every game that plays by turns."""

from inspect import getmodule
from random import Random

import pytest

from py_rules.games.registry import RULESETS
from py_rules.melee.conditions import ConditionType
from py_rules.odds.jobs import BoutOdds
from py_rules.odds.work import finished
from tests.odds.support import referee, replay
from tests.rulesets.d20_srd.bouts import Srd
from tests.rulesets.d20_streamlined.bouts import Fight
from tests.rulesets.dnd_5e.bouts import Fifth
from tests.rulesets.pathfinder_1e.bouts import Pathfinder
from tests.support.turns import ann, bob, dragon, halfling, jaws, person

EVERY_GAME = pytest.mark.parametrize("game", [Fight, Srd, Pathfinder, Fifth])


@pytest.mark.parametrize(
    ("game", "option", "faces"),
    [
        (Fight, "move", (20, 1)),
        (Srd, "move", (20, 1)),
        (Pathfinder, "drag", (20,)),
        (Fifth, "move", ()),
    ],
)
def test_a_player_is_not_told_an_npcs_speed(game, option, faces):
    bout = game.apart(ann(npc=True, speed_ft=70))
    bout.seize("Ann", "Bob")
    bout.turn_of("Ann").do(option, *faces)
    seen = [line["text"] for chapter in bout.view("Bob")["story"] for line in chapter["lines"]]
    (dragging,) = (text for text in seen if text.startswith("Ann drags"))
    assert (bout.told("up to 35 ft"), "35" in dragging) == (True, False)


@EVERY_GAME
def test_a_player_is_not_told_why_an_npc_cannot_be_grappled(game):
    bout = game.apart(b=bob(npc=True, ungrappleable=True))
    (grab,) = (each for each in bout.view("Ann")["questions"][0]["options"] if each["id"] == "grab")
    assert grab["refusal"]["reason"] == "The referee can tell you why not"


@EVERY_GAME
@pytest.mark.parametrize(
    ("name", "told"), [("coils", "coils miss Bob"), ("proboscis", "proboscis misses Bob")]
)
def test_the_verb_agrees_with_the_attacks_name(game, name, told):
    bout = game.apart(ann(attacks=jaws("none", name=name)))
    bout.do(f"attack:{name}", 1)
    assert bout.told(told)


@EVERY_GAME
def test_an_attack_that_lists_no_damage_deals_none(game):
    bout = game.apart(ann(attacks=jaws("none", damage="0")))
    assert "for no damage" in bout.option("attack:bite")["effect"]
    bout.do("attack:bite", 20)
    assert (bout.told("bite hits Bob"), bout.hit_points["Bob"]) == (True, 30)


@pytest.mark.parametrize("game", [Fight, Srd, Pathfinder])
def test_an_attack_of_opportunity_that_deals_no_damage_does_not_hinder_a_grab(game):
    bout = game.apart(b=bob(attacks=jaws("none", damage="0")))
    bout.choose("grab")
    bout.do("attack:bite", 20)
    assert (bout.question.fighter, bout.bonuses) == ("Ann", (1,))


@pytest.mark.parametrize(("game", "check"), [(Srd, (20, 1)), (Pathfinder, (20,))])
@pytest.mark.parametrize(("count", "rule"), [(1, "M2"), (2, None)])
def test_m2_each_limb_holds_one_foe_and_then_attacks_no_other(game, check, count, rule):
    monster = ann(size="large", base_attack=25, attacks=jaws(count=count))
    bout = game.apart(monster, [bob(), person("Cy")])
    bout.do("seize-lightly:bite", 20, 1, *check, target="Bob")
    bout.turn_of("Ann")
    ways = ("attack:bite", "seize:bite", "seize-lightly:bite")
    assert {bout.refusing_rule(each, target="Cy") for each in ways} == {rule}


@pytest.mark.parametrize(
    ("ruleset", "specials"),
    [
        ("d20-srd", {"ungrappleable", "rake", "secured", "off_hand", "Improved Disarm"}),
        ("pathfinder-1e", {"ungrappleable", "off_hand", "Greater Grapple", "Greater Disarm"}),
        ("dnd-5e", {"ungrappleable", "escape_dc", "save_dc", "restrains"}),
    ],
)
def test_each_special_rule_has_a_fighter_one_tap_away(ruleset, specials):
    found = set()
    for offered in RULESETS[ruleset].ready_made[0]:
        sheet = offered.sheet
        found.update(sheet, sheet.get("feats", ()), *sheet.get("attacks", ()))
    assert specials <= found


@pytest.mark.parametrize("game", [Fight, Srd, Pathfinder])
@pytest.mark.parametrize(("name", "needs"), [("touch", 11), ("bite", 19)])
def test_b2_a_monsters_touch_is_rolled_against_touch_ac(game, name, needs):
    bout = game.apart(ann(attacks=jaws("none", name=name)), bob(ascending_ac=19, touch_ac=11))
    bout.choose(f"attack:{name}")
    assert bout.needs == needs


@EVERY_GAME
@pytest.mark.parametrize("goal", ["free", "knock-out"])
def test_a_bout_with_a_rider_has_advice_and_outlasts_a_save(game, goal):
    bout = game.apart(halfling(hit_points=4), dragon(hit_points=4))
    bout.rule("record-hold", holder="Pip", target="Wyrm", kind="cling")
    bout = game.restore(bout.turn_of("Wyrm").save())
    assert (bout.badges("Pip"), "shake-off" in bout.legal()) == (["Hanging on"], True)
    now = replay(bout)
    advice = finished(BoutOdds().advice(now, referee(now), "b", {"goal": goal}, Random(1)))
    assert 0 < advice["chance"] <= 1


@pytest.mark.parametrize("name", ["d20-streamlined", "d20-srd", "pathfinder-1e", "dnd-5e"])
def test_a_save_can_name_every_condition_that_a_maneuver_uses(name):
    ruleset, read_from_holds = RULESETS[name], {"grappled", "clinging"}
    used = {
        value
        for maneuver in ruleset.maneuvers
        for value in vars(getmodule(maneuver.offers)).values()
        if isinstance(value, ConditionType)
    }
    assert used
    assert {each.name for each in used - set(ruleset.condition_types)} <= read_from_holds
