"""Celebrim's revised grappling for AD&D 1e."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.games.adnd.revised import endings, hands, rulings, tokens
from py_rules.games.adnd.revised.contest import READING
from py_rules.games.adnd.revised.display import display
from py_rules.games.adnd.revised.form import FIGHTER_FORM, ON_THE_CARD
from py_rules.games.adnd.revised.maneuvers.disarm import DISARM_METHOD
from py_rules.games.adnd.revised.maneuvers.grab import GRAB_AGAINST, play_grab
from py_rules.games.adnd.revised.position import Fight, Member, Phase, Position
from py_rules.games.adnd.revised.rounds import play_round
from py_rules.games.adnd.revised.rules import REFERENCE
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display, FormPart, Ruleset, by_name
from py_rules.melee.token_status import TokenStatus
from py_rules.sheets.ready_made import SHEETS

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class AdndRevised(Ruleset[AdndFighter, Position]):
    id = "adnd-revised"
    title = "Revised grappling for AD&D 1e"
    activity = "Grapple"
    summary = "Both sides choose in secret, then one roll each settles the round."
    credit = Credit(
        "Celebrim",
        "Revised Grappling for 1e AD&D",
        "https://www.enworld.org/threads/revised-grappling-for-1e-ad-d.718281/",
    )
    reference = REFERENCE
    option_form = (FormPart("Rule options", (READING, GRAB_AGAINST, DISARM_METHOD), folded=True),)
    ready_made = (by_name(*SHEETS),) * 2
    most_per_side = 20
    opening = "grab"
    fighter_form = FIGHTER_FORM
    side_names = ("Attacker", "Defender")
    rolls = (
        ("contest", "Contest rolls"),
        ("attack", "Attack rolls"),
        ("damage", "Damage rolls"),
        ("save", "Saving throws"),
    )

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> AdndFighter:
        return adnd_fighter(sheet, fighter_id, side, ON_THE_CARD)

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position(tuple(Member(each.id, each.gear) for each in fighters), fighters[0].id)

    def step(self, state: Fight, context: RuleContext) -> Fight:
        play = play_grab if state.position.phase is Phase.APART else play_round
        return play(state, context)

    def admit(
        self, state: Fight, fighter: AdndFighter, narrator: Narrator, *, allowed: bool
    ) -> Fight:
        members = (*state.position.members, Member(fighter.id, fighter.gear))
        state = state.at(replace(state.position, members=members))
        return rulings.admit(state, fighter, narrator, allowed=allowed)

    def refit(self, state: Fight, old: AdndFighter, new: AdndFighter) -> Fight:
        gear = hands.revised(hands.gear_of(state, new), old.gear, new.gear)
        return state.at(state.position.equipping(new.id, gear))

    def settle(self, state: Fight, narrator: Narrator) -> Fight:
        return endings.settle(state, narrator)

    def rulings(self, state: Fight) -> tuple[Ruling[AdndFighter, Position], ...]:
        return rulings.rulings(state)

    def display(self, state: Fight) -> Display:
        return display(state)

    def odds_model(self) -> "OddsModel[AdndFighter, Position]":
        from py_rules.games.adnd.revised.odds_model import RevisedOddsModel  # noqa: PLC0415

        return RevisedOddsModel()

    def token_status(self, state: Fight, fighter: AdndFighter) -> TokenStatus:
        return tokens.token_status(state, fighter)
