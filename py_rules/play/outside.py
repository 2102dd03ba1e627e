"""The ruling that copies into a fight what happened to a fighter's token outside it."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from py_rules.engine.fields import Field, Record, Select, Text, Values, Whole, plain_choices
from py_rules.engine.prose import number
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line, Unheard
from py_rules.melee.procedure import AnyState, Ruling, fighter_field, named_fighter
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Entry, Ruled

RULING = "outside"
_ANY = 10**12
AMOUNTS = tuple(Whole(name, name, -_ANY, _ANY, default=0) for name in ("hit_points", "nonlethal"))
_CAUSE = Select("cause", "cause", plain_choices("changed", "defeated", "gone"), required=True)
_CARRIED, _VALUES = Text("ruling", "ruling"), Record("values", "values", default={})
"""Another ruling to make in place of a change of hit points, such as an edit of the sheet."""

ApplyRuling: TypeAlias = Callable[[AnyRuleset, AnyState, str, Values, Narrator], AnyState]


def is_copy(entry: Entry) -> bool:
    return isinstance(entry, Ruled) and entry.ruling == RULING


def ruling(ruleset: AnyRuleset, state: AnyState, apply_ruling: ApplyRuling) -> Ruling[Any, Any]:
    who = fighter_field(list(state.fighters.values()))
    fields: tuple[Field[Any], ...] = (who, _CAUSE, *AMOUNTS, _CARRIED, _VALUES)
    return Ruling(RULING, "From outside", fields, partial(_apply, ruleset, apply_ruling))


def _apply(
    ruleset: AnyRuleset,
    apply_ruling: ApplyRuling,
    state: AnyState,
    values: Values,
    narrator: Narrator,
) -> AnyState:
    if name := _CARRIED.find(values):
        # A sheet that is read afresh is no part of the story.
        heard = Unheard() if name == "edit" else narrator
        return apply_ruling(ruleset, state, name, _VALUES.get(values), heard)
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
