"""The disarm maneuver (D1, D2, F1, F2, U17)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.corrections import PATHFINDER_DISARM
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.footing import incorporeal_refusal
from py_rules.games.d20.special_weapons import is_whip, striking_weapon
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Arm, Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.d20.weapon_tables import disarm_bonus
from py_rules.games.pathfinder1 import checks, rules
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver, means_terms
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import two_hands_refusal
from py_rules.games.pathfinder1.maneuver_rules import U17
from py_rules.games.pathfinder1.position import Fight

_DISARM = CombatManeuver("Disarm", rules.D1, rules.F1, rules.F2, asks_the_unarmed=True)


def _held_things(state: Fight, fighter: PathfinderFighter) -> dict[Arm, str]:
    """Return the names of what a fighter holds, starting with the weapon."""
    things = {}
    if arm := hands.arm_in_hand(state, fighter):
        things[arm] = hands.weapon_at(state, arm).name
    if item := hands.off_hand_item(state, fighter):
        things[fighter.id, hands.OFF_HAND] = item.name
    return things


def _offers(state: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    for index, (arm, name) in enumerate(_held_things(state, foe).items()):
        refusal = two_hands_refusal(state, actor, hands.weapon_in_hand(state, actor))
        if PATHFINDER_DISARM.applies(state):
            refusal = refusal or incorporeal_refusal(actor, foe, rules.D1)
        option, label = ("disarm-other", "Disarm the other hand") if index else ("disarm", "Disarm")
        effect = f"A check against their CMD, for the {name}."
        play = partial(_resolve, arm, iterative_penalty(state))
        yield Action(option, label, effect, play, f"disarm {foe.name}", refusal)


def _weapon_terms(state: Fight, actor: PathfinderFighter) -> Terms:
    means = striking_weapon(state, actor) or (*actor.natural, actor.unarmed)[0]
    terms = means_terms(state, actor, means)
    if means is actor.unarmed:
        return (Modifier(-4, "Unarmed", rules.D1), *terms)
    is_suited = means.item and disarm_bonus(means.name) and PATHFINDER_DISARM.applies(state)
    return terms + nonzero(Modifier(2 if is_suited else 0, "A weapon made to disarm", U17))


def _resolve(
    wanted: Arm,
    iterative: Terms,
    state: Fight,
    actor: PathfinderFighter,
    foe: PathfinderFighter,
    context: RuleContext,
) -> Fight:
    cmb = _DISARM.cmb(actor) + _weapon_terms(state, actor)
    cmd = _DISARM.cmd(foe) + (() if wanted[1] == hands.OFF_HAND else checks.gauntlet(foe))
    weapon = hands.weapon_in_hand(state, actor)
    provokes = True if weapon and is_whip(state, weapon) else None
    state, outcome = _DISARM.attempt(
        state, actor, foe, context, iterative, cmb=cmb, cmd=cmd, provokes=provokes
    )
    if not (outcome and context.plays_on):
        return state
    things = _held_things(state, foe)
    if wanted not in things:
        # The attack of opportunity can leave a weapon stuck to a monster.
        context.tell(Line(f"{foe.name} has lost the weapon already.", rules.D1))
        return state
    if outcome.fails_by_ten and weapon and not hands.is_locked_in(state, actor):
        context.tell(
            Line(f"{actor.name} fails by 10 or more, and drops the {weapon.name}.", rules.D2)
        )
        return hands.dropping(state, actor)
    if not outcome.succeeds:
        context.tell(Line(f"{foe.name} keeps the {things[wanted]}.", rules.D1))
        return state
    loses_both = outcome.steps >= 2
    lost = things if loses_both else {wanted: things[wanted]}
    takes = PATHFINDER_DISARM.applies(state) and _can_take(state, actor)
    where = ", sent flying 15 ft" if _DISARM.is_greater(actor) and not takes else ""
    text = f"{foe.name} loses the {' and the '.join(lost.values())}{where}."
    context.tell(Line(text, rules.D2 if loses_both else rules.D1))
    for _, slot in lost:
        drop = hands.dropping_off_hand if slot == hands.OFF_HAND else hands.dropping
        state = drop(state, foe)
    if not takes:
        return state
    context.tell(Line(f"{actor.name} takes the {things[wanted]}.", U17))
    return state if wanted[1] == hands.OFF_HAND else hands.wielding(state, actor, wanted)


def _can_take(state: Fight, actor: PathfinderFighter) -> bool:
    return hands.can_catch(state, actor) and hands.free_hands(state, actor) > 0


DISARM = TurnManeuver("disarm", rules.D1, foes, _offers, Cost.ATTACK)
