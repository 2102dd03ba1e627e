"""The calls in a transcript, which are plain data, and how to make one on a bout."""

import json

from py_rules import Bout, TussleError
from py_rules.protocol import Session


def ask(session, **request):
    reply = json.loads(session.handle(json.dumps(request)))
    if "error" in reply:
        raise TussleError(reply["error"]["field"], reply["error"]["problem"])
    return reply["result"]


def opened(bout):
    """Return a session in which a copy of the bout is open, under the name `b`."""
    session = Session()
    ask(session, op="restore", bout="b", saved=bout.save())
    return session


def make(bout, call):
    """Make one call, and return the bout. Calls that only the protocol has return a copy."""
    name, arguments, keywords = call
    if hasattr(Bout, name):
        getattr(bout, name)(*arguments, **keywords)
        return bout
    session = opened(bout)
    ask(session, op=name, bout="b", **keywords)
    return Bout.restore(ask(session, op="save", bout="b")["saved"])


def told(bout, view=None):
    """Return each sentence with its rule, and the total of each sum behind it."""
    return [
        [line["text"], line["rule"], *(working["total"] for working in line["workings"])]
        for chapter in (view or bout.view())["story"]
        for line in chapter["lines"]
    ]


def open_questions(bout, view=None):
    """Return each question's id, with its dice and bonus or with its options and their refusals."""
    return [
        {"id": each["id"], "dice": [each["count"], each["sides"], each["bonus"]]}
        if each["kind"] == "dice"
        else {"id": each["id"], "options": [_option(option) for option in each["options"]]}
        for each in (view or bout.view())["questions"]
    ]


def _option(option):
    refusal = option["refusal"] and f"!{option['refusal']['rule']}"
    return "".join(
        filter(None, (option["id"], option["target"] and f"@{option['target']}", refusal))
    )


def exact_odds(bout):
    """Return each button's exact chance and damage, for the first open choice."""
    asked = [each["id"] for each in bout.view()["questions"] if each["kind"] == "choice"]
    if not asked:
        return {}
    options = ask(opened(bout), op="odds", bout="b", question=asked[0])["result"]["options"]
    return {
        f"{each['id']}@{each['target']}": [
            each[name] and [each[name]["low"], each[name]["high"]] for name in ("chance", "damage")
        ]
        for each in options
    }
