import pytest

from tests.actors import examples
from tests.foundry import cast
from tests.vtt.host import facing, get

OSE_HP, D35E_HP = "system.hp.value", "system.attributes.hp"


@pytest.mark.parametrize(
    ("system", "example", "path", "before"),
    [
        ("ose", examples.ose_knight(), OSE_HP, 11),
        ("ars", examples.ars_ranger(), "system.attributes.hp.value", 30),
        ("D35E", examples.d35e_lurker(), f"{D35E_HP}.value", 40),
        (
            "basicfantasyrpg",
            examples.basic_fantasy_brute({"hitPoints.value": 9, "hitPoints.max": 20}),
            "system.hitPoints.value",
            9,
        ),
    ],
)
def test_damage_goes_where_the_system_keeps_it_and_undo_takes_it_back(
    system, example, path, before
):
    host = facing(system, example, example)
    host.hurt("f2", 4)
    assert [get(host.actors[token], path) for token in "ab"] == [before, before - 4]
    host.move("undo")
    assert get(host.actors["b"], path) == before


def test_undoing_overkill_gives_back_only_what_was_lost():
    host = facing("ose", cast.HALVARD, cast.GUARD)
    host.hurt("f2", 12)
    assert get(host.actors["b"], OSE_HP) == 0
    host.move("undo")
    assert get(host.actors["b"], OSE_HP) == 5
    assert host.view()["ending"] is None


def test_temporary_hit_points_go_first_and_come_back():
    host = facing("D35E", cast.BRANNOC, cast.ORC)
    host.edit("b", f"{D35E_HP}.temp", 3)
    host.hurt("f2", 5)
    pools = get(host.actors["b"], D35E_HP)
    assert (pools["temp"], pools["value"]) == (0, 35)
    host.move("undo")
    assert (pools["temp"], pools["value"]) == (3, 37)


def test_healing_from_outside_outlives_an_undo():
    host = facing("ose", cast.HALVARD, cast.GUARD)
    host.edit("a", OSE_HP, 10)
    host.hurt("f1", 6)
    host.edit("a", OSE_HP, 4 + 5)
    host.move("undo")
    assert get(host.actors["a"], OSE_HP) == 10 + 5
    assert host.view()["sides"][0]["fighters"][0]["numbers"]["hit_points"]["now"] == 15


@pytest.mark.parametrize("was_written", [True, False])
def test_a_crash_around_a_write_applies_it_once(was_written):
    host = facing("ose", cast.HALVARD, cast.GUARD)
    host.hurt("f1", 6, settles=False)
    host.write(host.plan()["writes"] * was_written)
    host.reload()
    assert get(host.actors["a"], OSE_HP) == 14
    host.move("undo")
    assert get(host.actors["a"], OSE_HP) == 20


def test_two_tokens_of_one_linked_actor_share_its_hit_points():
    host = facing("ose", cast.HALVARD, cast.GUARD)
    host.place("twin", cast.HALVARD, is_player=True, linked_to="a")
    host.place("other", cast.GUARD)
    first = host.bout
    host.launch("grapple", ["twin"], ["other"])
    host.hurt("f1", 3, settles=False)
    host.bout = first
    host.hurt("f1", 4)
    assert get(host.actors["a"], OSE_HP) == 20 - 3 - 4


def test_an_unknown_system_is_never_written_to():
    stranger = {"name": "Stranger", "type": "npc", "system": {"hp": {"value": 9}}, "items": []}
    host = facing("another", stranger, stranger, grapple="adnd-revised")
    host.hurt("f2", 1)
    assert host.actors["b"]["system"] == {"hp": {"value": 9}}
    health = host.view()["sides"][1]["fighters"][0]["numbers"]["hit_points"]
    assert health["now"] == health["full"] - 1


def test_the_hit_points_of_a_rage_stay_off_the_actor():
    host = facing("D35E", cast.BRANNOC, cast.ORC)
    before = get(host.actors["a"], f"{D35E_HP}.value")
    for on, lost in ((True, 2), (False, 4)):
        values = {"fighter": "f1", "condition": "rage", "on": on}
        host.move("rule", ruling="condition", values=values)
        host.hurt("f1", 2)
        assert get(host.actors["a"], f"{D35E_HP}.value") == before - lost
