"""Tying a foe up, and getting out of the ropes (G6, U18)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.hold_conditions import is_helpless
from py_rules.games.d20.hold_limits import bodiless_refusal, slips_free
from py_rules.games.d20.opposed import meets_dc
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1 import checks, rules
from py_rules.games.pathfinder1.conditions import INCAPACITATED
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_holding, upkeep
from py_rules.games.pathfinder1.maneuver_rules import U18
from py_rules.games.pathfinder1.maneuvers.escape import WAYS_OUT, escape_check
from py_rules.games.pathfinder1.position import Fight
from py_rules.melee.maneuvers import no_target, other_sides


def _tie_offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    is_pinned = actor.id in state.position.pinners_of(foe.id)
    loose = () if is_pinned else (Modifier(-10, "Tying one who is not pinned", rules.G6),)
    effect = f"A check{'' if is_pinned else ' at −10'} leaves them in ropes, and you free."
    yield upkeep(actor, foe, "tie-up", "Tie up", effect, _tie, extra=loose)


def _tie(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    context.tell(Line(f"{actor.name} ties {foe.name} up, and lets go.", rules.G6))
    return state.at(state.position.tying(actor.id, foe.id))


def _helpless_foes(
    state: Fight, actor: PathfinderFighter, named: PathfinderFighter | None
) -> list[PathfinderFighter]:
    position = state.position
    if not position.conditions:
        return []
    return [
        foe
        for foe in other_sides(state, actor, named)
        if (
            position.is_out(foe.id)
            or position.is_pinned(foe.id)
            or is_helpless(position, foe.id)
            or position.stored(foe.id, INCAPACITATED)
        )
        and not (foe.id == actor.id or position.tied_by(foe.id) or is_holding(state, actor, foe))
    ]


def _helpless_offers(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter
) -> Iterator[Action]:
    busy = unless(not state.position.is_grappled(actor.id), f"{actor.name} is grappled", rules.K1)
    refusal = bodiless_refusal(actor, foe, U18) or busy
    yield Action(
        "tie-up",
        "Tie up",
        "They are helpless, so it takes no roll.",
        _tie_helpless,
        refusal=refusal,
    )


def _tie_helpless(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    succeed(context, actor, f"ties {foe.name} up", U18)
    return state.at(state.position.tying(actor.id, foe.id))


def _slip_offers(state: Fight, actor: PathfinderFighter, _: None) -> Iterator[Action]:
    if captor := state.position.tied_by(actor.id):
        effect = "Against 20 plus the CMB that tied them."
        for suffix, how, by_skill in WAYS_OUT:
            play = partial(_slip, state.fighters[captor], by_skill=by_skill)
            yield Action(f"slip-ropes{suffix}", f"Slip the ropes{how}", effect, play, "get loose")


def _slip(
    captor: PathfinderFighter,
    state: Fight,
    actor: PathfinderFighter,
    _: None,
    context: RuleContext,
    *,
    by_skill: bool,
) -> Fight:
    needed = Sum("The ropes' DC", (Modifier(20, "Tied up", rules.G6), *captor.cmb), (captor.id,))
    dice_roll = escape_check(state, actor, (), needed, by_skill=by_skill)
    state = checks.unaided(state, actor)
    if not slips_free(actor, context) and not meets_dc(dice_roll, context):
        context.tell(Line("The ropes hold.", rules.G6))
        return state
    succeed(context, actor, "is out of the ropes", rules.G6)
    return state.at(state.position.untying(actor.id))


TIE_UP = TurnManeuver("tie-up", rules.G6, foes, _tie_offers, Cost.STANDARD, is_holding)
TIE_HELPLESS = TurnManeuver(
    "tie-helpless",
    U18,
    _helpless_foes,
    _helpless_offers,
    Cost.STANDARD,
    prolongs_turn=False,
    reaches_the_fallen=True,
    part_of="tie-up",
)
SLIP_ROPES = TurnManeuver("slip-ropes", rules.G6, no_target, _slip_offers, Cost.STANDARD)
