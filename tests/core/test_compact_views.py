"""A compact view says all that the whole one does, in less."""

import json

from py_rules import Bout, Melee
from py_rules.protocol import Session

NAMES = ("Orc", "Orc 2", "Orc 21", "Pin", "$&", "a")


def sheets(names):
    return [{"name": name, "class": "fighter", "strength": 9 + len(name)} for name in names]


def expanded(view):
    """Follow docs/protocol.md."""
    pool = view.pop("option_pool")
    names = {each["id"]: each["name"] for side in view["sides"] for each in side["fighters"]}
    for question in view["questions"]:
        for target, places in question.pop("pooled", ()):
            text = json.dumps([pool[place] | {"target": target} for place in places])
            text = text.replace("\\u001e", names[question["fighter"]])
            question["options"] += json.loads(text.replace("\\u001f", names.get(target, "")))
    return view


def views(request):
    session = Session()
    replies = (session.handle(json.dumps(request | {"compact": each})) for each in (False, True))
    return [json.loads(each)["result"] for each in replies]


def test_a_bouts_compact_view_expands_to_the_whole_one():
    bout = Bout("adnd-revised", sheets(NAMES[:3]), sheets(NAMES[3:]))
    bout.rule("record-hold", holder="Orc", target="Pin")
    whole, compact = views({"op": "restore", "bout": "b", "saved": bout.save()})
    assert "option_pool" not in whole
    assert len(whole["questions"]) == len(NAMES)
    assert 4 * len(compact["option_pool"]) < sum(len(q["options"]) for q in whole["questions"])
    assert expanded(compact) == whole


def test_a_melees_does_too():
    melee = Melee("adnd-revised", sheets(NAMES[:2]))
    melee.rule("record-hold", holder="Orc", target="Orc 2")
    melee.attempt("escape", by="Orc 2")
    whole, compact = views({"op": "melee-restore", "melee": "m", "saved": melee.save()})
    assert compact["option_pool"]
    assert expanded(compact) == whole
