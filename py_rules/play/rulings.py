"""The referee's rulings that every ruleset has."""

from dataclasses import replace
from functools import partial
from typing import Any

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Field, Json, Select, Text, Values, Whole, check
from py_rules.engine.prose import listed, number, quoted, signed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter, RefereeModifier
from py_rules.engine.story import Line
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.procedure import (
    AnyRuling,
    AnyState,
    Ruling,
    Shortcut,
    any_fighter,
    named_fighter,
)
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import bets, fighter_rulings, hold_rulings, leaving, outside, time_rulings
from py_rules.play.setup import melee_rules, procedure_of
from py_rules.sheets.sheet import MOST_HIT_POINTS

_CHANGE = Select(
    "change", "Change", (("damage", "Damage"), ("heal", "Heal"), ("set", "Set to")), required=True
)
_AMOUNT = Whole("amount", "Hit points", -MOST_HIT_POINTS, MOST_HIT_POINTS, required=True)
_VALUE = Whole("value", "Modifier", -100, 100, required=True, hint="2 or -4, say")
_LABEL = Text("label", "Reason", 60, required=True, hint="Such as: greased")
_LASTS = Select(
    "lasts", "Lasts", (("round", "This round"), ("bout", "Until lifted")), default="round"
)
_UNTYPED = "untyped"
_REASON = Text("reason", "How it ends", 300, default="The referee ends the bout.")


def available(ruleset: AnyRuleset, state: AnyState) -> dict[str, AnyRuling]:
    who = any_fighter(state)
    rulings: list[AnyRuling] = []
    if ruleset.down_at is not None:
        fields = (who, _CHANGE, _AMOUNT)
        rulings.append(
            Ruling("hit-points", "Hit points", fields, partial(_hit_points, ruleset), has_form=True)
        )
    if not state.ending:
        rulings.append(modifier_ruling(ruleset, state))
    if state.is_melee or (not state.ending and ruleset.most_per_side > 1):
        rulings.append(fighter_rulings.join_ruling(ruleset, state))
    if not state.ending and isinstance(ruleset, GrapplingRuleset):
        rulings += hold_rulings.rulings(ruleset, state)
    rulings += [
        *procedure_of(ruleset, state).rulings(state),
        fighter_rulings.edit_ruling(ruleset, state),
        Ruling("lift-modifier", "Lift modifier", (who, _LABEL), _lift_modifier),
        outside.ruling(ruleset, state, apply_ruling),
    ]
    if state.is_melee:
        rulings.append(fighter_rulings.side_ruling(ruleset, state))
        rulings += leaving.rulings(ruleset, state)
        rulings += time_rulings.rulings(melee_rules(ruleset), state)
    elif not state.ending:
        rulings.append(Ruling("end", "End bout", (_REASON,), _end, has_form=True))
        if ruleset.tournament_options is not None:
            rulings.append(bets.ruling(state))
    return {ruling.id: ruling for ruling in rulings}


def modifier_ruling(ruleset: AnyRuleset, state: AnyState) -> AnyRuling:
    who = any_fighter(state)
    typed = (_type(ruleset),) if ruleset.modifier_types else ()
    fields: tuple[Field[Any], ...] = (who, _VALUE, _LABEL, _roll(ruleset), _LASTS, *typed)
    return Ruling("modifier", "Modifier", fields, partial(_add_modifier, ruleset), has_form=True)


def find_ruling(ruleset: AnyRuleset, state: AnyState, name: object) -> AnyRuling:
    rulings = available(ruleset, state)
    if not isinstance(name, str) or name not in rulings:
        when = "now that the bout is over" if state.ending else "at this point"
        known = listed(rulings, "or")
        raise TussleError("ruling", f"{quoted(name)} cannot be ruled {when}; use {known}")
    return rulings[name]


def apply_ruling(
    ruleset: AnyRuleset, state: AnyState, name: str, values: Values, narrator: Narrator
) -> AnyState:
    """Return the state after a ruling. The caller has still to `settle` it."""
    ruling = find_ruling(ruleset, state, name)
    return ruling.apply(state, check(ruling.fields, values), narrator)


def fighter_shortcuts(ruleset: AnyRuleset, state: AnyState, fighter: Fighter) -> list[Shortcut]:
    labels = dict.fromkeys(each.label for each in state.modifiers if each.fighter == fighter.id)
    found = [
        Shortcut(f"Lift “{label}”", "lift-modifier", {"fighter": fighter.id, "label": label})
        for label in labels
    ]
    if ruleset.down_at is not None and state.hit_points[fighter.id] > ruleset.down_at:
        values: Json = {"fighter": fighter.id, "change": "set", "amount": ruleset.down_at}
        found.append(
            Shortcut(f"Drop to {number(ruleset.down_at)} hit points", "hit-points", values)
        )
    return found


def _type(ruleset: AnyRuleset) -> Select:
    types = ((each, each.capitalize()) for each in ruleset.modifier_types)
    hint = "Two of one type may not stack"
    return Select("type", "Type", ((_UNTYPED, "Untyped"), *types), default=_UNTYPED, hint=hint)


def _roll(ruleset: AnyRuleset) -> Select:
    return Select("roll", "Applies to", ruleset.rolls, default=ruleset.rolls[0][0])


def _hit_points(
    ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator
) -> AnyState:
    fighter = named_fighter(state, values)
    change = _CHANGE.get(values)
    amount = _AMOUNT.get(values)
    before = state.hit_points[fighter.id]
    if change != "set" and amount < 0:
        raise _AMOUNT.error(f"must not be negative for {change}, but is {number(amount)}")
    if change == "damage":
        after, text = before - amount, f"{fighter.name} takes {amount} damage from outside."
    elif change == "heal":
        full = fighter.max_hit_points + ruleset.bonus_hit_points(state, fighter.id)
        after = min(before + amount, max(before, full))
        text = f"{fighter.name} is healed for {after - before}."
    else:
        after, text = amount, f"The referee sets {fighter.name}'s hit points to {number(amount)}."
    redacted = f"The referee changes {fighter.name}'s hit points."
    narrator.tell(Line(text, reveals=(fighter.id,), redacted=redacted, by_referee=True))
    return state.with_hit_points(fighter.id, after)


def _add_modifier(
    ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator
) -> AnyState:
    fighter, roll = named_fighter(state, values), _roll(ruleset).get(values)
    is_brief = _LASTS.get(values) == "round"
    kind = _type(ruleset).get(values)
    last_round = state.round if is_brief else None
    amount, label = _VALUE.get(values), _LABEL.get(values)
    modifier = RefereeModifier(
        fighter.id, roll, amount, label, last_round, "" if kind == _UNTYPED else kind
    )
    text = (
        f"The referee gives {fighter.name} {signed(modifier.value)} ({modifier.label}) on "
        f"{dict(ruleset.rolls)[roll].lower()} {'this round' if is_brief else 'until it is lifted'}."
    )
    narrator.tell(Line(text, reveals=(fighter.id,), by_referee=True))
    return replace(state, modifiers=(*state.modifiers, modifier))


def _lift_modifier(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    fighter, label = named_fighter(state, values), _LABEL.get(values)
    left = tuple(
        each for each in state.modifiers if (each.fighter, each.label) != (fighter.id, label)
    )
    if left == state.modifiers:
        raise _LABEL.error(f"{fighter.name} has no modifier labelled {quoted(label)}")
    text = f"The referee lifts “{label}” from {fighter.name}."
    narrator.tell(Line(text, reveals=(fighter.id,), by_referee=True))
    return replace(state, modifiers=left)


def _end(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    narrator.tell(Line(_REASON.get(values), by_referee=True))
    return state.ended("ruled", _REASON.get(values))
