"""Plays any ruleset at random, knowing only what the view offers."""

import json
from contextlib import suppress

from py_rules import Bout, RefusedError, TussleError
from py_rules.games.registry import RULESETS
from tests.support.holders import HOLDERS

# Every ruleset must cope with every other's fighters.
SHEETS = [
    *(each.sheet for ruleset in RULESETS.values() for side in ruleset.ready_made for each in side),
    *HOLDERS,
]
SPECIAL_OPTIONS = (
    *("seize", "swallow", "engulf", "cut-out", "sever", "detach", "transfer", "use:", "reel"),
    *("rake", "death-roll", "pull-weapon", "due"),
)


def random_value(rng, field):
    if field["control"] == "select":
        return rng.choice(field["choices"])["value"]
    if field["control"] == "flag":
        return rng.random() < 0.5
    if field["control"] == "fighter":
        return rng.choice(SHEETS)
    if field["default"] is not None or not field["required"]:
        return field["default"]
    return max(field["low"], rng.randint(0, 9)) if field["control"] == "number" else "luck"


def random_values(rng, fields):
    return {field["name"]: random_value(rng, field) for field in fields}


def random_bout(rng, ruleset):
    options = random_values(rng, [field.describe() for field in ruleset.options])
    sizes = [min(size, ruleset.most_per_side) for size in (1, 1, 2, 3)]
    a, b = (
        rng.choices(
            SHEETS if rng.random() < 0.2 else [each.sheet for each in side], k=rng.choice(sizes)
        )
        for side in ruleset.ready_made
    )
    if rng.random() < 0.3:
        a[0] = rng.choice(HOLDERS)
    return Bout(ruleset.id, a, b, options=options)


def log_alone(bout):
    saved = json.loads(bout.save())
    left_out = {"undo", "redo", "story", "steps", "open", "checksum"}
    return json.dumps({key: saved[key] for key in saved.keys() - left_out})


def rules_cited(value):
    if isinstance(value, dict):
        yield value.get("rule", "")
        value = list(value.values())
    if isinstance(value, list):
        for each in value:
            yield from rules_cited(each)


def can_go_on(view):
    choices = [question for question in view["questions"] if question["kind"] == "choice"]
    all_legal = all(any(not each["refusal"] for each in choice["options"]) for choice in choices)
    return bool(view["ending"]) != bool(view["questions"]) and all_legal


def random_move(rng, view):
    """A function that makes one move, so that a twin can be given the same."""
    luck = rng.random()
    if view["ending"]:
        return (
            _shortcut(rng, view["shortcuts"]) or _time_travel(rng, view)
            if luck < 0.9
            else _ruling(rng, view) or _time_travel(rng, view)
        )
    if luck < 0.08:
        return _time_travel(rng, view) or _answer(rng, view)
    if luck < 0.2:
        return _ruling(rng, view) or _answer(rng, view)
    return _answer(rng, view)


def _answer(rng, view):
    question = view["questions"][0]
    if question["kind"] == "dice":
        faces = [rng.randint(1, question["sides"]) for _ in range(question["count"])]
        return lambda bout: bout.roll(*faces)
    question = rng.choice(view["questions"])
    allow = rng.random() < 0.1
    options = [each for each in question["options"] if allow or not each["refusal"]]
    holding = [each for each in options if each["id"].startswith(SPECIAL_OPTIONS)]
    options = holding if holding and rng.random() < 0.5 else options
    option, details = rng.choice(options), random_values(rng, question["fields"])
    aim = {"by": question["fighter"], "target": option["target"], "allow": allow}
    return lambda bout: bout.choose(option["id"], **aim, **details)


def _shortcut(rng, shortcuts):
    if not shortcuts:
        return None
    shortcut = rng.choice(shortcuts)
    return unless(RefusedError, lambda bout: bout.rule(shortcut["ruling"], **shortcut["values"]))


def _ruling(rng, view):
    fighter = rng.choice([fighter for side in view["sides"] for fighter in side["fighters"]])
    luck = rng.random()
    if luck < 0.5:
        return _shortcut(rng, view["shortcuts"] + fighter["shortcuts"])
    if luck < 0.6:
        sheet = rng.choice(SHEETS)
        return lambda bout: bout.rule("edit", fighter=fighter["id"], sheet=sheet)
    if not view["referee"]["rulings"]:
        return None
    form = rng.choice(view["referee"]["rulings"])
    values = random_values(rng, form["fields"])
    return unless(RefusedError, lambda bout: bout.rule(form["id"], **values))


def _time_travel(rng, view):
    referee = view["referee"]
    number, values = (
        rng.randint(1, view["round"]),
        random_values(rng, referee["amendment"]["fields"]),
    )
    moves = {
        # The fighter may not have joined by then, or the bout may have been over.
        unless(TussleError, lambda bout: bout.amend(number, "modifier", **values)): True,
        Bout.undo: referee["can_undo"],
        Bout.redo: referee["can_redo"],
        lambda bout: bout.undo(keep_dice=True): referee["can_keep_dice"],
    }
    return rng.choice([move for move, is_possible in moves.items() if is_possible])


def unless(error, move):
    def attempt(bout):
        with suppress(error):
            move(bout)

    return attempt
