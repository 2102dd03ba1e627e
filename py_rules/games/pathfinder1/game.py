"""Pathfinder as a list of maneuvers."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.games.corrections import D20_RAKE
from py_rules.games.d20 import base_rules
from py_rules.games.d20.charging import charge
from py_rules.games.d20.climbing import climbing
from py_rules.games.d20.combatant import Heft
from py_rules.games.d20.economy import turn_refusal
from py_rules.games.d20.effects import UNLOCKED, affected, bonus_hit_points
from py_rules.games.d20.maneuvers.cut_out import cut_out
from py_rules.games.d20.maneuvers.detach import Detaching
from py_rules.games.d20.maneuvers.engulf import engulf
from py_rules.games.d20.maneuvers.escape_net import CUT_LOOSE, ESCAPE_NET
from py_rules.games.d20.maneuvers.gauntlet import gauntlet
from py_rules.games.d20.maneuvers.get_up import get_up
from py_rules.games.d20.maneuvers.handle_victim import Handling
from py_rules.games.d20.maneuvers.pull_weapon import PULL_WEAPON
from py_rules.games.d20.maneuvers.rake import Raking, is_older_hold
from py_rules.games.d20.maneuvers.rearm import draw, drop, pick_up
from py_rules.games.d20.maneuvers.release import release
from py_rules.games.d20.maneuvers.sever import Severing
from py_rules.games.d20.maneuvers.something_else import SOMETHING_ELSE
from py_rules.games.d20.maneuvers.throw_net import throwing
from py_rules.games.d20.maneuvers.whip import with_whips
from py_rules.games.d20.monster_rules import HG5, HV1
from py_rules.games.d20.reminders import special_holds
from py_rules.games.d20.snares import LASSO, PATHFINDER_NET
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.combat_maneuver import OPPORTUNITIES, CombatManeuver
from py_rules.games.pathfinder1.conditions import (
    AIDED,
    LIGHT_HOLD,
    NEW_HOLD,
    PINNED,
    PUSHED,
    SWITCHES,
    UNKEPT_HOLD,
)
from py_rules.games.pathfinder1.display import PathfinderDisplay
from py_rules.games.pathfinder1.effects import under_effects
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_apart, is_holding, keeping_all
from py_rules.games.pathfinder1.maneuvers.aid import AID_ANOTHER
from py_rules.games.pathfinder1.maneuvers.attack import ATTACK, SEIZE
from py_rules.games.pathfinder1.maneuvers.bull_rush import BULL_RUSH, PUSH_ON, perform_ending_rush
from py_rules.games.pathfinder1.maneuvers.cast import CAST
from py_rules.games.pathfinder1.maneuvers.damage import DAMAGE
from py_rules.games.pathfinder1.maneuvers.death_roll import DEATH_ROLL
from py_rules.games.pathfinder1.maneuvers.dirty_trick import DIRTY_TRICK, RECOVER
from py_rules.games.pathfinder1.maneuvers.disarm import DISARM
from py_rules.games.pathfinder1.maneuvers.drag import DRAG
from py_rules.games.pathfinder1.maneuvers.drag_foe import DRAG_FOE
from py_rules.games.pathfinder1.maneuvers.escape import ESCAPE, pulls
from py_rules.games.pathfinder1.maneuvers.grab import GRAB
from py_rules.games.pathfinder1.maneuvers.maintain import MAINTAIN
from py_rules.games.pathfinder1.maneuvers.move import MOVE
from py_rules.games.pathfinder1.maneuvers.overrun import OVERRUN
from py_rules.games.pathfinder1.maneuvers.pin import PIN
from py_rules.games.pathfinder1.maneuvers.reposition import REPOSITION
from py_rules.games.pathfinder1.maneuvers.steal import STEAL
from py_rules.games.pathfinder1.maneuvers.sunder import SUNDER
from py_rules.games.pathfinder1.maneuvers.swallow import SWALLOW
from py_rules.games.pathfinder1.maneuvers.tie_up import SLIP_ROPES, TIE_HELPLESS, TIE_UP
from py_rules.games.pathfinder1.maneuvers.trip import TRIP
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.games.pathfinder1.tripping import TRIPPING_BLOWS
from py_rules.melee.open_play import Reminder
from py_rules.melee.procedure import Shortcut


def _reminders(state: Fight) -> Iterator[Reminder]:
    for holder, victim in dict.fromkeys(hold.fighters for hold in state.position.unkept):
        name, whom = state.fighters[holder].name, state.fighters[victim].name
        if holder == state.position.turn.fighter:
            text = f"{name} must make a check to keep hold of {whom}."
        else:
            text = f"{name} has not kept hold of {whom}. Make the check, or end the hold."
        end = Shortcut("End the hold", "end-hold", {"holder": holder, "target": victim})
        yield Reminder(holder, text, rules.G2, victim, (end,), ("maintain", "damage", "pin"))
    yield from special_holds(state, HG5)


def _reels_in(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> bool:
    _, outcome = CombatManeuver("Pull", HV1).attempt(state, actor, foe, context, provokes=False)
    return bool(outcome and outcome.succeeds)


_CLIMBING = climbing(Cost.STANDARD, Position.threatens)
_SEVERING = Severing(TRIPPING_BLOWS, frozenset({Heft.LIGHT, Heft.ONE_HANDED}))
_RAKING = Raking(HG5, TRIPPING_BLOWS, is_older_hold, D20_RAKE.applies, is_hindered=True)


GAME = Game(
    position=Position,
    maneuvers=(
        # These need a monster's special hold, and then they are the likeliest choice.
        *(cut_out(TRIPPING_BLOWS), *Detaching(pulls, Cost.STANDARD).maneuvers, _SEVERING.maneuver),
        *(engulf(HOLDING, OPPORTUNITIES), PULL_WEAPON),
        _CLIMBING.shake_off,
        *map(keeping_all, (SWALLOW, DEATH_ROLL, DAMAGE, PIN, MAINTAIN, DRAG, TIE_UP)),
        _RAKING.maneuver(lambda *pair: not is_apart(*pair)),
        release(rules.G2, "A free action.", foes, is_holding),
        *(
            ESCAPE,
            GRAB,
            SEIZE,
            with_whips(ATTACK, OPPORTUNITIES),
            DISARM,
            SLIP_ROPES,
            AID_ANOTHER,
            CAST,
        ),
        *Handling(HOLDING, _reels_in).maneuvers,
        _CLIMBING.let_go,
        *get_up(OPPORTUNITIES),
        MOVE,
        draw(Cost.MOVE, "A move action.", base_rules.B4),
        pick_up(Cost.MOVE, "A move action.", base_rules.B4),
        drop(rules.G1),
        SOMETHING_ELSE,
        _CLIMBING.cling,
        charge(TRIPPING_BLOWS),
        *(TRIP, BULL_RUSH, PUSH_ON, OVERRUN, SUNDER, DIRTY_TRICK, DRAG_FOE, REPOSITION, STEAL),
        *throwing((PATHFINDER_NET, LASSO), OPPORTUNITIES),
        *(ESCAPE_NET, CUT_LOOSE, RECOVER),
        TIE_HELPLESS,
        gauntlet(OPPORTUNITIES),
    ),
    display=PathfinderDisplay,
    condition_types=(
        *SWITCHES.types,
        UNLOCKED,
        PINNED,
        AIDED,
        LIGHT_HOLD,
        NEW_HOLD,
        UNKEPT_HOLD,
        PUSHED,
    ),
    turn_refusal=turn_refusal,
    rulings=lambda state: (SWITCHES.ruling(state),),
    reminders=_reminders,
    holding=HOLDING,
    perform=perform_ending_rush,
    bonus_hit_points=bonus_hit_points,
    affected=lambda state: affected(state, under_effects),
)
