"""Rage, and the spells that last (Y1 to Y4)."""

from collections.abc import Callable, Collection, Iterable
from typing import Any

from py_rules.engine.bands import band
from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier
from py_rules.games.d20 import effects
from py_rules.games.dnd5e.conditions import STRENGTH_CHECK, STRENGTH_SAVE, edge
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuver_rules import Y1, Y2, Y3, Y4
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState
from py_rules.sheets.creatures import size_from

_STRENGTH_ROLLS = (STRENGTH_CHECK, STRENGTH_SAVE)
_RAGE_DAMAGE = {1: 2, 9: 3, 16: 4}


def _raging(state: AnyState, condition: Condition, other: str | None) -> Iterable[Modifier]:
    if not is_raging(state, state.fighters[condition.fighter]):
        return ()
    return edge(1, "{name} is raging")(state, condition, other)


RAGE = ConditionType(
    "rage", "Rage", Y1, modifiers=dict.fromkeys(_STRENGTH_ROLLS, _raging), adjective="raging"
)
ENLARGED = ConditionType(
    "enlarged",
    "Enlarged",
    Y2,
    modifiers=dict.fromkeys(_STRENGTH_ROLLS, edge(1, "{name} is enlarged")),
)
REDUCED = ConditionType(
    "reduced",
    "Reduced",
    Y2,
    modifiers=dict.fromkeys(_STRENGTH_ROLLS, edge(-1, "{name} is reduced")),
)
BULLS_STRENGTH = ConditionType(
    "bulls-strength",
    "Bull's strength",
    Y3,
    modifiers={STRENGTH_CHECK: edge(1, "{name} has bull's strength")},
    adjective="under bull's strength",
)
GREASED = ConditionType("greased", "Greased", Y3)
FREEDOM = ConditionType(
    "freedom-of-movement", "Freedom of movement", Y4, adjective="under freedom of movement"
)

EFFECTS = (RAGE, ENLARGED, REDUCED, BULLS_STRENGTH, GREASED, FREEDOM)


def is_raging(state: Fight, fighter: FifthFighter) -> bool:
    """Return whether a fighter has the benefits of a rage, which heavy armor takes away."""
    return bool(state.position.stored(fighter.id, RAGE)) and not fighter.wears_heavy_armor


def rage_damage(fighter: FifthFighter) -> Modifier:
    return Modifier(band(_RAGE_DAMAGE, fighter.level), "Rage", Y1)


def growth(state: Fight, fighter: FifthFighter) -> int:
    """Return 1 for a fighter who is enlarged, and −1 for one who is reduced."""
    return _steps({each.type.name for each in state.position.conditions.on(fighter.id)})


def resized(state: AnyState) -> AnyState:
    """Return the state with each fighter at the size that their effects give them."""
    change: Callable[..., Any] = _resized
    return effects.affected(state, change)


def _steps(names: Collection[str]) -> int:
    return (ENLARGED.name in names) - (REDUCED.name in names)


def _resized(usual: FifthFighter, names: Collection[str], _: effects.Losses) -> FifthFighter:
    steps = _steps(names)
    body = usual.body._replace(size=size_from(usual.body.size, steps))
    return replace(usual, body=body, grabs_up_to=size_from(usual.grabs_up_to, steps))
