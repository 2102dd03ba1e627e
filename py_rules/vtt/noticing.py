"""Which holds to offer, when an attack has been rolled from an actor's own sheet."""

import re
from collections.abc import Iterator, Sequence

from py_rules.engine.fields import Json, Values, folded
from py_rules.importing.actors import System, read_actor
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import Start
from py_rules.sheets.attacks import read_attacks, read_swallow
from py_rules.sheets.reader import SheetReader
from py_rules.sheets.weapons import OnHit
from py_rules.vtt.links import Linked
from py_rules.vtt.tokens import EnteringToken

_LONGEST_NAME = 24
"""A sheet cuts an attack's name to this."""


def _stem(name: str) -> str:
    """Return a name without its count, its plural or a remark, so `2 Claws (Ex)` is `claw`."""
    return folded(re.sub(r"\(.*|\d+", "", name[:_LONGEST_NAME])).removesuffix("s")


def _ways(sheet: Values, name: str) -> Iterator[tuple[str, HoldKind, bool]]:
    """Yield each limb and kind of hold that an item can take, and whether it needs one already."""
    reader, stem = SheetReader(sheet), _stem(name)
    for attack in read_attacks(reader):
        if attack.hold is not OnHit.NONE and _stem(attack.name) == stem:
            yield attack.name, attack.kind, attack.needs_held
    if stem in {"grapple", "grappleshove"}:
        yield "", HoldKind.GRAPPLE, False
    swallow = read_swallow(reader)
    if swallow and (stem.startswith("swallow") or (stem and stem == _stem(swallow.attack))):
        # A plain hit swallows only one who is held already.
        yield "", HoldKind.SWALLOW, swallow.needs_held or swallow.starts is Start.HIT


def may_hold(entrant: EnteringToken, system: System, name: str) -> bool:
    """Return whether an actor's item of this name is an attack that can take hold."""
    edits = (each for each in entrant.edits.items() if isinstance(each[1], dict))
    sheet = read_actor(entrant.data, system).sheet
    edited = {
        field: edit.get("now") for field, edit in edits if edit.get("was") == sheet.get(field)
    }
    return any(_ways(sheet | edited, name))


def holds_from(fight: Linked, token: str, name: str, targets: Sequence[str]) -> list[Json]:
    """Return the values of a `record-hold` for each hold that an attack may have taken."""
    holder, ruleset = fight.fighter_at(token), fight.ruleset
    if not (holder and isinstance(ruleset, GrapplingRuleset)):
        return []
    found = []
    for target in filter(None, map(fight.fighter_at, targets)):
        holds = [
            each for each in fight.state.position.holds.by(holder.id) if each.target == target.id
        ]
        for limb, kind, needs_held in _ways(holder.sheet, name):
            is_played = kind in ruleset.hold_kinds
            played = kind if is_played else HoldKind.GRAPPLE
            is_taken = any(
                e.kind is HoldKind.SWALLOW or (e.limb, e.kind) == (limb, played) for e in holds
            )
            is_possible = (holds or not needs_held) and (is_played or kind is not HoldKind.SWALLOW)
            if is_possible and not is_taken and target is not holder:
                values = {"holder": holder.id, "target": target.id, "kind": played.value}
                found.append(values | ({"limb": limb} if limb else {}))
    return found
