"""What holds alike in the melee of every game that plays by turns."""

import json

import pytest

from py_rules import RefusedError, TussleError
from py_rules.games.registry import RULESETS
from tests.support.turns import TurnMelee, ann, bob, kraken, person

SRD, PATHFINDER, FIFTH, STREAMLINED = "d20-srd", "pathfinder-1e", "dnd-5e", "d20-streamlined"
EVERY_GAME = pytest.mark.parametrize("game", [SRD, PATHFINDER, FIFTH, STREAMLINED])
HEAPS = pytest.mark.parametrize("game", [SRD, STREAMLINED])
CREW = ("Ann", "Bob", "Cy")


def ready_made(game, name):
    return next(each.sheet for each in RULESETS[game].ready_made[0] if each.label == name)


def win(melee, maneuver, by, target=None):
    """Play a maneuver in which the actor's d20s show 20, and all other dice 1."""
    older = len(melee.questions)
    melee.begin(maneuver, by, target)
    while asked := melee.view()["questions"][older:]:
        first, roller = asked[0], melee.questions[older].fighter
        if first["kind"] == "choice":
            melee.choose(first["options"][0]["id"], by=roller)
        else:
            is_own = roller == by and first["sides"] == 20
            melee.roll(*[20 if is_own else 1] * first["count"], by=by)


def at_sea(game, *, allied=True):
    crew = [person(name, base_attack=12, athletics=9) for name in (*CREW, "Di")]
    return TurnMelee(game, [kraken(), *([crew] if allied else crew)])


def seized(game, how, *, allied=True):
    melee = at_sea(game, allied=allied)
    for name in CREW:
        if how == "recorded":
            melee.hold("Kraken", name, limb="tentacle")
        else:
            win(
                melee,
                "attack:tentacle" if game == STREAMLINED else "seize:tentacle",
                "Kraken",
                name,
            )
    return melee


@EVERY_GAME
@pytest.mark.parametrize("allied", [True, False])
@pytest.mark.parametrize("how", ["seized", "recorded"])
def test_a_kraken_holds_three_and_each_gets_out_alone(game, how, allied):
    melee = seized(game, how, allied=allied)
    assert [(h.holder, h.target, h.limb) for h in melee.holds] == [
        ("Kraken", name, "tentacle") for name in CREW
    ]
    assert melee.having("grappled") - {"Kraken"} == set(CREW)
    win(melee, "escape", "Bob", "Kraken")
    assert melee.pairs == {("Kraken", "Ann"), ("Kraken", "Cy")}
    melee.do("release", "Kraken", "Ann")
    assert melee.pairs == {("Kraken", "Cy")}
    melee.do("release", "Kraken", "Cy")
    assert (melee.holds, melee.having("grappled")) == ([], set())


@EVERY_GAME
def test_one_victims_open_roll_holds_up_nobody(game):
    melee = seized(game, "recorded")
    melee.attempt("escape", "Ann", "Kraken")
    waiting = melee.questions
    melee.turn_of("Bob")
    win(melee, "escape", "Bob", "Kraken")
    win(melee, "unarmed", "Di", "Kraken")
    assert (melee.questions, melee.pairs) == (waiting, {("Kraken", "Ann"), ("Kraken", "Cy")})
    melee.roll(*[20, 1][: len(waiting)], by="Ann")
    assert melee.pairs == {("Kraken", "Cy")}


@EVERY_GAME
@pytest.mark.parametrize("allied", [True, False])
def test_a_fallen_holder_frees_everyone_and_the_melee_goes_on(game, allied):
    melee = seized(game, "recorded", allied=allied)
    melee.rule("hit-points", fighter="Kraken", change="damage", amount=300)
    assert (melee.holds, melee.maneuvers("Kraken")) == ([], [])
    assert "grab" in melee.maneuvers("Ann", "Bob")
    with pytest.raises(RefusedError, match="Kraken is down"):
        melee.attempt("unarmed", "Ann", "Kraken")


@EVERY_GAME
def test_a_blow_from_outside_fells_one_victim_and_ends_that_hold_alone(game):
    melee = TurnMelee(game, [kraken(), ann(hit_points=1), bob(), person("Di", strength=18)])
    for name in ("Ann", "Bob"):
        melee.hold("Kraken", name)
    win(melee, "unarmed", "Di", "Ann")
    assert (melee.pairs, melee.having("unconscious")) == ({("Kraken", "Bob")}, {"Ann"})


@EVERY_GAME
def test_a_monster_seizes_no_more_than_it_has_limbs(game):
    melee = TurnMelee(game, [kraken(count=2), [person(name) for name in CREW]])
    for name in ("Ann", "Bob"):
        melee.hold("Kraken", name)
    assert not any(each.startswith("seize") for each in melee.maneuvers("Kraken", "Cy"))
    if game == STREAMLINED:
        win(melee, "attack:tentacle", "Kraken", "Cy")
        assert (melee.hit_points["Cy"], len(melee.holds)) == (29, 2)


@EVERY_GAME
def test_the_ready_made_kraken_holds_three(game):
    crew = [ready_made(game, "Fighter") | {"name": name} for name in CREW]
    melee = TurnMelee(game, [ready_made(game, "Kraken"), crew])
    for name in CREW:
        win(melee, "attack:tentacle" if game == STREAMLINED else "seize:tentacle", "Kraken", name)
    assert melee.pairs == {("Kraken", name) for name in CREW}


@EVERY_GAME
def test_on_the_dragons_back(game):
    melee = TurnMelee(game, [ready_made(game, "Halfling"), ready_made(game, "Dragon")])
    unhurt = melee.hit_points["Dragon"]
    win(melee, "leap-on" if game == STREAMLINED else "cling", "Halfling", "Dragon")
    assert [(h.holder, h.target, h.kind) for h in melee.holds] == [("Halfling", "Dragon", "cling")]
    assert (melee.having("clinging"), melee.conditions["Dragon"]) == ({"Halfling"}, set())
    if game == STREAMLINED:
        melee.rule("resist", fighter="Dragon", actor="Halfling", resists=False)
        melee.do("keep-grab", "Halfling", "Dragon")
    else:
        melee.attempt("shake-off", "Dragon", "Halfling")
        melee.roll(20)
    assert melee.story[-1] == "Halfling hangs on."
    win(melee, "weapon", "Halfling", "Dragon")
    assert melee.hit_points["Dragon"] < unhurt
    win(melee, "shake-off", "Dragon", "Halfling")
    assert (melee.holds, melee.having("clinging")) == ([], set())
    assert melee.having("prone") == (set() if game == STREAMLINED else {"Halfling"})


@EVERY_GAME
def test_a_menu_lists_foes_and_anyone_who_is_named(game):
    melee = TurnMelee(game, [[ann(), bob()], person("Cy")])
    melee.attempt("unarmed", "Ann")
    melee.roll(1)
    assert melee.story[-1] == "Ann's unarmed strike misses Cy."
    win(melee, "grab", "Ann", "Bob")
    assert melee.pairs == {("Ann", "Bob")}
    assert "escape" in melee.maneuvers("Bob")


@pytest.mark.parametrize("game", [SRD, PATHFINDER, STREAMLINED])
def test_only_a_turn_that_is_told_counts_attacks_and_it_refuses_none(game):
    melee, bonuses = TurnMelee(game, [ann(), bob()]), []

    def swing(by, target):
        bonuses.append(melee.rolls("unarmed", by, target)[0][0])
        melee.do("unarmed", by, target, 1)

    swing("Ann", "Bob")
    swing("Ann", "Bob")
    melee.turn_of("Ann")
    swing("Ann", "Bob")
    swing("Bob", "Ann")
    swing("Ann", "Bob")
    swing("Ann", "Bob")
    melee.rule("next-round")
    swing("Ann", "Bob")
    assert bonuses == [1, 1, 1, 1, -4, -9, 1]


@pytest.mark.parametrize("game", [SRD, PATHFINDER, STREAMLINED])
def test_an_attack_of_opportunity_is_never_used_up(game):
    melee = TurnMelee(game, [ann(), bob(weapon="dagger")])
    for _ in range(2):
        melee.attempt("grab", "Ann", "Bob")
        melee.choose("attack:dagger")
        melee.roll(1, 1)
    assert melee.story.count("Bob's dagger misses Ann.") == 2


@EVERY_GAME
def test_a_victim_is_reminded_to_escape_on_its_turn(game):
    melee = seized(game, "recorded")
    assert melee.reminders == []
    melee.turn_of("Bob")
    assert melee.reminders == ["Bob is held by Kraken, and can try to break out."]
    melee.attempt("escape", "Bob", "Kraken")
    melee.roll(*[1, 20][: len(melee.questions)])
    assert (melee.reminders, len(melee.holds)) == ([], 3)


@HEAPS
def test_a_pin_runs_out_only_when_the_time_is_told(game):
    melee = TurnMelee(game, [ann(), bob()])
    melee.hold("Ann", "Bob")
    win(melee, "pin", "Ann", "Bob")
    melee.rule("end-turn", fighter="Ann")
    melee.turn_of("Bob")
    assert melee.having("pinned") == {"Bob"}
    melee.turn_of("Ann")
    if game == SRD:
        assert melee.reminders == [
            "Ann's pin on Bob runs out with this turn, unless it is won again."
        ]
        melee.rule("end-turn", fighter="Ann")
    assert (melee.having("pinned"), melee.pairs) == (set(), {("Ann", "Bob")})


@HEAPS
def test_who_resists_in_a_heap_follows_the_holds_and_not_the_sides(game):
    melee = TurnMelee(game, [ann(), bob(), person("Cy")])
    melee.hold("Ann", "Bob")
    melee.hold("Cy", "Bob")
    assert (len(melee.rolls("escape", "Ann")), len(melee.rolls("escape", "Bob"))) == (2, 3)


@HEAPS
def test_a_heap_goes_on_without_the_one_who_joined_it_together(game):
    melee = TurnMelee(game, [[ann(), person("Cy")], [bob(), person("Di")]])
    for pair in (("Ann", "Bob"), ("Cy", "Bob"), ("Di", "Ann")):
        melee.hold(*pair)
    win(melee, "escape", "Bob")
    assert melee.pairs == {("Di", "Ann"), ("Cy", "Di")}


@pytest.mark.parametrize(
    ("game", "kind", "gain"),
    [
        *((each, "morale", 3) for each in (SRD, PATHFINDER, STREAMLINED)),
        *((each, "circumstance", 5) for each in (SRD, PATHFINDER, STREAMLINED)),
        *((each, None, 5) for each in (SRD, PATHFINDER, STREAMLINED, FIFTH)),
    ],
)
def test_two_bonuses_of_one_type_stack_only_where_the_game_says_so(game, kind, gain):
    for roll, option in (("grapple", "escape"), ("attack", "unarmed")):
        melee = TurnMelee(game, [ann(), bob()])
        if option == "escape":
            melee.hold("Bob", "Ann")
        before = melee.rolls(option, "Ann", "Bob")[0][0]
        for value in (2, 3):
            typed = {"type": kind} if kind else {}
            melee.rule("modifier", fighter="Ann", roll=roll, value=value, label="song", **typed)
        assert melee.rolls(option, "Ann", "Bob")[0][0] - before == gain


@EVERY_GAME
def test_a_hold_that_is_recorded_twice_is_turned_down(game):
    melee = seized(game, "recorded")
    melee.turn_of("Kraken")
    with pytest.raises(TussleError, match="already"):
        melee.hold("Kraken", "Ann")


def test_a_bonus_that_does_not_stack_is_shown_once_as_such():
    melee = TurnMelee(SRD, [ann(), bob()])
    melee.hold("Bob", "Ann")
    for value in (1, 2, 3):
        melee.rule(
            "modifier", fighter="Ann", roll="grapple", value=value, label="Song", type="morale"
        )
    melee.do("escape", "Ann", None, 20, 1)
    assert json.dumps(melee.view()["story"]).count("does not stack") == 2
