"""A monster that holds several victims, a limb each, in D&D 3.5 and Pathfinder (HG1)."""

from py_rules.engine.state import State
from py_rules.games.d20.turns.position import C, T, TurnPosition
from py_rules.melee.holds import Hold


def can_take_another(state: State[C, T], actor: C) -> bool:
    """Return whether a monster may seize a further victim, though it is in a grapple."""
    return state.is_melee and _holds_only_with_limbs(state.position, actor.id)


def is_further_victim(position: TurnPosition, hold: Hold) -> bool:
    """Return whether a limb's new hold gives its monster several victims."""
    others = set(position.held_by_limbs(hold.holder)) - {hold.target}
    return bool(hold.limb and others) and _holds_only_with_limbs(position, hold.holder)


def _holds_only_with_limbs(position: TurnPosition, fighter: str) -> bool:
    holds = position.grapples.involving(fighter)
    is_holder = all(hold.holder == fighter and hold.limb for hold in holds)
    return bool(holds) and is_holder and not position.is_pinned(fighter)
