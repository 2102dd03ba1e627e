"""Everything public that Python can list. Run as a module, it adds what is new to the promise."""

import argparse
import contextlib
import inspect
import io
import json
import tempfile
from pathlib import Path

import py_rules
from py_rules import authoring, protocol
from py_rules.cli.main import _parser, main
from py_rules.games.registry import RULESETS
from py_rules.play import table_rules
from py_rules.protocol import core, house_rules, melees, odds_requests, tournaments
from py_rules.sheets.library import LIBRARY
from py_rules.sheets.sheet import FIELDS
from tests.rulesets.adnd_revised.bouts import Grapple, ann, bob
from tests.saves.support import FIXTURES, ask

PROMISED = Path(__file__).with_name("surface.txt")
# What is under these keys is private, or is listed elsewhere.
OPAQUE = {"picture", "estimated", "sheet", "values", "default", "value", "fields"}


def parameters(name, function):
    yield name
    for index, each in enumerate(inspect.signature(function).parameters.values()):
        place = "" if each.kind is each.KEYWORD_ONLY else f" at {index}"
        need = "" if each.default is each.empty else ", optional"
        yield f"{name}({each.name}){place}{need}"


def python():
    for module in (py_rules, protocol, authoring):
        for name in module.__all__:
            thing, path = getattr(module, name), f"python {module.__name__}.{name}"
            if inspect.isclass(thing) and issubclass(thing, Exception):
                yield f"{path} is a {thing.__base__.__name__}"
                continue
            yield from parameters(path, thing)
            for member in (each for each in vars(thing) if not each.startswith("_")):
                value = getattr(thing, member)
                yield from (
                    parameters(f"{path}.{member}", value)
                    if callable(value)
                    else [f"{path}.{member}"]
                )


def commands(parser, path="command tussle"):
    for action in parser._actions:  # noqa: SLF001 (argparse has no other way to list them)
        if isinstance(action.choices, dict):
            for name, inner in action.choices.items():
                yield from commands(inner, f"{path} {name}")
        elif action.help != argparse.SUPPRESS:
            yield from (f"{path} {each}" for each in action.option_strings or [action.metavar])


def fields(path, described):
    for field in described:
        name = f"{path} {field['name']}"
        yield name
        yield from (f"{name}={choice['value']}" for choice in field.get("choices", ()))
        yield from fields(name, field.get("fields", ()))


def names():
    yield from fields("fighter", (field.describe() for field in FIELDS))
    yield from (f"ready-made {entry.sheet['name']}" for entry in LIBRARY)
    for name, ruleset in RULESETS.items():
        yield f"ruleset {name}"
        yield from fields(f"ruleset {name}", (field.describe() for field in ruleset.options))
        own = (field.describe() for field in table_rules.form(ruleset))
        yield from fields(f"table rules {name}", own)
    tables = core.OPS | melees.OPS | odds_requests.OPS | tournaments.OPS | house_rules.OPS
    for op, (_, taken) in tables.items():
        yield f"request {op}"
        yield from (f"request {op} {field.name}" for field in taken)


def keys(path, value):
    for each in value if isinstance(value, list) else [value]:
        for key, inner in each.items() if isinstance(each, dict) else ():
            yield f"{path}.{key}"
            if key not in OPAQUE and (key != "options" or isinstance(inner, list)):
                yield from keys(f"{path}.{key}", inner)


def held_melee():
    melee = py_rules.Melee("adnd-classic", [ann(), bob()])
    melee.rule("record-hold", holder="Ann", target="Bob")
    melee.attempt("pummel", by="Bob", target="Ann", allow=True)
    return melee


def replies():
    handler, pair = protocol.Session(), {"a": ann(), "b": bob()}
    duel = {"bout": "duel"}
    for request in (
        {
            "op": "restore",
            "bout": "dice",
            "saved": (FIXTURES / "bout-disarm.json").read_text("utf-8"),
        },
        {"op": "restore", "saved": Grapple.held().save(), **duel},
        {"op": "odds", "question": "2.1/action/f1", "full": True, **duel},
        {"op": "odds-advice", "side": "a", **duel},
        {"op": "odds-play", "side": "a", **duel},
        {"op": "save", **duel},
        {"op": "start", "bout": "arms", "ruleset": "arm-wrestling", "fighters": pair},
        {"op": "odds-attempt", "bout": "dice"},
        {"op": "odds-betting", "bout": "arms"},
        {
            "op": "tournament-restore",
            "tournament": "t",
            "saved": (FIXTURES / "tournament.json").read_text("utf-8"),
        },
        {"op": "odds-lab", "values": pair | {"variants": [{"ruleset": "disarm"}]}},
        {"op": "odds-comparison"},
        {"op": "melee-restore", "melee": "m", "saved": held_melee().save()},
        {"op": "melee-maneuvers", "melee": "m", "by": "Ann"},
        {"op": "describe", "ruleset": "disarm", "sheet": ann()},
        {"op": "catalogue"},
        {"op": "version"},
    ):
        name = "view" if request["op"] in {"start", "restore"} else request["op"]
        yield from keys(f"reply {name}", ask(handler, **request)["result"])
    yield from keys("reply error", ask(handler, op="none")["error"])


def printed():
    with tempfile.TemporaryDirectory() as folder:
        fighter = Path(folder, "ann.json")
        fighter.write_text(json.dumps(ann()))
        for arguments in (["odds", "adnd-revised", str(fighter), str(fighter)], ["compare"]):
            with contextlib.redirect_stdout(io.StringIO()) as out:
                main([*arguments, "--json"])
            yield from keys(f"json {arguments[0]}", json.loads(out.getvalue()))


def surface():
    return {*python(), *commands(_parser()), *names(), *replies(), *printed()}


def promised():
    return set(PROMISED.read_text("utf-8").splitlines())


if __name__ == "__main__":
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(promised() | surface())), "utf-8")
