"""The rulings that record a hold which was taken at the table, and that end one."""

from functools import partial
from typing import Any, TypeAlias

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Select, Text, Values, folded, plain_choices
from py_rules.engine.prose import quoted
from py_rules.engine.questions import Narrator
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.procedure import AnyRuling, AnyState, Ruling, Shortcut, hold_fields
from py_rules.play.logged_context import StoryWriter

Grappling: TypeAlias = GrapplingRuleset[Any, Any]

RECORD, END = "record-hold", "end-hold"
_LIMB = Text("limb", "With", 60, hint="A natural attack, or “hand”")
_BY_HAND = {"hand", "hands"}
_VERBS = {
    HoldKind.GRAPPLE: "holds",
    HoldKind.CLING: "clings to",
    HoldKind.ATTACH: "is attached to",
    HoldKind.TETHER: "has tied",
    HoldKind.SWALLOW: "has swallowed",
    HoldKind.ENGULF: "has engulfed",
}


def rulings(ruleset: Grappling, state: AnyState) -> tuple[AnyRuling, ...]:
    pair = hold_fields(state)
    record = partial(_record, ruleset)
    return (
        Ruling(RECORD, "Already holding", (*pair, _LIMB, _kind(ruleset)), record, state.is_melee),
        Ruling(END, "End a hold", (*pair, _LIMB), partial(_end, ruleset)),
    )


def shortcuts(
    ruleset: Grappling, state: AnyState, holder: str, target: str, *, may_cling: bool
) -> list[Shortcut]:
    """Return a one-tap `record-hold` for each limb and for clinging, less those that would fail."""
    pair, fighter = {"holder": holder, "target": target}, state.fighters[holder]
    limbs = ruleset.limbs(fighter)
    offered = [Shortcut("Already holding", RECORD, pair)]
    if len(limbs) > 1:
        offered = [
            Shortcut(f"Already holding: {limb}", RECORD, pair | {"limb": limb}) for limb in limbs
        ]
    if ("", HoldKind.SWALLOW) in ruleset.usual_holds(fighter):
        inside = pair | {"kind": HoldKind.SWALLOW.value}
        offered.append(Shortcut("Already swallowed", RECORD, inside))
    if may_cling:
        offered.append(Shortcut("Already clinging", RECORD, pair | {"kind": HoldKind.CLING.value}))
    return [each for each in offered if _can_record(ruleset, state, each.values)]


def _can_record(ruleset: Grappling, state: AnyState, values: Values) -> bool:
    try:
        _record(ruleset, state, values, StoryWriter())
    except TussleError:
        return False
    return True


def describe(state: AnyState, hold: Hold) -> str:
    holder, target = (state.fighters[each].name for each in hold.fighters)
    limb = f" ({hold.limb})" if hold.limb else ""
    return f"{holder} {verb(hold)} {target}{limb}"


def ended(holder: Fighter, target: Fighter) -> Line:
    return Line(f"{holder.name}'s hold on {target.name} ends.", by_referee=True)


def verb(hold: Hold) -> str:
    is_strand = hold.kind is HoldKind.TETHER and hold.limb
    return "has caught" if is_strand else _VERBS[hold.kind]


def _kind(ruleset: Grappling) -> Select:
    kinds = [kind.value for kind in ruleset.hold_kinds]
    return Select("kind", "Kind", plain_choices(*kinds), hint="If not the limb's usual hold")


def _pair(state: AnyState, values: Values) -> tuple[Fighter, Fighter]:
    holder, target = (state.fighters[str(values[name])] for name in ("holder", "target"))
    if holder is target:
        raise TussleError("target", f"must be someone other than {holder.name}", label="Held")
    return holder, target


def _limb(ruleset: Grappling, holder: Fighter, written: str) -> str:
    """Return the limb as the sheet spells it, so that its printed numbers apply."""
    stem = folded(written).removesuffix("s")
    named = (each for each in ruleset.limbs(holder) if folded(each).removesuffix("s") == stem)
    return next(named, "" if folded(written) in _BY_HAND else written)


def _hold(ruleset: Grappling, holder: Fighter, target: Fighter, values: Values) -> Hold:
    """Return the hold that is meant. The sheet supplies the limb or the kind, if one is missing."""
    usual, named = ruleset.usual_holds(holder), _kind(ruleset).find(values)
    if written := _LIMB.find(values):
        limb = _limb(ruleset, holder, written)
    else:
        fitting = [limb for limb, kind in usual if named in {None, kind}]
        spare = ruleset.limbs(holder) if named in {HoldKind.GRAPPLE, HoldKind.ATTACH} else ()
        limb = (*fitting, *spare, "")[0]
    own = (kind for each, kind in usual if limb and each == limb)
    kind = HoldKind(named or next(own, ruleset.hold_kinds[0]))
    return Hold(holder.id, target.id, "" if kind is HoldKind.SWALLOW else limb, kind)


def _record(ruleset: Grappling, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    holder, target = _pair(state, values)
    for field, fighter in (("holder", holder), ("target", target)):
        if ruleset.is_down(state, fighter.id):
            raise TussleError(field, f"{fighter.name} is down, and out of the fight")
    hold, written = _hold(ruleset, holder, target, values), _LIMB.find(values)
    narrator.tell(Line(f"{describe(state, hold)}.", by_referee=True))
    after: AnyState = ruleset.record_hold(state, hold, narrator)
    already = f"{holder.name} has that hold on {target.name} already"
    if after.position == state.position:
        raise TussleError("target", already)
    # A second tap on "Already holding" must not put another limb on the victim.
    if not written and after.position.holds.count(hold) > state.position.holds.count(hold) > 0:
        raise TussleError("target", f"{already}; name the limb to add another")
    return after


def _end(ruleset: Grappling, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
    holder, target = _pair(state, values)
    holds = state.position.holds.find_all(holder.id, target.id)
    if not holds:
        raise TussleError("target", f"{holder.name} has no hold on {target.name}")
    if written := _LIMB.find(values):
        # An ape's natural attack is called "hand" too, so either will do.
        limbs = {
            folded(_limb(ruleset, holder, written)),
            *([""] if folded(written) in _BY_HAND else []),
        }
        holds = [each for each in holds if folded(each.limb) in limbs]
        if not holds:
            raise _LIMB.error(f"{holder.name} does not hold {target.name} with {quoted(written)}")
    narrator.tell(ended(holder, target))
    after: AnyState = ruleset.end_holds(state, holds, narrator)
    return after
