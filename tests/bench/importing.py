"""Time and peak memory of each reader, at a usual size and at ten times that.

It also times the search in the shipped runtime, and fails if that is too slow.
"""

import json
import sys
import time
import tracemalloc
from contextlib import suppress
from itertools import cycle, islice

from py_rules import TussleError
from py_rules.cli.build import built_site
from py_rules.importing import read_fighters, search_fighters, write_roster
from py_rules.importing.search import list_roster
from py_rules.sheets.library import LIBRARY
from tests.actors.examples import EXAMPLES
from tests.importing.support import BLOCKS
from tests.support.warm_runtime import running

USUAL = 100
MB = 1024 * 1024
SEARCH_WITHIN_MS = 100
QUERIES = ("r", "roper", "giant octopuses", "swallows", "the huge red dragon", "zzz")


def repeated(items, count):
    return list(islice(cycle(items), count))


def roster(count):
    return repeated([entry.sheet for entry in LIBRARY], count)


def actors(count):
    stamped = [build() | {"_stats": {"systemId": system}} for system, build in EXAMPLES]
    return json.dumps(repeated(stamped, count))


def blocks(*layouts):
    return lambda count: "\n".join(repeated([BLOCKS[each] for each in layouts], count))


JOBS = {
    "CSV roster": (read_fighters, lambda count: write_roster(roster(count))),
    "JSON roster": (read_fighters, lambda count: json.dumps(roster(count))),
    "Foundry actors": (read_fighters, actors),
    "3.5 stat blocks": (read_fighters, blocks("third")),
    "5e stat blocks": (read_fighters, blocks("fifth-2014", "fifth-2024")),
    "Old-school stat blocks": (read_fighters, blocks("adnd", "essentials", "labyrinth", "osric")),
    "Search": (lambda sheets: search_fighters("giant", list_roster(sheets)), roster),
    "Write CSV": (write_roster, roster),
}
REFUSALS = {
    "Over 20 MB": lambda: b" " * (20 * MB + 1),
    "Nested a million deep": lambda: "[" * 1_000_000,
    "10,001 rows": lambda: "Name,Level\n" + "Bo,1\n" * 10_001,
    "10,001 in JSON": lambda: json.dumps(roster(10_001)),
    "10,001 one-liners": lambda: "Orc: AC 6, HD 1, Dmg 1d8\n" * 10_001,
    "10,001 3.5 stat blocks": lambda: blocks("third")(10_001),
}


def milliseconds(job, given):
    start = time.process_time()
    job(given)
    return (time.process_time() - start) * 1000


def megabytes(job, given):
    tracemalloc.start()
    job(given)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / MB


def refuse(given):
    with suppress(TussleError):
        read_fighters(given)
        raise AssertionError("It was not refused.")


def lines():
    yield f"| CPU time, peak memory | {USUAL} fighters | {10 * USUAL:,} fighters | Growth |"
    yield "|---|---|---|---|"
    for name, (job, build) in JOBS.items():
        usual, tenfold = (
            (min(milliseconds(job, given) for _ in range(3)), megabytes(job, given))
            for given in map(build, (USUAL, 10 * USUAL))
        )
        cells = [f"{took:,.0f} ms, {held:.2f} MB" for took, held in (usual, tenfold)]
        growth = ", ".join(f"{big / small:.1f}" for small, big in zip(usual, tenfold, strict=True))
        yield f"| {name} | {' | '.join(cells)} | {growth} |"
    yield "\n| Refusal | CPU time |\n|---|---|"
    for name, build in REFUSALS.items():
        yield f"| {name} | {milliseconds(refuse, build()):.0f} ms |"


def search_times(runtime, ruleset):
    """Return the first search's milliseconds, and then those of the slowest query."""

    def took(**request):
        start = time.perf_counter()
        [reply] = runtime.ask(ruleset, [json.dumps(request)])
        assert reply.startswith('{"result"'), reply
        return (time.perf_counter() - start) * 1000

    def search(query):
        return took(op="page-roster-search", query=query, most=50, ruleset=ruleset)

    named = [each | {"name": f"Ours {at}"} for at, each in enumerate(roster(USUAL))]
    took(op="page-roster-change", fighters=named)
    return search("ogre"), max(min(search(query) for _ in range(5)) for query in QUERIES)


def main():
    sys.stdout.writelines(f"{line}\n" for line in lines())
    with running(built_site()) as runtime:
        times = {each: search_times(runtime, each) for each in ("dnd-5e", "disarm", "any-game")}
    sys.stdout.write("\n| Search in Pyodide | First | Slowest after that |\n|---|---|---|\n")
    for ruleset, (first, later) in times.items():
        sys.stdout.write(f"| `{ruleset}` | {first:,.0f} ms | {later:,.0f} ms |\n")
    return any(later > SEARCH_WITHIN_MS for _, later in times.values())


if __name__ == "__main__":
    sys.exit(main())
