"""Checking a table's rules for one ruleset, and putting them into words."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import Any, TypedDict

from py_rules.engine.citations import Rule
from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import (
    Checklist,
    Field,
    Flag,
    Json,
    Record,
    Rows,
    Select,
    Text,
    Values,
    Whole,
    as_object,
    check,
)
from py_rules.engine.prose import listed, number, quoted, signed
from py_rules.engine.table_rules import OPTION, TABLE_RULE, is_named, table_rules
from py_rules.games.registry import misspelt
from py_rules.melee.ruleset import AnyRuleset

FORMAT, VERSION = "tussle-table-rules", 1
NAME = Text("name", "Name", 60, default="Table rules")
SET_ASIDE = Flag("is_set_aside", "is_set_aside", default=False)
_VERSION = Whole("version", "version", 1, 10**9, required=True)
_RULESETS = Record("rulesets", "rulesets", required=True)
_FILE_FIELDS = (Text("format", "format"), _VERSION, NAME, SET_ASIDE, _RULESETS)
_MOST_MODIFIERS, _MOST_RULESETS = 50, 50
_UNTYPED = "untyped"


class Statement(TypedDict):
    text: str
    rule: str
    """The id of the rule that it changes, or `Table`."""


class Reworded(TypedDict):
    """A rule that a dial changes, as it now reads."""

    id: str
    text: str
    ours: str


class TableRulesView(TypedDict):
    name: str
    statements: list[Statement]
    reworded: list[Reworded]


def form(ruleset: AnyRuleset) -> tuple[Field[Any], ...]:
    """Return the fields of one ruleset's part of a set."""
    types = ((_UNTYPED, "Untyped"), *((each, each.capitalize()) for each in ruleset.modifier_types))
    modifier: tuple[Field[Any], ...] = (
        Whole("value", "Modifier", -99, 99, required=True),
        Text("label", "Reason", 60, required=True),
        Select("roll", "Applies to", ruleset.rolls, default=ruleset.rolls[0][0], required=True),
        Text("fighter", "Fighter", hint="Empty for everyone"),
        *((Select("type", "Type", types, default=_UNTYPED),) if ruleset.modifier_types else ()),
    )
    return (
        Rows("modifiers", "Modifiers", modifier, _MOST_MODIFIERS),
        Record("dials", "Numbers", tuple(dial.field for dial in ruleset.dials), required=True),
        Checklist("off", "Maneuvers switched off", Select("off", "", ruleset.switchable), 100),
    )


def checked(ruleset: AnyRuleset, part: Values) -> Json | None:
    """Return one ruleset's part, tidied, or `None` if it changes nothing."""
    dials = part.get("dials")
    tidy = check(form(ruleset), {**part, "dials": {} if dials is None else dials})
    usual = {dial.field.name: dial.field.default for dial in ruleset.dials}
    for index, each in enumerate(tidy.get("modifiers", ())):
        if not each["value"]:
            raise TussleError(f"modifiers[{index}].value", "must not be 0", label="Modifier")
        if each.get("type") == _UNTYPED:
            del each["type"]
    found = {
        "modifiers": tidy.get("modifiers", []),
        "off": [each for each, _ in ruleset.switchable if each in tidy.get("off", ())],
        "dials": {name: value for name, value in tidy["dials"].items() if value != usual[name]},
    }
    return found if any(found.values()) else None


def parts_of(document: Values) -> dict[str, Values]:
    """Check the outside of a whole set, and return its parts by ruleset."""
    if document.get("format") != FORMAT:
        raise TussleError("format", "this is not a file of Tussle's table rules")
    if _VERSION.get(document) > VERSION:
        raise _VERSION.error("these table rules were saved by a newer Tussle; update to open them")
    parts = check(_FILE_FIELDS, document)[_RULESETS.name]
    if len(parts) > _MOST_RULESETS:
        raise _RULESETS.error(f"must have at most {_MOST_RULESETS}")
    return {name: as_object(part, f"rulesets.{name[:40]}") for name, part in parts.items()}


def read_option(ruleset: AnyRuleset, raw: object) -> Json | None:
    """Read the option, which is a whole set, or else one ruleset's part with the set's `name`."""
    given = as_object(raw, OPTION)
    with inside(OPTION):
        name = NAME.get(given)
        if "format" in given:
            parts = parts_of(given)
            if ruleset.id not in parts:
                refuse_misspelling(parts, [ruleset.id])
            with inside(f"rulesets.{ruleset.id}"):
                part = checked(ruleset, parts.get(ruleset.id, {}))
        else:
            part = checked(ruleset, {key: each for key, each in given.items() if key != NAME.name})
    return part and {NAME.name: name, **part}


def refuse_misspelling(names: Collection[str], known: Collection[str]) -> None:
    """Refuse a ruleset's id that is nearly a known one. Any other may be a house rule's."""
    for name in names:
        if (meant := misspelt(name)) in known:
            raise _RULESETS.error(f"{quoted(name)} is not a ruleset; did you mean {meant}?")


def seen_by_a_player(options: Values, known_names: Collection[str]) -> Json:
    """Return the options without the modifiers on any other fighter, which are secret numbers."""
    rules = table_rules(options)
    if rules is None:
        return dict(options)
    shown = [
        each
        for each in rules["modifiers"]
        if "fighter" not in each or any(is_named(each["fighter"], name) for name in known_names)
    ]
    return {**options, OPTION: rules | {"modifiers": shown}}


def described(ruleset: AnyRuleset, rules: Json) -> TableRulesView:
    reworded: dict[str, Rule] = {}
    for dial in ruleset.dials:
        if (value := rules["dials"].get(dial.field.name)) is not None:
            for each in dial.rewordings:
                rule = reworded.get(each.rule.id, each.rule)
                text, ours = each.applied(rule.text, value), each.applied(rule.ours, value)
                reworded[rule.id] = replace(rule, text=text, ours=ours)
    return {
        "name": rules[NAME.name],
        "statements": list(_statements(ruleset, rules)),
        "reworded": [{"id": e.id, "text": e.text, "ours": e.ours} for e in reworded.values()],
    }


def in_a_sentence(ruleset: AnyRuleset, options: Values) -> str:
    """Say which table rules are in force, or nothing if there are none."""
    rules = table_rules(options)
    if rules is None:
        return ""
    said = " ".join(each["text"] for each in _statements(ruleset, rules))
    return f"Under the table's own rules, “{rules[NAME.name]}”. {said}"


def _statements(ruleset: AnyRuleset, rules: Json) -> Iterator[Statement]:
    for each in rules["modifiers"]:
        amount = f"{signed(each['value'])} {each.get('type', '')}".strip()
        roll, whom = dict(ruleset.rolls)[each["roll"]], each.get("fighter", "everyone")
        roll = roll if roll.isupper() else roll.lower()
        yield {"text": f"{each['label']}: {amount} on {roll}, for {whom}.", "rule": TABLE_RULE.id}
    if rules["off"]:
        labels = listed(dict(ruleset.switchable)[each] for each in rules["off"])
        yield {"text": f"Switched off: {labels}.", "rule": TABLE_RULE.id}
    for dial in ruleset.dials:
        if (value := rules["dials"].get(dial.field.name)) is not None:
            rule = dial.rewordings[0].rule if dial.rewordings else TABLE_RULE
            yield {"text": f"{dial.field.label}: {worded(dial.field, value)}.", "rule": rule.id}


def worded(field: Field[Any], value: Any) -> str:  # noqa: ANN401 (it is the field's own type)
    """Return a dial's value as a sentence gives it."""
    if isinstance(field, Select):
        label = dict(field.choices)[value]
        return label[0].lower() + label[1:]
    if isinstance(field, Flag):
        return "yes" if value else "no"
    return number(value)
