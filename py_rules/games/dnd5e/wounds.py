"""Dealing damage to a monster that shares it, or that feels it from inside (M4, HG11)."""

from py_rules.engine.questions import Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.damage import deal, suffer
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.monster_rules import M4
from py_rules.games.dnd5e.position import FROM_INSIDE, Fight, this_turn
from py_rules.games.dnd5e.riders import SHARES_DAMAGE
from py_rules.melee.damage import counted
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.tallies import Tally
from py_rules.sheets.resistances import resistance_to


def from_inside(state: Fight, hold: Hold) -> Tally:
    """Name the count of the damage that a swallowed victim has dealt this turn."""
    return this_turn(state, FROM_INSIDE, hold.target)._replace(hold=hold)


def injure(state: Fight, target: FifthFighter, roll: Roll[int], context: RuleContext) -> Fight:
    """Deal damage, which is taken to come from the fighter whose turn it is."""
    position = state.position
    if not position.holds.by(target.id):
        return deal(state, target, roll, context, lethal=True)
    # In both cases the amount decides more than hit points, so exact odds must branch on it.
    exact = counted(roll)
    for shared in position.conditions.of_type(SHARES_DAMAGE):
        if shared.source == target.id:
            return _share(state, target, state.fighters[shared.fighter], exact, context)
    stomach = position.holds.of_kind(HoldKind.SWALLOW).find(target.id, position.turn.fighter)
    enough = target.swallow and target.swallow.spit_damage
    if not (stomach and enough):
        return deal(state, target, roll, context, lethal=True)
    after, tally = deal(state, target, exact, context, lethal=True), from_inside(state, stomach)
    dealt = position.count(tally) + state.hit_points[target.id] - after.hit_points[target.id]
    return after.at(after.position.with_count(tally, min(dealt, enough)))


def _share(
    state: Fight, monster: FifthFighter, victim: FifthFighter, roll: Roll[int], context: RuleContext
) -> Fight:
    damage, kind = context.ask(roll), roll.damage_kind
    context.tell(Line(f"{monster.name} shares the damage with {victim.name}.", M4))
    half = damage // 2
    for each, share in (
        (monster, half),
        (victim, half if is_2024(state.options) else damage - half),
    ):
        # `suffer` counts resistances only in a story that is heard.
        amount = share if context.is_heard else resistance_to(each.sheet, kind).leaves(share)
        state = suffer(state, each, amount, context, lethal=True, kind=kind)
    return state
