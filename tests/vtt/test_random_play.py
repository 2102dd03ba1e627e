"""Whatever a bout or a melee does to the world, undoing all of it leaves the world as it was."""

from contextlib import suppress
from random import Random

import pytest

from py_rules.engine.odds_model import legal
from py_rules.engine.questions import Choice
from py_rules.games.registry import RULESETS
from py_rules.melee.open_play import Aim
from py_rules.play.commands import choice_entries
from py_rules.play.melee import commands
from tests.actors.examples import dnd5e_lasher, dnd5e_ranger, pf1_strangler
from tests.foundry import cast
from tests.support.random_play import random_values
from tests.support.seeds import sampled, seeds
from tests.vtt.board import Board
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
    host.store_bout("a", "b")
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


def play_at_random(board, rng):
    step, question = board.asked
    if question is None:
        board.refresh()
        by, target = rng.sample(list(board.fight.state.fighters), 2)
        menus = commands.menus(board.fight.history, by, target)
        options = [(m, e) for m in menus for e in commands.options_on(m, target) if not e.refusal]
        if options:
            menu, option = rng.choice(options)
            values = random_values(rng, [each.describe() for each in menu.choice.fields])
            aim, history = Aim(by, target), board.fight.history
            board.fight.history = commands.attempt(history, option.id, aim, values, allow=False)
    elif isinstance(question, Choice):
        option = rng.choice(legal(question))
        values = random_values(rng, [each.describe() for each in question.fields])
        entries = choice_entries(step, question, option.id, option.target, values, allow=False)
        board.fight.history = board.fight.history.adding(*entries)
    else:
        faces = [rng.randint(1, question.dice.sides) for _ in range(question.dice.count)]
        board.answer(*faces, total=sum(faces) + rng.randint(0, 12) if board.on_sheet else None)
    board.settle()


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize(
    ("system", "ruleset"),
    [
        *((system, None) for system in CASTS),
        *(("D35E", "d20-srd"), ("ose", "adnd-classic"), ("ose", "disarm"), ("pf2e", None)),
    ],
)
def test_undoing_a_whole_melee_restores_every_actor_and_token(system, ruleset, seed):
    first, second = CASTS.get(system, CASTS["ose"])
    rng, board = Random(seed), Board(system, first, second, first, ruleset=ruleset)
    before = board.belongings()
    board.begin()
    for move in range(40):
        play_at_random(board, rng)
        if move % 20 == 19:
            board.reload()
    assert len(board.fight.history.records) > 1
    while len(board.fight.history.records) > 1:
        board.undo()
    assert board.belongings() == before
