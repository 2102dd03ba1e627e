"""A token's sheet: its actor's, read afresh, with the edits that are remembered for that actor."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json, Values
from py_rules.engine.state import SIDES, Fighter
from py_rules.importing.actors import Reading, System, read_actor
from py_rules.importing.actors.document import MARKS, Document
from py_rules.melee.ruleset import AnyRuleset
from py_rules.sheets import sheet
from py_rules.vtt import sending, skew, weapons
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import EnteringToken

_NOT_READ_AGAIN = {
    each.name for each in (sheet.NAME, sheet.TOKEN, sheet.HIT_POINTS, sheet.MAX_HIT_POINTS)
}
_IN_HAND = tuple(
    each.name for each in (sheet.WEAPON, sheet.TWO_HANDED, sheet.OFF_HAND, sheet.SHEATHED)
)


def enter(
    entrant: EnteringToken, reading: Reading, ruleset: AnyRuleset, options: Values
) -> tuple[Json, Link]:
    link = Link(entrant.token, entrant.actor, {}, {}, [])
    _note_reading(link, entrant, reading)
    # An edit lapses once the actor's own value changes, as at a new level.
    edits = {
        field: edit["now"]
        for field, edit in entrant.edits.items()
        if isinstance(edit, dict) and "now" in edit and edit.get("was") == link.read.get(field)
    }
    with suppress(TussleError):
        edited = sheet.check_sheet(link.read | edits)
        ruleset.fighter(edited, "f1", SIDES[0], options)
        link.edits = _differences(link.read, edited)
        return edited, link
    if edits:
        link.notes.append("The edits remembered for this actor no longer fit it.")
    return link.read, link


def _note_reading(link: Link, entrant: EnteringToken, reading: Reading) -> None:
    name = entrant.name.strip()[: sheet.NAME.longest] or "Unnamed"
    named = {"name": name, "npc": entrant.is_npc, "token": entrant.token}
    link.read = sheet.check_sheet(reading.sheet | named)
    link.weapons |= {each.text: each.item_id for each in reversed(reading.weapons)}
    link.notes, link.left_out = list(reading.notes), list(reading.left_out)
    link.bonuses = dict(reading.bonuses)


def read_afresh(fight: Linked, entrant: EnteringToken) -> Reading:
    """Read an actor as it would be without the conditions that the rules count themselves."""
    system, link = fight.system, fight.links.get(entrant.token)
    if link is None:
        return read_actor(entrant.data, system)
    actor = Document(entrant.data)
    skew.measure(system, link, actor.marks, actor.whole)
    if skew.is_whole(link):
        return read_actor(_without_skew(system, link, entrant.data), system)
    reading = read_actor(entrant.data, system)
    bonuses = {path: now - skew.amount(link, path) for path, now in reading.bonuses.items()}
    return replace(reading, bonuses=bonuses)


def _without_skew(system: System, link: Link, data: Json) -> Json:
    clean: Json = data | {"system": deepcopy(data.get("system")), MARKS: []}
    for path in system.skewed_paths:
        parent, _, key = path.rpartition(".")
        place, now = Document(clean).at(parent), Document(clean).whole(path)
        if isinstance(place, dict) and now is not None:
            place[key] = now - skew.amount(link, path)
    return clean


def refresh(fight: Linked, entrant: EnteringToken, reading: Reading | None = None) -> None:
    """Bring a fighter's sheet up to date with the actor. Nothing is logged unless it differs.

    A `reading` that is given says which weapon is in hand.
    """
    link, fighter = fight.links.get(entrant.token), fight.fighter_at(entrant.token)
    if not (link and fighter and fight.is_live):
        return
    fresh, old = read_afresh(fight, entrant), link.read
    if reading:
        named = {name: reading.sheet.get(name) for name in _IN_HAND}
        fresh = replace(fresh, sheet=fresh.sheet | named, weapons=reading.weapons + fresh.weapons)
    _note_reading(link, entrant, fresh)
    link.read |= {name: old[name] for name in _NOT_READ_AGAIN if name in old}
    dropped = weapons.dropped_items(fight, link)
    in_hand = _in_hand(fight, link, fighter, Document(entrant.data), is_named=bool(reading))
    link.read = {name: each for name, each in link.read.items() if name not in _IN_HAND} | in_hand
    kept = {n: e["now"] for n, e in link.edits.items() if e["was"] == link.read.get(n)}
    _change_sheet(fight, link, without(link.read | kept, fight.lost_elsewhere.get(link.token, ())))
    # An edit that has lapsed needs no write, since it no longer matches the actor.
    link.edits = {name: edit for name, edit in link.edits.items() if name in kept}
    weapons.follow_edit(fight, link, dropped)


def _in_hand(
    fight: Linked, link: Link, fighter: Fighter, actor: Document, *, is_named: bool
) -> Json:
    """Return the sheet's weapons. A dropped one stays on it, so that it can be picked up."""
    before, fresh = ({n: e[n] for n in _IN_HAND if n in e} for e in (fighter.sheet, link.read))
    if not is_named and any(fighter.id in step.fighters for step in fight.open_steps):
        # A disarm may be under way, against the weapon that was named for it.
        return before
    flag, items = fight.system.equipped, actor.entries("items")
    equipped = {each.text("_id") for each in items if flag and each.at(flag.path) == flag.on}
    regained = {item for item in equipped if weapons.is_regained(link, item)}
    lying = [e for e in fight.token_status(link).dropped if link.weapons.get(e) not in regained]
    if regained:
        # The rules forget where a weapon lies once the sheet stops naming it.
        _change_sheet(fight, link, {**fighter.sheet, **dict.fromkeys(_IN_HAND)})
    if not lying:
        return fresh
    on_the_ground = {link.weapons.get(text) for text in lying}
    first, *rest = [e for e in _carried(fresh) if link.weapons.get(e) not in on_the_ground] or [""]
    is_new = is_named or regained or first not in _carried(before)
    if is_new and link.weapons.get(first) in equipped:
        return {sheet.WEAPON.name: first, sheet.SHEATHED.name: [*rest, *lying]}
    return before


def without(values: Json, lost: Sequence[str]) -> Json:
    """Return a sheet that lacks these weapons."""
    values = dict(values)
    for text in lost:
        hand = next((e for e in (sheet.WEAPON, sheet.OFF_HAND) if values.get(e.name) == text), None)
        if hand:
            del values[hand.name]
        elif text in (sheathed := list(values.get(sheet.SHEATHED.name, ()))):
            sheathed.remove(text)
            values[sheet.SHEATHED.name] = sheathed
        if hand is sheet.WEAPON:
            values.pop(sheet.TWO_HANDED.name, None)
    return values


def follow_losses(fight: Linked, lost: Mapping[str, Sequence[str]]) -> None:
    """Take from each sheet what the scene's other melee has dropped, and give back the rest."""
    before, fight.lost_elsewhere = fight.lost_elsewhere, lost
    for link, fighter in list(fight.linked()):
        if link.token in lost or link.token in before:
            whole = link.read | {name: edit["now"] for name, edit in link.edits.items()}
            held = without(whole, lost.get(link.token, ()))
            _change_sheet(fight, link, {**fighter.sheet, **{n: held.get(n) for n in _IN_HAND}})


def _carried(values: Json) -> list[str]:
    return [e for e in (values.get(sheet.WEAPON.name), *values.get(sheet.SHEATHED.name, ())) if e]


def _change_sheet(fight: Linked, link: Link, wanted: Values) -> None:
    fighter = fight.present_at(link.token)
    if fighter and (changes := _differences(fighter.sheet, wanted)):
        values = {"fighter": fighter.id, "changes": {n: each["now"] for n, each in changes.items()}}
        try:
            fight.take_in("edit", values)
        except TussleError as error:
            link.notes.append(f"Its latest numbers could not be used: {error}")


def remember_edits(fight: Linked) -> None:
    """Have each actor remember what the referee has changed on its sheet."""
    by_referee = fight.tally.edited
    for link, fighter in fight.linked():
        edits = {
            name: edit
            for name, edit in _differences(link.read, fighter.sheet).items()
            if name in link.edits or (fighter.id, name) in by_referee
        }
        if link.token in fight.lost_elsewhere:
            # A weapon that the other melee has taken was not taken off by the referee.
            edits = {n: e for n, e in edits.items() if n not in _IN_HAND}
            edits |= {n: e for n, e in link.edits.items() if n in _IN_HAND}
        if edits != link.edits:
            fields = (n for n in edits | link.edits if edits.get(n) != link.edits.get(n))
            unsent = link.due.get("edits", {}).get("changes", {})
            changes = unsent | {name: edits.get(name) for name in fields}
            link.edits = edits
            sending.make_once(link, "edits", {"kind": "edits", "changes": changes})


def _differences(read: Values, edited: Values) -> Json:
    return {
        name: {"was": read.get(name), "now": edited.get(name)}
        for name in (*read, *edited)
        if name not in _NOT_READ_AGAIN and read.get(name) != edited.get(name)
    }
