"""The special holds on a sheet that a game does not play, going by the game's form."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from py_rules.engine.fields import Checklist, Field, Record, Rows, Select, Values
from py_rules.sheets.attack_fields import RIDERS

_ABILITIES = {
    "swallow": "swallowing",
    "engulfs": "engulfing",
    "attaches": "attaching",
    "tethers": "strands",
    "adhesive_dc": "glue",
    "limbs": "holding several victims",
    "sever_damage": "severing",
    "limb_hit_points": "limbs' hit points",
    "break_dc": "breaking a limb",
    "pull_ft": "reeling in",
    "rescue_dc": "pulling a victim free",
    "restrains": "restraining",
    "needs_held": "attacks that need a held victim",
    "replaces_damage": "holding in place of damage",
    "attack_penalty": "the penalty to a victim's attacks",
    "harms": "further harm from its attacks",
    "save_dc": "saves against its attacks",
    "natural_roll": "swallowing on a high roll",
    "margin": "swallowing on a high roll",
    "spit_damage": "regurgitation",
    "cut_damage": "cutting a way out",
    "leaves_at": "leaving when full",
    "rake": "rake",
    "death_roll": "death roll",
    "ungrappleable": "immunity to grappling",
}
_BY_VALUE = {
    "condition": "leaving a victim {}",
    "ability": "loss of {}",
    "immune": "immunity to being {}",
    "riders": "leaving a victim {}",
    "starts": "",
    "when": "",
}
_WORDS = {
    "two-hits": "hugging",
    "touch": "glue",
    "on-use": "harm to one whom it holds",
    **dict(RIDERS.each.choices),
}
_NESTED = {"attacks", "swallow", "harms"}
_NOTABLE = {*_ABILITIES, *_BY_VALUE, *_NESTED}


def unplayed_holds(values: Values, form: Iterable[Field[Any]]) -> list[str]:
    """Name each, once. `values` is a checked sheet."""
    if _NOTABLE.isdisjoint(values):
        return []
    return list(dict.fromkeys(_missing(values, {each.name: each for each in form})))


def _missing(values: Mapping[str, Any], form: Mapping[str, Field[Any]]) -> Iterator[str]:
    for name, value in values.items():
        if name not in _NOTABLE or not value or (name, value) == ("limbs", 1):
            continue
        field = form.get(name)
        if name in _BY_VALUE:
            yield from _missing_values(name, value if isinstance(value, list) else [value], field)
        elif field is None and name in _ABILITIES:
            yield _ABILITIES[name]
        elif name in _NESTED:
            inner = field.fields if isinstance(field, Record | Rows) else None
            for row in value if isinstance(value, list) else [value]:
                yield from _missing(row, {each.name: each for each in inner or ()})


def _missing_values(name: str, values: list[str], field: Field[Any] | None) -> Iterator[str]:
    chooser = field.each if isinstance(field, Checklist) else field
    if chooser and not isinstance(chooser, Select):
        return
    played = dict(chooser.choices) if isinstance(chooser, Select) else {}
    for value in values:
        template, words = _BY_VALUE[name], _WORDS.get(value)
        if value not in played and (template or words):
            yield (template or "{}").format(words or value)
