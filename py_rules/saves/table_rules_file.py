"""The file of a named set of table rules."""

from py_rules.engine.errors import inside
from py_rules.engine.fields import Json
from py_rules.engine.limits import check_size
from py_rules.engine.prose import listed, quoted
from py_rules.games.registry import RULESETS
from py_rules.play import table_rules
from py_rules.play.entries import compact
from py_rules.play.table_rules import FORMAT, NAME, SET_ASIDE, VERSION, TableRulesView
from py_rules.saves.items import Item
from py_rules.saves.reading import parse_json

_MOST_NAMED = 3


def load(text: str) -> Json:
    """Return a set, tidied. The part for a ruleset that is not loaded here is kept as it is."""
    check_size(text, "saved")
    document = parse_json(text, "saved")
    parts = table_rules.parts_of(document)
    table_rules.refuse_misspelling(parts, list(RULESETS))
    tidy = {}
    for name, part in parts.items():
        with inside(f"rulesets.{name[:40]}"):
            tidy[name] = table_rules.checked(RULESETS[name], part) if name in RULESETS else part
    return {
        "format": FORMAT,
        "version": VERSION,
        NAME.name: NAME.get(document),
        "rulesets": {name: part for name, part in tidy.items() if part},
        **({SET_ASIDE.name: True} if SET_ASIDE.get(document) else {}),
    }


def views(rules: Json) -> dict[str, TableRulesView]:
    """Put a loaded set into words, for each ruleset that it changes."""
    return {
        name: table_rules.described(RULESETS[name], {NAME.name: rules[NAME.name], **part})
        for name, part in rules["rulesets"].items()
        if name in RULESETS
    }


def item(rules: Json) -> Item:
    titles = [
        RULESETS[name].title if name in RULESETS else f"{quoted(name)}, which is not loaded"
        for name in rules["rulesets"]
    ]
    if len(titles) > _MOST_NAMED:
        titles = [f"{len(titles)} rulesets"]
    detail = f"Table rules for {listed(titles)}." if titles else "Table rules that change nothing."
    return Item("table-rules", rules[NAME.name], detail, compact(rules))
