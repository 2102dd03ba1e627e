"""Whatever a bout does to the world, undoing all of it leaves the world as it was."""

from contextlib import suppress
from random import Random

import pytest

from py_rules.games.registry import RULESETS
from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.support.random_play import random_values
from tests.support.seeds import sampled, seeds
from tests.vtt.host import Host, RequestError

CASTS = {"ose": (cast.BANDIT, cast.HALVARD), "D35E": (cast.ORC, cast.BRANNOC)}
CASTS["pf1"] = (pf1_strangler(), pf1_strangler())
CASTS["dnd5e"] = (dnd5e_lasher({"attributes.hp.temp": 0}), dnd5e_ranger({"attributes.hp.temp": 3}))
GRAPPLES = [each.id for each in RULESETS.values() if each.activity == "Grapple"]


def answer(host, rng):
    question = host.view()["questions"][0]
    if question["kind"] == "dice":
        faces = [rng.randint(1, question["sides"]) for _ in range(question["count"])]
        host.move("roll", dice=[{"question": question["id"], "faces": faces}])
        return
    option = rng.choice([each for each in question["options"] if not each["refusal"]])
    chosen = {"option": option["id"], "target": option["target"]}
    values = random_values(rng, question["fields"])
    host.move("choose", questions=[question["id"]], values=values, **chosen)


@pytest.mark.parametrize("seed", seeds(4))
@pytest.mark.parametrize("system", sampled(CASTS, one_in=3))
@pytest.mark.parametrize("ruleset", GRAPPLES)
def test_undoing_everything_restores_every_actor_and_token(ruleset, system, seed):
    rng, host = Random(seed), Host(system, grapple=ruleset)
    for token, data in zip("ab", CASTS[system], strict=True):
        host.place(token, data)
    before = host.belongings()
    host.launch("grapple", ["a"], ["b"])
    for _ in range(40):
        if (view := host.view())["ending"]:
            if not view["shortcuts"]:
                break
            with suppress(RequestError):
                host.rule(view["shortcuts"][0]["ruling"], **view["shortcuts"][0]["values"])
        elif rng.random() < 0.1 and RULESETS[view["ruleset"]].down_at is not None:
            host.hurt(rng.choice(["f1", "f2"]), 1)
        else:
            answer(host, rng)
    assert host.cards
    while host.view()["referee"]["can_undo"]:
        host.move("undo")
    assert host.belongings() == before
