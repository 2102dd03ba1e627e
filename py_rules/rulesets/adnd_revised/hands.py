"""What is in a fighter's hands, and what they can grab or squeeze with."""

from collections import Counter
from dataclasses import replace

from py_rules.fighters.adnd import AdndFighter, Gear
from py_rules.fighters.gear import Item
from py_rules.procedures.adnd_blows import Blow, natural_blow, weapon_blow
from py_rules.rulesets.adnd_revised.position import Grapple
from py_rules.tables.adnd_weapons import Hold, Weapon


def gear_of(state: Grapple, fighter: AdndFighter) -> Gear:
    return state.position.member(fighter.id).gear


def held(gear: Gear) -> list[Item]:
    return [item for item in (gear.weapon_hand, gear.off_hand) if item]


def free_hands(fighter: AdndFighter, gear: Gear) -> int:
    filled = sum(2 if item.weapon and item.weapon.two_handed else 1 for item in held(gear))
    return max(0, fighter.hands - filled - bool(fighter.defence.shield))


def losing(gear: Gear, item: Item) -> Gear:
    if gear.weapon_hand == item:
        return replace(gear, weapon_hand=None)
    return replace(gear, off_hand=None) if gear.off_hand == item else gear


def dropping(gear: Gear, item: Item) -> Gear:
    return replace(losing(gear, item), in_reach=(*gear.in_reach, item))


def taking(fighter: AdndFighter, gear: Gear, item: Item) -> tuple[Gear, Item | None]:
    """Put an item in a hand. Also returns what was dropped to make room, if anything."""
    if gear.weapon_hand is None:
        return replace(gear, weapon_hand=item), None
    if gear.off_hand is None and free_hands(fighter, gear):
        return replace(gear, off_hand=item), None
    return replace(dropping(gear, gear.weapon_hand), weapon_hand=item), gear.weapon_hand


def grabbing_blows(state: Grapple, fighter: AdndFighter, foe: AdndFighter) -> list[Blow]:
    blows = [
        *(weapon_blow(item, foe) for item in held(gear_of(state, fighter))),
        *(natural_blow(attack) for attack in fighter.attacks),
    ]
    return list({blow.name: blow for blow in blows if blow and blow.hold is not Hold.NONE}.values())


def constriction(state: Grapple, fighter: AdndFighter, foe: AdndFighter) -> Blow | None:
    """What a constrictor squeezes with; `None` for anyone else."""
    for attack in fighter.attacks:
        if attack.hold is Hold.CONSTRICTS:
            return replace(natural_blow(attack), damage=attack.squeeze)
    blows = grabbing_blows(state, fighter, foe)
    return next((blow for blow in blows if blow.hold is Hold.CONSTRICTS), None)


def fits_in_a_grapple(weapon: Weapon, wielder: AdndFighter, foe: AdndFighter) -> bool:
    height, foe_height = wielder.body.height_in, foe.body.height_in
    if foe_height > 4 * height:
        return True
    if foe_height > 3 * height:
        return weapon.length_ft <= 3 and weapon.space_ft <= 2
    return weapon.name == "hammer" or (weapon.length_ft <= 2 and weapon.space_ft <= 1)


def revised(now: Gear, old: Gear, new: Gear) -> Gear:
    """Follow an edit of the sheet. What was drawn or dropped in play stays so."""

    def stowed(
        items: tuple[Item, ...], before: tuple[Item, ...], after: tuple[Item, ...]
    ) -> tuple[Item, ...]:
        removed, added = Counter(before) - Counter(after), Counter(after) - Counter(before)
        return tuple((Counter(items) - removed + added).elements())

    return Gear(
        now.weapon_hand if old.weapon_hand == new.weapon_hand else new.weapon_hand,
        now.off_hand if old.off_hand == new.off_hand else new.off_hand,
        stowed(now.in_reach, old.in_reach, new.in_reach),
        stowed(now.packed, old.packed, new.packed),
    )
