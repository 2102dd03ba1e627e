"""Grappling and disarming in the first edition of Pathfinder."""

# ruff: noqa: PLC0415 (the rules are loaded by the first bout, so that start-up stays short)

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.form import BY_THE_BOOK, FIGHTERS, ROLLS, fighter_form
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.turns.order import alternating
from py_rules.games.d20.turns.ruleset import TurnRuleset
from py_rules.games.pathfinder1.rules import REFERENCE
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import Mark, RulingCall
from py_rules.sheets import sheet as s

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.pathfinder1.fighter import PathfinderFighter
    from py_rules.games.pathfinder1.position import Fight, Position


class Pathfinder(TurnRuleset["PathfinderFighter", "Position"]):
    id = "pathfinder-1e"
    title = "Pathfinder, first edition"
    summary = "One roll against CMD takes hold, and one each round keeps it."
    credit = Credit("Paizo", "the Pathfinder Reference Document", notice=OPEN_GAME)
    reference = REFERENCE
    option_form = ()
    fighter_form = fighter_form(
        (s.CMB, s.CMD), (s.GRAPPLE_CMB, s.GRAPPLE_CMD, *BY_THE_BOOK, s.SHIELD, s.HANDS), "grab"
    )
    ready_made = (FIGHTERS, FIGHTERS)
    rolls = (("grapple", "Combat maneuver checks"), ("cmd", "CMD"), *ROLLS)
    opening = "grab"

    def fighter(
        self, sheet: Values, fighter_id: str, side: str, options: Values
    ) -> "PathfinderFighter":
        from py_rules.games.pathfinder1.fighter import pathfinder_fighter

        return pathfinder_fighter(sheet, fighter_id, side)

    def begin(self, fighters: Sequence["PathfinderFighter"]) -> "Position":
        from py_rules.games.pathfinder1.position import Position

        return Position(*alternating(fighters))

    def step(self, state: "Fight", context: RuleContext) -> "Fight":
        from py_rules.games.pathfinder1.menu import PathfinderMenu

        return PathfinderMenu.step(state, context)

    def own_rulings(self, state: "Fight") -> Sequence[Ruling["PathfinderFighter", "Position"]]:
        from py_rules.games.pathfinder1.position import SWITCHES

        return (SWITCHES.ruling(state),)

    def marks(self, state: "Fight", fighter: "PathfinderFighter") -> dict[Mark, RulingCall | None]:
        marks = super().marks(state, fighter)
        if Mark.PINNED in marks:
            # With both switched on, the pf1 system would count both sets of penalties.
            del marks[Mark.GRAPPLED]
        if (fighter.id, Mark.STUNNED) in state.position.conditions:
            values = {"fighter": fighter.id, "condition": str(Mark.STUNNED), "on": False}
            marks[Mark.STUNNED] = RulingCall("condition", values)
        return marks

    def display(self, state: "Fight") -> Display:
        from py_rules.games.pathfinder1.display import PathfinderDisplay

        return PathfinderDisplay(state).display()

    def odds_model(self) -> "OddsModel[PathfinderFighter, Position]":
        from py_rules.games.pathfinder1.odds_model import PathfinderOddsModel

        return PathfinderOddsModel()
