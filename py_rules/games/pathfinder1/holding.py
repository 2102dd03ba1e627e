"""The checks that take a hold and keep it (G1, G2, F2, M2, M3)."""

from functools import partial

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import bodiless_refusal, constrict, freedom_refusal
from py_rules.games.d20.combatant import Heft, Strike, Terms
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.effect_rules import E8
from py_rules.games.d20.limbs import can_take_another
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.action import Action, Play
from py_rules.games.d20.turns.position import Cost
from py_rules.games.pathfinder1 import checks, rules
from py_rules.games.pathfinder1.conditions import NEW_HOLD, UNKEPT_HOLD
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.melee.holds import Hold

_ONE_LIMB = Modifier(-20, "Holding with one limb", rules.M2)


def is_apart(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> bool:
    return not state.position.grapples.between(actor.id, foe.id)


def is_holding(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> bool:
    return bool(state.position.grapples.find(actor.id, foe.id))


def hold_refusal(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, *, has_room: bool = False
) -> Refusal | None:
    """`has_room` says that the actor can take this hold though it is grappled."""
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
    if strike and strike.heft is Heft.TWO_HANDED and state.position.is_grappled(actor.id):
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
    state, has_won = _grapples(
        state, actor, foe, (*extra, _ONE_LIMB) if is_light else extra, context
    )
    if not has_won:
        context.tell(Line(f"{actor.name} gets no hold on {foe.name}.", rules.G1))
        return state
    who = f"only {foe.name} is" if is_light else "both are"
    context.tell(Line(f"{actor.name} holds {foe.name}, and {who} grappled.", rules.G1))
    hold, several = Hold(actor.id, foe.id, limb), is_light and can_take_another(state, actor)
    state = state.at(state.position.taking(hold, is_light=is_light, lightens_all=several))
    return constrict(state, actor, foe, context, rules.M3)


def upkeep_terms(position: Position, hold: Hold) -> Terms:
    firm = Modifier(
        0 if position.rides_on(hold, NEW_HOLD) else 5, "The foe has not broken free", rules.G2
    )
    return nonzero(firm, _ONE_LIMB) if position.is_light(hold) else nonzero(firm)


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
    play, cost = partial(_maintain, extra, outcome), Cost.MOVE if _is_quick(actor) else None
    return Action(name, label, effect, play, f"keep hold of {foe.name}", cost=cost)


def _is_quick(holder: PathfinderFighter) -> bool:
    return "Greater Grapple" in holder.feats


def _grapples(
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    extra: Terms,
    context: RuleContext,
) -> tuple[Fight, bool]:
    terms = checks.offence(state, actor, actor.grapple) + extra + checks.aid(state, actor)
    needed = checks.defence(state, foe, foe.grapple_cmd + foe.grease)
    dice_roll = check(state, actor, "check", terms, needed)
    has_won = checks.succeeds(state, dice_roll, foe, context)
    if has_won:
        context.worked(actor.id)
    return checks.unaided(state, actor), has_won


def _maintain(
    extra: Terms,
    outcome: Play,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    hold = state.position.grapples.between(actor.id, foe.id)[0]
    if foe.moves_freely:
        context.tell(Line(f"{foe.name} has freedom of movement, and slips out of the hold.", E8))
        return state.at(state.position.letting_go(actor.id, foe.id))
    state, has_won = _grapples(
        state, actor, foe, upkeep_terms(state.position, hold) + extra, context
    )
    position = state.position
    if has_won:
        context.tell(Line(f"{actor.name} keeps the hold.", rules.G2))
        state = constrict(
            state.at(position.keeping(actor.id, foe.id)), actor, foe, context, rules.M3
        )
        return outcome(state, actor, foe, context)
    is_owed = position.rides_on(hold, UNKEPT_HOLD)
    if position.turn.stands_alone:
        # Nobody is counting actions, so Greater Grapple's second check is the next one made.
        survives, position = _is_quick(actor) and not is_owed, position.owing([hold])
    else:
        cost = Cost.MOVE if _is_quick(actor) else Cost.STANDARD
        survives = not is_owed or not cost_refusal(state, cost)
    if survives:
        context.tell(Line(f"{actor.name} gains nothing by that check.", rules.F2))
        return state.at(position)
    context.tell(Line(f"{actor.name} loses the hold on {foe.name}.", rules.G2))
    return state.at(position.letting_go(actor.id, foe.id))
