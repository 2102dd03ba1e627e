"""The chance on each button, as the protocol gives it."""

from fractions import Fraction

from py_rules.protocol import Session
from tests.saves.support import ask


def menu_odds(melee, by, target=None, **values):
    """Return the lowest and highest chance of each maneuver that a fighter could try."""
    session = Session()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    return _chances(ask(session, op="odds-melee", melee="m", by=by, target=target, values=values))


def bout_odds(bout):
    """Return the same for a bout's first open choice."""
    session, question = Session(), bout.view()["questions"][0]["id"]
    ask(session, op="restore", bout="b", saved=bout.save())
    return _chances(ask(session, op="odds", bout="b", question=question))


def _chances(reply):
    return {
        each["id"]: (Fraction(each["chance"]["low"]), Fraction(each["chance"]["high"]))
        for each in reply["result"]["result"]["options"]
    }
