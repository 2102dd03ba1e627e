"""The JSON of other 5e tools: D&D Beyond, Improved Initiative, 5etools and Open5e."""

from py_rules.importing.actors.document import Document
from py_rules.importing.editions import FIFTH_RULES
from py_rules.importing.found import Found, ImportResult
from py_rules.importing.refusals import check_count, refusal
from py_rules.importing.tools import (
    beyond_characters,
    beyond_monsters,
    five_e_tools,
    improved_initiative,
    open5e,
)

_TOOLS = (
    ("D&D Beyond character", beyond_characters.is_character, beyond_characters.read_character),
    ("D&D Beyond monster", beyond_monsters.is_monster, beyond_monsters.read_monster),
    ("Improved Initiative creature", improved_initiative.is_creature, improved_initiative.read),
    ("5etools monster", five_e_tools.is_monster, five_e_tools.read_monster),
    ("Open5e monster", open5e.is_monster, open5e.read_monster),
)
_WRAPPERS = ("data", "character", "monster", "results", "Combatants")


def read_other_tool(documents: list[object]) -> ImportResult | None:
    """Read a file that one of these tools wrote, or return `None` for any other."""
    entries = [Document(each) for document in documents for each in _unwrapped(document)]
    for kind, is_entry, read in _TOOLS:
        if own := [each for each in entries if is_entry(each)]:
            check_count(len(own))
            left = len(entries) - len(own)
            notes = [f"{left:,} of its entries have no figures of their own, and are left out."]
            found = [Found(read(each), kind, FIFTH_RULES) for each in own]
            return ImportResult(kind, found, notes if left else [])
    if len(documents) == 1 and Document(documents[0]).at("success") is False:
        raise refusal("is D&D Beyond's refusal, not a character; make the character public first")
    return None


def _unwrapped(document: object) -> list[object]:
    """Return the characters or creatures within a response, a library or a list."""
    if isinstance(document, list):
        return [each for entry in document for each in _unwrapped(entry)]
    if not isinstance(document, dict):
        return [document]
    if library := improved_initiative.library(document):
        return library
    inner = (document.get(key) for key in _WRAPPERS if "name" not in document)
    wrapped = next((each for each in inner if isinstance(each, dict | list)), None)
    return [document] if wrapped is None else _unwrapped(wrapped)
