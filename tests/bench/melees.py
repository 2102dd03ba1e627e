"""What a crowd costs: steps, views and odds, from a few fighters to 40. None may outgrow them."""

# ruff: noqa: T201

import json
import sys
from functools import partial
from random import Random
from statistics import median
from time import process_time
from timeit import timeit

from py_rules import Melee
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.protocol import Session
from tests.bench import fights
from tests.support.random_melee import MELEE_RULESETS

SIZES = (5, 10, 20, 40)
REPEATS = 25
MOST_GROWTH = 12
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


def growth(title, few, many, unit):
    is_met = many <= MOST_GROWTH * few
    print(f"{title}, from 2 to 20 a side: {few:,.0f} to {many:,.0f} {unit}")
    print(f"  {many / few:.1f} times; at most {MOST_GROWTH}: {'met' if is_met else 'MISSED'}")
    return is_met


def view_bytes(size, **form):
    """Everyone is in one grapple, and has a menu open."""
    saved = fights.crowd_in_a_hold("adnd-revised", size).save()
    request = {"op": "restore", "bout": "b", "saved": saved, "rounds": 20} | form
    return len(Session().handle(json.dumps(request)).encode())


def button_odds(size):
    """Return the work of finding the odds of every option, on every foe, as a bout opens."""
    session, bout = Session(), fights.crowd("pathfinder-1e", size)
    session.handle(json.dumps({"op": "restore", "bout": "b", "saved": bout.save()}))
    request = json.dumps({"op": "odds", "bout": "b", "question": bout.view()["questions"][0]["id"]})
    assert not json.loads(session.handle(request))["result"]["result"]["notes"]
    return partial(session.handle, request)


def crowds():
    sent = (view_bytes(size, compact=True) for size in (2, 20))
    met = [growth("The view that the page is sent in adnd-revised", *sent, "bytes")]
    print(f"  Written out in full, it goes from {view_bytes(2):,} to {view_bytes(20):,}")
    works = [button_odds(size) for size in (2, 20)]
    # They take turns, so that a busy machine favours neither.
    times = [[timeit(work, timer=process_time, number=1) for work in works] for _ in range(9)]
    few, many = (1000 * median(each) for each in zip(*times, strict=True))
    return all([*met, growth("Pathfinder's button odds", few, many, "ms")])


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
    print()
    return not crowds() or is_missed


if __name__ == "__main__":
    sys.exit(main())
