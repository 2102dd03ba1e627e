"""Arm wrestling for AD&D 1e."""

from collections.abc import Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.modifiers import Sum
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import form
from py_rules.games.adnd.arm_wrestling.cards import card
from py_rules.games.adnd.arm_wrestling.dials import DIALS, SWITCHABLE, WINNING_ANGLE
from py_rules.games.adnd.arm_wrestling.grip import play_crowd, play_grip
from py_rules.games.adnd.arm_wrestling.melee import WrestlingMelee
from py_rules.games.adnd.arm_wrestling.position import (
    SETTING,
    SWITCHES,
    Contest,
    Match,
    Position,
    is_crowd_due,
)
from py_rules.games.adnd.arm_wrestling.pushes import lead, play_round, standing_terms
from py_rules.games.adnd.arm_wrestling.rules import REFERENCE
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.melee.procedure import Ruling, Shortcut
from py_rules.melee.ruleset import Display, Ruleset

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel

_FLAT = 90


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
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (("push", "Pushes"), ("save", "Saving throws"))
    down_at = None
    condition_types = SWITCHES.types
    tournament_options = MappingProxyType({SETTING.name: "tournament"})
    routine_choices = MappingProxyType({"place": "again"})

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> AdndFighter:
        return adnd_fighter(sheet, fighter_id, side, form.ON_THE_CARD)

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        first, second = fighters
        return Position(matches=(Match((first.id, second.id)),))

    def step(self, state: Contest, context: RuleContext) -> Contest:
        if is_crowd_due(state):
            return play_crowd(state, context)
        (match,) = state.position.matches
        play = play_round if match.secret_dice else play_grip
        return play(state, match, context)

    def melee(self) -> WrestlingMelee:
        return WrestlingMelee()

    def rulings(self, state: Contest) -> tuple[Ruling[AdndFighter, Position], ...]:
        return (
            Ruling("again", "Rematch", (), _rematch) if state.ending else SWITCHES.ruling(state),
        )

    def odds_model(self) -> "OddsModel[AdndFighter, Position]":
        from py_rules.games.adnd.arm_wrestling.odds_model import WrestlingOddsModel  # noqa: PLC0415

        return WrestlingOddsModel()

    def display(self, state: Contest) -> Display:
        (match,) = state.position.matches
        # The arms are drawn flat at whatever lead wins.
        tilt = round(match.angle * _FLAT / WINNING_ANGLE.of(state.options))
        angle = max(-_FLAT, min(_FLAT, tilt))
        return Display(
            caption=state.ending.text if state.ending else lead(state, match),
            picture={"kind": "arms", "angle": angle},
            cards={each.id: card(state, each, match) for each in state.pair()},
            standing={
                each.side: Sum(
                    f"{each.name} adds (reconstructed)",
                    state.stacking(standing_terms(state, each, state.foe_of(each))),
                    (each.id,),
                )
                for each in state.pair()
            },
            shortcuts=(Shortcut("Rematch", "again"),) if state.ending else (),
        )


def _rematch(state: Contest, _: Values, narrator: Narrator) -> Contest:
    narrator.tell(Line("They go again."))
    (match,) = state.position.matches
    return replace(state, position=state.position.with_match(Match(match.wrestlers)), ending=None)
