"""Nets and lassos: their numbers, and where each one is (N3, N4)."""

from collections.abc import Iterator
from typing import NamedTuple

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.games.d20.net_rules import N3, N4
from py_rules.games.d20.turns.position import ThrownSnare
from py_rules.melee.procedure import AnyState


class Snare(NamedTuple):
    """One game's net or lasso."""

    id: str
    """Saves hold it."""
    word: str
    rule: Rule
    skill_dc: int
    strength_dc: int
    hit_points: int
    casting_dc: int
    adds_spell_level: bool = True


PATHFINDER_NET = Snare("net", "net", N3, skill_dc=20, strength_dc=25, hit_points=5, casting_dc=15)
NET_35 = PATHFINDER_NET._replace(id="net-3.5", adds_spell_level=False)
LASSO = Snare("lasso", "lasso", N4, skill_dc=15, strength_dc=23, hit_points=2, casting_dc=10)
SNARES = {each.id: each for each in (PATHFINDER_NET, NET_35, LASSO)}


def victim_of(state: AnyState, thrown: ThrownSnare) -> str | None:
    """Return whom a snare is on. It is on nobody once its condition has been lifted."""
    is_on = thrown.condition in state.position.conditions
    return thrown.condition.fighter if thrown.condition and is_on else None


def snares_on(state: AnyState, fighter: str) -> list[ThrownSnare]:
    found = (each for each in state.position.snares if victim_of(state, each) == fighter)
    return sorted(found, key=lambda each: (each.owner, each.name))


def find_thrown(state: AnyState, owner: str, name: str) -> ThrownSnare | None:
    same = (each for each in state.position.snares if (each.owner, each.name) == (owner, name))
    return next(same, None)


def recording(state: AnyState, thrown: ThrownSnare) -> AnyState:
    old = find_thrown(state, thrown.owner, thrown.name)
    return state.at(replace(state.position, snares=state.position.snares - {old} | {thrown}))


def freeing(state: AnyState, thrown: ThrownSnare) -> AnyState:
    """Take a snare off its victim, who stays entangled if the thrower has another on them."""
    state = recording(state, thrown._replace(condition=None))
    if any(each.condition == thrown.condition for each in state.position.snares):
        return state
    return state.at(state.position.lifting([thrown.condition]))


def snare_notes(state: AnyState, fighter: str) -> Iterator[str]:
    for thrown in snares_on(state, fighter):
        full = SNARES[thrown.kind].hit_points
        yield f"Caught in a {thrown.name}: {full - thrown.damage} of {full} hp"
