"""Grappling and disarming as D&D 3.5 prints them."""

# ruff: noqa: PLC0415 (the rules are loaded by the first bout, so that start-up stays short)

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.fighter import D20Fighter, d20_fighter
from py_rules.games.d20.form import BY_THE_BOOK, FIGHTERS, ROLLS, fighter_form
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.turns.order import alternating
from py_rules.games.d20.turns.ruleset import TurnRuleset
from py_rules.games.dnd35.srd.rules import REFERENCE
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display
from py_rules.sheets import sheet as s

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.dnd35.srd.position import Fight, Position


class D20Srd(TurnRuleset[D20Fighter, "Position"]):
    id = "d20-srd"
    title = "D&D 3.5 by the book"
    summary = "Four steps to start, and a fixed list of things to do once you hold."
    credit = Credit("Wizards of the Coast", "the 3.5 System Reference Document", notice=OPEN_GAME)
    reference = REFERENCE
    option_form = ()
    fighter_form = fighter_form(
        (s.GRAPPLE_BONUS,), (*BY_THE_BOOK, s.SECURED, s.LIGHT_WEAPON, s.RAKE, s.RAKE_BONUS)
    )
    ready_made = (FIGHTERS, FIGHTERS)
    rolls = (("grapple", "Grapple checks"), *ROLLS)
    opening = "grab"

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> D20Fighter:
        return d20_fighter(sheet, fighter_id, side)

    def begin(self, fighters: Sequence[D20Fighter]) -> "Position":
        from py_rules.games.dnd35.srd.position import Position

        return Position(*alternating(fighters))

    def step(self, state: "Fight", context: RuleContext) -> "Fight":
        from py_rules.games.dnd35.srd.menu import SrdMenu

        return SrdMenu.step(state, context)

    def own_rulings(self, state: "Fight") -> Sequence[Ruling[D20Fighter, "Position"]]:
        from py_rules.games.dnd35.srd.rulings import rulings

        return rulings(state)

    def display(self, state: "Fight") -> Display:
        from py_rules.games.dnd35.srd.display import SrdDisplay

        return SrdDisplay(state).display()

    def odds_model(self) -> "OddsModel[D20Fighter, Position]":
        from py_rules.games.dnd35.srd.odds_model import SrdOddsModel

        return SrdOddsModel()
