"""Celebrim's revised grappling for AD&D 1e."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from py_rules.engine.citations import Credit
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.games.adnd.fighter import AdndFighter, adnd_fighter
from py_rules.games.adnd.revised import (
    bout,
    brawl,
    conditions,
    endings,
    hands,
    modes,
    recording,
    rulings,
    tokens,
)
from py_rules.games.adnd.revised.action import RevisedManeuver
from py_rules.games.adnd.revised.contest import READING
from py_rules.games.adnd.revised.dials import DIALS, SWITCHABLE
from py_rules.games.adnd.revised.display import display
from py_rules.games.adnd.revised.form import FIGHTER_FORM, ON_THE_CARD
from py_rules.games.adnd.revised.maneuvers.activate import ACTIVATE
from py_rules.games.adnd.revised.maneuvers.attack import ATTACK
from py_rules.games.adnd.revised.maneuvers.cling import CLING
from py_rules.games.adnd.revised.maneuvers.cut_out import CUT_OUT, WAIT
from py_rules.games.adnd.revised.maneuvers.damage import DAMAGE
from py_rules.games.adnd.revised.maneuvers.defend import DEFEND
from py_rules.games.adnd.revised.maneuvers.disarm import DISARM, DISARM_METHOD
from py_rules.games.adnd.revised.maneuvers.escape import ESCAPE
from py_rules.games.adnd.revised.maneuvers.escape_artist import ESCAPE_ARTIST
from py_rules.games.adnd.revised.maneuvers.escape_pin import ESCAPE_PIN
from py_rules.games.adnd.revised.maneuvers.grab import GRAB, GRAB_AGAINST
from py_rules.games.adnd.revised.maneuvers.hold_back import HOLD_BACK
from py_rules.games.adnd.revised.maneuvers.hold_tight import HOLD_TIGHT
from py_rules.games.adnd.revised.maneuvers.hug import HUG
from py_rules.games.adnd.revised.maneuvers.join import JOIN
from py_rules.games.adnd.revised.maneuvers.let_go import LET_GO
from py_rules.games.adnd.revised.maneuvers.maintain_pin import MAINTAIN_PIN
from py_rules.games.adnd.revised.maneuvers.move import MOVE
from py_rules.games.adnd.revised.maneuvers.pin import PIN
from py_rules.games.adnd.revised.maneuvers.retrieve import RETRIEVE
from py_rules.games.adnd.revised.maneuvers.seize import SEIZE
from py_rules.games.adnd.revised.maneuvers.sever import SEVER, SEVER_FROM_OUTSIDE
from py_rules.games.adnd.revised.maneuvers.shake_off import SHAKE_OFF
from py_rules.games.adnd.revised.maneuvers.snatch import SNATCH
from py_rules.games.adnd.revised.maneuvers.strike import STRIKE
from py_rules.games.adnd.revised.maneuvers.swallow import DIGEST, SWALLOW, SWALLOW_ON_A_HIT
from py_rules.games.adnd.revised.maneuvers.takedown import TAKEDOWN
from py_rules.games.adnd.revised.maneuvers.throw import THROW
from py_rules.games.adnd.revised.position import Fight, Position
from py_rules.games.adnd.revised.rules import REFERENCE
from py_rules.melee.conditions import ConditionType
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import Ruling
from py_rules.melee.ruleset import Display, FormPart, by_name
from py_rules.melee.token_status import TokenStatus
from py_rules.sheets.ready_made import SHEETS

if TYPE_CHECKING:
    from py_rules.engine.odds_model import OddsModel

MANEUVERS: tuple[RevisedManeuver, ...] = (
    CUT_OUT, SWALLOW,
    HOLD_TIGHT, PIN, MAINTAIN_PIN, ESCAPE_PIN, ESCAPE, ESCAPE_ARTIST, DAMAGE, STRIKE, SEVER,
    TAKEDOWN, THROW, MOVE, DEFEND, DISARM, RETRIEVE, SNATCH, ACTIVATE, LET_GO, WAIT,
    DIGEST, SWALLOW_ON_A_HIT, HUG,
    SHAKE_OFF, SEIZE, GRAB, CLING, JOIN, ATTACK, SEVER_FROM_OUTSIDE, HOLD_BACK,
)  # fmt: skip


class AdndRevised(GrapplingRuleset[AdndFighter, Position]):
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
    option_form = (
        FormPart(
            "Rule options", (READING, GRAB_AGAINST, DISARM_METHOD, modes.GRAPPLES), folded=True
        ),
    )
    ready_made = (by_name(*SHEETS),) * 2
    most_per_side = 20
    opening = "grab"
    hold_kinds = (
        HoldKind.GRAPPLE,
        HoldKind.CLING,
        HoldKind.ATTACH,
        HoldKind.SWALLOW,
        HoldKind.ENGULF,
    )
    fighter_form = FIGHTER_FORM
    side_names = ("Attacker", "Defender")
    dials = DIALS
    switchable = SWITCHABLE
    rolls = (
        ("contest", "Contest rolls"),
        ("attack", "Attack rolls"),
        ("damage", "Damage rolls"),
        ("save", "Saving throws"),
    )

    def fighter(self, sheet: Values, fighter_id: str, side: str, options: Values) -> AdndFighter:
        return adnd_fighter(sheet, fighter_id, side, ON_THE_CARD)

    @property
    def maneuvers(self) -> Sequence[RevisedManeuver]:
        return MANEUVERS

    @property
    def condition_types(self) -> Sequence[ConditionType]:
        return conditions.STORED

    def limbs(self, fighter: AdndFighter) -> Sequence[str]:
        return [attack.name for attack in hands.holding_attacks(fighter)]

    def usual_holds(self, fighter: AdndFighter) -> Sequence[tuple[str, HoldKind]]:
        usual = [
            (each.name, each.kind if each.kind in self.hold_kinds else HoldKind.GRAPPLE)
            for each in hands.holding_attacks(fighter)
        ]
        return [*usual, ("", HoldKind.SWALLOW)] if fighter.swallow else usual

    def begin(self, fighters: Sequence[AdndFighter]) -> Position:
        joined = tuple(each.id for each in fighters)
        return Position(joined=joined, attacker=joined[0], is_brawl=modes.has_limbs(fighters))

    def step(self, state: Fight, context: RuleContext) -> Fight:
        play = brawl.step if modes.is_brawl(state) else bout.step
        return play(state, self.maneuvers, context)

    def melee(self) -> MeleeRules[AdndFighter, Position]:
        from py_rules.games.adnd.revised.melee import RevisedMelee  # noqa: PLC0415

        return RevisedMelee(self.maneuvers)

    def admit(
        self, state: Fight, fighter: AdndFighter, narrator: Narrator, *, allowed: bool
    ) -> Fight:
        return rulings.admit(state, fighter, narrator, allowed=allowed)

    def record_hold(self, state: Fight, hold: Hold, narrator: Narrator) -> Fight:
        return recording.record_hold(state, hold, narrator)

    def end_holds(self, state: Fight, holds: Sequence[Hold], narrator: Narrator) -> Fight:
        return recording.end_holds(state, holds, narrator)

    def refit(self, state: Fight, old: AdndFighter, new: AdndFighter) -> Fight:
        gear = hands.revised(hands.gear_of(state, old), old.gear, new.gear)
        return state.at(state.position.equipping(new, gear))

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
