"""Icons. Each is derived from the fight, and one that is taken off by hand is a ruling."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from py_rules.engine.errors import TussleError
from py_rules.engine.state import Fighter
from py_rules.importing.actors import System
from py_rules.melee.holds import Hold
from py_rules.melee.token_status import HOLDS, TokenCondition
from py_rules.vtt import sending
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import Snapshot, Snapshots
from py_rules.vtt.writes import Write

_ADOPTED = HOLDS | {TokenCondition.PRONE}
"""An icon of these that was there already goes when the fight ends the condition."""


def shown(system: System, snapshot: Snapshot) -> set[str]:
    switched = {mark for mark, path in system.switches.items() if snapshot.values.get(path)}
    return switched | (set(snapshot.marks) - system.switches.keys())


def _holds_of(fight: Linked, fighter: Fighter | None) -> list[Hold]:
    holds = getattr(fight.state.position, "holds", None)
    return list(holds.involving(fighter.id)) if fighter and holds else []


def foreign_holds(fight: Linked, snapshots: Snapshots) -> list[str]:
    """Return the tokens that are in no hold, but have a Grappled icon from elsewhere."""
    return [
        link.token
        for link, fighter in fight.linked()
        if TokenCondition.GRAPPLED in shown(fight.system, snapshots[link.token])
        and TokenCondition.GRAPPLED not in link.marks_added
        and not _holds_of(fight, fighter)
    ]


def wanted_marks(fight: Linked, link: Link, snapshot: Snapshot) -> set[str]:
    fighter = fight.fighter_at(link.token)
    if snapshot.is_gone or snapshot.is_defeated or fighter is None:
        return set()
    wanted = set(map(str, fight.token_status(link).marks))
    if fight.state.is_melee and fight.ruleset.is_down(fight.state, fighter.id):
        # One who fell to the table's own blows is the table's to mark.
        wounds = fight.wounds(link)
        if not (wounds and wounds[-1].fells):
            wanted &= {*link.marks_added, *link.marks_seen} - {TokenCondition.UNCONSCIOUS}
    return wanted


def take_in(fight: Linked, link: Link, snapshot: Snapshot) -> None:
    """Tell the fight of icons that were changed by hand, and of a token that is out of it."""
    fighter, showing = fight.fighter_at(link.token), shown(fight.system, snapshot)
    is_melee, is_out = fight.state.is_melee, snapshot.is_gone or snapshot.is_defeated
    if fighter and is_melee and (snapshot.is_gone or (is_out and fight.ruleset.down_at is None)):
        for holder, target in dict.fromkeys(hold.fighters for hold in _holds_of(fight, fighter)):
            with suppress(TussleError):
                fight.take_in("end-hold", {"holder": holder, "target": target})
    if not snapshot.has_actor or is_out:
        return
    for mark in sorted(set(link.marks_seen) - showing):
        _lift(fight, link, TokenCondition(mark))
    wanted = wanted_marks(fight, link, snapshot)
    for mark, latest in list(link.marks_adopted.items()):
        if mark not in wanted and not fight.stands(latest):
            # What made it ours was undone, so the icon stays as it was found.
            del link.marks_adopted[mark]
            link.marks_added = [each for each in link.marks_added if each != mark]
    prone = TokenCondition.PRONE
    is_new = prone in showing - {*wanted, *link.marks_added, *link.marks_brought}
    if fighter and is_melee and is_new and prone not in fight.token_status(link).marks:
        with suppress(TussleError):
            fight.take_in("condition", {"fighter": fighter.id, "condition": str(prone), "on": True})


def _lift(fight: Linked, link: Link, mark: TokenCondition) -> None:
    """Make the ruling that ends a condition, and again for each further holder."""
    made = []
    with suppress(TussleError):
        while (order := fight.token_status(link).marks.get(mark)) and order not in made:
            made.append(order)
            fight.rule(order.ruling, order.values)
    if mark in fight.token_status(link).marks:
        link.marks_waived.append(str(mark))
    link.marks_added = [each for each in link.marks_added if each != mark]


def mark_writes(
    fight: Linked, link: Link, snapshot: Snapshot, wanted_anywhere: Collection[str]
) -> Iterator[Write]:
    """Yield the writes that make a token's icons match the fight.

    `wanted_anywhere` includes the icons of the actor's other fights and other linked tokens.
    """
    showing, wanted = shown(fight.system, snapshot), wanted_marks(fight, link, snapshot)
    added, waived = set(link.marks_added), set(link.marks_waived)
    for mark in sorted((wanted & showing & _ADOPTED) - added):
        added.add(mark)
        link.marks_adopted[mark] = fight.latest()
    # An immune actor hides the effect that we gave it, and that is still ours to take off.
    changes = dict.fromkeys(wanted - showing - waived, True)
    changes |= dict.fromkeys((added - set(wanted_anywhere)) & (showing | waived), False)
    changes |= dict.fromkeys(_left_behind(fight, link, showing, wanted_anywhere), False)
    sending_now = {}
    for mark, is_on in sorted(changes.items()):
        if sending.result(fight, link, _key(mark, is_on=is_on), snapshot) is not None:
            del changes[mark]
            link.marks_brought.pop(mark, None)
            (waived.add if is_on else added.discard)(mark)
        elif write_id := sending.next_id(fight, link, _key(mark, is_on=is_on)):
            sending_now[mark] = write_id
    keys = {_key(mark, is_on=is_on) for mark, is_on in changes.items()}
    link.sent = {k: each for k, each in link.sent.items() if k in keys or not k.startswith("mark")}
    added = (added & (showing | waived)) | {mark for mark, is_on in changes.items() if is_on}
    link.marks_added, link.marks_seen = sorted(added), sorted(wanted & showing)
    link.marks_waived = sorted(waived & (wanted | added) - showing)
    for mark, write_id in sending_now.items():
        brought = fight.system.brings.get(mark)
        if changes[mark] and brought and brought not in showing | wanted:
            link.marks_brought[brought] = fight.latest()
        yield _write(fight, link, mark, write_id, is_on=changes[mark])
    link.holders = _holders(fight, link) if added & HOLDS else []


def _key(mark: str, *, is_on: bool) -> str:
    return f"mark {mark} {'on' if is_on else 'off'}"


def _left_behind(
    fight: Linked, link: Link, showing: set[str], wanted: Collection[str]
) -> Iterator[str]:
    """Yield what came with an icon of ours that is no longer wanted."""
    for mark, brought in fight.system.brings.items():
        if brought in link.marks_brought and mark not in wanted:
            # One who is healed does still lie prone.
            stays = brought == TokenCondition.PRONE and fight.stands(link.marks_brought[brought])
            if stays or brought in wanted or brought not in showing:
                del link.marks_brought[brought]
            elif mark not in showing:
                yield brought


def _holders(fight: Linked, link: Link) -> list[str]:
    holders = {hold.holder for hold in _holds_of(fight, fight.fighter_at(link.token))}
    actors = {each.actor for each, fighter in fight.linked() if fighter.id in holders}
    return sorted({*link.holders, *actors} - {link.actor})


def _write(fight: Linked, link: Link, mark: str, write_id: str, *, is_on: bool) -> Write:
    if path := fight.system.switches.get(mark):
        return {"kind": "values", "token": link.token, "id": write_id, "values": {path: is_on}}
    return {
        "kind": "mark",
        "token": link.token,
        "id": write_id,
        "mark": mark,
        "on": is_on,
        # A spell may restrain too, so only Grappled goes whatever gave it.
        "origins": None if mark == TokenCondition.GRAPPLED else link.holders,
    }
