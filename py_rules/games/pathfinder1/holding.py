"""The checks that take a hold and keep it (G1, G2, F2, M2, M3)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.corrections import PATHFINDER_GRAB_DAMAGE, PATHFINDER_SEVERAL_HOLDS
from py_rules.games.d20.combatant import Heft, Strike, Terms
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.effect_rules import E8
from py_rules.games.d20.hold_limits import bodiless_refusal, freedom_refusal
from py_rules.games.d20.holding import while_attached
from py_rules.games.d20.limbs import can_take_another, hurt_again, leaves_it_free
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.weapon_tables import takes_two_hands_to_shoot
from py_rules.games.pathfinder1 import checks, dials, rules
from py_rules.games.pathfinder1.conditions import NEW_HOLD, UNKEPT_HOLD
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.games.pathfinder1.special_holds import HOLDING
from py_rules.melee.holds import Hold

_KEEPING = "keeping"
_ONE_LIMB = Modifier(-20, "Holding with one limb", rules.M2)


def is_apart(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> bool:
    return not state.position.grapples.between(actor.id, foe.id)


def is_holding(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> bool:
    return bool(state.position.grapples.find(actor.id, foe.id))


def hold_refusal(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, *, has_room: bool = False
) -> Refusal | None:
    """Return why no hold can be taken.

    `has_room` says that the actor can take this hold though it is grappled.
    """
    is_free = has_room or not state.position.is_grappled(actor.id)
    is_held = state.position.grapples.on(foe.id)
    return (
        bodiless_refusal(actor, foe, rules.G1)
        or freedom_refusal(foe)
        or unless(is_free, f"{actor.name} is in a grapple already", rules.G1)
        or unless(not is_held, f"{foe.name} is held, so help instead", rules.G8)
    )


def two_hands_refusal(
    state: Fight, actor: PathfinderFighter, strike: Strike | None
) -> Refusal | None:
    if not strike or not state.position.is_grappled(actor.id):
        return None
    is_bow = strike.is_aimed and takes_two_hands_to_shoot(strike.name)
    if is_bow or strike.heft is Heft.TWO_HANDED:
        return Refusal("Nothing that takes two hands can be done while grappled", rules.K1)
    return None


def take_hold(
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
    extra: Terms = (),
    *,
    limb: str = "",
    is_light: bool = False,
) -> Fight:
    is_hampered = is_light and not leaves_it_free(actor, limb)
    state, has_won = grapples(
        state, actor, foe, (*extra, _ONE_LIMB) if is_hampered else extra, context
    )
    if not has_won:
        context.tell(Line(f"{actor.name} gets no hold on {foe.name}.", rules.G1))
        return state
    who = f"only {foe.name} is" if is_light else "both are"
    context.tell(Line(f"{actor.name} holds {foe.name}, and {who} grappled.", rules.G1))
    hold = Hold(actor.id, foe.id, limb)
    several = is_light and can_take_another(state, actor)
    state = state.at(state.position.taking(hold, is_light=is_light, lightens_all=several))
    return constrict(HOLDING.seized(state, hold, context), actor, foe, context, rules.M3)


def is_at_minus_twenty(position: Position, holder: PathfinderFighter, hold: Hold) -> bool:
    return position.is_light(hold) and not leaves_it_free(holder, hold.limb)


def upkeep_terms(state: Fight, holder: PathfinderFighter, hold: Hold) -> Terms:
    position, bonus = state.position, dials.HOLD_BONUS.of(state.options)
    label = dials.HOLD_BONUS.marked(state.options, "The foe has not broken free")
    firm = Modifier(0 if position.rides_on(hold, NEW_HOLD) else bonus, label, rules.G2)
    return nonzero(firm, _ONE_LIMB) if is_at_minus_twenty(position, holder, hold) else nonzero(firm)


def upkeep(
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    name: str,
    label: str,
    effect: str,
    outcome: Play,
    *,
    extra: Terms = (),
) -> Action:
    """Return a check to keep the hold, whose success goes on to `outcome`."""
    play, cost = partial(maintain, extra, outcome), upkeep_cost(actor)
    return Action(name, label, effect, play, f"keep hold of {foe.name}", cost=cost)


def keeping_all(maneuver: TurnManeuver) -> TurnManeuver:
    """After a check on one hold, make those on the other holds free (HG1)."""

    def offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
        position = state.position
        is_owed = any(hold.fighters == (actor.id, foe.id) for hold in position.unkept)
        is_free = (
            is_owed and _KEEPING in position.turn.notes and _tried(foe) not in position.turn.notes
        )
        for action in maneuver.offers(state, actor, foe):
            yield action._replace(cost=Cost.FREE, is_due=True) if is_free else action

    return replace(maneuver, offers=offers)


def _tried(foe: PathfinderFighter) -> str:
    return f"{_KEEPING} {foe.id}"


def upkeep_cost(holder: PathfinderFighter) -> Cost:
    return Cost.MOVE if _is_quick(holder) else Cost.STANDARD


def _is_quick(holder: PathfinderFighter) -> bool:
    return "Greater Grapple" in holder.feats


def grapples(
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    extra: Terms,
    context: RuleContext,
    key: str = "check",
    *,
    is_enough: bool = True,
) -> tuple[Fight, bool]:
    """Roll a grapple check. `is_enough` is false if the attempt needs more than this win."""
    terms = checks.offence(state, actor, while_attached(state, actor, actor.grapple), foe.id)
    terms += extra + checks.aid(state, actor)
    needed = checks.defence(state, foe, foe.grapple_cmd + foe.grease)
    dice_roll = check(state, actor, key, terms, needed)
    has_won = checks.succeeds(state, dice_roll, foe, context)
    if has_won and is_enough:
        context.worked(actor.id)
    return checks.unaided(state, actor), has_won


def maintain(  # noqa: PLR0913 (the defaults are the plain check)
    extra: Terms,
    outcome: Play,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
    *,
    hurts_again: bool = True,
    is_enough: bool = True,
) -> Fight:
    """Roll to keep a hold, and then play `outcome`.

    `hurts_again` is false for an outcome that deals the holding attack's damage itself.
    """
    hold = state.position.grapples.between(actor.id, foe.id)[0]
    if len(state.position.grapples.by(actor.id)) > 1 and PATHFINDER_SEVERAL_HOLDS.applies(state):
        state = state.at(state.position.noting(_KEEPING).noting(_tried(foe)))
    if foe.moves_freely:
        context.tell(Line(f"{foe.name} has freedom of movement, and slips out of the hold.", E8))
        return state.at(state.position.letting_go(actor.id, foe.id))
    terms = upkeep_terms(state, actor, hold) + extra
    state, has_won = grapples(state, actor, foe, terms, context, is_enough=is_enough)
    position = state.position
    if has_won:
        context.tell(Line(f"{actor.name} keeps the hold.", rules.G2))
        state = state.at(position.keeping(actor.id, foe.id))
        is_later = not position.rides_on(hold, NEW_HOLD) and PATHFINDER_GRAB_DAMAGE.applies(state)
        if hurts_again and is_later:
            state = hurt_again(state, actor, foe, context, rules.HG3)
        return outcome(constrict(state, actor, foe, context, rules.M3), actor, foe, context)
    is_owed = position.rides_on(hold, UNKEPT_HOLD)
    if position.turn.stands_alone:
        # Nobody is counting actions, so Greater Grapple's second check is the next one made.
        survives = _is_quick(actor) and not is_owed
        position = position.owing([hold])
    else:
        survives = not is_owed or not cost_refusal(state, upkeep_cost(actor))
    if survives or position.is_glued(hold):
        context.tell(Line(f"{actor.name} gains nothing by that check.", rules.F2))
        return state.at(position)
    context.tell(Line(f"{actor.name} loses the hold on {foe.name}.", rules.G2))
    return state.at(position.letting_go(actor.id, foe.id))
