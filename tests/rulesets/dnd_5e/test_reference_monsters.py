"""Each published monster that holds, played from its imported stat block.

The figures are those of the SRDs. Every die is a 1, but for the monster's attack rolls.
"""

import pytest

from tests.rulesets.dnd_5e.bouts import person
from tests.rulesets.dnd_5e.monsters import Scene
from tests.support.published import imported

GRAPPLED, RESTRAINED = {"grappled"}, {"grappled", "restrained"}
SMOTHERED = RESTRAINED | {"blinded", "no-air"}
SIZES = ("medium", "large", "huge", "gargantuan")


def facing(edition, name, count=1, **victim):
    """The victims are V1, V2 and so on, and the one who stands by is Cy."""
    own = {"hit_points": 500, "weapon": "maul 10d6"}
    party = [person(f"V{number + 1}", **own | victim) for number in range(count)]
    return Scene.of(imported(f"5e{edition}", name), *party, person("Cy", **own), edition=edition)


def play(scene, maneuver, by, target=None, d20=None):
    """Play a maneuver, and return each roll that it asked for, with any number to reach."""
    scene.attempt(maneuver, by, target)
    rolls = []
    while scene.question:
        asked = scene.view()["questions"][0]
        is_d20, against = asked["sides"] == 20, asked["against"]
        face = (d20 or (19 if asked["prompt"].startswith("Maw's attack") else 1)) if is_d20 else 1
        if not is_d20:
            rolls.append(f"{asked['count']}d{asked['sides']}{asked['bonus']:+}".removesuffix("+0"))
        elif "attack" not in asked["prompt"] and "second" not in asked["prompt"]:
            rolls.append(f"{asked['prompt'].split()[1][:3]} {against['total']}")
        scene.roll(*[face] * asked["count"])
    return rolls


def due(scene, moment, fighter):
    scene.rule(moment, fighter=fighter)
    return play(scene, "due", "Maw", "V1")


# fmt: off
HOLDERS = [
    # Edition, name, option, its rolls, what the victim has, escape DC, victims, largest size.
    ("2014", "Kraken", "seize:tentacle", ["3d6+10"], RESTRAINED, 18, 10, "gargantuan"),
    ("2024", "Kraken", "seize:tentacle", ["4d6+10"], RESTRAINED, 20, 10, "gargantuan"),
    ("2014", "Giant Octopus", "seize:tentacles", ["2d6+3"], RESTRAINED, 16, 1, "gargantuan"),
    ("2024", "Giant Octopus", "seize:tentacles", ["2d6+3"], RESTRAINED, 13, 1, "medium"),
    ("2014", "Roper", "seize:tendril", [], RESTRAINED | {"weakened"}, 15, 6, "gargantuan"),
    ("2024", "Roper", "seize:tentacle", [], GRAPPLED | {"poisoned"}, 14, 6, "gargantuan"),
    ("2024", "Purple Worm", "seize:bite", ["3d8+9"], RESTRAINED, 19, 1, "large"),
    ("2014", "Giant Toad", "seize:bite", ["1d10+2", "1d10"], RESTRAINED, 13, 1, "gargantuan"),
    ("2024", "Giant Toad", "seize:bite", ["1d6+2", "2d4"], GRAPPLED, 12, 1, "medium"),
    ("2014", "Tyrannosaurus Rex", "seize:bite", ["4d12+7"], RESTRAINED, 17, 1, "medium"),
    ("2024", "Tyrannosaurus Rex", "seize:bite", ["4d12+7"], RESTRAINED, 17, 1, "large"),
    ("2014", "Behir", "seize:constrict", ["2d10+6"] * 2, RESTRAINED, 16, 1, "large"),
    ("2024", "Behir", "seize:constrict", ["Str 18", "5d8+6"], RESTRAINED, 16, 1, "large"),
    ("2014", "Gelatinous Cube", "engulf", ["Dex 12", "3d6"],
     {"engulfed", "restrained", "no-air"}, 12, 4, "large"),
    ("2024", "Gelatinous Cube", "engulf", ["Dex 12", "3d6"],
     {"engulfed", "restrained", "no-air", "no-speech"}, 12, 4, "large"),
    ("2024", "Shambling Mound", "engulf", ["Str 15"],
     RESTRAINED | {"engulfed", "blinded"}, 14, 1, "medium"),
    ("2014", "Water Elemental", "engulf", ["Str 15", "2d8+4"],
     RESTRAINED | {"engulfed", "no-air"}, 14, 2, "large"),
    ("2024", "Water Elemental", "engulf", ["Str 15", "4d8+4"],
     RESTRAINED | {"engulfed", "no-air"}, 14, 2, "large"),
    ("2014", "Rug of Smothering", "seize:smother", [],
     SMOTHERED | {"shares-damage"}, 13, 1, "medium"),
    ("2024", "Animated Rug of Smothering", "seize:smother", [],
     SMOTHERED | {"shares-damage"}, 13, 1, "medium"),
    ("2024", "Mimic", "seize:pseudopod", ["1d8+3", "1d8"],
     GRAPPLED | {"hard-to-escape"}, 13, 1, "large"),
    ("2014", "Chuul", "seize:pincer", ["2d6+4"], GRAPPLED, 14, 2, "large"),
    ("2024", "Chuul", "seize:pincer", ["1d10+4"], GRAPPLED, 14, 2, "large"),
    ("2014", "Vampire", "seize:unarmed strike", [], GRAPPLED, 18, 1, "gargantuan"),
    ("2024", "Vampire", "seize:grave strike", ["1d8+4", "2d6"], GRAPPLED, 14, 2, "large"),
    ("2014", "Chain Devil", "seize:chain", ["2d6+4"], RESTRAINED, 14, 1, "gargantuan"),
    ("2024", "Chain Devil", "seize:chain", ["2d6+4"], RESTRAINED, 14, 2, "large"),
    ("2014", "Crocodile", "seize:bite", ["1d10+2"], RESTRAINED, 12, 1, "gargantuan"),
    ("2024", "Crocodile", "seize:bite", ["1d8+2"], RESTRAINED, 12, 1, "medium"),
    ("2014", "Constrictor Snake", "seize:constrict", ["1d8+2"], RESTRAINED, 14, 1, "gargantuan"),
    ("2024", "Constrictor Snake", "seize:constrict", ["Str 12", "3d4"], GRAPPLED, 12, 1, "medium"),
]
SWALLOWERS = [
    # Edition, name, its rolls, when the acid is due, the acid, victims, and the spit.
    ("2014", "Kraken", ["3d8+10"], "start-turn Maw", "12d6", None, (50, 25)),
    ("2024", "Kraken", ["Dex 25", "3d8+10"], "start-turn V1", "7d6", 4, (50, 25)),
    ("2014", "Purple Worm", ["3d8+9", "Dex 19"], "start-turn Maw", "6d6", None, (30, 21)),
    ("2024", "Purple Worm", ["Str 19"], "start-turn Maw", "5d6", 3, (30, 21)),
    ("2014", "Giant Toad", ["1d10+2", "1d10"], "start-turn Maw", "3d6", 1, None),
    ("2024", "Giant Toad", [], "end-turn Maw", "3d6", 1, None),
    ("2014", "Behir", ["3d10+6"], "start-turn Maw", "6d6", 1, (30, 14)),
    ("2024", "Behir", ["Dex 18"], "start-turn Maw", "6d6", 1, (30, 14)),
]
EACH_TURN = [
    ("2014", "Gelatinous Cube", "Maw", ["6d6"]),
    ("2024", "Gelatinous Cube", "Maw", ["3d6"]),
    ("2014", "Shambling Mound", "Maw", ["Con 14", "2d8+4"]),
    ("2024", "Shambling Mound", "V1", ["3d6"]),
    ("2014", "Water Elemental", "Maw", ["2d8+4"]),
    ("2024", "Water Elemental", "Maw", ["2d8"]),
    ("2014", "Rug of Smothering", "V1", ["2d6+3"]),
    ("2024", "Animated Rug of Smothering", "V1", ["2d6+3"]),
    ("2014", "Stirge", "Maw", ["1d4+3"]),
    ("2024", "Stirge", "Maw", ["2d4"]),
    ("2014", "Chain Devil", "V1", ["2d6"]),
]
# fmt: on
BOTH = pytest.mark.parametrize("edition", ["2014", "2024"])


def each(rows):
    return pytest.mark.parametrize("row", rows, ids=[f"{row[1]} {row[0]}" for row in rows])


@each(HOLDERS)
def test_it_takes_hold_as_printed(row):
    edition, name, option, rolls, conditions, dc, victims, largest = row
    scene = facing(edition, name, victims)
    assert play(scene, option, "Maw", "V1") == rolls
    assert scene.conditions["V1"] == conditions
    assert scene.rolls("escape", "V1", "Maw")[0][1] == dc
    for number in range(2, victims + 1):
        play(scene, option, "Maw", f"V{number}")
    assert len(scene.holds) == victims
    assert option not in scene.maneuvers("Maw", "Cy")
    for size in SIZES[SIZES.index(largest) :][:2]:
        assert (option in facing(edition, name, size=size).maneuvers("Maw", "V1")) == (
            size == largest
        )


@each(SWALLOWERS)
def test_it_swallows_as_printed(row):
    edition, name, rolls, when, acid, victims, spit = row
    # The kraken of 2014 is hurt only by magic. Each blow deals 11.
    scene = facing(edition, name, victims or 5, weapon="maul +1 10d6")
    if (edition, name) != ("2014", "Purple Worm"):
        assert "swallow" not in scene.maneuvers("Maw", "V1")
        scene.hold("Maw", "V1")
    assert play(scene, "swallow", "Maw", "V1") == rolls
    blinded = set() if (edition, name) == ("2024", "Kraken") else {"blinded"}
    assert scene.conditions["V1"] == {"swallowed", "restrained"} | blinded
    assert due(scene, *when.split()) == [acid]
    for number in range(2, (victims or 5) + 1):
        scene.hold("Maw", f"V{number}", kind="swallow")
    scene.hold("Maw", "Cy")
    assert ("swallow" in scene.maneuvers("Maw", "Cy")) == (victims is None)
    if not spit:
        assert "regurgitate" not in scene.maneuvers("Maw", "V1")
        return
    scene.turn_of("V1")
    for _ in range(spit[0] // 10):
        assert not any("must save" in text for text in scene.reminders)
        play(scene, "weapon", "V1", "Maw", d20=20)
    assert any("must save" in text for text in scene.reminders)
    assert play(scene, "regurgitate", "Maw", "V1") == [f"Con {spit[1]}"]
    assert scene.conditions["V1"] == {"prone"}


@each(EACH_TURN)
def test_its_hold_hurts_each_turn(row):
    edition, name, whose, rolls = row
    scene = facing(edition, name)
    scene.hold("Maw", "V1")
    assert due(scene, "start-turn", whose) == rolls


@pytest.mark.parametrize(("edition", "feet"), [("2014", 25), ("2024", 30)])
def test_the_roper_reels_and_loses_a_limb(edition, feet):
    scene = facing(edition, "Roper")
    scene.hold("Maw", "V1")
    scene.attempt("reel", "Maw")
    assert scene.story[-1] == f"Maw reels in V1 up to {feet} ft."
    assert ("break-limb" in scene.maneuvers("Cy", "Maw")) == (edition == "2014")
    assert scene.rolls("sever", "Cy", "Maw")[0][1] == 20
    play(scene, "sever", "Cy", "Maw", d20=20)
    assert (scene.holds, scene.hit_points["Maw"]) == ([], 93)


@pytest.mark.parametrize(("edition", "skill"), [("2014", "Str"), ("2024", "Ath")])
def test_a_rescuer_pulls_a_victim_from_the_cube_or_the_elemental(edition, skill):
    for name, rolls in (("Gelatinous Cube", ["12", "3d6"]), ("Water Elemental", ["14"])):
        scene = facing(edition, name)
        scene.hold("Maw", "V1")
        assert play(scene, "pull-free", "Cy", "V1", d20=20) == [f"{skill} {rolls[0]}", *rolls[1:]]
        assert scene.holds == []


def test_the_cube_and_the_elemental_of_2024_hurt_those_who_save():
    for name, half in (("Gelatinous Cube", 1), ("Water Elemental", 4)):
        scene = facing("2024", name)
        play(scene, "engulf", "Maw", "V1", d20=20)
        assert (scene.holds, scene.hit_points["V1"]) == ([], 500 - half)


def test_the_mound_of_2014_engulfs_with_both_slams():
    scene = facing("2014", "Shambling Mound")
    for conditions in (set(), SMOTHERED | {"engulfed"}):
        assert play(scene, "seize:slam", "Maw", "V1") == ["2d8+4"]
        assert scene.conditions["V1"] == conditions
    assert scene.rolls("escape", "V1", "Maw")[0][1] == 14


@pytest.mark.parametrize(("edition", "limb"), [("2014", "blood drain"), ("2024", "proboscis")])
def test_the_stirge_attaches_and_comes_off_with_no_check(edition, limb):
    scene = facing(edition, "Stirge")
    play(scene, f"seize:{limb}", "Maw", "V1")
    assert (scene.kinds, scene.conditions["V1"]) == ({("V1", "attach")}, set())
    for _ in range(3):
        due(scene, "start-turn", "Maw")
    if edition == "2024":
        assert play(scene, "detach", "V1", "Maw") == []
    assert scene.holds == []


@pytest.mark.parametrize(
    ("edition", "limb", "check"), [("2014", "bite", "Str 16"), ("2024", "attach", "Ath 14")]
)
def test_the_cloaker_attaches_and_shares_its_damage(edition, limb, check):
    scene = facing(edition, "Cloaker")
    play(scene, f"seize:{limb}", "Maw", "V1")
    assert ("blinded" in scene.conditions["V1"]) == (edition == "2024")
    before = scene.hit_points
    play(scene, "weapon", "Cy", "Maw", d20=20)
    assert [before[name] - scene.hit_points[name] for name in ("Maw", "V1")] == [5, 5]
    assert play(scene, "detach", "V1", "Maw") == [check]
    play(scene, f"seize:{limb}", "Maw", "V1")
    assert ("no-air" in scene.conditions["V1"]) == (edition == "2014"), "it had advantage"


@BOTH
def test_the_mimic_holds_whoever_touches_it(edition):
    scene = facing(edition, "Mimic", size="huge")
    play(scene, "unarmed", "V1", "Maw", d20=20)
    assert (scene.rolls("escape", "V1", "Maw")[0][1], scene.edge("escape", "V1", "Maw")) == (13, -1)


@pytest.mark.parametrize(
    ("edition", "name", "attack", "rolls"),
    [
        ("2014", "Chuul", "tentacles", ["Con 13"]),
        ("2024", "Chuul", "paralyzing tentacles", ["Con 13"]),
        ("2014", "Vampire", "bite", ["1d6+4", "3d6"]),
        ("2024", "Vampire", "bite", ["Con 17", "1d4+4", "3d8"]),
    ],
)
def test_the_chuul_and_the_vampire_need_a_held_victim(edition, name, attack, rolls):
    scene = facing(edition, name)
    assert f"attack:{attack}" not in scene.maneuvers("Maw", "V1")
    scene.hold("Maw", "V1")
    assert play(scene, f"attack:{attack}", "Maw", "V1") == rolls
    assert ("paralyzed" in scene.conditions["V1"]) == (name == "Chuul")


@BOTH
def test_the_tiger_has_no_hold(edition):
    assert not any("seize" in each for each in facing(edition, "Tiger").maneuvers("Maw", "V1"))
