"""Plays any ruleset's bout at random, knowing only what the view offers."""

import json
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from py_rules.api.bout import Bout
from py_rules.checks.choices import MOVES, Cast, cards, check_citations, every_tenth, expect, unless
from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Json
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.buttons import button_odds
from py_rules.play.seats import Seat

Move: TypeAlias = Callable[[Bout], object]


def check_bout(
    rng: Random,
    ruleset: AnyRuleset,
    cast: Cast,
    is_restore_due: Callable[[int], bool] = every_tenth,
    *,
    with_odds: bool = False,
) -> None:
    """Raise `AssertionError` at a dead end, or if a restore, a replay or an undo goes astray."""
    bout = random_bout(rng, ruleset, cast)
    view = bout.view()
    for number in range(MOVES):
        twin = Bout.restore(bout.save()) if is_restore_due(number) else None
        move = random_move(rng, view, cast)
        move(bout)
        view = bout.view()
        expect(can_go_on(view), "a bout that is not over has a legal option")
        if twin:
            move(twin)
            expect((twin.view(), twin.save()) == (view, bout.save()), "a restore equals play")
            expect(bout.view([])["referee"] is None, "only the referee has the referee's tools")
            if with_odds:
                _work_out_odds(bout, view)

    check_citations(view, ruleset)
    replayed = Bout.restore(log_alone(bout)).view()
    expect(replayed | {"referee": None} == view | {"referee": None}, "replay equals play")

    undos = len(json.loads(bout.save())["undo"])
    for _ in range(undos):
        bout.undo()
    is_new = not bout.view()["referee"]["can_undo"] and json.loads(bout.save())["log"] == []
    expect(is_new, "undo goes back to the start")
    for _ in range(undos):
        bout.redo()
    expect(bout.view() == view, "redo reverses undo")


def _work_out_odds(bout: Bout, view: Json) -> None:
    """Exact odds run every branch of each option, and so find a fault that the dice would miss."""
    replay = bout._history.replay  # noqa: SLF001 (the API has no odds)
    for question in view["questions"][:1]:
        if question["kind"] == "choice" and len(replay.state.fighters) == 2:
            button_odds(replay, Seat.of(replay.state, None), question["id"])


def random_bout(rng: Random, ruleset: AnyRuleset, cast: Cast) -> Bout:
    options = cast.options(rng, ruleset)
    sizes = [min(size, ruleset.most_per_side) for size in (1, 1, 2, 3)]
    a, b = (
        rng.choices(
            cast.sheets if rng.random() < 0.2 else [each.sheet for each in side],
            k=rng.choice(sizes),
        )
        for side in ruleset.ready_made
    )
    if rng.random() < 0.3:
        a[0] = rng.choice(cast.holders)
    return Bout(ruleset.id, a, b, options=options)


def log_alone(bout: Bout) -> str:
    saved = json.loads(bout.save())
    left_out = {"undo", "redo", "story", "steps", "open", "checksum"}
    return json.dumps({key: saved[key] for key in saved.keys() - left_out})


def can_go_on(view: Json) -> bool:
    choices = [question for question in view["questions"] if question["kind"] == "choice"]
    all_legal = all(any(not each["refusal"] for each in choice["options"]) for choice in choices)
    return bool(view["ending"]) != bool(view["questions"]) and all_legal


def random_move(rng: Random, view: Json, cast: Cast) -> Move:
    """Return a function that makes one move, so that a twin can be given the same."""
    luck = rng.random()
    if view["ending"]:
        move = _shortcut(rng, view["shortcuts"]) if luck < 0.9 else _ruling(rng, view, cast)
        return move or _time_travel(rng, view, cast)
    if luck < 0.08:
        return _time_travel(rng, view, cast)
    return (_ruling(rng, view, cast) if luck < 0.2 else None) or _answer(rng, view, cast)


def _answer(rng: Random, view: Json, cast: Cast) -> Move:
    question = view["questions"][0]
    if question["kind"] == "dice":
        faces = [rng.randint(1, question["sides"]) for _ in range(question["count"])]
        return lambda bout: bout.roll(*faces)
    question = rng.choice(view["questions"])
    allow = rng.random() < 0.1
    options = [each for each in question["options"] if allow or not each["refusal"]]
    favoured = [each for each in options if each["id"].startswith(cast.favoured)]
    options = favoured if favoured and rng.random() < 0.5 else options
    option, details = rng.choice(options), cast.values(rng, question["fields"])
    aim = {"by": question["fighter"], "target": option["target"], "allow": allow}
    cast.picked[option["id"]] += 1
    return lambda bout: bout.choose(option["id"], **aim, **details)


def _shortcut(rng: Random, shortcuts: Sequence[Json]) -> Move | None:
    if not shortcuts:
        return None
    shortcut = rng.choice(shortcuts)
    return unless(RefusedError, lambda bout: bout.rule(shortcut["ruling"], **shortcut["values"]))


def _ruling(rng: Random, view: Json, cast: Cast) -> Move | None:
    fighter, luck = rng.choice(cards(view)), rng.random()
    if luck < 0.5:
        return _shortcut(rng, view["shortcuts"] + fighter["shortcuts"])
    if luck < 0.6:
        sheet = rng.choice(cast.sheets)
        return lambda bout: bout.rule("edit", fighter=fighter["id"], sheet=sheet)
    if not view["referee"]["rulings"]:
        return None
    form = rng.choice(view["referee"]["rulings"])
    values = cast.values(rng, form["fields"])
    return unless(RefusedError, lambda bout: bout.rule(form["id"], **values))


def _time_travel(rng: Random, view: Json, cast: Cast) -> Move:
    referee, number = view["referee"], rng.randint(1, view["round"])
    values = cast.values(rng, referee["amendment"]["fields"])
    moves: dict[Move, bool] = {
        # The fighter may not have joined by then, or the bout may have been over.
        unless(TussleError, lambda bout: bout.amend(number, "modifier", **values)): True,
        Bout.undo: referee["can_undo"],
        Bout.redo: referee["can_redo"],
        lambda bout: bout.undo(keep_dice=True): referee["can_keep_dice"],
    }
    return rng.choice([move for move, is_possible in moves.items() if is_possible])
