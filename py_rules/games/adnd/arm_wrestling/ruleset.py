"""Arm wrestling for AD&D 1e."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import form
from py_rules.games.adnd.arm_wrestling.grip import play_crowd, play_grip
from py_rules.games.adnd.arm_wrestling.position import (
    SETTING,
    SLOWED,
    SWITCHES,
    WINNING_ANGLE,
    Match,
    Position,
    calls_fouls,
    restarted,
)
from py_rules.games.adnd.arm_wrestling.pushes import lead, play_round, standing_terms
from py_rules.games.adnd.arm_wrestling.rules import REFERENCE
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.melee.procedure import Card, Ruling, Shortcut
from py_rules.melee.ruleset import Display, Ruleset

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel


class ArmWrestling(Ruleset[AdndFighter, Position]):
    id = "arm-wrestling"
    title = "Arm wrestling for AD&D 1e"
    activity = "Arm wrestle"
    summary = "Place a secret bonus, then push. The tables are our reconstruction."
    credit = Credit(
        "fluiddruid.blog",
        "Arm Wrestling for AD&D 1e",
        "https://fluiddruid.blog/2025/01/20/arm-wrestling-for-add-1e",
    )
    reference = REFERENCE
    option_form = form.OPTION_FORM
    fighter_form = form.FIGHTER_FORM
    side_names = ("Challenger", "Opponent")
    ready_made = (form.WRESTLERS, form.WRESTLERS)
    rolls = (("push", "Pushes"), ("save", "Saving throws"))
    down_at = None
    tournament_options = MappingProxyType({SETTING.name: "tournament"})

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> AdndFighter:
        return adnd_fighter(sheet, fighter_id, side, form.ON_THE_CARD)

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        return Position()

    def step(self, state: Match, context: RuleContext) -> Match:
        if state.options[SETTING.name] == "stickler" and not state.position.crowd_has_reacted:
            return play_crowd(state, context)
        return (play_round if state.position.secret_dice else play_grip)(state, context)

    def rulings(self, state: Match) -> tuple[Ruling[AdndFighter, Position], ...]:
        return (
            Ruling("again", "Rematch", (), _rematch) if state.ending else SWITCHES.ruling(state),
        )

    def odds_model(self) -> "OddsModel[AdndFighter, Position]":
        from py_rules.games.adnd.arm_wrestling.odds_model import WrestlingOddsModel  # noqa: PLC0415

        return WrestlingOddsModel()

    def display(self, state: Match) -> Display:
        angle = max(-WINNING_ANGLE, min(WINNING_ANGLE, state.position.angle))
        return Display(
            caption=state.ending.text if state.ending else lead(state),
            picture={"kind": "arms", "angle": angle},
            cards={each.id: _card(state, each) for each in state.pair()},
            standing={
                each.side: Sum(
                    f"{each.name} adds (reconstructed)", standing_terms(state, each), (each.id,)
                )
                for each in state.pair()
            },
            shortcuts=(Shortcut("Rematch", "again"),) if state.ending else (),
        )


def _card(state: Match, fighter: AdndFighter) -> Card:
    position = state.position
    badges = SWITCHES.badges(position, fighter) + ["Initiative"] * (
        position.initiative == fighter.side
    )
    save = f"Avoids a foul on {fighter.save_paralysis}, at {signed(position.save_bonus)}"
    shortcuts = () if state.ending else (SWITCHES.shortcut(position, fighter, SLOWED),)
    return Card(tuple(badges), (save,) * calls_fouls(state), shortcuts)


def _rematch(state: Match, _: Values, narrator: Narrator) -> Match:
    narrator.tell(Line("They go again."))
    return replace(state, position=restarted(state.position), ending=None)
