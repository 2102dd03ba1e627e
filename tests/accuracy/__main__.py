"""Print how many monsters of each sample bestiary are read rightly. `make accuracy` runs it."""

import argparse
import sys
from functools import lru_cache

from py_rules.importing import read_fighters
from tests.accuracy.scoring import judge
from tests.accuracy.sets import FOLDER, monsters, set_names

LEAST_RIGHT = 0.99
MOST_SILENT = 0.003
_PARTS = {"all": (False, True), "tuning": (False,), "held-out": (True,)}
_HEADINGS = ("Set", "Monsters", "Right", "Wrong in silence", "Abilities dropped", "Corrected")


def arguments():
    parser = argparse.ArgumentParser(prog="make accuracy", description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(set_names()))
    parser.add_argument("--failures", action="store_true", help="list each mistake too")
    parser.add_argument("--part", choices=_PARTS, default="all", help="a quarter is held out")
    parser.add_argument("--name", default="", help="only monsters with this in their name")
    given = parser.parse_args()
    if not set_names():
        parser.error(f"there are no sample bestiaries in {FOLDER}")
    if unknown := set(given.sets) - set(set_names()):
        parser.error(f"there is no set named {', '.join(sorted(unknown))}")
    return given


def failures(monster, verdict):
    for each in verdict.mistakes:
        how = "in silence" if each.is_silent else "noted"
        yield f"{monster.name}: {each.field} ({how}): expected {each.expected}, got {each.got}"
    for flag in verdict.dropped:
        yield f"{monster.name}: dropped {flag}"


def summary(name, chosen, verdicts):
    """Return a set's cells, and whether it meets the targets."""
    total = len(chosen)
    right = sum(not each.mistakes for each in verdicts)
    silent = sum(each.is_silently_wrong for each in verdicts)
    lost = sum(len(each.dropped) for each in verdicts)
    cells = (
        f"`{name}`",
        f"{total:,}",
        *(f"{count:,} ({count / total:.1%})" for count in (right, silent)),
        f"{lost} of {sum(len(each.also) for each in chosen)}",
        str(sum(each.is_corrected for each in chosen)),
    )
    return cells, right >= LEAST_RIGHT * total and silent <= MOST_SILENT * total and not lost


def main():
    given = arguments()
    read = lru_cache(maxsize=1)(read_fighters)  # The columns of one table share their text.
    rows, listed, is_met = [_HEADINGS, ["---"] * len(_HEADINGS)], [], True
    for name in given.sets or set_names():
        chosen = [
            each
            for each in monsters(name)
            if each.is_held_out in _PARTS[given.part] and given.name.lower() in each.name.lower()
        ]
        if not chosen:
            continue
        verdicts = [judge(each, read) for each in chosen]
        cells, meets = summary(name, chosen, verdicts)
        rows.append(cells)
        is_met &= meets
        for pair in zip(chosen, verdicts, strict=True):
            listed += [f"{name}, {line}\n" for line in failures(*pair)]
    sys.stdout.writelines(listed if given.failures else ())
    sys.stdout.writelines(f"| {' | '.join(row)} |\n" for row in rows)
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
