"""Natural attacks and special holds, written as the rows that a sheet has."""

from collections.abc import Sequence

from py_rules.engine.dice import Dice
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, check
from py_rules.engine.prose import quoted
from py_rules.importing.reading.draft import Draft
from py_rules.sheets import attack_fields, sheet

_NUMBER_WORDS = "one two three four five six seven eight nine ten eleven twelve"
_COUNTS = {word: value for value, word in enumerate(_NUMBER_WORDS.split(), 1)}
COUNT = rf"\b(?:{'|'.join(_COUNTS)}|\d\d?)\b"
"""A small number, in words or figures."""


def count_of(text: str) -> int:
    """Return the value of what `COUNT` matched."""
    return _COUNTS.get(text) or int(text)


def filled(**values: object) -> Json:
    """Return the values that say something, with dice as text."""
    return {
        name: str(value) if isinstance(value, Dice | str) else value
        for name, value in values.items()
        if value is not False and value not in (None, "", [])
    }


def put_rows(draft: Draft, attacks: Sequence[Json]) -> None:
    """Put the usable attacks. One that is repeated is counted, and a namesake is numbered."""
    rows: dict[str, Json] = {}
    for attack in attacks[: sheet.ATTACKS.most]:
        try:
            row = check(attack_fields.ALL, attack)
        except TussleError as error:
            problem = f"its {error.label.lower()} {error.problem}"
            draft.note(f"The attack {quoted(attack['name'])} is left out: {problem}.")
            continue
        first = rows.setdefault(row["name"], row)
        if first["damage"] != row["damage"]:
            numbered = f"{row['name']} {len(rows) + 1}"
            rows[numbered] = row | {"name": numbered}
        elif first is not row:
            count = first.get("count", 1) + row.get("count", 1)
            first["count"] = min(attack_fields.COUNT.high, count)
    if rows:
        draft.put(sheet.ATTACKS, list(rows.values()))
