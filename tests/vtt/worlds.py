"""Small worlds for the tests of a scene's melee."""

from tests.foundry import cast
from tests.vtt.host import Host

STRANGER = {"name": "Stranger", "type": "npc", "system": {}, "items": []}


def world(system, players, npcs, **settings):
    host = Host(system, **settings)
    for token, data in (players | npcs).items():
        host.place(token, data | {"name": token.title()}, is_player=token in players)
    return host


def strangers(*npcs):
    return world("another", {"ann": STRANGER, "bo": STRANGER}, dict.fromkeys(npcs, STRANGER))


def old_school():
    players = {"halvard": cast.HALVARD, "ysolde": cast.YSOLDE}
    return world("ose", players, {"guard": cast.GUARD, "bandit": cast.BANDIT})


def offered(picker, part="options"):
    return [option["id"] for menu in picker["menus"] for option in menu[part]]
