import pytest

from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.vtt.host import Host, facing, get


def fifth_world(rules_version, **settings):
    host = Host("dnd5e", **settings)
    host.system_settings = rules_version
    host.reload()
    host.place("a", dnd5e_ranger())
    host.place("b", dnd5e_ranger(), is_player=True)
    host.actors["a"]["items"].pop()  # The shield, so that a hand is free.
    host.launch("grapple", ["a"], ["b"])
    return host


@pytest.mark.parametrize(
    ("world", "chosen", "defence"),
    [
        ({"rulesVersion": "legacy"}, {}, "athletics"),
        ({"rulesVersion": "modern"}, {}, "strength"),
        ({"rulesVersion": ["odd"]}, {}, "strength"),
        ({}, {}, "strength"),
        ({"rulesVersion": "modern"}, {"dnd-5e": {"edition": "2014"}}, "athletics"),
    ],
)
def test_the_edition_follows_the_world_unless_the_referee_picks_one(world, chosen, defence):
    host = fifth_world(world, options=chosen)
    assert host.view()["questions"][0]["options"][0]["id"] == defence


def test_the_host_is_told_which_setting_to_send_and_what_it_means():
    opened = fifth_world({"rulesVersion": "legacy"}).opened
    assert opened["paths"]["settings"] == ["rulesVersion"]
    assert opened["defaults"] == {"grapple": "dnd-5e", "options": {"dnd-5e": {"edition": "2014"}}}


def test_only_the_captive_is_marked_in_5e_and_each_icon_lifts_its_own_condition():
    host = facing("dnd5e", dnd5e_lasher(), dnd5e_ranger({"attributes.hp.temp": 4}))
    host.play("seize:lash", 20)
    question = host.view()["questions"][0]["id"]
    host.move("roll", dice=[{"question": question, "faces": [1, 1]}])
    monster, prey = host.actors["a"], host.actors["b"]
    assert (monster["marks"], prey["marks"]) == (set(), {"grappled", "restrained"})
    assert get(prey, "system.attributes.hp") == {"value": 38, "max": 40, "temp": 0}
    prey["marks"].remove("restrained")
    host.settle()
    assert host.view()["sides"][1]["fighters"][0]["badges"] == ["Grappled"]


def test_pf1_hit_points_are_written_as_an_offset_and_undone():
    host = facing("pf1", pf1_strangler(), pf1_strangler())
    host.hurt("f2", 7, settles=False)
    [write] = [each for each in host.plan()["writes"] if each["kind"] == "values"]
    assert write["values"]["system.attributes.hp.offset"] == -12
    host.write([write])
    host.settle()
    host.move("undo")
    assert get(host.actors["b"], "system.attributes.hp.offset") == -5


def test_a_pathfinder_pin_takes_the_place_of_the_grappled_icon():
    host = facing("pf1", pf1_strangler(), pf1_strangler())
    host.play("grab", "no-damage", 20, 1)
    assert host.actors["b"]["marks"] == {"grappled"}
    host.rule("take-turn", fighter="f1")
    host.play("pin", 20, 1)
    assert (host.actors["a"]["marks"], host.actors["b"]["marks"]) == ({"grappled"}, {"pinned"})
