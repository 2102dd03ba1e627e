"""What a grapple does to an attack (G1, A1, M2, HG4)."""

from py_rules.engine.questions import Refusal, unless
from py_rules.games.corrections import ONE_NATURAL_WEAPON
from py_rules.games.d20.attacks import busy_limb
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.attack import attack
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight
from py_rules.games.dnd35.tripping import BLOWS


def _limit(state: Fight, actor: D20Fighter, foe: D20Fighter, strike: Strike) -> Refusal | None:
    if not state.position.is_grappled(actor.id):
        return busy_limb(actor, foe, strike, state.position.grapples.by(actor.id), rules.M2)
    if not in_one_grapple(state, actor, foe):
        return Refusal(f"{foe.name} is outside the grapple", rules.G1)
    if strike.natural and any(state.position.turn.attacks) and ONE_NATURAL_WEAPON.applies(state):
        return Refusal("A grappler attacks with only one natural weapon", rules.HG4)
    return unless(strike.heft is Heft.LIGHT, "Only a light weapon will do", rules.A1)


ATTACK = attack(_limit, rules.A1, BLOWS)
