from pathlib import Path

from py_rules.importing import read_fighters

BLOCKS = {
    path.stem: path.read_text("utf-8")
    for path in sorted(Path(__file__).with_name("blocks").glob("*.txt"))
}


def fighters(data):
    return read_fighters(data)["fighters"]


def sheets(data):
    return [each["sheet"] for each in fighters(data)]


def only(data):
    [fighter] = fighters(data)
    return fighter


def picked(sheet, expected):
    """The fields that `expected` names, with `None` for one that is absent."""
    return {name: sheet.get(name) for name in expected}


def attack(name, damage, **rest):
    return {"name": name, "damage": damage} | rest
