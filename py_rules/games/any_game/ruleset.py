"""A plain opposed roll, with the full memory of holds."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.games import first_screen
from py_rules.games.any_game import display, form, play, rulings
from py_rules.games.any_game.contest import ROLL, PlainManeuver
from py_rules.games.any_game.dials import DIALS, SWITCHABLE
from py_rules.games.any_game.maneuvers.disarm import DISARM, PICK_UP
from py_rules.games.any_game.maneuvers.escape import ESCAPE
from py_rules.games.any_game.maneuvers.grab import GRAB, RELEASE
from py_rules.games.any_game.maneuvers.pin import ESCAPE_PIN, PIN
from py_rules.games.any_game.maneuvers.shove import PUSH, SHOVE, STAND
from py_rules.games.any_game.melee import PlainMelee
from py_rules.games.any_game.position import (
    PINNED,
    SWITCHES,
    Fight,
    PlainFighter,
    Position,
    plain_fighter,
)
from py_rules.games.any_game.rules import REFERENCE
from py_rules.melee.conditions import ConditionType
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import TokenStatus

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class AnyGame(GrapplingRuleset[PlainFighter, Position]):
    id = "any-game"
    title = "Any other game"
    activity = "Grapple"
    summary = (
        "Tussle has no rules for Shadowdark, DCC, Pathfinder 2e and the rest. "
        "For them it makes one opposed roll, and remembers the holds."
    )
    credit = Credit("the makers of Tussle", "a plain opposed roll")
    reference = REFERENCE
    openings = (*first_screen.SHOVES, first_screen.DISARM)
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    side_names = ("Attacker", "Defender")
    ready_made = (form.FIGHTERS, form.FIGHTERS)
    dials = DIALS
    switchable = SWITCHABLE
    rolls = ((ROLL, "Opposed rolls"),)
    down_at = None
    opening = "grab"
    referees_fields = (play.THEIR_BONUS.name,)

    @property
    def maneuvers(self) -> Sequence[PlainManeuver]:
        return ESCAPE_PIN, ESCAPE, GRAB, PIN, SHOVE, PUSH, DISARM, RELEASE, STAND, PICK_UP

    @property
    def condition_types(self) -> Sequence[ConditionType]:
        return (PINNED, *SWITCHES.types)

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> PlainFighter:
        return plain_fighter(sheet, fighter_id, side)

    def begin(self, fighters: Sequence[PlainFighter]) -> Position:
        return Position(turn=fighters[0].id)

    def step(self, state: Fight, context: RuleContext) -> Fight:
        return play.play_turn(self.maneuvers, state, context)

    def melee(self) -> PlainMelee:
        return PlainMelee(self.maneuvers)

    def rulings(self, state: Fight) -> tuple[Ruling[PlainFighter, Position], ...]:
        return rulings.rulings(state)

    def record_hold(self, state: Fight, hold: Hold, narrator: Narrator) -> Fight:
        return state.at(state.position.holding(hold))

    def display(self, state: Fight) -> Display:
        return display.display(state)

    def odds_model(self) -> "OddsModel[PlainFighter, Position]":
        from py_rules.games.any_game.odds_model import PlainOddsModel  # noqa: PLC0415

        return PlainOddsModel()

    def token_status(self, state: Fight, fighter: PlainFighter) -> TokenStatus:
        return display.token_status(state, fighter)
