"""Old-school disarming."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.disarm_dials import DIALS
from py_rules.games.adnd.disarm_rules import CREDIT
from py_rules.games.basic.disarm import form, tokens
from py_rules.games.basic.disarm.actions import DisarmManeuver
from py_rules.games.basic.disarm.display import display
from py_rules.games.basic.disarm.duelist import Duelist, duelist
from py_rules.games.basic.disarm.maneuvers import MANEUVERS
from py_rules.games.basic.disarm.melee import DisarmMelee
from py_rules.games.basic.disarm.play import play_aftermath, play_attempt
from py_rules.games.basic.disarm.position import OUTMATCHED, STORED, SWITCHES, Duel, Position
from py_rules.games.basic.disarm.rules import REFERENCE
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display, Ruleset
from py_rules.melee.token_status import TokenStatus
from py_rules.sheets.sheet import WEAPON

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class Disarm(Ruleset[Duelist, Position]):
    id = "disarm"
    title = "Old-school disarming"
    activity = "Disarm"
    summary = "One attack, one save, and where the weapon lands."
    credit = CREDIT
    reference = REFERENCE
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    side_names = ("Attacker", "Foe's weapon")
    ready_made = (form.ATTACKERS, form.FOES)
    dials = DIALS
    switchable = (
        ("disarm", "Disarm"),
        ("morale", "Demand surrender"),
        ("withdraw", "Fighting withdrawal"),
        ("retreat", "Retreat"),
    )
    rolls = (("attack", "Attack rolls"), ("save", "Saving throws"))
    down_at = None
    condition_types = STORED
    maneuvers: Sequence[DisarmManeuver] = MANEUVERS

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> Duelist:
        return duelist(sheet, fighter_id, side, options)

    def begin(self, fighters: Sequence[Duelist]) -> Position:
        return Position()

    def step(self, state: Duel, context: RuleContext) -> Duel:
        play = play_aftermath if state.position.is_disarmed else play_attempt
        return play(state, self.maneuvers, context)

    def melee(self) -> DisarmMelee:
        return DisarmMelee(self.maneuvers)

    def rulings(self, state: Duel) -> tuple[Ruling[Duelist, Position], ...]:
        return (
            Ruling("again", "Try again", (), _again) if state.ending else SWITCHES.ruling(state),
        )

    def display(self, state: Duel) -> Display:
        return display(state)

    def odds_model(self) -> "OddsModel[Duelist, Position]":
        from py_rules.games.basic.disarm.odds_model import DisarmOddsModel  # noqa: PLC0415

        return DisarmOddsModel()

    def refit(self, state: Duel, old: Duelist, new: Duelist) -> Duel:
        """In a melee, put the new weapon in hand when an edit of the sheet names another."""
        if not state.is_melee or old.sheet.get(WEAPON.name) == new.sheet.get(WEAPON.name):
            return state
        lost = tuple(each for each in state.position.lost if each.owner != new.id)
        return state.at(replace(state.position, lost=lost))

    def token_status(self, state: Duel, fighter: Duelist) -> TokenStatus:
        return tokens.token_status(state, fighter)


def _again(state: Duel, _: Values, narrator: Narrator) -> Duel:
    narrator.tell(Line(f"{state.pair()[0].name} tries again."))
    kept = state.position.conditions.of_type(OUTMATCHED)
    return replace(state, position=Position().adding(*kept), ending=None)
