from fractions import Fraction

from py_rules import Melee
from py_rules.protocol import Session
from tests.saves.support import FIXTURES, ask

SAMPLE = (FIXTURES / "table-rules.json").read_text("utf-8")


def dials(**turned):
    return {"dials": turned}


def bonus(value, roll, fighter=None, **more):
    return {
        "modifiers": [{"label": "Knack", "value": value, "roll": roll, "fighter": fighter} | more]
    }


def melee_of(ruleset, a, b, rules, **options):
    sheets = [{"name": "Ann"} | a, {"name": "Bob"} | b]
    return Melee(ruleset, sheets, options=options | {"table_rules": rules})


def chance(melee, maneuver):
    """Return the odds on Ann's button."""
    session = Session()
    ask(session, op="melee-restore", melee="m", saved=melee.save())
    odds = ask(session, op="odds-melee", melee="m", by="f1", target="f2")["result"]["result"]
    return next(Fraction(e["chance"]["low"]) for e in odds["options"] if e["id"] == maneuver)
