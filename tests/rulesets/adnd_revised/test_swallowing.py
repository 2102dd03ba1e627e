"""Swallowing, engulfing and hugs. Every monster here is of our own making."""

from fractions import Fraction

import pytest

from py_rules import Hold, RefusedError, TussleError
from py_rules.melee import holds
from py_rules.play.logged_context import StoryWriter
from tests.rulesets.adnd_revised.bouts import Grapple, person
from tests.rulesets.adnd_revised.melees import Scene, man, octopus, rat
from tests.support.exact import begin, outcomes
from tests.support.melee_odds import bout_odds

BITE = {"name": "bite", "damage": "1d4+1"}
ACID = [{"when": "holder-end", "damage": "1d6"}]
PAW = {"name": "paw", "damage": "1d8", "count": 2, "starts": "two-hits"}
HUG = [{"when": "hit", "damage": "2d8"}]


def beast(name, hit_dice, size, weight, **more):
    body = {"size": size, "weight_lb": weight, "shape": "beast", "hands": 0, "armor_class": 7}
    return person(name, hit_dice=hit_dice, **body | more)


def toad(**swallow):
    gullet = {"starts": "high-roll", "natural_roll": 20, "up_to": "small", "harms": ACID} | swallow
    return beast("Toad", "2+2", "medium", 200, hit_points=11, attacks=[BITE], swallow=gullet)


def serpent(weight=400):
    jaws = [BITE | {"hold": "grabs"}]
    return beast("Serpent", "6", "large", weight, attacks=jaws, swallow={"attack": "bite"})


def pip(**changes):
    body = {"size": "small", "weight_lb": 50, "height_in": 36, "weapon": "dagger"}
    return person("Pip", **body | changes)


def swallowed(monster=None, victim=None, *others):
    monster = monster or toad()
    scene = Scene.of(monster, [victim or pip(), *others])
    scene.hold(monster["name"], "Pip", kind="swallow")
    return scene


def reminders(scene):
    return [each["text"] for each in scene.view()["reminders"]]


@pytest.mark.parametrize("option", ["swallow", "attack:bite"])
@pytest.mark.parametrize(("face", "is_swallowed"), [(20, True), (19, False)])
def test_hs1_a_bite_that_makes_its_printed_roll_swallows_at_once(option, face, is_swallowed):
    scene = Scene.of(toad(), pip())
    scene.attempt(option, "Toad", "Pip")
    scene.roll(face, 2)
    assert scene.holds == [Hold("Toad", "Pip", None, "swallow")] * is_swallowed
    assert ("swallowed" in scene.conditions["Pip"]) == is_swallowed
    assert (scene.hit_points["Pip"], scene.question) == (27, None)


def test_hs1_a_printed_margin_counts_from_the_roll_needed():
    worm = toad(margin=4) | {"thac0": 19}
    # It hits AC 10 on 9, and so swallows on 13 or more.
    assert Scene.of(worm, pip()).chance("swallow", "Toad", "Pip") == Fraction(8, 20)
    assert Scene.of(toad(), pip()).chance("swallow", "Toad", "Pip") == Fraction(1, 20)


def test_hs1_a_victim_who_does_not_fit_is_only_bitten():
    scene = Scene.of(toad(limbs=1), [man("Ann"), pip(), pip() | {"name": "Pod"}])
    assert scene.refusing_rule("swallow", "Toad", "Ann") == "HS1"
    scene.attempt("attack:bite", "Toad", "Ann")
    scene.roll(20, 1)
    assert scene.holds == []
    scene.hold("Toad", "Pip", kind="swallow")
    with pytest.raises(RefusedError, match="Toad is full"):
        scene.attempt("swallow", "Toad", "Pod")


def test_hs1_with_no_printed_roll_it_is_a_pin_on_a_foe_of_an_eighth_the_weight():
    for weight, rule in ((399, "HS1"), (400, "A6")):
        scene = Scene.of(serpent(weight), pip())
        scene.hold("Serpent", "Pip")
        assert scene.refusing_rule("swallow", "Serpent", "Pip") == rule
    scene.declare("Serpent", "defend", "Pip", Pip="defend")
    scene.margin(6)
    scene.declare("Serpent", "swallow", "Pip", Pip="escape")
    scene.margin(1)
    assert scene.holds == [Hold("Serpent", "Pip", None, "swallow")]
    scene.undo()
    scene.margin(0)
    assert scene.holds == [Hold("Serpent", "Pip", "bite", "grapple")], "level totals cancel (C11)"


def test_hs2_the_victim_leaves_every_grapple_and_is_out_of_reach():
    scene = Scene.of(toad(), pip(), man("Ann"))
    scene.hold("Ann", "Pip")
    scene.hold("Toad", "Pip", kind="swallow")
    assert scene.conditions == {"Toad": set(), "Pip": {"swallowed"}, "Ann": set()}
    assert scene.maneuvers("Ann", "Pip") == scene.maneuvers("Pip", "Ann") == []
    with pytest.raises(TussleError, match="Pip is inside Toad"):
        scene.hold("Ann", "Pip")


def test_hs2_the_damage_is_due_in_each_later_round_and_is_the_bites_by_default():
    for monster, left in ((toad(), 26), (serpent(), 25)):
        scene, name = swallowed(monster), monster["name"]
        assert reminders(scene) == []
        scene.rule("next-round")
        assert reminders(scene) == [f"Pip takes damage inside {name} as this round ends."]
        scene.attempt("digest", name, "Pip")
        scene.roll(4)
        assert (scene.hit_points["Pip"], reminders(scene)) == (left, [])


def test_hs2_a_victim_who_falls_stays_inside():
    scene = swallowed(victim=pip(hit_points=2))
    scene.attempt("digest", "Toad", "Pip")
    scene.roll(4)
    assert (len(scene.holds), scene.maneuvers("Pip")) == (1, [])


def test_hs2_a_bout_goes_on_inside_until_the_victim_is_out():
    bout = Grapple.apart(toad(), pip())
    bout.choose("swallow")
    bout.roll(20, 1)
    assert (bout.question.prompt, bout.hit_points["Pip"]) == ("What does Pip do, inside Toad?", 28)
    assert bout.view()["picture"]["figures"][1]["inside"] == bout.id_of("Toad")
    assert bout_odds(bout)["cut-out"] == (Fraction(1, 10),) * 2
    bout.choose("wait")
    bout.roll(5)
    assert (bout.hit_points["Pip"], bout.view()["round"]) == (23, 3)
    bout.choose("cut-out")
    bout.roll(17, 3)
    assert (bout.ending_kind, bout.hit_points) == ("escaped", {"Toad": 8, "Pip": 23})


def test_hs2_a_brawl_deals_no_damage_inside_in_the_round_of_the_swallow():
    bout = Grapple.apart(toad(), pip(), grapples="several")
    bout.roll(6, 1)
    bout.choose("swallow")
    bout.roll(20, 1)
    bout.choose("wait")
    assert (bout.hit_points["Pip"], bout.view()["round"], bout.question.dice) == (28, 2, None)


def test_hs3_the_worked_example_of_the_toad():
    """It hits 1/5 and needs 3 damage: out in one try 1/10, and in two 79/400."""
    ruleset, state = begin("adnd-revised", toad(), pip())
    inside = holds.Hold("f1", "f2", kind=holds.HoldKind.SWALLOW)
    states = [(ruleset.record_hold(state, inside, StoryWriter()), Fraction(1))]
    out_by_round = {1: Fraction(0), 2: Fraction(0)}
    while states:
        state, chance = states.pop()
        for after, share in outcomes(ruleset, state, {"f2": ["cut-out"]}):
            if after.ending:
                out_by_round[state.round] += chance * share
            elif after.round in out_by_round:
                states.append((after, chance * share))
    assert (out_by_round[1], sum(out_by_round.values())) == (Fraction(1, 10), Fraction(79, 400))


def test_hs3_cuts_add_up_to_a_quarter_and_the_victim_comes_out_prone():
    scene = swallowed()
    scene.attempt("cut-out", "Pip")
    assert (scene.needs, scene.bonuses) == (13, (-4,))
    scene.roll(17, 2)
    assert "Pip is 1 damage from cutting a way out" in scene.cards["Toad"]["numbers"]["notes"]
    scene.attempt("cut-out", "Pip")
    scene.roll(17, 1)
    assert (scene.holds, scene.conditions["Pip"], scene.hit_points["Toad"]) == ([], {"prone"}, 8)


def test_hs3_only_a_sharp_weapon_that_fits_will_do_and_one_can_be_drawn():
    assert swallowed(victim=pip(weapon="long sword")).refusing_rule("cut-out", "Pip") == "A2"
    scene = swallowed(victim=pip(weapon="hammer", sheathed=["dagger"]))
    assert scene.maneuvers("Pip") == ["retrieve"]
    scene.attempt("retrieve", "Pip")
    scene.choose("item:dagger")
    assert "cut-out" in scene.maneuvers("Pip")


def test_hs3_a_printed_armor_class_inside_comes_first():
    scene = swallowed(toad(cut_ac=9))
    scene.attempt("cut-out", "Pip")
    assert scene.needs == 11


def test_hs3_the_monsters_death_frees_the_victim():
    scene = swallowed(toad() | {"hit_points": 8}, pip(), man("Ann", weapon="long sword"))
    scene.attempt("weapon", "Ann", "Toad")
    scene.roll(20, 8)
    assert (scene.holds, scene.conditions["Pip"]) == ([], {"prone"})


def test_hs4_an_engulfing_hit_takes_in_a_victim_who_fits():
    fold = {"name": "fold", "damage": "2d4", "engulfs": True, "up_to": "small", "save_dc": 12}
    scene = Scene.of(beast("Ooze", "4", "large", 900, attacks=[fold]), [pip(), man("Ann")])
    assert scene.refusing_rule("engulf", "Ooze", "Ann") == "HS4"
    scene.attempt("engulf", "Ooze", "Pip")
    scene.roll(15, 1, 1)
    assert scene.holds == [Hold("Ooze", "Pip", "fold", "engulf")]
    scene.attempt("digest", "Ooze", "Pip")
    scene.roll(2, 3)
    assert (scene.hit_points["Pip"], scene.conditions["Pip"]) == (23, {"engulfed"})
    assert "cut-out" in scene.maneuvers("Pip")


def test_s9_refuses_a_full_monster_a_second_victim_from_its_grapple_unless_that_is_allowed():
    fold = {"name": "fold", "damage": "2d4", "engulfs": True, "up_to": "medium"}
    scene = Scene.of(beast("Ooze", "4", "large", 900, attacks=[fold]), [pip(), man("Ann")])
    scene.hold("Ooze", "Pip", kind="engulf")
    scene.hold("Ann", "Ooze")
    assert scene.refusing_rule("engulf", "Ooze", "Ann") == "S9"
    scene.attempt("engulf", "Ooze", "Ann", allow=True)
    assert scene.question.dice == "1d20"


def bear(**paw):
    return beast("Bear", "5", "large", 900, thac0=15, attacks=[PAW | paw])


def test_hs5_two_paws_in_one_round_hug_for_that_round_only():
    scene = Scene.of(bear(harms=HUG), man("Ann"))
    scene.attempt("attack:paw", "Bear", "Ann")
    scene.roll(15, 1)
    scene.rule("next-round")
    scene.attempt("attack:paw", "Bear", "Ann")
    scene.roll(15, 1)
    assert scene.question is None
    scene.attempt("attack:paw", "Bear", "Ann")
    scene.roll(15, 1, 4, 4)
    assert (scene.hit_points["Ann"], scene.holds) == (19, [])
    assert scene.chance("hug", "Bear", "Ann") == Fraction(16, 20) ** 2


def test_hs5_a_hug_that_holds_begins_a_grapple_on_the_second_hit():
    scene = Scene.of(bear(hold="constricts", squeeze="2d8"), man("Ann"))
    for count in (0, 1):
        scene.attempt("seize:paw", "Bear", "Ann")
        scene.roll(15, 1)
        assert len(scene.holds) == count
    bout = Grapple.apart(bear(hold="constricts"), man("Ann"))
    bout.choose("hug")
    bout.roll(15, 1, 15, 1)
    assert (bout.view()["caption"], bout.hit_points["Ann"]) == ("Bear has caught Ann.", 28)


def test_hs5_each_limb_on_a_victim_gives_its_printed_penalty():
    scene = Scene.of(octopus(attack_penalty=1), man("Ann", weapon="dagger"))
    for _ in range(2):
        scene.hold("Octopus", "Ann", limb="tentacle")
    scene.declare("Ann", "weapon", "Octopus", Octopus="move")
    scene.roll(1, 20)
    assert scene.bonuses == (-2,)


def test_hc4_an_attached_creature_drains_what_its_sheet_prints():
    leech = rat(attaches=True, harms=[{"when": "holder-start", "damage": "1d8"}])
    scene = Scene.of(leech, man("Ann"))
    scene.hold("Rat", "Ann")
    scene.attempt("drain", "Rat", "Ann")
    scene.roll(8)
    assert scene.hit_points["Ann"] == 22
