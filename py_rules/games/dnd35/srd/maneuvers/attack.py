"""What a grapple does to an attack (G1, A1, M2, HG4)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.games.corrections import ONE_NATURAL_WEAPON
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import limb_refusal
from py_rules.games.d20.maneuvers.attack import attack
from py_rules.games.d20.turns.action import Action, Play
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import BLOWS

_USED_A_NATURAL_WEAPON = "used a natural weapon in a grapple"


def _limit(state: Fight, actor: D20Fighter, foe: D20Fighter, strike: Strike) -> Refusal | None:
    if not state.position.is_grappled(actor.id):
        return limb_refusal(
            state, actor, foe, strike, state.position.grapples.by(actor.id), rules.M2
        )
    if not (in_one_grapple(state, actor, foe) or state.position.holds.between(actor.id, foe.id)):
        return Refusal(f"{foe.name} is outside the grapple", rules.G1)
    if strike.natural and _USED_A_NATURAL_WEAPON in state.position.turn.notes:
        return Refusal("A grappler attacks with only one natural weapon", rules.HG4)
    return unless(strike.heft is Heft.LIGHT, "Only a light weapon will do", rules.A1)


_PLAIN = attack(_limit, rules.A1, BLOWS)


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    for action in _PLAIN.offers(state, actor, foe):
        is_limited = action.natural and state.position.is_grappled(actor.id)
        yield action._replace(play=partial(_counted, action.play)) if is_limited else action


def _counted(
    play: Play, state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext
) -> Fight:
    if ONE_NATURAL_WEAPON.applies(state):
        state = state.at(state.position.noting(_USED_A_NATURAL_WEAPON))
    return play(state, actor, foe, context)


ATTACK = replace(_PLAIN, offers=_offers)
