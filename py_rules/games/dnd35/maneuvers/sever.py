"""Severing a limb, which in D&D 3.5 is a sunder (HG2)."""

from py_rules.engine.modifiers import nonzero
from py_rules.engine.questions import RuleContext
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.sever import Cut
from py_rules.games.d20.monster_rules import HG2
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.turns.position import is_down
from py_rules.games.dnd35.contest import Contests, improved
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T9
from py_rules.games.dnd35.opposed_attacks import heft_modifier, roll_terms
from py_rules.melee.holds import HoldKind


def sunders_limb(
    contests: Contests,
    cut: Cut,
    state: Heap[G],
    actor: D20Fighter,
    monster: D20Fighter,
    context: RuleContext,
) -> tuple[Heap[G], bool]:
    feat = improved(actor, "Sunder")
    if not feat and cut.hold.kind is not HoldKind.TETHER:
        state = contests.opportunities.provoke(state, actor, [monster], context, HG2)
    if is_down(state, actor.id):
        return state, False
    limb = next(each for each in monster.natural if each.name == cut.limb.name)
    offence = roll_terms(state, actor, monster, cut.strike, T9) + feat
    offence += nonzero(heft_modifier(cut.strike.heft, T9))
    own = check(state, actor, "sever", offence, name="sunder roll")
    defence = roll_terms(state, monster, actor, limb, T9)
    rival = check(state, monster, "sever", defence, name="roll to guard it")
    return state, beats_all(own, [rival], state, context)
