"""A weapon that the fight has dropped is unequipped, and one that it picks up is equipped."""

from py_rules.vtt import sending
from py_rules.vtt.links import Link, Linked
from py_rules.vtt.tokens import Snapshot


def dropped_items(fight: Linked, link: Link) -> set[str]:
    return {link.weapons[text] for text in fight.token_status(link).dropped if text in link.weapons}


def follow_weapons(fight: Linked, link: Link, snapshot: Snapshot) -> None:
    """Each drop is written once, so that a weapon which is equipped again by hand stays so."""
    flag = fight.system.equipped
    if flag is None:
        return
    dropped = dropped_items(fight, link)
    for item in sorted(dropped ^ link.dropped.keys()):
        is_in_hand = snapshot.equipped.get(item) == flag.on
        if item in dropped:
            link.dropped[item] = is_due = is_in_hand
        else:
            is_due = link.dropped.pop(item) and not is_in_hand
        sending.forget(link, f"item {item}")
        if is_due and item in snapshot.equipped:
            values = {flag.path: flag.off if item in dropped else flag.on}
            sending.make_once(
                link, f"item {item}", {"kind": "item", "item": item, "values": values}
            )
