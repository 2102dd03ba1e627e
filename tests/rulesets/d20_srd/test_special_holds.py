"""What a special hold brings and does each turn, which every game of turns shares."""

import pytest

from py_rules import Bout, RefusedError, TussleError
from py_rules.games.registry import RULESETS
from py_rules.protocol import Session
from tests.saves.support import ask
from tests.support.holders import angler, gulper, harm, heap, jelly, monster, squid, tick
from tests.support.monster_melees import fight, pair
from tests.support.play import Play
from tests.support.turns import TurnMelee, ann, bob


def clinger(*harms, **changes):
    grip = {"name": "grip", "damage": "1d4", "hold": "grabs", "harms": list(harms)}
    return monster("Clinger", "large", grip | changes)


def held_by(sheet, ruleset="d20-srd", victim=None, **how):
    melee = pair(ruleset, sheet, victim)
    melee.hold(sheet["name"], "Ann", **how)
    return melee


def test_hv5_riders_come_with_a_recorded_hold_and_end_with_it_but_prone_stays():
    melee = held_by(clinger(riders=["blinded", "no-air", "no-speech", "prone"]))
    assert melee.conditions["Ann"] == {"grappled", "blinded", "no-air", "no-speech", "prone"}
    melee.rule("end-hold", holder="Clinger", target="Ann")
    assert melee.conditions["Ann"] == {"prone"}


def test_hv5_a_rider_that_the_game_lacks_is_named():
    melee = held_by(clinger(riders=["shares-damage"]))
    assert melee.story[-1] == "What “shares damage” does to Ann is left to the table."


def test_hv5_a_duration_in_rounds_outlasts_the_hold_and_runs_down():
    melee = pair("d20-srd", clinger(harm("hit", condition="paralyzed", lasts="1d4 rounds")))
    melee.do("attack:grip", "Clinger", "Ann", 10, 1, 2)
    assert melee.maneuvers("Ann") == []
    for is_still in (True, False):
        melee.turn_of("Ann")
        melee.rule("end-turn", fighter="Ann")
        melee.rule("end-turn", fighter="Ann")
        assert ("paralyzed" in melee.conditions["Ann"]) == is_still


def test_hv5_any_other_duration_lasts_until_the_referee_lifts_it():
    melee = pair("d20-srd", clinger(harm("hit", condition="paralyzed", lasts="1 hour")))
    melee.do("attack:grip", "Clinger", "Ann", 10, 1)
    melee.turn_of("Ann")
    melee.rule("next-round")
    melee.tap("Ann", "No longer paralyzed")
    assert melee.conditions["Ann"] == set()
    with pytest.raises(TussleError, match="Ann has no “paralyzed”"):
        melee.rule("restore", fighter="Ann", what="paralyzed")


@pytest.mark.parametrize(
    ("when", "ruling", "fighter"),
    [
        ("holder-start", "start-turn", "Clinger"),
        ("holder-end", "end-turn", "Clinger"),
        ("victim-start", "start-turn", "Ann"),
        ("victim-end", "end-turn", "Ann"),
    ],
)
def test_hv6_a_harm_falls_due_at_its_own_moment_and_is_played_once(when, ruling, fighter):
    melee = held_by(clinger(harm(when, "1d6")))
    melee.rule(ruling, fighter="Ann" if fighter == "Clinger" else "Clinger")
    assert "due" not in melee.maneuvers("Clinger")
    melee.rule(ruling, fighter=fighter)
    assert melee.reminders[0] == "Due to Ann from Clinger: 1d6 damage."
    assert melee.question is None
    melee.do("due", "Clinger", "Ann", 4)
    assert melee.hit_points["Ann"] == 26
    with pytest.raises(RefusedError, match="once a turn"):
        melee.attempt("due", "Clinger", "Ann")


def test_hv6_what_is_due_is_not_doubled_by_a_second_telling_and_can_be_skipped():
    melee = held_by(clinger(harm("holder-end", "3")))
    melee.rule("end-turn", fighter="Clinger")
    melee.do("due", "Clinger", "Ann")
    melee.rule("end-turn", fighter="Clinger")
    assert (melee.hit_points["Ann"], melee.reminders) == (27, [])
    for _ in range(2):
        melee.turn_of("Clinger")
        melee.rule("next-round")
    assert melee.reminders == ["Due to Ann from Clinger: 3 damage."]
    melee.rule("skip-due", holder="Clinger", target="Ann")
    assert (melee.hit_points["Ann"], melee.reminders) == (27, [])


def test_hv6_one_request_settles_a_reminder():
    melee, session = held_by(gulper(), kind="swallow"), Session()
    melee.turn_of("Gulper")
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    (due,) = melee.view()["reminders"]
    aim = {"maneuver": due["maneuver"], "by": due["fighter"], "target": due["target"]}
    assert ask(session, op="melee-attempt", melee="m", **aim)["result"]["reminders"] == []
    ask(session, op="melee-undo", melee="m")
    view = ask(session, op="melee-attempt", melee="m", roll=True, **aim)["result"]
    assert (view["reminders"], view["questions"]) == ([], [])
    assert 22 <= view["sides"][1]["fighters"][0]["numbers"]["hit_points"]["now"] <= 27


def test_hv6_the_referee_can_play_a_harm_without_telling_the_time():
    melee = held_by(gulper(), kind="swallow")
    melee.attempt("due", "Gulper", "Ann", allow=True)
    melee.roll(5)
    assert melee.hit_points["Ann"] == 23


@pytest.mark.parametrize(("save", "left"), [(20, 28), (1, 25)])
def test_hv6_a_save_can_halve_it(save, left):
    melee = held_by(clinger(harm("holder-start", "1d6", save_dc=15, half_on_save=True)))
    melee.turn_of("Clinger")
    melee.do("due", "Clinger", "Ann", save, 5)
    assert melee.hit_points["Ann"] == left


def test_hv6_a_bout_asks_for_each_harm_in_its_own_turn():
    sheet = clinger(harm("victim-end", "1d4"), harm("holder-start", "1d6"))
    bout = Play("d20-srd", sheet, ann())
    bout.rule("record-hold", holder="Clinger", target="Ann")
    bout.choose_each("end-turn", "end-turn")
    assert (bout.view()["round"], bout.dice) == (1, "1d4")
    bout.roll(3)
    bout = Play.restore(bout.save())
    assert (bout.view()["round"], bout.dice) == (2, "1d6")
    bout.roll(5)
    assert (bout.hit_points["Ann"], bout.question.fighter) == (22, "Clinger")


def test_hv6_a_bout_goes_on_if_the_hold_is_ended_while_its_harm_is_asked():
    bout = Play("d20-srd", clinger(harm("holder-end", "1d4")), [ann(), bob()])
    for victim in ("Ann", "Bob"):
        bout.rule("record-hold", holder="Clinger", target=victim)
    bout.choose("end-turn")
    bout.rule("end-hold", holder="Clinger", target="Ann")
    bout.roll(2)
    assert (bout.hit_points["Ann"], bout.hit_points["Bob"], bout.question.fighter) == (
        30,
        28,
        "Ann",
    )


def test_hv7_a_hold_can_block_its_attack():
    melee = fight("d20-srd", gulper(blocks_attack=True), ann(), bob())
    melee.hold("Gulper", "Ann", kind="swallow")
    assert melee.refusal("attack:bite", "Gulper", "Bob") == "HV7"


def test_hv8_a_holder_who_falls_frees_everyone_and_a_fallen_victim_stays_inside():
    melee = fight("d20-srd", gulper(), ann(), bob())
    for victim in ("Ann", "Bob"):
        melee.hold("Gulper", victim, kind="swallow")
    melee.rule("hit-points", fighter="Bob", change="set", amount=-3)
    assert melee.conditions["Bob"] == {"swallowed", "grappled", "dying"}
    melee.rule("hit-points", fighter="Gulper", change="set", amount=-1)
    assert (melee.holds, melee.conditions["Ann"]) == ([], set())


def test_hv8_nothing_reaches_into_a_stomach_or_out_of_it():
    melee = fight("d20-srd", gulper(), ann(weapon="dagger"), bob())
    melee.hold("Bob", "Ann")
    melee.hold("Gulper", "Ann", kind="swallow")
    assert melee.pairs == {("Gulper", "Ann")}
    assert (
        melee.refusal("grab", "Bob", "Ann")
        == melee.refusal("attack:bite", "Gulper", "Ann")
        == "HV8"
    )
    assert melee.refusal("weapon", "Ann", "Bob")
    with pytest.raises(TussleError, match="Ann is inside Gulper"):
        melee.hold("Bob", "Ann")


def test_hv8_a_lost_limb_is_gone_unless_it_regrows():
    melee = fight("d20-srd", angler(count=1), ann(weapon="long sword"))
    melee.hold("Angler", "Ann")
    melee.do("sever", "Ann", "Angler", 20, 1, 5)
    assert melee.refusal("seize:strand", "Angler", "Ann") == "HV8"
    melee.turn_of("Angler")
    assert "seize:strand" in melee.maneuvers("Angler", "Ann")


def test_hv9_an_immunity_stops_one_rider_and_the_rest_applies():
    melee = held_by(heap(), victim=ann(immune=["no-air"]))
    assert melee.conditions["Ann"] == {"grappled", "blinded"}
    wolf = monster("Wolf", "medium", {"name": "bite", "damage": "1d4", "trips": True})
    melee = pair("d20-srd", wolf, ann(immune=["prone"]))
    melee.do("attack:bite", "Wolf", "Ann", 10, 3, 20, 1)
    assert (melee.conditions["Ann"], melee.hit_points["Ann"]) == (set(), 27)


@pytest.mark.parametrize(
    ("sheet", "how", "limb", "kind"),
    [
        (tick(), {}, "touch", "attach"),
        (angler(), {}, "strand", "tether"),
        (jelly(), {}, "engulf", "engulf"),
        (gulper(), {}, "bite", "grapple"),
        (gulper(), {"kind": "swallow", "limb": "bite"}, None, "swallow"),
        (squid(), {"limb": "tentacles"}, "tentacle", "grapple"),
        (squid(), {"kind": "swallow"}, None, "swallow"),
    ],
)
def test_a_recorded_hold_takes_its_kind_or_its_limb_from_the_sheet(sheet, how, limb, kind):
    (hold,) = held_by(sheet, **how).holds
    assert (hold.limb, hold.kind) == (limb, kind)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_card_names_what_is_not_played_and_the_source(ruleset):
    a, b = (side[0].sheet for side in RULESETS[ruleset].ready_made)
    bout = Bout(ruleset, a | {"unplayed": ["Ink cloud"], "source": "Our book"}, b)
    notes = bout.view()["sides"][0]["fighters"][0]["numbers"]["notes"]
    assert notes[-2:] == ["Abilities not played: Ink cloud", "Source: Our book"]


def test_a_card_names_a_kind_of_hold_that_its_ruleset_lacks():
    notes = Bout("any-game", gulper(), ann()).view()["sides"][0]["fighters"][0]["numbers"]["notes"]
    assert "Abilities not played: swallowing" in notes


def test_a_swallow_that_a_form_leaves_blank_is_absent():
    blank = {"attack": "", "fast": False, "harms": [], "cut_ac": None}
    bout = Play("d20-srd", clinger() | {"swallow": blank}, ann())
    assert "swallow" not in bout.card("Clinger")["numbers"]["sheet"]


def test_u18_a_paralyzed_foe_can_be_tied_up():
    paralyzer = clinger(harm("hit", condition="paralyzed", lasts="1 hour"))
    melee = fight("pathfinder-1e", paralyzer, ann(), bob())
    assert "tie-up" not in melee.maneuvers("Bob", "Ann")
    melee.do("attack:grip", "Clinger", "Ann", 10, 1)
    melee.do("tie-up", "Bob", "Ann")
    assert "pinned" in melee.conditions["Ann"]


def test_hv5_a_blinded_npc_has_its_miss_chance_when_the_players_roll():
    fighters = [clinger(riders=["blinded"]), ann(npc=True), bob()]
    melee = TurnMelee("d20-streamlined", fighters, options={"checks": "players-roll"})
    melee.hold("Clinger", "Ann")
    melee.do("unarmed", "Ann", "Bob", 20)
    melee.roll(1, by="Bob")
    melee.roll(50)
    assert "Ann is blinded, and misses." in melee.story
