import base64
import json
import zlib
from pathlib import Path

from py_rules import Bout
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob

FIXTURES = Path(__file__).with_name("saved")
VERSION_2 = Path(__file__).with_name("version2")
TABLETOPS = Path(__file__).with_name("tabletops")


def ask(session, **request):
    return json.loads(session.handle(json.dumps(request)))


def left_in(host, folder):
    """Return all that a release left in a browser, or in a world of the stand-in."""
    return json.loads((folder / "hosts" / f"{host}.json").read_text("utf-8"))


def link_to(text):
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def many_rulings(ruleset="adnd-revised", count=1000):
    """Return a saved bout of 20 against 20, whose log is nothing but heals of 0."""
    document = json.loads(Bout(ruleset, [ann()] * 20, [bob()] * 20).save())
    values = {"fighter": "f1", "change": "heal", "amount": 0}
    log = [{"at": "1.1", "ruling": "hit-points", "values": values}] * count
    return json.dumps(document | {"log": log, "version": 1})


def long_bout(entries):
    """The saved text of a stalemate with about this many entries, and never more."""
    bout = Grapple.held()
    bout.round("defend", "defend", margin=0)
    document = json.loads(bout.save())
    opening = [each for each in document["log"] if each["at"].startswith("1.")]
    again = document["log"][len(opening) :]
    rounds = range(2, 2 + (entries - len(opening)) // len(again))
    log = opening + [each | {"at": f"{number}.1"} for number in rounds for each in again]
    return json.dumps(
        {key: document[key] for key in document if key not in {"undo", "story", "steps"}}
        | {"log": log}
    )
