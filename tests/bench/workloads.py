"""Odds requests that the first release can answer too, since they use only what is public.

Run as a script with a workload's name, it prints the process time and the reply, as JSON.
"""

# ruff: noqa: T201

import json
import os
import subprocess
import sys
from pathlib import Path
from time import process_time

import py_rules
from py_rules import Bout
from py_rules.protocol import Session

PLAIN = {"class": "fighter", "level": 1, "dexterity": 10, "armor": "none", "height_in": 60}


def person(name, strength, weight_lb=100, **more):
    return PLAIN | {"name": name, "strength": strength, "weight_lb": weight_lb} | more


def send(session, op, **fields):
    return json.loads(session.handle(json.dumps({"op": op} | fields)))["result"]


def knock_out(session, count=8, **settings):
    entrants = [{"sheet": person(f"P{n}", 10 + n)} for n in range(count)]
    drawn = {"ruleset": "arm-wrestling", "entrants": entrants, "settings": settings}
    send(session, "tournament-start", tournament="cup", **drawn)
    return {"op": "odds-tournament", "tournament": "cup"}


def lab(_):
    pair = {"a": person("Ann", 17, 150), "b": person("Bob", 16, 160)}
    return {"op": "odds-lab", "values": pair | {"variants": [{"ruleset": "arm-wrestling"}]}}


def outlast(session):
    """Two unarmed equals of 20 hit points. Ann has passed, and Bob has her in an arm lock."""
    bout = Bout("adnd-classic", *(person(name, 10, hit_points=20) for name in ("Ann", "Bob")))
    bout.roll(1, 1, 1, 1)
    bout.roll(6, 1)
    for option in ("pass", "grapple", "result"):
        bout.choose(option)
    bout.roll(10)
    bout.choose("hold")
    send(session, "restore", bout="b", saved=bout.save())
    return {"op": "odds-advice", "bout": "b", "side": "a", "goal": {"goal": "outlast"}}


WORKLOADS = {
    "knock-out": knock_out,
    "double-elimination": lambda session: knock_out(session, format="double-elimination"),
    "round-robin": lambda session: knock_out(session, format="round-robin"),
    "lab": lab,
    "outlast": outlast,
}


def timed(name):
    session = Session()
    request = WORKLOADS[name](session)
    # This loads the odds, and works nothing out.
    send(session, "odds-cancel", job="none")
    start = process_time()
    result = send(session, **request)["result"]
    return {"seconds": process_time() - start, "result": result}


def in_tree(folder, name):
    """Run a workload in a new process, with the `py_rules` that is in a folder."""
    command = [sys.executable, "-P", __file__, name]
    variables = os.environ | {"PYTHONPATH": str(folder)}
    done = json.loads(
        subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout
    )
    assert Path(done["from"]).parents[1] == folder
    return done


if __name__ == "__main__":
    print(json.dumps(timed(sys.argv[1]) | {"from": py_rules.__file__}))
