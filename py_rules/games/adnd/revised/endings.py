"""Leaving a grapple, and how a bout ends (X2, X9)."""

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, other
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.position import Fight, Phase, Status, fighters_with, grapplers


def end(state: Fight, kind: str, text: str) -> Fight:
    position = state.position
    for fighter in grapplers(state):
        position = position.without(fighter.id, Status.READY)
    apart = replace(position, phase=Phase.APART, winners=frozenset())
    return state.at(apart).ended(kind, text)


def remove_fallen(state: Fight, narrator: Narrator) -> Fight:
    position = state.position
    for member in position.members:
        name = state.fighters[member.id].name
        is_down = state.hit_points[member.id] <= 0
        if is_down and member.status is not Status.DOWN:
            position = position.without(member.id, Status.DOWN)
            narrator.tell(Line(f"{name} is down, and out of the fight.", rules.X2))
        elif not is_down and member.status is Status.DOWN:
            position = position.without(member.id, Status.OUT)
            narrator.tell(Line(f"{name} is up again."))
    return state.at(position)


def empty_sides(state: Fight) -> list[str]:
    status = Status.READY if state.position.phase is Phase.APART else Status.IN
    present = [fighter.side for fighter in fighters_with(state, status)]
    return [side for side in SIDES if side not in present]


def beaten_sides(state: Fight) -> list[str]:
    standing = {each.side for each in state.fighters.values() if state.hit_points[each.id] > 0}
    return [side for side in SIDES if side not in standing]


def end_if_a_side_is_empty(state: Fight) -> Fight:
    if not empty_sides(state):
        return state
    beaten = beaten_sides(state)
    if len(beaten) == len(SIDES):
        return end(state, "down", "Both sides are down.")
    if not beaten:
        return end(state, "over", "Nobody is left to grapple with.")
    winners = [
        each.name
        for each in state.fighters.values()
        if each.side == other(beaten[0]) and state.hit_points[each.id] > 0
    ]
    return end(state, "down", f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}.")


def settle(state: Fight, narrator: Narrator) -> Fight:
    state = remove_fallen(state, narrator)
    if state.ending:
        is_holding = state.position.phase is not Phase.APART
        return end(state, state.ending.kind, state.ending.text) if is_holding else state
    attacker = state.fighters[state.position.attacker]
    ready = fighters_with(state, Status.READY, attacker.side)
    if state.position.phase is Phase.APART and ready and attacker not in ready:
        state = state.at(replace(state.position, attacker=ready[0].id))
    return end_if_a_side_is_empty(state)
