"""What a turn has room for, and passing it on (G5, P1, B4)."""

from enum import Enum

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator, Refusal, unless
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.fighters.d20 import D20Fighter
from py_rules.fighters.gear import NaturalAttack
from py_rules.rulesets.d20_streamlined.position import (
    Melee,
    Turn,
    is_down,
    is_staggered,
    leaving,
    standing,
)
from py_rules.tables.d20 import iterative_attacks


class Cost(Enum):
    FREE = "free"
    ATTACK = "attack"
    MOVE = "move"
    STANDARD = "standard"
    FULL = "full-round"


def actor_of(state: Melee) -> D20Fighter:
    return state.fighters[state.position.turn.fighter]


def cost_refusal(state: Melee, cost: Cost, natural: NaturalAttack | None = None) -> Refusal | None:
    turn, actor = state.position.turn, actor_of(state)
    # A turn is two slots. A full attack fills both, and a staggered fighter has only one.
    used = turn.standard_used + turn.moves + (len(turn.attacks) > 1)
    free = 2 - is_staggered(state, actor.id) - used
    if cost is Cost.ATTACK and turn.attacks:
        if natural and all(turn.attacks):
            has_more = turn.attacks.count(natural.name) < natural.count
        else:
            has_more = not natural and len(turn.attacks) < iterative_attacks(actor.base_attack)
        is_full_attack = free > 0 or len(turn.attacks) > 1
        return unless(has_more and is_full_attack, f"{actor.name} has no such attack left", "G5")
    needed = {Cost.FREE: 0, Cost.FULL: 2}.get(cost, 1)
    is_repeat = turn.standard_used and cost in {Cost.ATTACK, Cost.STANDARD}
    reason = f"{actor.name} has no {cost.value} action left this turn"
    return unless(not needed or (free >= needed and not is_repeat), reason, "B4")


def spending(state: Melee, cost: Cost, natural: NaturalAttack | None = None) -> Melee:
    turn = state.position.turn
    if cost is Cost.ATTACK:
        turn = replace(turn, attacks=(*turn.attacks, natural.name if natural else ""))
    uses_standard = turn.standard_used or cost in {Cost.ATTACK, Cost.STANDARD, Cost.FULL}
    moves = turn.moves + (cost in {Cost.MOVE, Cost.FULL})
    return state.at(
        state.position.with_turn(replace(turn, standard_used=uses_standard, moves=moves))
    )


def iterative_penalty(state: Melee) -> tuple[Modifier, ...]:
    made = len(state.position.turn.attacks)
    return nonzero(Modifier(-5 * made, f"Attack {made + 1} of a full attack", "G5"))


def end_turn(state: Melee, narrator: Narrator) -> Melee:
    position, actor = state.position, actor_of(state)
    able = standing(state)
    later = [
        each for each in able if position.order.index(each.id) > position.order.index(actor.id)
    ]
    if not later:
        state = state.next_round()
    state = start_turn(state, (later or able)[0], narrator)
    if not position.has_holds and all(each.side != actor.side for each in later):
        return state.ended("no-hold", "Nobody has a hold.")
    return state


def start_turn(state: Melee, fighter: D20Fighter, narrator: Narrator) -> Melee:
    position = state.position
    if victims := position.pinned_by(fighter.id):
        names = listed(state.fighters[each].name for each in victims)
        narrator.tell(Line(f"{fighter.name}'s pin on {names} runs out.", "P1"))
    fresh = position.releasing(fighter.id).with_turn(Turn(fighter.id))
    return state.at(replace(fresh, reacted=position.reacted - {fighter.id}))


def settle(state: Melee, narrator: Narrator) -> Melee:
    for fighter in state.fighters.values():
        was_down = fighter.id in state.position.down
        if is_down(state, fighter.id) and not was_down:
            how = "dying" if state.hit_points[fighter.id] < 0 else "unconscious"
            narrator.tell(Line(f"{fighter.name} falls {how}.", "B3"))
            position = leaving(state, fighter.id).position
            grabs = frozenset(grab for grab in position.grabs if fighter.id not in grab)
            state = state.at(replace(position, grabs=grabs, down=position.down | {fighter.id}))
        elif was_down and not is_down(state, fighter.id):
            narrator.tell(Line(f"{fighter.name} is up again."))
            state = state.at(replace(state.position, down=state.position.down - {fighter.id}))
    able = standing(state)
    if state.ending or len({each.side for each in able}) == len(SIDES):
        return state
    winners = f"{listed(each.name for each in able)} {'wins' if len(able) == 1 else 'win'}."
    return state.ended("down", winners if able else "Both sides are down.")
