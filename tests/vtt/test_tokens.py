import json

import pytest

from tests.foundry import cast
from tests.vtt.host import Host, RequestError, facing, player


def holding():
    host = facing("ose", cast.HALVARD, cast.YSOLDE)
    host.play(18, "damage", "defend", 20, 1, 1)
    assert marks(host) == [{"grappled"}, {"grappled"}]
    return host


def marks(host):
    return [host.actors[token]["marks"] for token in "ab"]


def test_an_icon_that_was_there_before_is_left_alone():
    host = Host("ose")
    host.place("a", cast.HALVARD)
    host.place("b", cast.YSOLDE)
    host.actors["b"]["marks"].add("prone")
    host.launch("grapple", ["a"], ["b"])
    host.play(18, "takedown", "defend", 20, 1, 1)
    assert marks(host) == [{"grappled", "prone"}] * 2
    host.move("undo")
    assert marks(host) == [set(), {"prone"}]


def test_a_defeated_token_lets_go_and_loses_no_hit_points():
    host = holding()
    host.defeated.add("a")
    host.settle()
    assert marks(host) == [set(), set()]
    assert host.actors["a"]["system"]["hp"]["value"] == 20


def test_a_move_shifts_both_tokens_by_whole_squares_and_undo_returns_them():
    host = holding()
    host.play("move", "defend", 11, 6, "east")  # Her whole height, which rounds to one square.
    assert host.spots == {"a": [100, 0], "b": [200, 0]}
    host.move("undo")
    assert host.spots == {"a": [0, 0], "b": [100, 0]}


@pytest.mark.parametrize(("moves_tokens", "follower"), [(True, [400, 200]), (False, [100, 0])])
def test_dragging_one_token_brings_the_other_if_that_is_switched_on(moves_tokens, follower):
    host = holding()
    host.moves_tokens, host.spots["a"] = moves_tokens, [300, 200]
    host.settle()
    assert host.spots == {"a": [300, 200], "b": follower}


def test_a_sealed_choice_is_kept_out_of_the_world_and_asked_again_on_another_machine():
    host = holding()
    host.play("pin")
    assert '"pin"' not in host.records[host.bout].replace("\\", "")
    host.reload()
    assert len(host.view()["sealed"]) == 1
    host.secrets = {}
    host.reload()
    assert (host.view()["sealed"], len(host.view()["questions"])) == ([], 2)


def test_an_edit_is_remembered_until_the_actor_itself_changes():
    host = facing("ose", cast.HALVARD, cast.GUARD)

    def sheet():
        return host.view()["sides"][0]["fighters"][0]["numbers"]["sheet"]

    host.rule("edit", fighter="f1", sheet=sheet() | {"strength": 12, "weight_lb": 222})
    host.rule("end")
    host.edit("a", "system.scores.str.value", 18)
    host.launch("grapple", ["a"], ["b"])
    assert (str(sheet()["strength"]), sheet()["weight_lb"]) == ("18", 222)


def test_a_player_cannot_launch_for_an_npc_nor_overrule():
    host = holding()
    host.place("guard", cast.GUARD)
    with pytest.raises(RequestError, match="another player's"):
        host.launch("join", ["guard"], ["a"], by=player("a"))
    with pytest.raises(RequestError, match="only the referee"):
        host.launch("grapple", ["a"], ["guard"], by=player("a"), allow=True)


def test_no_card_holds_an_npcs_roll():
    host = holding()
    lines = [line for card in host.cards.values() for line in card["lines"]]
    rolled = [breakdown["label"] for line in lines for breakdown in line["workings"]]
    assert any("Halvard" in label for label in rolled)
    assert not any(label.startswith("Ysolde") for label in rolled)


def test_the_tracker_catching_up_skips_no_turn():
    host = facing("D35E", cast.BRANNOC, cast.ORC, grapple="d20-streamlined")
    host.turn("ab", "a", 1)
    host.play("no-damage", 15, 15, 2, "end-turn", "end-turn")
    assert host.view()["round"] == 2
    host.turn("ab", "b", 1)
    assert (host.view()["round"], host.view()["questions"][0]["fighter"]) == (2, "f1")


@pytest.mark.parametrize("damage", [{"links": 3}, {"bout": "{"}, {"links": [{"token": "t"}]}])
def test_a_damaged_record_is_reported_and_left_as_it_is(damage):
    host = holding()
    damaged = host.records[host.bout] = json.dumps(json.loads(host.records[host.bout]) | damage)
    host.reload()
    assert len(host.opened["unopened"]) == 1
    assert host.records == {host.bout: damaged}
