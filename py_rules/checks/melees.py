"""Plays any ruleset's melee at random, knowing only what the API and the view offer."""

# ruff: noqa: SLF001 (riders, refused options and odds are not in the API)

import json
from collections.abc import Callable
from random import Random
from typing import Any, TypeAlias

from py_rules.api.melee import Melee
from py_rules.checks.choices import MOVES, Cast, cards, check_citations, every_tenth, expect, unless
from py_rules.engine.errors import RefusedError, TussleError
from py_rules.engine.fields import Json
from py_rules.melee.conditions import Ends
from py_rules.melee.holds import INSIDE
from py_rules.melee.presence import gone
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.buttons import button_odds
from py_rules.play.entries import Rolled, question_id
from py_rules.play.leaving import BRING_BACK, REMOVE
from py_rules.play.melee import commands, views
from py_rules.play.seats import Seat

Move: TypeAlias = Callable[[Melee], object]
_TAKING_HOLD = ("grab", "grapple", "hold", "cling", "leap-on", "pin")


def check_melee(
    rng: Random,
    ruleset: AnyRuleset,
    cast: Cast,
    is_restore_due: Callable[[int], bool] = every_tenth,
) -> None:
    """Raise `AssertionError` at a hold that cannot be, or if a restore or an undo goes astray."""
    melee = random_melee(rng, ruleset, cast)
    view = melee.view()
    for number in range(MOVES):
        twin = Melee.restore(melee.save()) if is_restore_due(number) else None
        move = random_move(rng, melee, view, cast)
        move(melee)
        view = melee.view()
        expect(all(step["questions"] for step in view["steps"]), "each open step asks something")
        check_holds(melee, view)
        if twin:
            move(twin)
            expect((twin.view(), twin.save()) == (view, melee.save()), "a restore equals play")
            expect(melee.view([])["referee"] is None, "only the referee has the referee's tools")

    check_citations(view, ruleset)
    if len(ids := [each["id"] for each in cards(view)]) > 1:
        _check_odds(Melee.restore(melee.save()), *rng.sample(ids, 2))

    undos = 0
    while melee.view()["referee"]["can_undo"]:
        melee.undo()
        undos += 1
    calls = len(json.loads(melee.save())["calls"])
    expect((melee.story, melee.holds, calls) == ([], [], 1), "undo goes back to the start")
    for _ in range(undos):
        melee.redo()
    expect(melee.view() | {"referee": None} == view | {"referee": None}, "replay equals play")


def _check_odds(melee: Melee, actor: str, target: str) -> None:
    seat, legal = Seat.of(melee._history.state, None), set(melee.maneuvers(actor, target))
    for menu in commands.menus(melee._history, actor, target):
        odds = button_odds(menu.step, seat, question_id(menu.step.at, menu.choice.key))
        expect({each["id"] for each in odds["options"]} <= legal, "only legal options have odds")


def check_holds(melee: Melee, view: Json) -> None:
    history = melee._history
    state, holds = history.state, history.state.position.holds
    for hold in holds:
        expect(gone(state).isdisjoint(hold.fighters), "whoever has left is in no hold")
        expect(hold.holder != hold.target, "nobody holds themselves")
        expect(state.fighters.keys() >= set(hold.fighters), "each hold has both its fighters")
        is_down = history.ruleset.is_down(state, hold.holder)
        expect(not is_down or hold.is_rope, "the fallen hold nobody")
        inside = [each for each in holds.on(hold.target) if each.kind in INSIDE]
        expect(len(inside) <= 1, "nobody is inside two monsters")
    expect(all(due.hold in holds for due in state.position.dues), "all that is due has its hold")
    for each in state.position.conditions:
        expect(each.fighter in state.fighters, "each condition has its fighter")
        expect(each.hold is None or each.hold in holds, "each rider has its hold")
        is_held = holds.involving(each.fighter)
        expect(each.ends is not Ends.WHEN_FREE or is_held, "what ends with a grapple has ended")
    drawn = {(h["holder"], h["target"]) for g in view["grapples"] for h in g["holds"]}
    expect(drawn == {hold.fighters for hold in holds}, "every hold is drawn")


def random_melee(rng: Random, ruleset: AnyRuleset, cast: Cast) -> Melee:
    options = cast.options(rng, ruleset)
    own = [each.sheet for side in ruleset.ready_made for each in side]
    sides = [
        rng.choices(cast.sheets if rng.random() < 0.15 else own, k=rng.choice((1, 1, 2)))
        for _ in range(rng.randint(2, 4))
    ]
    if rng.random() < 0.5:
        sides[0][0] = rng.choice(cast.holders)
    return Melee(ruleset.id, sides, options=options)


def random_move(rng: Random, melee: Melee, view: Json, cast: Cast) -> Move:
    """Return a function that makes one move, so that a twin can be given the same."""
    luck = rng.random()
    if luck < 0.08:
        return _going_back(rng, view)
    if luck < 0.1:
        return _changing_the_past(rng, melee)
    if luck < 0.28:
        return _ruling(rng, view, cast)
    if view["questions"] and luck < 0.8:
        return _answer(rng, view, cast)
    # Undoing one arrival, after others have left, can leave a single fighter.
    attempt = _attempt(rng, melee, view, cast) if len(cards(view)) > 1 else None
    return attempt or _ruling(rng, view, cast)


def _attempt(rng: Random, melee: Melee, view: Json, cast: Cast) -> Move | None:
    actor, target = (card["name"] for card in rng.sample(cards(view), 2))
    if melee.holds and rng.random() < 0.6:
        hold = rng.choice(melee.holds)
        actor, target = rng.sample([hold.holder, hold.target], 2)
    history, named = melee._history, melee._aim(actor, target if rng.random() < 0.7 else None)
    menus = views.menus(history, Seat.of(history.state, None), named.actor, named.target)["menus"]
    allow = rng.random() < 0.1
    offered = [(m, each) for m in menus for each in m["options"] if allow or not each["refusal"]]
    if not offered:
        return None
    liked = [each for each in offered if each[1]["id"].startswith(_TAKING_HOLD + cast.favoured)]
    menu, option = rng.choice(liked if liked and rng.random() < 0.4 else offered)
    aim: Json = {"by": actor, "target": option["target"] or menu["target"], "allow": allow}
    details = cast.values(rng, menu["fields"])
    cast.picked[option["id"]] += 1

    def attempt(each: Melee) -> None:
        try:
            each.attempt(option["id"], **aim, **details)
        except RefusedError as error:
            if "under way" not in error.problem:
                raise

    return attempt


def _answer(rng: Random, view: Json, cast: Cast) -> Move:
    question = rng.choice(view["questions"])
    asked_of = question["fighter"]
    if question["kind"] == "dice":
        seed = rng.random()
        return lambda melee: melee.roll(by=asked_of, rng=type(rng)(seed))
    # Of one fighter's several choices, only the oldest can be named for certain.
    choices = (each for each in view["questions"] if each["kind"] == "choice")
    question = next(each for each in choices if asked_of in {None, each["fighter"]})
    # After an undo that keeps the dice, what the referee had allowed has to be allowed again.
    legal = [each for each in question["options"] if not each["refusal"]]
    option = rng.choice(legal or question["options"])
    details = cast.values(rng, question["fields"])
    aim = {"by": asked_of, "target": option["target"], "allow": not legal}
    cast.picked[option["id"]] += 1
    return unless(RefusedError, lambda melee: melee.choose(option["id"], **aim, **details))


def _ruling(rng: Random, view: Json, cast: Cast) -> Move:
    card, luck = rng.choice(cards(view)), rng.random()
    holds = [hold for grapple in view["grapples"] for hold in grapple["holds"]]
    holders = (card, *view["grapples"], *holds, *view["reminders"])
    shortcuts = [each for holder in holders for each in holder["shortcuts"]]
    values: dict[str, Any]
    if luck < 0.3 and shortcuts:
        shortcut = rng.choice(shortcuts)
        name, values = shortcut["ruling"], shortcut["values"]
        return unless(RefusedError, lambda melee: melee.rule(name, **values))
    if luck < 0.55:
        name = rng.choice(("start-turn", "start-turn", "end-turn", "next-round"))
        values = {} if name == "next-round" else {"fighter": card["id"]}
    elif luck < 0.6:
        name, values = "edit", {"fighter": card["id"], "sheet": rng.choice(cast.sheets)}
    elif luck < 0.65 and view["gone"]:
        name, values = BRING_BACK, rng.choice(view["gone"])["values"]
    elif luck < 0.7 and len(cards(view)) > 2:
        name, values = REMOVE, {"fighter": card["id"]}
    else:
        forms = view["referee"]["rulings"]
        form = rng.choice(forms + 3 * [each for each in forms if each["id"] == "record-hold"])
        fields = [each for each in form["fields"] if each.get("choices") != []]
        name, values = form["id"], cast.values(rng, fields)
    # A form can name a pair that cannot hold, or one fighter twice.
    return unless(TussleError, lambda melee: melee.rule(name, **values))


def _changing_the_past(rng: Random, melee: Melee) -> Move:
    entries = (each for record in melee._history.records for each in record.entries)
    rolls = [each for each in entries if isinstance(each, Rolled)]
    if not rolls:
        return unless(TussleError, Melee.undo)
    roll, is_correction = rng.choice(rolls), rng.random() < 0.5
    name, modifier = question_id(roll.at, roll.question), {"value": rng.choice((-9, 9))}

    def change(each: Melee) -> None:
        if is_correction:
            each._history = commands.correct(each._history, name, [1] * len(roll.faces))
        else:
            each._history = commands.amend(each._history, name, modifier | {"label": "luck"})

    return unless(TussleError, change)


def _going_back(rng: Random, view: Json) -> Move:
    name = rng.choice(cards(view))["name"]
    moves: tuple[Move, ...] = (
        Melee.undo,
        Melee.redo,
        lambda melee: melee.undo(by=name),
        lambda melee: melee.undo(keep_dice=True),
        lambda melee: melee.call_off(by=name),
    )
    return unless(TussleError, rng.choice(moves))
