"""Grappling and shoving in D&D 5e, by the rules of 2014 or of 2024."""

# ruff: noqa: PLC0415 (the rules are loaded by the first bout, so that start-up stays short)

from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.games import first_screen
from py_rules.games.d20.turns.ruleset import TurnRuleset
from py_rules.games.d20.turns.special_rules import SPECIAL_HOLDS
from py_rules.games.dnd5e import form, maneuver_rules, monster_rules, ready_made
from py_rules.games.dnd5e.dials import DIALS, SWITCHABLE
from py_rules.games.dnd5e.rules import NOTICE, REFERENCE
from py_rules.melee.holds import HoldKind

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.d20.turns.game import Game
    from py_rules.games.dnd5e.fighter import FifthFighter
    from py_rules.games.dnd5e.position import Position


class Dnd5e(TurnRuleset["FifthFighter", "Position"]):
    id = "dnd-5e"
    title = "D&D 5e"
    summary = "One roll holds a foe in place, or knocks them down."
    credit = Credit(
        "Wizards of the Coast",
        "System Reference Documents 5.1 and 5.2.1",
        "https://www.dndbeyond.com/srd",
        NOTICE,
    )
    reference = (*REFERENCE, monster_rules.REFERENCE, SPECIAL_HOLDS, *maneuver_rules.REFERENCE)
    openings = first_screen.SHOVES
    routine_choices = MappingProxyType({"defence": "first"})
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    ready_made = (ready_made.FIGHTERS, ready_made.FIGHTERS)
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (
        ("grapple", "Ability checks"),
        ("save", "Saving throws"),
        ("attack", "Attack rolls"),
        ("damage", "Damage rolls"),
    )
    down_at = 0
    has_nonlethal = False
    hold_kinds = tuple(HoldKind)

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> "FifthFighter":
        from py_rules.games.dnd5e.fighter import fifth_fighter

        return fifth_fighter(sheet, fighter_id, side, options)

    def load_game(self) -> "Game[FifthFighter, Position]":
        from py_rules.games.dnd5e.game import GAME

        return GAME

    def odds_model(self) -> "OddsModel[FifthFighter, Position]":
        from py_rules.games.dnd5e.odds_model import FifthOddsModel

        return FifthOddsModel()
