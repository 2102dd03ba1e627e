"""The referee's rulings that every ruleset has."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeAlias

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Json, Select, Text, Values, Whole, check
from py_rules.engine.prose import listed, number, quoted, signed
from py_rules.engine.questions import Narrator
from py_rules.engine.state import SIDES, Fighter, RefereeModifier
from py_rules.engine.story import Line
from py_rules.melee.procedure import ALLOW, AnyState, Ruling, Shortcut, fighter_field, named_fighter
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import outside
from py_rules.play.setup import distinct, newcomer
from py_rules.sheets.sheet import HIT_POINTS, MAX_HIT_POINTS, MOST_HIT_POINTS, SheetField

AnyRuling: TypeAlias = Ruling[Any, Any]

_CHANGE = Select(
    "change", "Change", (("damage", "Damage"), ("heal", "Heal"), ("set", "Set to")), required=True
)
_AMOUNT = Whole("amount", "Hit points", -MOST_HIT_POINTS, MOST_HIT_POINTS, required=True)
_VALUE = Whole("value", "Modifier", -100, 100, required=True, hint="2 or -4, say")
_LABEL = Text("label", "Reason", 60, required=True, hint="Such as: greased")
_LASTS = Select(
    "lasts", "Lasts", (("round", "This round"), ("bout", "Until lifted")), default="round"
)
_SHEET = SheetField("sheet", "Fighter", required=True)
_COUNT = Whole("count", "How many", 1, 20, default=1)
_REASON = Text("reason", "How it ends", 300, default="The referee ends the bout.")


def available(ruleset: AnyRuleset, state: AnyState) -> dict[str, AnyRuling]:
    who = fighter_field(list(state.fighters.values()))
    rulings: list[AnyRuling] = []
    if ruleset.down_at is not None:
        fields = (who, _CHANGE, _AMOUNT)
        rulings.append(Ruling("hit-points", "Hit points", fields, _hit_points, has_form=True))
    if not state.ending:
        rulings.append(modifier_ruling(ruleset, state))
    if not state.ending and ruleset.most_per_side > 1:
        joining = (_side(state), _SHEET, _COUNT, ALLOW)
        rulings.append(Ruling("join", "Join", joining, partial(_join, ruleset), has_form=True))
    rulings += [
        *ruleset.rulings(state),
        Ruling("edit", "Edit", (who, _SHEET), partial(_edit, ruleset)),
        Ruling("lift-modifier", "Lift modifier", (who, _LABEL), _lift_modifier),
        outside.ruling(ruleset, state),
    ]
    if not state.ending:
        rulings.append(Ruling("end", "End bout", (_REASON,), _end, has_form=True))
    return {ruling.id: ruling for ruling in rulings}


def modifier_ruling(ruleset: AnyRuleset, state: AnyState) -> AnyRuling:
    who = fighter_field(list(state.fighters.values()))
    fields = (who, _VALUE, _LABEL, _roll(ruleset), _LASTS)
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
    ruling = find_ruling(ruleset, state, name)
    return ruleset.settle(ruling.apply(state, check(ruling.fields, values), narrator), narrator)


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


def _side(state: AnyState) -> Select:
    leaders = {each.side: each.name for each in reversed(list(state.fighters.values()))}
    choices = tuple((side, f"With {leaders[side]}") for side in SIDES)
    return Select("side", "Side", choices, required=True)


def _roll(ruleset: AnyRuleset) -> Select:
    return Select("roll", "Applies to", ruleset.rolls, default=ruleset.rolls[0][0])


def _hit_points(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    fighter, change, amount = named_fighter(state, values), _CHANGE.get(values), _AMOUNT.get(values)
    before = state.hit_points[fighter.id]
    if change != "set" and amount < 0:
        raise _AMOUNT.error(f"must not be negative for {change}, but is {number(amount)}")
    if change == "damage":
        after, text = before - amount, f"{fighter.name} takes {amount} damage from outside."
    elif change == "heal":
        after = min(before + amount, max(before, fighter.max_hit_points))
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
    modifier = RefereeModifier(
        fighter.id, roll, _VALUE.get(values), _LABEL.get(values), state.round if is_brief else None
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


def _join(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    side = _side(state).get(values)
    for _ in range(_COUNT.get(values)):
        with inside("sheet"):
            fighter = newcomer(
                ruleset, state.options, _SHEET.get(values), side, state.fighters.values()
            )
        state = _with_fighter(state, fighter, fighter.hit_points)
        state = ruleset.admit(state, fighter, narrator, allowed=ALLOW.get(values))
    return state


def _edit(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    old = named_fighter(state, values)
    others = [fighter.name for fighter in state.fighters.values() if fighter is not old]
    with inside("sheet"):
        new = ruleset.fighter(distinct(_SHEET.get(values), others), old.id, old.side, state.options)
    narrator.tell(Line(f"The referee revises {new.name}'s sheet.", by_referee=True))
    stated = HIT_POINTS.find(new.sheet)
    is_restated = stated != HIT_POINTS.find(old.sheet) or MAX_HIT_POINTS.name in new.sheet
    wounds = old.hit_points - state.hit_points[old.id]
    # One who is down cannot say so on a sheet, so only a new figure gets them up.
    keeps_wounds = not (stated and is_restated) or (
        state.hit_points[old.id] < 1 and stated == old.hit_points
    )
    hit_points = new.hit_points - wounds * keeps_wounds
    return ruleset.refit(_with_fighter(state, new, hit_points), old, new)


def current_sheet(state: AnyState, fighter: Fighter) -> Json:
    """The sheet to edit: with the hit points of now, not those of the start."""
    now, sheet = state.hit_points[fighter.id], dict(fighter.sheet)
    if now == fighter.hit_points or now < 1:
        return sheet
    now = min(now, MOST_HIT_POINTS)
    return sheet | {HIT_POINTS.name: now, MAX_HIT_POINTS.name: max(now, fighter.max_hit_points)}


def _with_fighter(state: AnyState, fighter: Fighter, hit_points: int) -> AnyState:
    fighters = {**state.fighters, fighter.id: fighter}
    return replace(state, fighters=fighters).with_hit_points(fighter.id, hit_points)


def _end(state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    narrator.tell(Line(_REASON.get(values), by_referee=True))
    return state.ended("ruled", _REASON.get(values))
