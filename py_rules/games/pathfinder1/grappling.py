"""Taking hold, keeping it and getting out (G1 to G8, M1 to M3)."""

from collections.abc import Callable
from typing import TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.questions import AtLeast, DiceRoll, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import SEIZING, Swing, constrict, deal, strike_damage, with_naturals
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.economy import cost_refusal
from py_rules.games.d20.opposed import check
from py_rules.games.d20.turns.hands import free_hands, weapon_in_hand
from py_rules.games.d20.turns.menu import doing
from py_rules.games.d20.turns.position import Cost, actor_of, is_down
from py_rules.games.pathfinder1 import maneuvers, rules
from py_rules.games.pathfinder1.conditions import BLOWS, clumsiness, hindrance
from py_rules.games.pathfinder1.fighter import PathfinderFighter, Terms
from py_rules.games.pathfinder1.position import Fight, Hold

Outcome: TypeAlias = Callable[[PathfinderFighter, Fight, RuleContext], Fight]
"""What a kept hold goes on to do to its victim."""

_ONE_LIMB = Modifier(-20, "Holding with one limb", rules.M2)


def upkeep_cost(holder: PathfinderFighter) -> Cost:
    return Cost.MOVE if "Greater Grapple" in holder.feats else Cost.STANDARD


def full_hands(state: Fight, actor: PathfinderFighter) -> Terms:
    is_hampered = actor.body.shape == "humanoid" and free_hands(state, actor) < 2
    return nonzero(Modifier(-4 * is_hampered, "Without two free hands", rules.G1))


def upkeep_terms(hold: Hold) -> Terms:
    firm = Modifier(5 * (not hold.is_new), "The foe has not broken free", rules.G2)
    return nonzero(firm) + (_ONE_LIMB,) * hold.is_light


def _grapples(
    state: Fight, target: PathfinderFighter, extra: Terms, context: RuleContext
) -> tuple[Fight, bool]:
    actor = actor_of(state)
    dice_roll = maneuvers.grapple_check(state, actor, target, extra)
    has_won = maneuvers.succeeds(state, dice_roll, target, context)
    if has_won:
        context.worked(actor.id)
    return state.at(state.position.unaided(actor.id)), has_won


def _take_hold(
    state: Fight, target: PathfinderFighter, extra: Terms, context: RuleContext, limb: str = ""
) -> Fight:
    """`limb` is given for a hold at −20."""
    actor, is_light = actor_of(state), bool(limb)
    state, has_won = _grapples(state, target, extra + (_ONE_LIMB,) * is_light, context)
    if not has_won:
        context.tell(Line(f"{actor.name} gets no hold on {target.name}.", rules.G1))
        return state
    who = f"only {target.name} is" if is_light else "both are"
    context.tell(Line(f"{actor.name} holds {target.name}, and {who} grappled.", rules.G1))
    state = state.at(state.position.holding(Hold(actor.id, target.id, limb=limb)))
    return constrict(state, actor, target, context, rules.M3)


def grab(target: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor, hurt = actor_of(state), Terms()
    if "Improved Grapple" not in actor.feats:
        state, hurt = maneuvers.provoke(state, actor, target, context)
    if is_down(state, actor.id):
        return state
    return _take_hold(state, target, full_hands(state, actor) + hurt, context)


def seize(
    target: PathfinderFighter, swing: Swing, state: Fight, context: RuleContext, *, is_light: bool
) -> Fight:
    state, has_hit = BLOWS.attack(state, actor_of(state), target, swing, context, SEIZING)
    if not has_hit or is_down(state, target.id):
        return state
    return _take_hold(state, target, (), context, swing.strike.name if is_light else "")


def maintain(
    hold: Hold, extra: Terms, outcome: Outcome, state: Fight, context: RuleContext
) -> Fight:
    actor, target = actor_of(state), state.fighters[hold.victim]
    state, has_won = _grapples(state, target, upkeep_terms(hold) + extra, context)
    if has_won:
        context.tell(Line(f"{actor.name} keeps the hold.", rules.G2))
        state = state.at(state.position.holding(hold._replace(is_kept=True)))
        return outcome(target, constrict(state, actor, target, context, rules.M3), context)
    if hold.is_kept or not cost_refusal(state, upkeep_cost(actor)):
        context.tell(Line(f"{actor.name} gains nothing by that check.", rules.F2))
        return state
    context.tell(Line(f"{actor.name} loses the hold on {target.name}.", rules.G2))
    return state.at(state.position.letting_go(actor.id, target.id))


def nothing_more(_: PathfinderFighter, state: Fight, __: RuleContext) -> Fight:
    return state


def hurt(
    strike: Strike, target: PathfinderFighter, state: Fight, context: RuleContext, *, lethal: bool
) -> Fight:
    return deal(
        state, target, strike_damage(state, actor_of(state), strike), context, lethal=lethal
    )


def pin(target: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor, position = actor_of(state), state.position
    context.tell(Line(f"{actor.name} pins {target.name}.", rules.G4))
    hold = position.hold(actor.id, target.id) or Hold(actor.id, target.id)
    return state.at(position.holding(hold._replace(is_pin=True)))


def tie_up(target: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    context.tell(Line(f"{actor.name} ties {target.name} up, and lets go.", rules.G6))
    return state.at(state.position.tying(actor.id, target.id))


def drag(target: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    context.tell(doing(actor, f"drags {target.name}", rules.G5, actor.speed_ft // 2))
    return state


def drag_into_danger(target: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    if not is_down(state, target.id):
        bonus = (Modifier(4, "Dragged toward a hazard", rules.G5),)
        by_skill = prefers_skill(state, target)
        state, is_out = _gets_out(state, target, actor, bonus, context, by_skill=by_skill)
        if is_out:
            context.tell(Line(f"{target.name} breaks free at the brink.", rules.G5))
            return state.at(state.position.letting_go(actor.id, target.id))
    context.tell(Line(f"{actor.name} forces {target.name} into the hazard.", rules.G5))
    return state


def escape_terms(state: Fight, fighter: PathfinderFighter, *, by_skill: bool) -> Terms:
    if not by_skill:
        return maneuvers.offence(state, fighter, fighter.cmb)
    luck = state.referee_modifiers("skill", fighter.id)
    return (fighter.escape_artist, *clumsiness(state.position, fighter), *luck)


def prefers_skill(state: Fight, fighter: PathfinderFighter) -> bool:
    skill, brawn = (total(escape_terms(state, fighter, by_skill=way)) for way in (True, False))
    return skill > brawn


def _escape_check(
    state: Fight, fighter: PathfinderFighter, extra: Terms, needed: Sum, *, by_skill: bool
) -> DiceRoll:
    terms = escape_terms(state, fighter, by_skill=by_skill) + extra + maneuvers.aid(state, fighter)
    name = "Escape Artist check" if by_skill else "check to escape"
    return check(fighter, "escape", terms, needed, name=name)


def _gets_out(
    state: Fight,
    fighter: PathfinderFighter,
    holder: PathfinderFighter,
    extra: Terms,
    context: RuleContext,
    *,
    by_skill: bool,
) -> tuple[Fight, bool]:
    needed = maneuvers.defence(state, holder, holder.grapple_cmd)
    dice_roll = _escape_check(state, fighter, extra, needed, by_skill=by_skill)
    if by_skill:
        is_out = context.ask(Roll((dice_roll,), AtLeast(needed.total)))
    else:
        is_out = maneuvers.succeeds(state, dice_roll, holder, context)
    return state.at(state.position.unaided(fighter.id)), is_out


def escape(
    holder: PathfinderFighter, state: Fight, context: RuleContext, *, by_skill: bool, reverses: bool
) -> Fight:
    actor = actor_of(state)
    state, is_out = _gets_out(state, actor, holder, (), context, by_skill=by_skill)
    if not is_out:
        context.tell(Line(f"{holder.name} holds on.", rules.G7))
        return state
    context.worked(actor.id)
    if reverses:
        context.tell(
            Line(f"{actor.name} turns the hold around, and now holds {holder.name}.", rules.G7)
        )
        return state.at(state.position.holding(Hold(actor.id, holder.id)))
    context.tell(Line(f"{actor.name} breaks free.", rules.G7))
    return state.at(state.position.letting_go(holder.id, actor.id))


def slip_ropes(
    tier: PathfinderFighter, state: Fight, context: RuleContext, *, by_skill: bool
) -> Fight:
    actor = actor_of(state)
    needed = Sum("The ropes' DC", (Modifier(20, "Tied up", rules.G6), *tier.cmb), (tier.id,))
    dice_roll = _escape_check(state, actor, (), needed, by_skill=by_skill)
    state = state.at(state.position.unaided(actor.id))
    if not context.ask(Roll((dice_roll,), AtLeast(needed.total))):
        context.tell(Line("The ropes hold.", rules.G6))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} is out of the ropes.", rules.G6))
    return state.at(state.position.untying(actor.id))


def lend_aid(ally: PathfinderFighter, state: Fight, context: RuleContext) -> Fight:
    actor, position = actor_of(state), state.position
    strike = weapon_in_hand(state, actor) or (*actor.natural, actor.unarmed)[0]
    terms = strike.to_hit + hindrance(position, actor) + state.referee_modifiers("attack", actor.id)
    needed = Sum("To be of help", (Modifier(10, "Aid another", rules.G8),))
    if not context.ask(with_naturals(check(actor, "aid", terms, needed, name="roll to help"))):
        context.tell(Line(f"{actor.name} is no help.", rules.G8))
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} gives {ally.name} +2 on the next check.", rules.G8))
    return state.at(replace(position, aid=position.aid | {(actor.id, ally.id)}))
