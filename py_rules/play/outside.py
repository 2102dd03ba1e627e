"""The ruling that copies into a bout what happened to a fighter's token outside it."""

from functools import partial
from typing import Any

from py_rules.engine.fields import Field, Select, Values, Whole, plain_choices
from py_rules.engine.prose import number
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.melee.procedure import AnyState, Ruling, fighter_field, named_fighter
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Entry, Ruled

RULING = "outside"
_ANY = 10**12
AMOUNTS = tuple(Whole(name, name, -_ANY, _ANY, default=0) for name in ("hit_points", "nonlethal"))
_CAUSE = Select("cause", "cause", plain_choices("changed", "defeated", "gone"), required=True)


def is_copy(entry: Entry) -> bool:
    return isinstance(entry, Ruled) and entry.ruling == RULING


def ruling(ruleset: AnyRuleset, state: AnyState) -> Ruling[Any, Any]:
    fields: tuple[Field[Any], ...] = (
        fighter_field(list(state.fighters.values())),
        _CAUSE,
        *AMOUNTS,
    )
    return Ruling(RULING, "From outside", fields, partial(_apply, ruleset))


def _apply(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    fighter, cause = named_fighter(state, values), _CAUSE.get(values)
    healed, bruised = (field.get(values) for field in AMOUNTS)
    state = state.hurt(fighter.id, -healed)
    state = state.with_nonlethal(fighter.id, state.nonlethal(fighter.id) + bruised)
    if cause == "changed":
        text = f"{fighter.name}'s sheet now shows {number(state.hit_points[fighter.id])} hit points"
        text += f" and {state.nonlethal(fighter.id)} nonlethal damage." if bruised else "."
        narrator.tell(Line(text, reveals=(fighter.id,), by_referee=True))
        return state
    text = f"{fighter.name} {'is defeated' if cause == 'defeated' else 'has left the scene'}."
    narrator.tell(Line(text, by_referee=True))
    is_duel = ruleset.most_per_side == 1 and not state.is_melee
    return state.ended("ruled", text) if is_duel and not state.ending else state
