"""What a bout costs to keep, at a usual length and at ten times that, and what refusal costs."""

# ruff: noqa: T201

import json
import sys
import tracemalloc
from time import process_time

from py_rules.protocol import Session
from tests.saves.support import ask, link_to, long_bout, many_rulings

USUAL = 200
MB = 1024 * 1024
ANOTHER_STEP = (
    {
        "op": "rule",
        "ruling": "hit-points",
        "values": {"fighter": "f1", "change": "heal", "amount": 1},
    },
    {"op": "undo"},
)


def cost(work):
    times = []
    for _ in range(5):
        start = process_time()
        work()
        times.append(process_time() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return 1000 * min(times), peak / MB


def jobs(entries):
    session, log_alone = Session(), long_bout(entries)
    on_bout = lambda **request: ask(session, bout="b", **request)["result"]  # noqa: E731
    on_bout(op="restore", saved=log_alone, rounds=20)
    saved = on_bout(op="save")["saved"]

    def step():
        for request in ANOTHER_STEP:
            on_bout(rounds=20, **request)
            on_bout(op="page-bout")

    return {
        "Open from the log alone": lambda: on_bout(op="restore", saved=log_alone, rounds=20),
        "Open": lambda: on_bout(op="restore", saved=saved, rounds=20),
        "Two more steps, each saved": step,
        "Make a link": lambda: on_bout(op="page-link"),
        "Write Markdown": lambda: on_bout(op="page-markdown"),
        "Back up": lambda: ask(session, op="page-backup", texts=[saved])["result"],
    }


def refusals():
    document = json.loads(long_bout(10))
    return {
        "A link that unpacks to 200 MB": {"link": link_to(" " * 200 * MB)},
        "A link of 6.9 million {}": {"link": link_to(f"[{'{},' * 6_900_000}0]")},
        "A bout of 20,001 entries": {
            "text": json.dumps(document | {"log": [document["log"][0]] * 20_001})
        },
    }


def main():
    sizes = (USUAL, 10 * USUAL, 100 * USUAL - 20)
    print(f"{'A bout, by its entries':28}", *(f"{size:>20,}" for size in sizes))
    tables = [{name: cost(work) for name, work in jobs(size).items()} for size in sizes]
    for name in tables[0]:
        print(f"{name:28}", *("{:9.1f} ms {:4.1f} MB".format(*table[name]) for table in tables))
    took, _ = cost(lambda link=link_to(many_rulings()): ask(Session(), op="page-read", link=link))  # noqa: B008
    print(f"A link of 20 against 20, with 1,000 heals: opened in {took:.0f} ms")
    for name, given in refusals().items():
        reply = ask(Session(), op="page-read", **given)
        took, _ = cost(lambda given=given: ask(Session(), op="page-read", **given))
        print(f"{name}: refused in {took:.0f} ms ({reply['error']['problem']})")


if __name__ == "__main__":
    sys.exit(main())
