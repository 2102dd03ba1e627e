"""The rulings that bring a fighter in, or change one's sheet or side."""

from dataclasses import replace
from functools import partial

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Json, Record, Select, Values, Whole
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.games.corrections import EDIT_KEEPS_CHANGES
from py_rules.melee.presence import present
from py_rules.melee.procedure import ALLOW, AnyRuling, AnyState, Ruling, any_fighter, named_fighter
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play.entries import Log, Ruled
from py_rules.play.setup import (
    check_room,
    distinct,
    new_side,
    newcomer,
    procedure_of,
    with_bonus_hit_points,
)
from py_rules.sheets.sheet import HIT_POINTS, MAX_HIT_POINTS, MOST_HIT_POINTS, SheetField

_SHEET = SheetField("sheet", "Fighter", required=True)
_CHANGES = Record("changes", "Changes")
_COUNT = Whole("count", "How many", 1, 20, default=1)
_OWN_SIDE = "new"


def join_ruling(ruleset: AnyRuleset, state: AnyState) -> AnyRuling:
    fields = (_side(state), _SHEET, _COUNT, ALLOW)
    return Ruling("join", "Join", fields, partial(_join, ruleset), has_form=True)


def arrivals(state: AnyState, log: Log) -> dict[str, int]:
    """Return, for each fighter who joined a bout, the first round that began with them in it."""
    rounds = [
        entry.at.round if entry.at.part == 1 else entry.at.round + 1
        for entry in log
        if isinstance(entry, Ruled) and entry.ruling == "join"
        for _ in range(_COUNT.get(entry.values))
    ]
    return dict(zip(reversed(list(state.fighters)), reversed(rounds), strict=False))


def edit_ruling(ruleset: AnyRuleset, state: AnyState) -> AnyRuling:
    fields = (any_fighter(state), replace(_SHEET, required=False))
    return Ruling(
        "edit",
        "Edit",
        (*fields, _CHANGES),
        partial(_edit, ruleset),
        recorded=partial(_changed, ruleset),
    )


def side_ruling(ruleset: AnyRuleset, state: AnyState) -> AnyRuling:
    fields = (any_fighter(state), _side(state))
    return Ruling("side", "Change sides", fields, partial(_change_side, ruleset), has_form=True)


def _side(state: AnyState) -> Select:
    """Return the field that names a side, by its id or by anyone on it."""
    fighters = present(state)
    leaders = {each.side: each.name for each in reversed(fighters)}
    sides = dict.fromkeys(each.side for each in fighters)
    choices = tuple((side, f"With {leaders[side]}") for side in sides)
    members = tuple((each.name, each.side) for each in fighters)
    if not state.is_melee:
        return Select("side", "Side", choices, members, required=True)
    choices = ((_OWN_SIDE, "A side of their own"), *choices)
    return Select(
        "side", "Side", choices, (*members, (_unused_side(state), _OWN_SIDE)), default="new"
    )


def _chosen_side(state: AnyState, values: Values) -> str:
    side = _side(state).get(values)
    return _unused_side(state) if side == _OWN_SIDE else side


def _unused_side(state: AnyState) -> str:
    return new_side({each.side for each in state.fighters.values()})


def _join(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    side, procedure = _chosen_side(state, values), procedure_of(ruleset, state)
    for _ in range(_COUNT.get(values)):
        with inside("sheet"):
            check_room(len(present(state)))
            fighter = newcomer(
                ruleset, state.options, _SHEET.get(values), side, state.fighters.values()
            )
        state = _with_fighter(state, fighter, fighter.hit_points)
        state = procedure.admit(state, fighter, narrator, allowed=ALLOW.get(values))
        state = with_bonus_hit_points(ruleset, state, fighter)
    return state


def _change_side(
    ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator
) -> AnyState:
    old = named_fighter(state, values)
    new = ruleset.fighter(old.sheet, old.id, _chosen_side(state, values), state.options)
    ally = next((e for e in present(state) if e.side == new.side and e is not old), None)
    text = f"{old.name} now fights beside {ally.name}." if ally else f"{old.name} now fights alone."
    narrator.tell(Line(text, by_referee=True))
    return _with_fighter(state, new, state.hit_points[old.id])


def _changed(ruleset: AnyRuleset, state: AnyState, values: Json) -> Json:
    """Reduce a whole sheet to the fields that differ, so that the rest follow a changed past."""
    if _SHEET.name not in values or not EDIT_KEEPS_CHANGES.applies(state):
        return values
    shown = current_sheet(ruleset, state, named_fighter(state, values))
    edited = values[_SHEET.name]
    names = dict.fromkeys([*shown, *edited])
    changes = {name: edited.get(name) for name in names if edited.get(name) != shown.get(name)}
    return {"fighter": values["fighter"], _CHANGES.name: changes | values.get(_CHANGES.name, {})}


def _edit(ruleset: AnyRuleset, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    old, changes = named_fighter(state, values), _CHANGES.find(values)
    # A log of format version 1 holds the whole sheet.
    edited = (
        _SHEET.find(values) if changes is None else current_sheet(ruleset, state, old) | changes
    )
    if edited is None:
        raise TussleError("sheet", "must be given", label=_SHEET.label)
    others = [fighter.name for fighter in state.fighters.values() if fighter is not old]
    with inside("sheet"):
        new = ruleset.fighter(distinct(edited, others), old.id, old.side, state.options)
    narrator.tell(Line(f"The referee revises {new.name}'s sheet.", by_referee=True))
    stated = HIT_POINTS.find(new.sheet)
    is_restated = stated != HIT_POINTS.find(old.sheet) or MAX_HIT_POINTS.name in new.sheet
    # One who is down cannot say so on a sheet, so only a new figure gets them up.
    now = ruleset.own_hit_points(state, old.id)
    keeps_wounds = not (stated and is_restated) or (now < 1 and stated == old.hit_points)
    wounds = old.hit_points - now if keeps_wounds else 0
    state = with_bonus_hit_points(ruleset, _with_fighter(state, new, new.hit_points - wounds), new)
    return ruleset.refit(state, old, new)


def current_sheet(ruleset: AnyRuleset, state: AnyState, fighter: Fighter) -> Json:
    """Return the sheet to edit, which has the hit points of now, not those of the start."""
    now, sheet = ruleset.own_hit_points(state, fighter.id), dict(fighter.sheet)
    if now == fighter.hit_points or now < 1:
        return sheet
    now = min(now, MOST_HIT_POINTS)
    return sheet | {HIT_POINTS.name: now, MAX_HIT_POINTS.name: max(now, fighter.max_hit_points)}


def _with_fighter(state: AnyState, fighter: Fighter, hit_points: int) -> AnyState:
    fighters = {**state.fighters, fighter.id: fighter}
    return replace(state, fighters=fighters).with_hit_points(fighter.id, hit_points)
