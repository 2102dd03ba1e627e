"""The Dungeon Masters Guide's pummeling, grappling and overbearing."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import BestOfEachType
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import conditions, form, rules, tokens, wounds
from py_rules.games.adnd.classic.actions import ClassicManeuver
from py_rules.games.adnd.classic.dials import DIALS, SWITCHABLE
from py_rules.games.adnd.classic.display import display
from py_rules.games.adnd.classic.maneuvers import MANEUVERS
from py_rules.games.adnd.classic.melee import ClassicMelee
from py_rules.games.adnd.classic.play import play_step
from py_rules.games.adnd.classic.position import Fight, Position
from py_rules.games.adnd.classic.results import HOLDS
from py_rules.games.adnd.classic.rulings import rulings
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display
from py_rules.melee.token_status import TokenStatus

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class AdndClassic(GrapplingRuleset[AdndFighter, Position]):
    id = "adnd-classic"
    title = "Classic weaponless combat for AD&D 1e"
    activity = "Grapple"
    summary = "Pummel, grapple or overbear by the book, with the arithmetic done for you."
    credit = Credit("Gary Gygax", "the Dungeon Masters Guide (1979), pages 72 and 73")
    reference = rules.REFERENCE
    option_form = ()
    fighter_form = form.FIGHTER_FORM
    side_names = ("Attacker", "Defender")
    ready_made = (form.BRAWLERS, form.BRAWLERS)
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (
        ("chance", "Hit chances"),
        ("result", "Result rolls"),
        ("attack", "Weapon attacks"),
        ("damage", "Damage"),
    )
    stacking = BestOfEachType()
    condition_types = conditions.STORED
    maneuvers: Sequence[ClassicManeuver] = MANEUVERS

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> AdndFighter:
        return adnd_fighter(sheet, fighter_id, side, form.ON_THE_CARD)

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position()

    def step(self, state: Fight, context: RuleContext) -> Fight:
        return play_step(state, self.maneuvers, context)

    def settle(self, state: Fight, narrator: Narrator) -> Fight:
        return wounds.settle(state, state.pair(), narrator)

    def melee(self) -> ClassicMelee:
        return ClassicMelee(self.maneuvers)

    def record_hold(self, state: Fight, hold: Hold, narrator: Narrator) -> Fight:
        """Add a waist clinch, which the `hold` ruling can turn into a higher hold."""
        position = state.position
        if reversed_hold := position.holds.find(hold.target, hold.holder):
            text = f"That breaks the {position.grip(reversed_hold).hold}."
            narrator.tell(Line(text, rules.K15))
        own = position.holds.find(hold.holder, hold.target)
        return state.at(position.gripping(hold, position.grip(own) if own else HOLDS[0]))

    def rulings(self, state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
        return rulings(state)

    def display(self, state: Fight) -> Display:
        return display(state)

    def odds_model(self) -> "OddsModel[AdndFighter, Position]":
        from py_rules.games.adnd.classic.odds_model import ClassicOddsModel  # noqa: PLC0415

        return ClassicOddsModel()

    def token_status(self, state: Fight, fighter: AdndFighter) -> TokenStatus:
        return tokens.token_status(state, fighter)
