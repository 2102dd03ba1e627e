import json
from pathlib import Path

from tests.rulesets.adnd_revised.bouts import Grapple

FIXTURES = Path(__file__).with_name("saved")


def ask(session, **request):
    return json.loads(session.handle(json.dumps(request)))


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
        {key: document[key] for key in document if key not in {"undo", "story"}} | {"log": log}
    )
