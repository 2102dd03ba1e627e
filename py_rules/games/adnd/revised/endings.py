"""Who has fallen, and how a bout ends (X2, X9, HB1)."""

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, other
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import modes, rules
from py_rules.games.adnd.revised.conditions import DOWN, HELD_BACK, OUT
from py_rules.games.adnd.revised.position import Fight, standing_ready
from py_rules.games.adnd.revised.swallowing import coming_out
from py_rules.games.corrections import LOST_OPENING
from py_rules.melee.holds import NO_HOLDS


def end(state: Fight, kind: str, text: str) -> Fight:
    position = state.position
    if position.holds:
        position = position.regrouped(position.grapples).with_holds(NO_HOLDS)
    position = position.lifting(each for each in position.conditions if each.type is HELD_BACK)
    is_brawl = modes.has_limbs(state.fighters.values())
    position = replace(position, is_brawl=is_brawl, initiative=None, turns=())
    return state.at(position).ended(kind, text)


def no_hold(state: Fight, kind: str, text: str) -> Fight:
    """End a bout of one grapple after a failed attempt. Any other fight goes on."""
    return end(state, kind, text) if modes.is_one_grapple(state) and not state.ending else state


def remove_fallen(state: Fight, narrator: Narrator) -> Fight:
    position = state.position
    were_down = {each.fighter for each in position.conditions if each.type is DOWN}
    for fighter in position.joined:
        is_down = state.hit_points[fighter] <= 0
        if is_down == (fighter in were_down):
            continue
        name = state.fighters[fighter].name
        if is_down:
            narrator.tell(Line(f"{name} is down, and out of the fight.", rules.X2))
            for hold in position.contents(fighter):
                position = coming_out(position, hold)
                victim = state.fighters[hold.target].name
                narrator.tell(Line(f"{victim} comes out of {name}, prone.", rules.HS3))
            position = position.freed(fighter, DOWN)
        else:
            position = position.freed(fighter, OUT if modes.is_one_grapple(state) else None)
            narrator.tell(Line(f"{name} is up again."))
    return state if position is state.position else state.at(position)


def beaten_sides(state: Fight) -> list[str]:
    standing = {each.side for each in state.fighters.values() if state.hit_points[each.id] > 0}
    return [side for side in SIDES if side not in standing]


def end_unopposed(state: Fight) -> Fight:
    """End a bout in which one side has nobody left to grapple with."""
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


def _has_an_empty_side(state: Fight) -> bool:
    position = state.position
    present = {each.side for each in state.fighters.values() if position.is_present(each.id)}
    return len(present) < len(SIDES)


def after_a_departure(before: Fight, state: Fight, narrator: Narrator) -> Fight:
    """Let the others carry on, if a ruling has removed one of the two in a bout's opening."""
    if not modes.is_one_grapple(state) or state.position.holds or state.ending:
        return state
    if not any(each.is_opening for each in before.position.grapples):
        return state
    if _has_an_empty_side(state) or not LOST_OPENING.applies(state):
        return end_unopposed(state)
    narrator.tell(Line("No grapple has formed, and those who stand ready carry on.", rules.X2))
    return state


def settle(state: Fight, narrator: Narrator) -> Fight:
    if state.is_melee:
        return remove_fallen(state, narrator)
    state = after_a_departure(state, remove_fallen(state, narrator), narrator)
    position = state.position
    if state.ending:
        is_tidy = not position.holds and position.initiative is None
        return state if is_tidy else end(state, state.ending.kind, state.ending.text)
    if _has_an_empty_side(state):
        return end_unopposed(state)
    if modes.is_brawl(state):
        is_over = not (position.holds or modes.is_set_up_as_a_brawl(state))
        return end(state, "over", "Nobody has a hold any more.") if is_over else state
    if not (position.holds or position.is_present(position.attacker)):
        ready = standing_ready(state, state.fighters[position.attacker].side)
        return state.at(replace(position, attacker=ready[0].id))
    return state
