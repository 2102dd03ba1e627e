"""A weapon that the fight has dropped is unequipped, and one that it picks up is equipped."""

from py_rules.importing.actors import Equipped
from py_rules.vtt import sending
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import Snapshot


def dropped_items(fight: Linked, link: Link) -> set[str]:
    return {link.weapons[text] for text in fight.token_status(link).dropped if text in link.weapons}


def follow_weapons(fight: Linked, link: Link, snapshot: Snapshot) -> None:
    """Unequip each dropped weapon once, so that one which is equipped again by hand stays so."""
    flag = fight.system.equipped
    if flag is None:
        return
    dropped, unlisted = dropped_items(fight, link), set(link.unlisted)
    for item in sorted(dropped - (link.dropped.keys() - unlisted)):
        is_in_hand = snapshot.equipped.get(item) == flag.on
        if is_in_hand or item not in link.dropped:
            link.dropped[item], link.dropped_by[item] = is_in_hand, fight.latest()
            _equip(link, item, flag, on=False, is_due=is_in_hand)
    for item in sorted(link.dropped.keys() - dropped):
        if item not in unlisted or not fight.stands(link.dropped_by.get(item)):
            link.dropped_by.pop(item, None)
            is_put_down = item in snapshot.equipped and snapshot.equipped[item] != flag.on
            _equip(link, item, flag, on=True, is_due=link.dropped.pop(item) and is_put_down)
    link.unlisted = sorted(unlisted & link.dropped.keys() - dropped)


def _equip(link: Link, item: str, flag: Equipped, *, on: bool, is_due: bool) -> None:
    sending.forget(link, f"item {item}")
    if is_due:
        values = {flag.path: flag.on if on else flag.off}
        sending.make_once(link, f"item {item}", {"kind": "item", "item": item, "values": values})


def follow_edit(fight: Linked, link: Link, dropped_before: set[str]) -> None:
    """See to it that reading an actor afresh neither equips nor unequips anything."""
    dropped = dropped_items(fight, link)
    link.unlisted = sorted({*link.unlisted, *(dropped_before & link.dropped.keys())} - dropped)
    link.dropped = dict.fromkeys(dropped - dropped_before, False) | link.dropped


def is_regained(link: Link, item: str) -> bool:
    """Return whether an item that is equipped had been unequipped by us."""
    is_written = item not in link.unlisted and f"item {item}" not in link.due
    return bool(link.dropped.get(item)) and is_written


def out_of_hand(fight: Linked, link: Link, snapshot: Snapshot) -> tuple[str, ...]:
    """Return the weapons that a fight has dropped, but that the actor would be read as holding.

    An actor says nothing of a weapon that is no item of its own. An NPC with no weapon equipped
    is read as holding all that it has.
    """
    flag = fight.system.equipped
    is_armed = flag and any(snapshot.equipped.get(e) == flag.on for e in link.weapons.values())
    dropped = fight.token_status(link).dropped
    return tuple(each for each in dropped if not (is_armed and each in link.weapons))
