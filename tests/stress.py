"""Seeded random bouts and melees by the thousand, with undo, rulings, joins, and saving mixed in.

Run it as `make stress`. It is too slow for CI, which plays a few with stricter checks.
"""

# ruff: noqa: T201

import argparse
import sys
import traceback
from multiprocessing import Pool
from random import Random

from py_rules import Bout, Melee
from py_rules.checks.bouts import can_go_on, log_alone
from py_rules.checks.melees import check_holds
from py_rules.games.registry import RULESETS
from tests.support import random_melee
from tests.support.random_play import random_bout, random_move

MOST_MOVES = 40
MELEE_EVERY = 5
CHANCE_OF_A_RESTORE = 0.05
CHANCE_TO_STOP_AT_AN_END = 0.5


def play(name, seed):
    """Returns how many moves were made."""
    rng = Random(f"{name} {seed}")
    bout = random_bout(rng, RULESETS[name])
    view, moves = bout.view(), 0
    for moves in range(1, rng.randint(5, MOST_MOVES) + 1):  # noqa: B007
        move = random_move(rng, view)
        twin = Bout.restore(bout.save()) if rng.random() < CHANCE_OF_A_RESTORE else None
        move(bout)
        view = bout.view()
        assert can_go_on(view), "a dead end"
        if twin:
            move(twin)
            assert (twin.view(), twin.save()) == (view, bout.save()), "a restored bout differs"
        if view["ending"] and rng.random() < CHANCE_TO_STOP_AT_AN_END:
            break
    replayed = Bout.restore(log_alone(bout)).view()
    assert replayed | {"referee": None} == view | {"referee": None}, "the replay differs"
    return moves


def play_melee(name, seed):
    rng = Random(f"{name} {seed}")
    melee = random_melee.random_melee(rng, RULESETS[name])
    view = melee.view()
    for _ in range(MOST_MOVES):
        move = random_melee.random_move(rng, melee, view)
        twin = Melee.restore(melee.save()) if rng.random() < CHANCE_OF_A_RESTORE else None
        move(melee)
        view = melee.view()
        check_holds(melee, view)
        if twin:
            move(twin)
            assert (twin.view(), twin.save()) == (view, melee.save()), "a restored melee differs"
    assert Melee.restore(melee.save()).view() == view, "the melee opens differently"
    return MOST_MOVES


def attempt(case):
    name, seed = case
    is_melee = seed % MELEE_EVERY == 0 and name in random_melee.MELEE_RULESETS
    try:
        return (play_melee if is_melee else play)(name, seed), None
    except Exception:  # noqa: BLE001
        return 0, f"{case[0]}, seed {case[1]}:\n{traceback.format_exc(limit=-3)}"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS))
    parser.add_argument("--bouts", type=int, default=10_000)
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--processes", type=int)
    given, faults = parser.parse_args(), 0
    seeds = range(given.first_seed, given.first_seed + given.bouts)
    with Pool(given.processes) as pool:
        for name in given.rulesets:
            moves, before = 0, faults
            for made, fault in pool.imap_unordered(attempt, [(name, seed) for seed in seeds], 20):
                moves, faults = moves + made, faults + bool(fault)
                if fault:
                    print(fault, flush=True)
            print(
                f"{name}: {len(seeds):,} fights, {moves:,} moves, {faults - before} faults",
                flush=True,
            )
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
