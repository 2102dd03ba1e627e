"""Justin Alexander's one-rule grappling for D&D 3.5."""

# ruff: noqa: PLC0415 (the rules are loaded by the first fight, so that start-up stays short)

from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.games import first_screen
from py_rules.games.d20.fighter import D20Fighter, d20_fighter
from py_rules.games.d20.form import SAVES
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.ruleset import D20Ruleset
from py_rules.games.dnd35.maneuver_rules import CONTEST
from py_rules.games.dnd35.streamlined import form
from py_rules.games.dnd35.streamlined.dials import DIALS, SWITCHABLE
from py_rules.games.dnd35.streamlined.rules import REFERENCE

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel
    from py_rules.games.d20.turns.game import Game
    from py_rules.games.dnd35.streamlined.position import Position


class D20Streamlined(D20Ruleset[D20Fighter, "Position"]):
    id = "d20-streamlined"
    title = "Streamlined grappling for D&D 3.5"
    summary = "Win an opposed check, and then do anything."
    credit = Credit(
        "Justin Alexander",
        "The Alexandrian, February 2008",
        "http://www.thealexandrian.net/archive/archive2008-02.html",
        OPEN_GAME,
    )
    reference = REFERENCE
    openings = (*first_screen.D20, first_screen.DISARM)
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (
        ("grapple", "Grapple checks"),
        CONTEST,
        ("attack", "Attack rolls"),
        ("damage", "Damage rolls"),
        SAVES,
    )

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> D20Fighter:
        return d20_fighter(sheet, fighter_id, side, options)

    def load_game(self) -> "Game[D20Fighter, Position]":
        from py_rules.games.dnd35.streamlined.game import GAME

        return GAME

    def odds_model(self) -> "OddsModel[D20Fighter, Position]":
        from py_rules.games.dnd35.streamlined.odds_model import StreamlinedOddsModel

        return StreamlinedOddsModel()
