"""What an opposed check can win in a grapple (A2 to A6, P1, P4, P5, M1, M3)."""

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import Swing, constrict, deal, strike_damage
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.menu import Play
from py_rules.games.d20.turns.position import actor_of
from py_rules.games.dnd35.heap import in_grapple_with
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.checks import BLOWS, Terms, grapple_check, wins
from py_rules.games.dnd35.srd.position import HAS_PINNED, Fight

IN_A_GRAPPLE = Modifier(-4, "Attacking in a grapple", rules.A1)


def gripping_attack(state: Fight, holder: D20Fighter, victim: D20Fighter) -> Strike | None:
    """The one whose damage a won check repeats."""
    name = state.position.grip(holder.id, victim.id)
    return next(
        (strike for strike in holder.natural if strike.name == name and not strike.is_harmless),
        None,
    )


def _crush(state: Fight, target: D20Fighter, context: RuleContext) -> Fight:
    """What a monster's hold adds to any check that it wins against its prey."""
    actor = actor_of(state)
    if strike := gripping_attack(state, actor, target):
        verb = strike.verb("hurts", "hurt")
        context.tell(Line(f"{actor.name}'s {strike.name} {verb} {target.name} again.", rules.M1))
        roll = strike_damage(state, actor, strike, "grip-damage")
        state = deal(state, target, roll, context, lethal=True)
    return constrict(state, actor, target, context, rules.M3)


def hurt(
    target: D20Fighter, extra: Terms, state: Fight, context: RuleContext, *, lethal: bool
) -> Fight:
    actor = actor_of(state)
    if not wins(state, grapple_check(state, extra), [target], context, rules.A2):
        return state
    context.worked(actor.id)
    if not gripping_attack(state, actor, target):
        roll = strike_damage(state, actor, actor.unarmed)
        state = deal(state, target, roll, context, lethal=lethal)
    return _crush(state, target, context)


def pin(target: D20Fighter, later: Terms, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    if not wins(state, grapple_check(state, later), [target], context, rules.P1):
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} pins {target.name}.", rules.P1))
    position = state.position.pinning(actor.id, target.id).noting(HAS_PINNED)
    return _crush(state.at(position), target, context)


def escape(own: DiceRoll, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    if not wins(state, own, in_grapple_with(state, actor), context, rules.A3):
        return state
    context.worked(actor.id)
    context.tell(Line(f"{actor.name} breaks free, into the next space.", rules.A3))
    return state.at(state.position.without(actor.id, state.fighters))


def break_pin(victim: D20Fighter, own: DiceRoll, state: Fight, context: RuleContext) -> Fight:
    actor = actor_of(state)
    rule = rules.P4 if victim is actor else rules.P5
    pinners = [state.fighters[each] for each in state.position.pinners_of(victim.id)]
    if not wins(state, own, [each for each in pinners if each is not actor], context, rule):
        return state
    context.worked(actor.id)
    context.tell(Line(f"{victim.name} is out of the pin, but still grappling.", rule))
    return state.at(state.position.unpinning(victim.id))


def turn_weapon(
    target: D20Fighter, swing: Swing, later: Terms, state: Fight, context: RuleContext
) -> Fight:
    if not wins(state, grapple_check(state, later), [target], context, rules.A4):
        return state
    return BLOWS.attack(state, actor_of(state), target, swing, context)[0]


def against_all(extra: Terms, rule: Rule, then: Play, state: Fight, context: RuleContext) -> Fight:
    """An action that first has to win against everyone in the grapple."""
    others = in_grapple_with(state, actor_of(state))
    return (
        then(state, context)
        if wins(state, grapple_check(state, extra), others, context, rule)
        else state
    )
