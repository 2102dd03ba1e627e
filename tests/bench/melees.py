"""What a melee's step and view cost, from 5 fighters to 40. Neither may outgrow them."""

# ruff: noqa: T201

import json
import sys
from random import Random
from time import process_time

from py_rules import Melee
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.protocol import Session
from tests.support.random_melee import MELEE_RULESETS

SIZES = (5, 10, 20, 40)
REPEATS = 25
TOLERANCE = 1.15
BRAWLER = {"class": "fighter", "level": 3, "hit_points": 500, "weapon": "dagger"}


def name(number):
    return f"Brawler {number}"


def brawl(ruleset, size):
    """Return a melee in which all but the last two are paired off, and half the pairs are busy."""
    melee = Melee(ruleset.id, [BRAWLER | {"name": name(number)} for number in range(size)])
    for number in range(0, size - 3, 2):
        holder, target = name(number), name(number + 1)
        if isinstance(ruleset, GrapplingRuleset):
            melee.rule("record-hold", holder=holder, target=target)
        if number % 4 == 0:
            begin(melee, target, holder)
    return melee


def begin(melee, actor, target):
    legal = melee.maneuvers(actor, target)
    wanted = ("escape", "grab", "grapple", "disarm")
    melee.attempt(next((each for each in wanted if each in legal), legal[0]), actor, target)


def step(melee, size):
    """Play a grab from its menu until it is settled, and save it, as the page does."""
    actor, target, dice = name(size - 1), name(size - 2), Random(1)
    begin(melee, actor, target)
    for _ in range(6):
        asked = [each for each in melee.questions if each.fighter in {actor, target}]
        if asked and asked[0].dice:
            melee.roll(by=asked[0].fighter, rng=dice)
        elif asked:
            melee.choose(asked[0].options[0], by=asked[0].fighter)
    melee.save()


def least(prepare, work):
    times = []
    for _ in range(REPEATS):
        prepared, start = prepare(), process_time()
        work(prepared)
        times.append(process_time() - start)
    return 1000 * min(times)


def costs(ruleset, size):
    saved, session = brawl(ruleset, size).save(), Session()
    session.handle(json.dumps({"op": "melee-restore", "melee": "m", "saved": saved}))
    view = json.dumps({"op": "melee-view", "melee": "m", "latest": 40})
    return {
        "step": least(lambda: Melee.restore(saved), lambda melee: step(melee, size)),
        "view": least(lambda: view, session.handle),
    }


def main():
    print(f"{'A melee, by its fighters (ms)':30}", *(f"{size:7}" for size in SIZES), "  40 : 10")
    is_missed = False
    for ruleset in MELEE_RULESETS.values():
        by_size = {size: costs(ruleset, size) for size in SIZES}
        for part in ("step", "view"):
            ratio = by_size[40][part] / by_size[10][part]
            is_missed |= (is_over := ratio > 4 * TOLERANCE)
            figures = (f"{by_size[size][part]:7.1f}" for size in SIZES)
            print(
                f"{f'{ruleset.id}: {part}':30}",
                *figures,
                f"{ratio:8.1f}",
                "MISSED" if is_over else "",
            )
    return is_missed


if __name__ == "__main__":
    sys.exit(main())
