"""Ready-made fighters: finding one by name, and writing more."""

import json

from py_rules.engine.fields import Json, Select, plain_choices
from py_rules.sheets.common_fighters import SHEETS, attack, character

__all__ = ["SHEETS", "attack", "character", "ready_made"]


def ready_made(name: str) -> Json:
    """Return a fresh copy of a ready-made fighter's sheet, such as `ready_made("ogre")`."""
    sheets = {each["name"]: each for each in SHEETS}
    if not isinstance(name, str) or name not in sheets:
        from py_rules.sheets.library import LIBRARY  # noqa: PLC0415 (not needed at start-up)

        sheets = {entry.sheet["name"]: entry.sheet for entry in LIBRARY}
    wanted = Select("name", "Ready-made fighter", plain_choices(*sheets)).get({"name": name})
    copy: Json = json.loads(json.dumps(sheets[wanted]))
    return copy
