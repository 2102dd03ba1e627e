"""Holds that the referee records or ends, with no roll and no damage."""

from collections.abc import Sequence

from py_rules.engine.copying import replace
from py_rules.engine.errors import TussleError
from py_rules.engine.questions import Narrator
from py_rules.games.adnd.revised import endings, joining, limbs, modes, swallowing
from py_rules.games.adnd.revised.conditions import CAUGHT, OUT
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.position import Fight, Position, fighters
from py_rules.melee.holds import INSIDE, Hold, HoldKind, Holds


def record_hold(state: Fight, hold: Hold, narrator: Narrator) -> Fight:
    holder, target = fighters(state, hold.fighters)
    if not state.is_melee and holder.side == target.side:
        raise TussleError("target", f"must be on the other side from {holder.name} in a bout")
    for field, fighter in (("holder", holder), ("target", target)):
        if inside := state.position.inside_of(fighter.id):
            monster = state.fighters[inside.holder].name
            raise TussleError(field, f"{fighter.name} is inside {monster}, and out of reach")
    position = state.position.clearing(holder.id, OUT).clearing(target.id, OUT)
    if hold.kind in INSIDE:
        return swallowing.taken_in(state.at(position), hold)
    if hold.kind is not HoldKind.GRAPPLE:
        if position.shared(*hold.fighters):
            raise TussleError("target", f"{holder.name} is in a grapple with {target.name}")
        return joining.cling(state.at(position), hold)
    if modes.is_one_grapple(state):
        position = _in_the_one_grapple(state.at(position), hold)
    else:
        position = _in_any_grapple(state.at(position), hold)
    state = state.at(position)
    for grapple in position.grapples_of(holder.id):
        if hold in grapple.holds:
            state = joining.form(state, grapple, narrator)
    return state


def _adding(position: Position, grapple: Grapple, *holds: Hold) -> Position:
    new = [each for each in holds if each not in grapple.holds]
    return position.regrouped([grapple], [*grapple.holds, *new]) if new else position


def _in_the_one_grapple(state: Fight, hold: Hold) -> Position:
    position = state.position
    if not position.holds:
        return replace(position, attacker=hold.holder).regrouped([], [hold])
    grapple, foe = joining.against_the_other_side(state, state.fighters[hold.holder])
    if set(hold.fighters).isdisjoint(grapple.members):
        return _adding(position, grapple, Hold(hold.holder, foe), hold)
    return _adding(position, grapple, hold)


def _in_any_grapple(state: Fight, hold: Hold) -> Position:
    position = state.position
    holder, target = fighters(state, hold.fighters)
    own, theirs = position.grapples_of(holder.id), position.grapples_of(target.id)
    if grapple := position.shared(holder.id, target.id):
        if target.id in grapple.foes(holder.id):
            if not grapple.is_opening and limbs.has_a_spare(state, holder, hold.limb):
                return position.regrouped([grapple], [*grapple.holds, hold])
            return _adding(position, grapple, hold)
    elif not own or limbs.is_many_limbed(state, holder):
        if not theirs:
            return position.regrouped([], [hold])
        if joinable := joining.open_to(position, holder.id, target.id):
            return _adding(position, joinable[0], hold)
    elif not theirs or limbs.is_many_limbed(state, target):
        if joinable := joining.open_to(position, target.id, holder.id):
            return _adding(position, joinable[0], hold)
    elif joining.can_merge(position, own[0], holder.id, theirs[0], theirs[0].foes(target.id)[0]):
        merged = position.regrouped([own[0], theirs[0]], [*own[0].holds, *theirs[0].holds, hold])
        return merged.lifting([*own[0].riders(CAUGHT), *theirs[0].riders(CAUGHT)])
    problem = f"{holder.name} cannot hold {target.name} without being on both sides of a grapple"
    raise TussleError("target", problem)


def end_holds(before: Fight, holds: Sequence[Hold], narrator: Narrator) -> Fight:
    position = before.position
    for grapple in position.grapples:
        if left_out := set(holds).intersection(grapple.holds):
            left = Holds(grapple.holds).without(left_out)
            groups = ([each for each in left if each.holder in group] for group in left.groups)
            position = position.regrouped([grapple], *groups)
    state = before.at(position.ending(holds))
    if not modes.is_one_grapple(before):
        return state
    if not state.position.holds:
        if any(each.is_opening for each in before.position.grapples):
            return endings.after_a_departure(before, state, narrator)
        return endings.end(state, "released", "The hold is over.")
    position = replace(state.position, is_brawl=len(state.position.grapples) > 1)
    for fighter in holds[0].fighters:
        position = position.marking(fighter, OUT, on=not position.grapples_of(fighter))
    return state.at(position)
