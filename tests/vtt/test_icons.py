"""Icons, weapons and moves in a melee: ours are written once, and others' are left alone."""

from copy import deepcopy

import pytest

from tests.actors.examples import actor, dnd5e_lasher, dnd5e_ranger, item, pf1_strangler
from tests.foundry import cast
from tests.vtt.actors import get, put
from tests.vtt.board import Board

PF2E = actor("Rook", "npc", {"skills.athletics.base": 9, "traits.size.value": "lg"})


def lashing(prey=None):
    return Board("dnd5e", dnd5e_lasher(), prey or dnd5e_ranger(), dnd5e_ranger())


def hold(board, holder="a", target="b", **more):
    board.rule("record-hold", holder=holder, target=target, **more)


def effect(origin, *statuses):
    return {"statuses": list(statuses), "origin": origin}


@pytest.mark.parametrize("is_applied_first", [True, False])
def test_the_effects_from_the_monsters_own_card_go_with_the_hold_and_a_spells_stay(
    is_applied_first,
):
    board, web = lashing().begin(), effect("c", "restrained")
    if not is_applied_first:
        hold(board)
    board.actors["b"]["effects"] = [effect("a", "grappled"), effect("a", "restrained"), web]
    board.settle()
    if is_applied_first:
        hold(board)
    board.rule("end-hold", holder="a", target="b")
    assert (board.actors["b"]["marks"], board.actors["b"]["effects"]) == (set(), [web])


def test_a_swallowed_victim_shows_blinded_until_it_is_out():
    toad = dnd5e_lasher()
    swallows = (
        "The lasher makes one lash attack against a target it is grappling. If the attack hits, "
        "the target is swallowed. The swallowed target is blinded and restrained."
    )
    toad["items"].append(item("Swallow", "feat", {"description.value": swallows}))
    board = Board("dnd5e", toad, dnd5e_ranger()).begin()
    hold(board, kind="swallow")
    assert board.shown("b") == {"blinded", "restrained"}
    board.rule("end-hold", holder="a", target="b")
    assert board.shown("b") - {"prone"} == set()


def test_an_icon_from_elsewhere_stays_if_recording_the_hold_is_undone():
    board = lashing().begin()
    board.actors["b"]["effects"] = [effect("a", "grappled", "restrained")]
    hold(board)
    board.rule("end-hold", holder="a", target="b")
    board.undo()
    board.undo()
    assert (board.holds, board.shown("b")) == (set(), {"grappled", "restrained"})


@pytest.mark.parametrize(
    ("system", "data"), [("dnd5e", dnd5e_ranger), ("pf1", pf1_strangler)], ids=["hidden", "skipped"]
)
def test_an_icon_that_an_immune_actor_never_shows_is_tried_once_and_taken_off_once(system, data):
    board = Board(system, data(), data()).begin()
    put(board.actors["b"], "system.traits.ci.value", ["prone"])
    for on in (True, False):
        board.rule("condition", fighter="b", condition="prone", on=on)
        board.reload()
        board.settle()
    assert ([each["on"] for each in board.written], board.actors["b"]["marks"]) == (
        [True, False],
        set(),
    )


def test_pf2e_shows_a_pin_as_its_own_restrained_and_remembers_each_holder():
    board = Board("pf2e", PF2E, PF2E, PF2E).begin()
    assert (board.sheet("a")["bonus"], board.sheet("a")["size"]) == (9, "large")
    hold(board)
    hold(board, "c")
    assert [board.shown(token) for token in "abc"] == [set(), {"grappled"}, set()]
    board.attempt("pin", "a", "b")
    board.answer(20)
    board.answer(1)
    assert board.shown("b") == {"restrained"}
    board.actors["b"]["marks"].clear()
    board.settle()
    assert (board.holds, board.shown("b")) == ({"ab", "cb"}, {"grappled"})
    board.actors["b"]["marks"].clear()
    board.settle()
    assert board.holds == set()


@pytest.mark.parametrize("token", "ab")
def test_a_defeated_token_leaves_its_holds_in_a_game_without_hit_points(token):
    board = Board("pf2e", PF2E, PF2E).begin()
    hold(board)
    board.defeated.add(token)
    board.settle()
    assert (board.holds, board.shown("b")) == (set(), set())


def test_prone_from_elsewhere_counts_in_the_rules_until_it_is_taken_off_or_stood_up_from():
    board = lashing().begin()
    for stands_up in (False, True):
        board.actors["b"]["marks"].add("prone")
        board.settle()
        assert "prone" in board.fight.token_status(board.fight.links["Scene.scene.Token.b"]).marks
        if stands_up:
            board.attempt("stand", "b", "a")
        else:
            board.actors["b"]["marks"].clear()
            board.settle()
        assert (board.shown("b"), board.fight.state.position.conditions.on("f2")) == (set(), ())


def test_an_undo_never_takes_off_prone_from_elsewhere():
    board = lashing().begin()
    board.hurt("c", 1)
    board.actors["b"]["marks"].add("prone")
    board.settle()
    board.undo()
    assert board.shown("b") == {"prone"}


def disarmed():
    fencer = deepcopy(cast.ORC)
    fencer["items"].append(
        item("Dagger", "weapon", {"equipped": False, "weaponData.damageRoll": "1d4"})
    )
    armed = cast.BRANNOC | {"items": [cast.d35e_weapon("Mace", "1d8")]}
    board = Board("D35E", armed, fencer, ruleset="d20-srd").begin()
    disarm(board)
    return board


def disarm(board):
    board.attempt("disarm", "a", "b")
    for answer in ("no-damage", 20, 1):
        board.answer(answer)


def equipped(board):
    return [each["name"] for each in board.actors["b"]["items"] if get(each, "system.equipped")]


def test_a_dropped_weapon_stays_on_the_ground_when_its_owner_is_read_afresh():
    board = disarmed()
    board.refresh()
    board.settle()
    assert equipped(board) == []
    board.undo()
    assert equipped(board) == ["Falchion"]


@pytest.mark.parametrize("taken_up", [0, 1], ids=["the same", "another"])
def test_a_weapon_that_is_equipped_by_hand_can_be_disarmed_in_its_turn(taken_up):
    board = disarmed()
    weapon = board.actors["b"]["items"][taken_up]
    put(weapon, "system.equipped", True)
    board.refresh()
    board.settle()
    assert equipped(board) == [weapon["name"]]
    disarm(board)
    assert equipped(board) == []


def test_an_old_school_foe_who_rearms_by_hand_can_be_disarmed_again():
    swordsman = cast.BANDIT | {"items": cast.BANDIT["items"][:1]}
    board = Board(
        "ose", cast.HALVARD | {"items": swordsman["items"]}, swordsman, ruleset="disarm"
    ).begin()
    for _ in range(2):
        put(board.actors["b"]["items"][0], "system.equipped", True)
        board.attempt("disarm", "a", "b")
        board.answer(20)
        while board.asked[1]:
            board.answer(*[1] * board.asked[1].dice.count)
        assert equipped(board) == []


def dragging():
    board = Board("ose", cast.HALVARD, cast.YSOLDE, cast.GUARD).begin()
    hold(board)
    board.spots["a"] = [300, 200]
    return board


def test_a_token_that_cannot_follow_does_not_pull_the_mover_back():
    board = dragging()
    board.walled.add("b")
    board.settle()
    board.settle()
    assert (board.spots["a"], board.spots["b"]) == ([300, 200], [100, 0])
    assert [each["kind"] for each in board.written].count("move") == 1


def test_a_move_that_was_rejected_is_made_after_a_reload():
    board = dragging()
    assert board.plan()
    board.reload()
    board.settle()
    assert (board.spots["a"], board.spots["b"]) == ([300, 200], [400, 200])


def test_nothing_is_recorded_when_a_token_in_no_hold_moves():
    board = dragging()
    board.settle()
    before = deepcopy(board.fight.links)
    board.spots["c"] = [900, 900]
    assert (board.plan(), board.fight.links) == ([], before)
