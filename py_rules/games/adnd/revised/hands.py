"""What is in a fighter's hands, and what they can grab or strike with."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from py_rules.engine.dice import Dice
from py_rules.engine.questions import Refusal, unless
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.blows import Blow, is_gauntlet, natural_blow, weapon_blow
from py_rules.games.adnd.combat_tables import MAIL
from py_rules.games.adnd.disarming import locked_refusal
from py_rules.games.adnd.fighter import AdndFighter, Gear
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.conditions import OFF_ARM_PINNED, WEAPON_ARM_PINNED
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.corrections import LIGHT_GAUNTLET
from py_rules.melee.conditions import ConditionType
from py_rules.sheets import sheet
from py_rules.sheets.attacks import NaturalAttack
from py_rules.sheets.gear import Item
from py_rules.sheets.weapons import OnHit, Weapon

_GAUNTLET_DAMAGE = Dice(1, 3)
_BLUNT = (
    "club", "mace", "hammer", "maul", "staff", "stick", "flail", "morning star", "fist",
    "buckler", "garrot", "whip", "lasso", "net", "gauntlet", "cestus",
)  # fmt: skip
_POINTED = ("pick", "spear", "pike", "lance", "javelin", "trident")
_SHARP_LIMBS = ("claw", "talon", "bite", "jaw", "beak", "fang", "pincer", "sting", "horn", "tusk")


def is_sharp(blow: Blow) -> bool:
    name = blow.name.lower()
    if blow.is_natural:
        return any(word in name for word in _SHARP_LIMBS)
    return bool(blow.damage) and not any(word in name for word in _BLUNT)


def has_an_edge(blow: Blow) -> bool:
    return is_sharp(blow) and not any(word in blow.name.lower() for word in _POINTED)


def fist(fighter: AdndFighter) -> Blow:
    is_mailed = fighter.defence.armor in MAIL
    return Blow("mailed fist", Dice(1, 3)) if is_mailed else Blow("fist", Dice(1, 2))


def gear_of(state: Fight, fighter: AdndFighter) -> Gear:
    return next((gear for owner, gear in state.position.gear if owner == fighter.id), fighter.gear)


def held(gear: Gear) -> list[Item]:
    return [item for item in (gear.weapon_hand, gear.off_hand) if item]


def held_kinds(state: Fight, fighter: AdndFighter) -> list[Item]:
    """List what is in a fighter's hands, with only one of any pair."""
    return list({item.name: item for item in held(gear_of(state, fighter))}.values())


def free_hands(fighter: AdndFighter, gear: Gear) -> int:
    filled = sum(2 if item.weapon and item.weapon.two_handed else 1 for item in held(gear))
    return max(0, fighter.hands - filled - bool(fighter.defence.shield))


def secured(owner: AdndFighter, item: Item | None) -> str:
    """Return how an item is tied on. Only the weapon that the sheet puts in hand can be."""
    is_own = item is not None and item == owner.gear.weapon_hand
    return (is_own and sheet.SECURED.find(owner.sheet)) or "none"


def lock_refusal(owner: AdndFighter, item: Item | None) -> Refusal | None:
    return locked_refusal(item.name, secured(owner, item)) if item else None


def is_tangled(fighter: AdndFighter, gear: Gear) -> bool:
    """Return whether the weapon hand is empty, with its weapon hanging by a lanyard."""
    own = fighter.gear.weapon_hand
    return not gear.weapon_hand and own in gear.in_reach and secured(fighter, own) == "lanyard"


def taking_refusal(fighter: AdndFighter, gear: Gear) -> Refusal | None:
    """Return why a fighter cannot take anything in hand."""
    if not fighter.hands or fighter.body.shape == "beast":
        return Refusal(f"{fighter.name} has no hands", rules.A4)
    if gear.off_hand or free_hands(fighter, gear):
        return None
    return lock_refusal(fighter, gear.weapon_hand)


def losing(gear: Gear, item: Item) -> Gear:
    if gear.weapon_hand == item:
        return replace(gear, weapon_hand=None)
    return replace(gear, off_hand=None) if gear.off_hand == item else gear


def without_one(items: tuple[Item, ...], item: Item) -> tuple[Item, ...]:
    index = items.index(item)
    return items[:index] + items[index + 1 :]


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
    items = held(gear_of(state, fighter))
    weapons = [weapon_blow(e, foe) for e in items if e.weapon and e.weapon.hold is not OnHit.NONE]
    blows = [*filter(None, weapons), *map(natural_blow, holding_attacks(fighter))]
    return list({blow.name: blow for blow in blows}.values())


def holding_attacks(fighter: AdndFighter) -> list[NaturalAttack]:
    return [each for each in fighter.attacks if each.hold is not OnHit.NONE]


def fits_in_a_grapple(weapon: Weapon, wielder: AdndFighter, foe: AdndFighter) -> bool:
    height, foe_height = wielder.body.height_in, foe.body.height_in
    if foe_height > 4 * height:
        return True
    if foe_height > 3 * height:
        return weapon.length_ft <= 3 and weapon.space_ft <= 2
    return weapon.name == "hammer" or (weapon.length_ft <= 2 and weapon.space_ft <= 1)


def arm_refusal(state: Fight, fighter: AdndFighter, *pinned: ConditionType) -> Refusal | None:
    is_free = not any(state.position.has(fighter.id, each) for each in pinned)
    return unless(is_free, "The referee has declared that arm pinned", rules.A2)


def strike_refusal(
    state: Fight, wielder: AdndFighter, item: Item, foe: AdndFighter, *, in_off_hand: bool
) -> Refusal | None:
    weapon = item.weapon
    arms = [OFF_ARM_PINNED if in_off_hand else WEAPON_ARM_PINNED]
    if weapon and weapon.two_handed:
        arms = [WEAPON_ARM_PINNED, OFF_ARM_PINNED]
    fits = weapon and fits_in_a_grapple(weapon, wielder, foe)
    reason = f"The {item.name} is too big to use on {foe.name} in a grapple"
    return arm_refusal(state, wielder, *arms) or unless(fits, reason, rules.A2)


def _punch_refusal(state: Fight, actor: AdndFighter) -> Refusal | None:
    gear = gear_of(state, actor)
    if not free_hands(actor, gear):
        return Refusal(f"{actor.name} has no free hand", rules.A2)
    arms = []
    if not gear.weapon_hand:
        reason = "A weapon hangs from that hand's lanyard"
        tangled = unless(not is_tangled(actor, gear), reason, disarm_rules.F6)
        arms.append(arm_refusal(state, actor, WEAPON_ARM_PINNED) or tangled)
    if not (gear.off_hand or actor.defence.shield or actor.hands == 1):
        arms.append(arm_refusal(state, actor, OFF_ARM_PINNED))
    return arms[0] if all(arms) else None


def blows_in_hand(
    state: Fight, actor: AdndFighter, foe: AdndFighter, *, in_a_hold: bool
) -> Iterator[tuple[str, Blow, Refusal | None]]:
    """List each weapon in hand and the fist, with its option's id and why it cannot be used."""
    gear = gear_of(state, actor)
    for name, item in (("weapon", gear.weapon_hand), ("off-hand", gear.off_hand)):
        if item and is_gauntlet(item) and LIGHT_GAUNTLET.applies(state):
            arm = WEAPON_ARM_PINNED if name == "weapon" else OFF_ARM_PINNED
            gauntlet = Blow(item.name, item.dice or _GAUNTLET_DAMAGE, item.plus)
            yield name, gauntlet, arm_refusal(state, actor, arm) if in_a_hold else None
        elif item and (blow := weapon_blow(item, foe)):
            refusal = strike_refusal(state, actor, item, foe, in_off_hand=name != "weapon")
            yield name, blow, refusal if in_a_hold else None
    if actor.hands and actor.body.shape == "humanoid":
        yield "punch", fist(actor), _punch_refusal(state, actor)


def revised(now: Gear, old: Gear, new: Gear) -> Gear:
    """Return a fighter's gear after an edit of the sheet. What was drawn or dropped stays so."""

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
