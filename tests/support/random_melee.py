"""Plays any ruleset's melee at random, knowing only what the API and the view offer."""

from py_rules import Melee, RefusedError, TussleError
from py_rules.games.registry import RULESETS
from py_rules.melee.conditions import Ends
from py_rules.melee.holds import INSIDE
from py_rules.protocol import Session
from tests.saves.support import ask
from tests.support.holders import HOLDERS
from tests.support.random_play import SHEETS, SPECIAL_OPTIONS, random_values, unless

MELEE_RULESETS = {name: ruleset for name, ruleset in RULESETS.items() if ruleset.melee()}
_TAKING_HOLD = ("grab", "grapple", "hold", "cling", "leap-on", "pin", *SPECIAL_OPTIONS)


def random_melee(rng, ruleset):
    options = random_values(rng, [field.describe() for field in ruleset.options])
    own = [each.sheet for side in ruleset.ready_made for each in side]
    sides = [
        rng.choices(SHEETS if rng.random() < 0.15 else own, k=rng.choice((1, 1, 2)))
        for _ in range(rng.randint(2, 4))
    ]
    if rng.random() < 0.5:
        sides[0][0] = rng.choice(HOLDERS)
    return Melee(ruleset.id, sides, options=options)


def cards(view):
    return [card for side in view["sides"] for card in side["fighters"]]


def check_holds(melee, view):
    history = melee._history  # noqa: SLF001 (riders are not public)
    state, holds = history.state, history.state.position.holds
    for hold in holds:
        assert hold.holder != hold.target
        assert state.fighters.keys() >= set(hold.fighters), "no hold without both its fighters"
        is_down = history.ruleset.is_down(state, hold.holder)
        assert not is_down or hold.is_rope, "the fallen hold nobody"
        inside = [each for each in holds.on(hold.target) if each.kind in INSIDE]
        assert len(inside) <= 1, "nobody is inside two monsters"
    assert all(due.hold in holds for due in state.position.dues), "nothing is due without its hold"
    for condition in state.position.conditions:
        assert condition.fighter in state.fighters
        assert condition.hold is None or condition.hold in holds, "no rider without its hold"
        assert condition.ends is not Ends.WHEN_FREE or holds.involving(condition.fighter)
    drawn = {(h["holder"], h["target"]) for g in view["grapples"] for h in g["holds"]}
    assert drawn == {hold.fighters for hold in holds}, "every hold is drawn"


def random_move(rng, melee):
    """Return a function that makes one move, so that a twin can be given the same."""
    view, luck = melee.view(), rng.random()
    if luck < 0.08:
        return _going_back(rng, view)
    if luck < 0.28:
        return _ruling(rng, view)
    if view["questions"] and luck < 0.8:
        return _answer(rng, view)
    return _attempt(rng, melee, view) or _ruling(rng, view)


def _attempt(rng, melee, view):
    actor, target = (card["name"] for card in rng.sample(cards(view), 2))
    if melee.holds and rng.random() < 0.6:
        hold = rng.choice(melee.holds)
        actor, target = rng.sample([hold.holder, hold.target], 2)
    session = Session()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    named = target if rng.random() < 0.7 else None
    menus = ask(session, op="melee-maneuvers", melee="m", by=actor, target=named)["result"]["menus"]
    allow = rng.random() < 0.1
    offered = [(m, each) for m in menus for each in m["options"] if allow or not each["refusal"]]
    if not offered:
        return None
    holding = [each for each in offered if each[1]["id"].startswith(_TAKING_HOLD)]
    menu, option = rng.choice(holding if holding and rng.random() < 0.4 else offered)
    aim = {"by": actor, "target": option["target"] or menu["target"], "allow": allow}
    details = random_values(rng, menu["fields"])

    def attempt(each):
        try:
            each.attempt(option["id"], **aim, **details)
        except RefusedError as error:
            if "under way" not in error.problem:
                raise

    return attempt


def _answer(rng, view):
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
    details = random_values(rng, question["fields"])
    aim = {"by": asked_of, "target": option["target"], "allow": not legal}
    return unless(RefusedError, lambda melee: melee.choose(option["id"], **aim, **details))


def _ruling(rng, view):
    card, luck = rng.choice(cards(view)), rng.random()
    holds = [hold for grapple in view["grapples"] for hold in grapple["holds"]]
    holders = (card, *view["grapples"], *holds, *view["reminders"])
    shortcuts = [each for holder in holders for each in holder["shortcuts"]]
    if luck < 0.3 and shortcuts:
        shortcut = rng.choice(shortcuts)
        name, values = shortcut["ruling"], shortcut["values"]
        return unless(RefusedError, lambda melee: melee.rule(name, **values))
    if luck < 0.55:
        name = rng.choice(("start-turn", "start-turn", "end-turn", "next-round"))
        values = {} if name == "next-round" else {"fighter": card["id"]}
    elif luck < 0.6:
        name, values = "edit", {"fighter": card["id"], "sheet": rng.choice(SHEETS)}
    else:
        forms = view["referee"]["rulings"]
        form = rng.choice(forms + 3 * [each for each in forms if each["id"] == "record-hold"])
        fields = [each for each in form["fields"] if each.get("choices") != []]
        name, values = form["id"], random_values(rng, fields)
    # A form can name a pair that cannot hold, or one fighter twice.
    return unless(TussleError, lambda melee: melee.rule(name, **values))


def _going_back(rng, view):
    name = rng.choice(cards(view))["name"]
    moves = (
        Melee.undo,
        Melee.redo,
        lambda melee: melee.undo(by=name),
        lambda melee: melee.undo(keep_dice=True),
        lambda melee: melee.call_off(by=name),
    )
    return unless(TussleError, rng.choice(moves))
