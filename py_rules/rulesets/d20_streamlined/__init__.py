"""Justin Alexander's one-rule grappling for D&D 3.5."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.fields import Values
from py_rules.engine.questions import Table
from py_rules.engine.ruleset import Credit, Ruling, Scene
from py_rules.fighters.d20 import D20Fighter, d20_fighter
from py_rules.procedures.d20.form import FIGHTERS
from py_rules.procedures.notices import OPEN_GAME
from py_rules.procedures.turns.passing import alternating
from py_rules.procedures.turns.ruleset import TurnRuleset
from py_rules.rulesets.d20_streamlined import form
from py_rules.rulesets.d20_streamlined.play import play_action
from py_rules.rulesets.d20_streamlined.position import Melee, Position
from py_rules.rulesets.d20_streamlined.reference import REFERENCE
from py_rules.rulesets.d20_streamlined.rulings import rulings
from py_rules.rulesets.d20_streamlined.scene import StreamlinedStaging

if TYPE_CHECKING:
    from py_rules.engine.outlook import Outlook


class D20Streamlined(TurnRuleset[D20Fighter, Position]):
    id = "d20-streamlined"
    title = "Streamlined grappling for D&D 3.5"
    summary = "Win an opposed check, and then do anything."
    revision = 1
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

    def step(self, state: Melee, table: Table) -> Melee:
        return play_action(state, table)

    def own_rulings(self, state: Melee) -> Sequence[Ruling[D20Fighter, Position]]:
        return rulings(state)

    def scene(self, state: Melee) -> Scene:
        return StreamlinedStaging(state).scene()

    def outlook(self) -> "Outlook[D20Fighter, Position]":
        from py_rules.rulesets.d20_streamlined.outlook import StreamlinedOutlook  # noqa: PLC0415

        return StreamlinedOutlook()
