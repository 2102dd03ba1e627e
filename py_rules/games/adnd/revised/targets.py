"""Whom a maneuver is offered on."""

from py_rules.engine.state import other
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import modes
from py_rules.games.adnd.revised.position import Fight, fighters, standing_ready


def in_the_hold(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    """List the foes in the grapple that the actor shares with the named one, or else that one."""
    if named is None:
        return []
    grapple = state.position.shared(actor.id, named.id)
    return fighters(state, grapple.foes(actor.id)) if grapple else [named]


def foes(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    if modes.is_one_grapple(state):
        return standing_ready(state, other(actor.side))
    position = state.position
    if named:
        return [named] if _is_in_reach(state, named) else []
    held = {hold.other(actor.id) for hold in position.holds.involving(actor.id)}
    return [
        each
        for each in state.fighters.values()
        if (each.side != actor.side or each.id in held) and _is_in_reach(state, each)
    ]


def _is_in_reach(state: Fight, fighter: AdndFighter) -> bool:
    return state.position.is_present(fighter.id) and not state.position.inside_of(fighter.id)


def friends(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    """List the grapplers whom the actor might help."""
    if modes.is_one_grapple(state):
        return []
    allies = [named] if named else state.on_side(actor.side)
    return [each for each in allies if each is not actor and state.position.grapples_of(each.id)]
