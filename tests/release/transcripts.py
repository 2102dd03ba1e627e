"""Reading the transcripts of c5df2e8, and comparing a bout with one.

`python -m tests.release.transcripts FILE…` compares other files that `record.py` has made.
"""

import json
import re
import sys
from pathlib import Path
from unittest.mock import patch

from py_rules import Bout, TussleError
from py_rules.games import corrections
from tests.release.calls import exact_odds, make, open_questions, told
from tests.release.corrected import ADDED_OPTIONS, ADDED_USES

RECORDED = Path(__file__).with_name("recorded")
# The release had no other words for a fighter's conditions.
RELEASED_CONDITIONS = {"grappled", "pinned", "restrained", "prone", "stunned", "unconscious"}


def rows(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def moments(transcript):
    """Yield each step, with all that was true after it. A step records only what it changed."""
    now = {"story": []}
    for step in transcript["steps"]:
        keep, *lines = step["story"]
        now = now | step | {"story": [*now["story"][:keep], *lines]}
        yield step, now


def _is_added(ruleset, option):
    kind, is_aimed = re.match("[^:@!]*", option)[0], "@" in option
    return kind in ADDED_OPTIONS[ruleset] or (is_aimed and f"{kind}@" in ADDED_OPTIONS[ruleset])


def _groups(pairs):
    groups = []
    for pair in pairs:
        joined = set(pair).union(*(group for group in groups if group & set(pair)))
        groups = [group for group in groups if not group & joined] + [joined]
    return sorted(sorted(group) for group in groups)


def situation(bout):
    view = bout.view()
    questions = open_questions(bout, view)
    shown = (option for each in view["questions"] for option in each.get("options") or ())
    new_uses = {f"{o['id']}@{o['target']}" for o in shown if (o["id"], o["rule"]) in ADDED_USES}
    for each in questions:
        if "options" in each:
            old = (o for o in each["options"] if o.partition("!")[0] not in new_uses)
            each["options"] = [o for o in old if not _is_added(view["ruleset"], o)]
    # The release counted a hold only once its opening contest was over.
    formed = (hold for hold in bout.holds if "caught" not in bout.conditions[hold.target])
    pairs = {(hold.holder, hold.target) for hold in formed}
    cards = [card for side in view["sides"] for card in side["fighters"]]
    conditions = {name: sorted(had & RELEASED_CONDITIONS) for name, had in bout.conditions.items()}
    return {
        "story": told(bout, view),
        "hit_points": bout.hit_points,
        "grapples": _groups(pairs),
        "holds": sorted(map(list, pairs)),
        "conditions": {name: had for name, had in conditions.items() if had},
        "badges": {card["name"]: card["badges"] for card in cards if card["badges"]},
        "questions": questions,
        "ending": bout.ending,
    }


def differences(bout, recorded):
    """Return (now, recorded) for each thing that differs."""
    found = situation(bout)
    # In a grapple of equals, the release did not say who had taken hold of whom.
    if recorded["holds"] is None:
        found["holds"] = None
    return {key: (now, recorded[key]) for key, now in found.items() if now != recorded[key]}


def replayed(transcript, *, with_odds=False):
    """Make the calls on a new bout. Return the first difference, or `None`."""
    sides = transcript["a"], transcript["b"]
    bout = Bout(transcript["ruleset"], *sides, options=transcript["options"])
    for number, (step, recorded) in enumerate(moments(transcript)):
        try:
            bout = make(bout, step["call"])
        except TussleError as error:
            return number, step["call"], str(error)
        found = differences(bout, recorded)
        if with_odds and "odds" in step:
            odds = exact_odds(bout)
            found |= {k: (odds.get(k), v) for k, v in step["odds"].items() if odds.get(k) != v}
        if found:
            return number, step["call"], found
    return None


def restored(transcript):
    """Open each file that the release saved. Return the first difference, or `None`."""
    for number, (step, recorded) in enumerate(moments(transcript)):
        if "saved" in step:
            bout = Bout.restore(step["saved"])
            if found := differences(bout, recorded) or differences(
                Bout.restore(bout.save()), recorded
            ):
                return number, found
    return None


def released_rules():
    """Switch every correction off."""
    return patch.object(corrections, "REVISION", 1)


def main(*paths):
    failures = 0
    for transcript in (row for path in paths for row in rows(path)):
        with released_rules():
            found = replayed(transcript, with_odds=True)
        if found := found or restored(transcript):
            failures += 1
            *where, what = found
            if isinstance(what, dict) and "story" in what:
                what["story"] = [lines[-4:] for lines in what["story"]]
            sys.stdout.write(f"{transcript['name']} {where}\n  {what}\n")
    sys.stdout.write(f"{failures} differ\n")
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
