"""Justin Alexander's one-rule grappling for D&D 3.5."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.fighter import D20Fighter, d20_fighter
from py_rules.games.d20.form import FIGHTERS
from py_rules.games.d20.notices import OPEN_GAME
from py_rules.games.d20.turns.order import alternating
from py_rules.games.d20.turns.ruleset import TurnRuleset
from py_rules.games.dnd35.streamlined import form
from py_rules.games.dnd35.streamlined.display import StreamlinedDisplay
from py_rules.games.dnd35.streamlined.play import play_action
from py_rules.games.dnd35.streamlined.position import Fight, Position
from py_rules.games.dnd35.streamlined.rules import REFERENCE
from py_rules.games.dnd35.streamlined.rulings import rulings
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class D20Streamlined(TurnRuleset[D20Fighter, Position]):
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
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    ready_made = (FIGHTERS, FIGHTERS)
    rolls = (("grapple", "Grapple checks"), ("attack", "Attack rolls"), ("damage", "Damage rolls"))
    opening = "grab"

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> D20Fighter:
        return d20_fighter(sheet, fighter_id, side)

    def begin(self, fighters: Sequence[D20Fighter]) -> Position:
        return Position(*alternating(fighters))

    def step(self, state: Fight, context: RuleContext) -> Fight:
        return play_action(state, context)

    def own_rulings(self, state: Fight) -> Sequence[Ruling[D20Fighter, Position]]:
        return rulings(state)

    def display(self, state: Fight) -> Display:
        return StreamlinedDisplay(state).display()

    def odds_model(self) -> "OddsModel[D20Fighter, Position]":
        from py_rules.games.dnd35.streamlined.odds_model import StreamlinedOddsModel  # noqa: PLC0415

        return StreamlinedOddsModel()
