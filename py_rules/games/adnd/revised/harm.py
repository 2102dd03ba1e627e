"""A round's damage: by its actions, by a touch and by constriction (M1, M3, A5, X6 to X8)."""

from collections.abc import Sequence

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import attack_roll, blow_damage, full_ac
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action, Round
from py_rules.games.adnd.revised.attacks import blow_modifiers
from py_rules.games.adnd.revised.conditions import LOOSENED
from py_rules.games.adnd.revised.damage import dealt, plain_damage
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.limbs import squeezes
from py_rules.games.adnd.revised.position import Fight, fighters


def has_special_foes(state: Fight, grapple: Grapple) -> bool:
    return any(
        each.touch_damage
        or each.touch_effect
        or squeezes(state, each, state.fighters[grapple.foes(each.id)[0]])
        for each in fighters(state, grapple.members)
    )


def by_actions(round_: Round, state: Fight) -> Fight:
    for action in round_.actions:
        if action.maneuver.harm:
            state = action.maneuver.harm(round_, state, action)
    return state


def with_special_foes(round_: Round, grapple: Grapple) -> Fight:
    """Deal all of a round's damage, in a grapple that has a constrictor or a dangerous touch."""
    start = round_.start
    state = by_actions(round_, _hit_again(round_, grapple))
    if not grapple.is_opening:
        for action in round_.successes:
            state = _constrict(round_, state, action)
    for creature in fighters(start, grapple.members):
        state = touch(state, creature, fighters(start, grapple.foes(creature.id)), round_.context)
    for victim in filter(round_.defends, fighters(start, grapple.members)):
        for foe in fighters(start, grapple.foes(victim.id)):
            state = _loosen(round_, state, foe, victim)
    return state


def touch(
    state: Fight, creature: AdndFighter, foes: Sequence[AdndFighter], context: RuleContext
) -> Fight:
    if not (creature.touch_damage or creature.touch_effect):
        return state
    for foe in foes:
        told = f"{creature.name}'s touch harms {foe.name}"
        if creature.touch_effect:
            told += f" ({creature.touch_effect})"
        roll = None
        if creature.touch_damage:
            prompt = f"{creature.name}'s touch on {foe.name}"
            roll = plain_damage(creature, f"touch/{foe.id}", prompt, creature.touch_damage)
        state = state.hurt(foe.id, dealt(context, roll, told, rules.M1))
    return state


def _is_loose(state: Fight, constrictor: AdndFighter, victim: AdndFighter) -> bool:
    own = state.position.conditions.on(constrictor.id)
    return any(each.type is LOOSENED and each.source == victim.id for each in own)


def _hit_again(round_: Round, grapple: Grapple) -> Fight:
    state, context = round_.start, round_.context
    for loosened in sorted(grapple.riders(LOOSENED), key=lambda each: (each.fighter, each.source)):
        constrictor, victim = state.fighters[loosened.fighter], state.fighters[loosened.source]
        for blow in squeezes(state, constrictor, victim)[:1]:
            defended = round_.defends(victim)
            modifiers = blow_modifiers(state, constrictor, victim, blow.plus, defended=defended)
            key = f"regrip/{victim.id}"
            has_hit = context.ask(attack_roll(state, constrictor, key, full_ac(victim), *modifiers))
            outcome = "gets a new grip" if has_hit else "cannot get a new grip"
            context.tell(Line(f"{constrictor.name} {outcome} on {victim.name}.", rules.X8))
            if has_hit:
                state = state.at(state.position.lifting([loosened]))
    return state


def _constrict(round_: Round, state: Fight, action: Action) -> Fight:
    actor, foe, context = action.actor, action.target, round_.context
    blows = squeezes(round_.start, actor, foe)
    if not blows or action.maneuver.is_escape or _is_loose(state, actor, foe):
        return state
    if round_.defends(foe):
        context.tell(Line(f"{foe.name} holds off {actor.name}'s {blows[0].name}.", rules.M3))
        return state
    for limb, blow in enumerate(blows, 1):
        roll = blow_damage(round_.start, actor, blow, f"squeeze/{limb}" if limb > 1 else "squeeze")
        told = f"{actor.name} constricts {foe.name}"
        rule = rules.HL3 if limb > 1 else rules.M3
        state = state.hurt(foe.id, dealt(context, roll, told, rule))
    return state


def _loosen(round_: Round, state: Fight, foe: AdndFighter, victim: AdndFighter) -> Fight:
    is_gripped = squeezes(round_.start, foe, victim) and not _is_loose(state, foe, victim)
    if not is_gripped or round_.succeeded(foe):
        return state
    text = f"{victim.name} works loose: {foe.name} must hit again to constrict."
    round_.context.tell(Line(text, rules.A5))
    return state.at(state.position.riding(LOOSENED, foe.id, victim.id))
