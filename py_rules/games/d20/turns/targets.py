"""Whom a maneuver is offered on. `named` is the target that the table has picked, if any."""

from collections.abc import Iterable

from py_rules.engine.state import State
from py_rules.games.d20.turns.position import C, T, standing


def among(state: State[C, T], ids: Iterable[str], named: C | None) -> list[C]:
    return [state.fighters[each] for each in ids if not named or each == named.id]


def foes(state: State[C, T], actor: C, named: C | None) -> list[C]:
    """Return the other sides and whoever struggles against the actor, or anyone who is named."""
    if named:
        return [] if named is actor else [named]
    opponents = state.position.holds.opponents(actor.id)
    return [each for each in standing(state) if each.side != actor.side or each.id in opponents]


def allies(state: State[C, T], actor: C, named: C | None) -> list[C]:
    """Return the rest of the actor's side, or anyone who is named."""
    if named:
        return [] if named is actor else [named]
    return [each for each in standing(state) if each.side == actor.side and each is not actor]


def holders(state: State[C, T], actor: C, named: C | None) -> list[C]:
    return among(state, sorted({h.holder for h in state.position.grapples.on(actor.id)}), named)


def victims(state: State[C, T], actor: C, named: C | None) -> list[C]:
    return among(state, sorted({h.target for h in state.position.grapples.by(actor.id)}), named)


def riders(state: State[C, T], actor: C, named: C | None) -> list[C]:
    return among(state, state.position.riders_of(actor.id), named)


def carrier(state: State[C, T], actor: C, named: C | None) -> list[C]:
    return among(state, filter(None, [state.position.carrier_of(actor.id)]), named)
