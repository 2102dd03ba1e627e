"""Grappling and the other combat maneuvers in the first edition of Pathfinder."""

# ruff: noqa: PLC0415 (the rules are loaded by the first bout, so that start-up stays short)

from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.games import first_screen
from py_rules.games.d20.form import BY_THE_BOOK, ROLLS, fighter_form
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.ruleset import D20Ruleset
from py_rules.games.pathfinder1.dials import DIALS, SWITCHABLE
from py_rules.games.pathfinder1.rules import REFERENCE
from py_rules.sheets import sheet as s

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.d20.turns.game import Game
    from py_rules.games.pathfinder1.fighter import PathfinderFighter
    from py_rules.games.pathfinder1.position import Position


class Pathfinder(D20Ruleset["PathfinderFighter", "Position"]):
    id = "pathfinder-1e"
    title = "Pathfinder, first edition"
    summary = "One roll against CMD takes hold, and one each round keeps it."
    credit = Credit("Paizo", "the Pathfinder Reference Document", notice=OPEN_GAME)
    reference = REFERENCE
    openings = (
        *first_screen.D20,
        *first_screen.knocking_about(
            dirty_trick="Dirty trick", drag_foe="Drag", reposition="Reposition", steal="Steal"
        ),
        first_screen.DISARM,
    )
    option_form = ()
    fighter_form = fighter_form(
        (s.CMB, s.CMD),
        (
            s.GRAPPLE_CMB,
            s.GRAPPLE_CMD,
            s.TRIP_CMD,
            *BY_THE_BOOK,
            s.ARMOR,
            s.ARMOR_PLUS,
            s.SECURED,
            s.SHIELD,
            s.HANDS,
            s.DEATH_ROLL,
        ),
        "grab",
    )
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (("grapple", "Combat maneuver checks"), ("cmd", "CMD"), *ROLLS)

    def fighter(
        self, sheet: Values, fighter_id: str, side: str, options: Values
    ) -> "PathfinderFighter":
        from py_rules.games.pathfinder1.fighter import pathfinder_fighter

        return pathfinder_fighter(sheet, fighter_id, side, options)

    def load_game(self) -> "Game[PathfinderFighter, Position]":
        from py_rules.games.pathfinder1.game import GAME

        return GAME

    def odds_model(self) -> "OddsModel[PathfinderFighter, Position]":
        from py_rules.games.pathfinder1.odds_model import PathfinderOddsModel

        return PathfinderOddsModel()
