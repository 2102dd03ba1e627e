"""The streamlined rules as a list of maneuvers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.games.corrections import D20_RAKE
from py_rules.games.d20.charging import charge
from py_rules.games.d20.combatant import Heft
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
from py_rules.games.d20.maneuvers.rake import Raking, is_older_hold
from py_rules.games.d20.maneuvers.release import release
from py_rules.games.d20.maneuvers.sever import Severing
from py_rules.games.d20.maneuvers.throw_net import throwing
from py_rules.games.d20.maneuvers.whip import with_whips
from py_rules.games.d20.monster_rules import HG5
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.reminders import special_holds, squeezes
from py_rules.games.d20.snares import NET_35
from py_rules.games.d20.turns.game import Game
from py_rules.games.d20.turns.position import Cost, actor_of
from py_rules.games.d20.turns.targets import among, carrier
from py_rules.games.dnd35.contest import Contests
from py_rules.games.dnd35.heap import RESISTS, YIELDS, in_one_grapple
from py_rules.games.dnd35.maneuvers.bull_rush import RUSHED, bull_rush
from py_rules.games.dnd35.maneuvers.disarm import disarm
from py_rules.games.dnd35.maneuvers.overrun import overrun
from py_rules.games.dnd35.maneuvers.sever import sunders_limb
from py_rules.games.dnd35.maneuvers.sunder import sunder
from py_rules.games.dnd35.maneuvers.trip import trip
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.attacks import BLOWS
from py_rules.games.dnd35.streamlined.checks import pulls
from py_rules.games.dnd35.streamlined.conditions import PINNED, SWITCHES
from py_rules.games.dnd35.streamlined.display import StreamlinedDisplay
from py_rules.games.dnd35.streamlined.maneuvers.attack import ATTACK
from py_rules.games.dnd35.streamlined.maneuvers.constrict import CONSTRICT
from py_rules.games.dnd35.streamlined.maneuvers.escape import ESCAPE
from py_rules.games.dnd35.streamlined.maneuvers.grab import GRAB
from py_rules.games.dnd35.streamlined.maneuvers.leap_on import HANG_ON, LEAP_ON, SHAKE_OFF
from py_rules.games.dnd35.streamlined.maneuvers.move import MOVE
from py_rules.games.dnd35.streamlined.maneuvers.ordinary import (
    CAST,
    DRAW,
    PICK_UP,
    SOMETHING_ELSE,
    USE_ITEM,
)
from py_rules.games.dnd35.streamlined.maneuvers.pin import PIN
from py_rules.games.dnd35.streamlined.maneuvers.swallow import SWALLOW
from py_rules.games.dnd35.streamlined.position import Fight, Position
from py_rules.games.dnd35.streamlined.rulings import rulings
from py_rules.games.dnd35.streamlined.turns import perform_checked, turn_refusal
from py_rules.games.dnd35.tripping import HOLDING
from py_rules.melee.open_play import Reminder


def _limb_victims(state: Fight, actor: D20Fighter, named: D20Fighter | None) -> list[D20Fighter]:
    held = state.position.held_by_limbs(actor.id)
    return among(state, held, named) if state.is_melee or len(held) > 1 else []


def _reminders(state: Fight) -> Iterator[Reminder]:
    if state.position.owes_upkeep:
        actor = actor_of(state)
        (host,) = carrier(state, actor, None)
        text = f"{actor.name} must keep the grab on {host.name}, start a grapple or let go."
        yield Reminder(actor.id, text, rules.H2, host.id, maneuvers=("keep-grab", "release"))
    yield from squeezes(state, rules.B5)
    yield from special_holds(state, HG5)


_OPPORTUNITIES = Opportunities(BLOWS, Position.threatens)
_CONTESTS = Contests(_OPPORTUNITIES)
_SEVERING = Severing(BLOWS, frozenset(Heft), partial(sunders_limb, _CONTESTS))
_RAKE = Raking(HG5, BLOWS, is_older_hold, D20_RAKE.applies).maneuver(in_one_grapple)

GAME = Game(
    position=Position,
    maneuvers=(
        # These need a monster's special hold, and then they are the likeliest choice.
        *(cut_out(BLOWS), *Detaching(pulls, Cost.ATTACK).maneuvers, _SEVERING.maneuver),
        *(SWALLOW, engulf(HOLDING, _OPPORTUNITIES), PULL_WEAPON),
        *(PIN, CONSTRICT, HANG_ON, GRAB, LEAP_ON, SHAKE_OFF, with_whips(ATTACK, _OPPORTUNITIES)),
        *(_RAKE, *Handling(HOLDING).maneuvers),
        release(rules.HG1, "Free, and keeps any other hold.", _limb_victims),
        *(ESCAPE, CAST, USE_ITEM, DRAW, PICK_UP, MOVE, SOMETHING_ELSE),
        *get_up(_OPPORTUNITIES),
        *(trip(_CONTESTS), *bull_rush(_CONTESTS), overrun(_CONTESTS), sunder(_CONTESTS)),
        replace(disarm(_CONTESTS), prolongs_turn=False),
        charge(BLOWS),
        *throwing((NET_35,), _OPPORTUNITIES, in_a_grapple=True),
        *(ESCAPE_NET, CUT_LOOSE, gauntlet(_OPPORTUNITIES, in_a_grapple=True)),
    ),
    display=StreamlinedDisplay,
    condition_types=(PINNED, RUSHED, RESISTS, YIELDS, UNLOCKED, *SWITCHES.types),
    turn_refusal=turn_refusal,
    rulings=rulings,
    reminders=_reminders,
    bonus_hit_points=bonus_hit_points,
    affected=affected,
    holding=HOLDING,
    perform=perform_checked,
)
