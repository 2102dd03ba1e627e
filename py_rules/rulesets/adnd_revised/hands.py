"""What is in a fighter's hands, and what they can grab or squeeze with."""

from dataclasses import dataclass, replace

from py_rules.engine.dice import Dice
from py_rules.fighters.adnd import AdndFighter, Gear
from py_rules.fighters.gear import Item, NaturalAttack
from py_rules.rulesets.adnd_revised.position import Grapple
from py_rules.tables.adnd_weapons import Hold
from py_rules.tables.creatures import size_rank


@dataclass(frozen=True)
class Blow:
    """A weapon, fist or natural attack, as used on one particular foe."""

    name: str
    damage: Dice | None
    plus: int = 0
    hold: Hold = Hold.NONE
    is_natural: bool = False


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


def weapon_blow(item: Item, foe: AdndFighter) -> Blow | None:
    if item.weapon is None:
        return None
    is_large = size_rank(foe.body.size) > 0
    damage = item.weapon.damage_to_large if is_large else item.weapon.damage
    return Blow(item.name, damage, item.plus, item.weapon.hold)


def natural_blow(attack: NaturalAttack) -> Blow:
    return Blow(attack.name, attack.damage, hold=attack.hold, is_natural=True)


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
