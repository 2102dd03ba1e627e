"""D&D 3.5 by the book, as a list of maneuvers."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.questions import Refusal, unless
from py_rules.games.d20.charging import charge
from py_rules.games.d20.climbing import climbing
from py_rules.games.d20.combatant import Heft
from py_rules.games.d20.economy import turn_refusal
from py_rules.games.d20.effects import UNLOCKED, affected, bonus_hit_points
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.cut_out import cut_out
from py_rules.games.d20.maneuvers.detach import Detaching
from py_rules.games.d20.maneuvers.engulf import engulf
from py_rules.games.d20.maneuvers.escape_net import CUT_LOOSE, ESCAPE_NET
from py_rules.games.d20.maneuvers.gauntlet import gauntlet
from py_rules.games.d20.maneuvers.get_up import get_up
from py_rules.games.d20.maneuvers.handle_victim import Handling
from py_rules.games.d20.maneuvers.pull_weapon import PULL_WEAPON
from py_rules.games.d20.maneuvers.sever import Severing
from py_rules.games.d20.maneuvers.something_else import SOMETHING_ELSE
from py_rules.games.d20.maneuvers.throw_net import throwing
from py_rules.games.d20.maneuvers.whip import with_whips
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.reminders import special_holds, squeezes
from py_rules.games.d20.snares import NET_35
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import Cost, actor_of
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd35.contest import Contests
from py_rules.games.dnd35.heap import RESISTS, YIELDS
from py_rules.games.dnd35.maneuvers.bull_rush import RUSHED, bull_rush
from py_rules.games.dnd35.maneuvers.disarm import disarm
from py_rules.games.dnd35.maneuvers.overrun import overrun
from py_rules.games.dnd35.maneuvers.sever import sunders_limb
from py_rules.games.dnd35.maneuvers.sunder import sunder
from py_rules.games.dnd35.maneuvers.trip import trip
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import pulls
from py_rules.games.dnd35.srd.conditions import (
    HAS_COMPONENT,
    HAS_PINNED,
    LIGHT_HOLD,
    PINNED,
    SILENCED,
    SWITCHES,
)
from py_rules.games.dnd35.srd.display import SrdDisplay
from py_rules.games.dnd35.srd.maneuvers.attack import ATTACK
from py_rules.games.dnd35.srd.maneuvers.damage import DAMAGE
from py_rules.games.dnd35.srd.maneuvers.escape import BREAK_PIN, ESCAPE
from py_rules.games.dnd35.srd.maneuvers.grab import GRAB
from py_rules.games.dnd35.srd.maneuvers.magic import CAST, USE_ITEM
from py_rules.games.dnd35.srd.maneuvers.move import MOVE
from py_rules.games.dnd35.srd.maneuvers.pin import PIN
from py_rules.games.dnd35.srd.maneuvers.rake import RAKE
from py_rules.games.dnd35.srd.maneuvers.rearm import DRAW, PICK_UP
from py_rules.games.dnd35.srd.maneuvers.release import RELEASE, RELEASE_ALL
from py_rules.games.dnd35.srd.maneuvers.seize import SEIZE
from py_rules.games.dnd35.srd.maneuvers.swallow import SWALLOW
from py_rules.games.dnd35.srd.maneuvers.use_weapon import USE_WEAPON
from py_rules.games.dnd35.srd.position import Fight, Position
from py_rules.games.dnd35.srd.rulings import rulings
from py_rules.games.dnd35.tripping import BLOWS, HOLDING
from py_rules.melee.open_play import Reminder


def _reminders(state: Fight) -> Iterator[Reminder]:
    for victim in among(state, state.position.stale_pins, None):
        pinner = actor_of(state)
        text = (
            f"{pinner.name}'s pin on {victim.name} runs out with this turn, unless it is won again."
        )
        yield Reminder(pinner.id, text, rules.P1, victim.id, maneuvers=("pin",))
    yield from squeezes(state, rules.M3)
    yield from special_holds(state, rules.M4)


def _busy_refusal(state: Fight, fighter: D20Fighter) -> Refusal | None:
    is_free = not state.position.is_grappled(fighter.id)
    return unless(is_free, "A grappler can do only what is listed", rules.G2)


_CLIMBING = climbing(Cost.ATTACK, Position.threatens)

_OPPORTUNITIES = Opportunities(BLOWS, Position.threatens)
_CONTESTS = Contests(_OPPORTUNITIES, _busy_refusal)
_SEVERING = Severing(BLOWS, frozenset({Heft.LIGHT}), partial(sunders_limb, _CONTESTS))

GAME = Game(
    position=Position,
    maneuvers=(
        # These need a monster's special hold, and then they are the likeliest choice.
        *(cut_out(BLOWS), *Detaching(pulls, Cost.ATTACK).maneuvers, _SEVERING.maneuver),
        *(SWALLOW, engulf(HOLDING, _OPPORTUNITIES), PULL_WEAPON),
        _CLIMBING.shake_off,
        *(DAMAGE, PIN, USE_WEAPON, GRAB, SEIZE, with_whips(ATTACK, _OPPORTUNITIES), RAKE),
        disarm(_CONTESTS, pin_rule=rules.P3),
        *Handling(HOLDING).maneuvers,
        *(RELEASE, RELEASE_ALL, ESCAPE, BREAK_PIN, _CLIMBING.let_go),
        *get_up(_OPPORTUNITIES),
        *(MOVE, CAST, USE_ITEM, DRAW, PICK_UP, SOMETHING_ELSE, _CLIMBING.cling),
        *(trip(_CONTESTS), *bull_rush(_CONTESTS), overrun(_CONTESTS), sunder(_CONTESTS)),
        charge(BLOWS),
        *throwing((NET_35,), _OPPORTUNITIES),
        *(ESCAPE_NET, CUT_LOOSE),
        gauntlet(_OPPORTUNITIES),
    ),
    display=SrdDisplay,
    condition_types=(
        PINNED,
        RUSHED,
        HAS_PINNED,
        LIGHT_HOLD,
        SILENCED,
        HAS_COMPONENT,
        *SWITCHES.types,
        RESISTS,
        YIELDS,
        UNLOCKED,
    ),
    turn_refusal=turn_refusal,
    rulings=rulings,
    reminders=_reminders,
    bonus_hit_points=bonus_hit_points,
    affected=affected,
    holding=HOLDING,
)
