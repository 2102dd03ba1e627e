"""Grappling and disarming as D&D 3.5 prints them."""

# ruff: noqa: PLC0415 (the rules are loaded by the first bout, so that start-up stays short)

from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.games import first_screen
from py_rules.games.d20.fighter import D20Fighter, d20_fighter
from py_rules.games.d20.form import BY_THE_BOOK, ROLLS, fighter_form
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.ruleset import D20Ruleset
from py_rules.games.dnd35.maneuver_rules import CONTEST
from py_rules.games.dnd35.srd.dials import DIALS, SWITCHABLE
from py_rules.games.dnd35.srd.rules import REFERENCE
from py_rules.sheets import sheet as s

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.d20.turns.game import Game
    from py_rules.games.dnd35.srd.position import Position


class D20Srd(D20Ruleset[D20Fighter, "Position"]):
    id = "d20-srd"
    title = "D&D 3.5 by the book"
    summary = "Four steps to start, and a fixed list of things to do once you hold."
    credit = Credit("Wizards of the Coast", "the 3.5 System Reference Document", notice=OPEN_GAME)
    reference = REFERENCE
    openings = (*first_screen.D20, first_screen.DISARM)
    option_form = ()
    fighter_form = fighter_form((s.GRAPPLE_BONUS,), (*BY_THE_BOOK, s.SECURED, s.LIGHT_WEAPON))
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (("grapple", "Grapple checks"), CONTEST, *ROLLS)

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> D20Fighter:
        return d20_fighter(sheet, fighter_id, side, options)

    def load_game(self) -> "Game[D20Fighter, Position]":
        from py_rules.games.dnd35.srd.game import GAME

        return GAME

    def odds_model(self) -> "OddsModel[D20Fighter, Position]":
        from py_rules.games.dnd35.srd.odds_model import SrdOddsModel

        return SrdOddsModel()
