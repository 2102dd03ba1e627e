"""Where each ruleset keeps what a house rule needs of it."""

from functools import cache
from importlib import import_module

from py_rules.games.registry import RULESETS
from py_rules.melee.extension import Extension

# Each module defines the class `GameExtension`.
EXTENDABLE = {
    "adnd-revised": "adnd.revised.extension",
    "adnd-classic": "adnd.classic.extension",
    "d20-streamlined": "dnd35.streamlined.extension",
    "d20-srd": "dnd35.srd.extension",
    "pathfinder-1e": "pathfinder1.extension",
    "dnd-5e": "dnd5e.extension",
    "any-game": "any_game.extension",
    "disarm": "basic.disarm.extension",
}


@cache
def find_extension(base: str | None) -> Extension:
    """Return the extension of one of `EXTENDABLE`, or with `None`, that of a game with no rules."""
    if base is None:
        from py_rules.games.blank import BlankExtension, BlankGame  # noqa: PLC0415

        return BlankExtension(BlankGame(), ())
    ruleset = RULESETS[base]
    module = import_module(f"py_rules.games.{EXTENDABLE[base]}")
    extension: Extension = module.GameExtension(ruleset, ruleset.maneuvers)  # type: ignore[attr-defined]
    return extension
