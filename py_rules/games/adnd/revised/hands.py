"""What is in a fighter's hands, and what they can grab or squeeze with."""

from collections import Counter
from dataclasses import replace

from py_rules.engine.questions import Refusal, unless
from py_rules.games.adnd.blows import Blow, natural_blow, weapon_blow
from py_rules.games.adnd.disarming import locked_refusal
from py_rules.games.adnd.fighter import AdndFighter, Gear
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.position import Condition, Fight
from py_rules.sheets import sheet
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import OnHit, Weapon


def gear_of(state: Fight, fighter: AdndFighter) -> Gear:
    return state.position.member(fighter.id).gear


def held(gear: Gear) -> list[Item]:
    return [item for item in (gear.weapon_hand, gear.off_hand) if item]


def free_hands(fighter: AdndFighter, gear: Gear) -> int:
    filled = sum(2 if item.weapon and item.weapon.two_handed else 1 for item in held(gear))
    return max(0, fighter.hands - filled - bool(fighter.defence.shield))


def secured(owner: AdndFighter, item: Item | None) -> str:
    """How it is tied on. Only the weapon that the sheet puts in hand can be."""
    is_own = item is not None and item == owner.gear.weapon_hand
    return (is_own and sheet.SECURED.find(owner.sheet)) or "none"


def lock_refusal(owner: AdndFighter, item: Item | None) -> Refusal | None:
    return locked_refusal(item.name, secured(owner, item)) if item else None


def is_tangled(fighter: AdndFighter, gear: Gear) -> bool:
    """Whether the weapon hand is empty, with its weapon hanging by a lanyard."""
    own = fighter.gear.weapon_hand
    return not gear.weapon_hand and own in gear.in_reach and secured(fighter, own) == "lanyard"


def taking_refusal(fighter: AdndFighter, gear: Gear) -> Refusal | None:
    """Why they cannot take anything in hand."""
    if not fighter.hands or fighter.body.shape == "beast":
        return Refusal(f"{fighter.name} has no hands", rules.A4)
    if gear.off_hand or free_hands(fighter, gear):
        return None
    return lock_refusal(fighter, gear.weapon_hand)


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
    if gear.off_hand and lock_refusal(fighter, gear.weapon_hand):
        return replace(dropping(gear, gear.off_hand), off_hand=item), gear.off_hand
    return replace(dropping(gear, gear.weapon_hand), weapon_hand=item), gear.weapon_hand


def grabbing_blows(state: Fight, fighter: AdndFighter, foe: AdndFighter) -> list[Blow]:
    blows = [
        *(weapon_blow(item, foe) for item in held(gear_of(state, fighter))),
        *(natural_blow(attack) for attack in fighter.attacks),
    ]
    return list(
        {blow.name: blow for blow in blows if blow and blow.hold is not OnHit.NONE}.values()
    )


def constriction(state: Fight, fighter: AdndFighter, foe: AdndFighter) -> Blow | None:
    """What a constrictor squeezes with; `None` for anyone else."""
    for attack in fighter.attacks:
        if attack.hold is OnHit.CONSTRICTS:
            return replace(natural_blow(attack), damage=attack.squeeze)
    blows = grabbing_blows(state, fighter, foe)
    return next((blow for blow in blows if blow.hold is OnHit.CONSTRICTS), None)


def fits_in_a_grapple(weapon: Weapon, wielder: AdndFighter, foe: AdndFighter) -> bool:
    height, foe_height = wielder.body.height_in, foe.body.height_in
    if foe_height > 4 * height:
        return True
    if foe_height > 3 * height:
        return weapon.length_ft <= 3 and weapon.space_ft <= 2
    return weapon.name == "hammer" or (weapon.length_ft <= 2 and weapon.space_ft <= 1)


def arm_refusal(state: Fight, fighter: AdndFighter, *pinned: Condition) -> Refusal | None:
    is_free = not any(state.position.has(fighter.id, each) for each in pinned)
    return unless(is_free, "The referee has declared that arm pinned", rules.A2)


def strike_refusal(
    state: Fight, wielder: AdndFighter, item: Item, foe: AdndFighter, *, in_off_hand: bool
) -> Refusal | None:
    weapon = item.weapon
    both = bool(weapon and weapon.two_handed)
    arms = [Condition.WEAPON_ARM_PINNED] * (both or not in_off_hand)
    arms += [Condition.OFF_ARM_PINNED] * (both or in_off_hand)
    fits = weapon and fits_in_a_grapple(weapon, wielder, foe)
    reason = f"The {item.name} is too big to use on {foe.name} in a grapple"
    return arm_refusal(state, wielder, *arms) or unless(fits, reason, rules.A2)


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
