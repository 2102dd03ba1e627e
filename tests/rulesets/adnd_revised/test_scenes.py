"""Whole scenes, as a referee would run them with the ready-made fighters."""

from py_rules import ready_made
from tests.rulesets.adnd_revised.melees import Scene

OCTOPUS, DRAGON = "Giant reef octopus", "Young dragon"


def named(kind, *names):
    return [ready_made(kind) | {"name": name} for name in names]


def test_the_boat_crew():
    scene = Scene.of(ready_made(OCTOPUS), named("Sailor", "Ann", "Bob", "Cy", "Dee"))
    for sailor in ("Ann", "Bob"):
        scene.attempt("seize:tentacle", OCTOPUS, sailor)
        scene.roll(15, 1)
        scene.declare(OCTOPUS, "takedown", sailor, **{sailor: "escape"})
        scene.roll(15, 5)
    assert scene.grapples == [{OCTOPUS, "Ann"}, {OCTOPUS, "Bob"}]
    assert scene.conditions["Cy"] == scene.conditions["Dee"] == set()

    scene.attempt("weapon", "Cy", OCTOPUS)
    scene.roll(13, 7)
    scene.attempt("join", "Dee", "Ann")
    assert scene.hit_points[OCTOPUS] == 37 - 7
    assert scene.grapples == [{OCTOPUS, "Ann", "Dee"}, {OCTOPUS, "Bob"}]
    for name in scene.cards:
        assert set(scene.maneuvers(name)) <= set(scene.odds(name)), "every button has its odds"

    scene.attempt("defend", OCTOPUS, "Bob")
    scene.attempt("escape", "Bob")
    scene.roll(1, 20, 1)
    assert scene.grapples == [{OCTOPUS, "Ann", "Dee"}]
    assert (scene.conditions["Ann"], scene.conditions["Bob"]) == ({"grappled", "prone"}, set())


def test_the_brawl():
    scene = Scene.of(named("Blacksmith", "Ann", "Cy", "Eve"), named("Guard", "Bob", "Dee", "Fay"))
    scene.attempt("punch", "Ann", "Bob")
    scene.attempt("grab", "Cy", "Dee")
    scene.attempt("grab", "Eve", "Fay")
    for holder, held in (("Eve", "Fay"), ("Cy", "Dee")):
        scene.roll(18, by=holder)
        scene.declare(holder, "takedown", **{held: "defend"})
        scene.roll(10, 15, by=holder)
    scene.roll(18, 1, by="Ann")
    scene.attempt("punch", "Bob", "Ann")
    scene.roll(18, 2)
    assert (scene.hit_points["Ann"], scene.hit_points["Bob"]) == (4, 3)
    assert scene.grapples == [{"Eve", "Fay"}, {"Cy", "Dee"}]

    scene.declare("Eve", "throw", Fay="escape")
    assert [each.fighter for each in scene.questions] == ["Eve", "Fay"]
    scene.roll(20, 1)
    scene.choose("throw", hazard="1d6")
    scene.roll(1, 1)
    assert (scene.conditions["Fay"], scene.hit_points["Fay"]) == ({"prone"}, 6 - 2 - 1)
    scene.attempt("join", "Eve", "Cy")
    assert (scene.grapples, scene.question) == ([{"Cy", "Dee", "Eve"}], None)


def test_on_the_dragons_back():
    scene = Scene.of(ready_made("Halfling"), ready_made(DRAGON))
    assert scene.refusing_rule("grab", "Halfling") == "S4"
    scene.attempt("cling", "Halfling")
    scene.roll(11)
    scene.attempt("hold-tight", "Halfling")
    scene.attempt("shake-off", DRAGON)
    scene.roll(11, 10)
    assert scene.conditions["Halfling"] == {"clinging", "holding-tight"}
    scene.attempt("weapon", "Halfling")
    scene.roll(20, 3)
    scene.attempt("shake-off", DRAGON)
    scene.roll(11, 10)
    assert (scene.holds, scene.conditions["Halfling"]) == ([], {"prone"})
    assert scene.hit_points[DRAGON] == 48 - 3
