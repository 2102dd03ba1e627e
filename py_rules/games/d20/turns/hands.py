"""What is in each fighter's hands, as weapons are drawn, dropped and taken."""

from collections.abc import Iterable

from py_rules.engine.copying import replace
from py_rules.engine.state import State
from py_rules.games.corrections import LOCKED_WEAPON
from py_rules.games.d20.combatant import Strike
from py_rules.games.d20.turns.position import Arm, C, T
from py_rules.games.d20.weapon_tables import special_kind
from py_rules.melee.tallies import STUCK, Tally
from py_rules.sheets.gear import Item

OFF_HAND, SHIELD, ARMOR = -1, -2, -3
"""In an `Arm`, these stand for the sheet's other hand, its shield and its armor."""


def arm_in_hand(state: State[C, T], fighter: C) -> Arm | None:
    for who, arm in state.position.wielding:
        if who == fighter.id:
            return arm
    return (fighter.id, 0) if fighter.is_armed else None


def weapon_in_hand(state: State[C, T], fighter: C) -> Strike | None:
    arm = arm_in_hand(state, fighter)
    return arm and state.position.wielded(state, arm, in_hands_of(fighter, weapon_at(state, arm)))


def weapon_at(state: State[C, T], arm: Arm) -> Strike:
    return state.fighters[arm[0]].weapons[arm[1]]


def by_name(state: State[C, T], arms: Iterable[Arm]) -> dict[str, Arm]:
    """Return weapons by their names, with one of any that are alike."""
    return {weapon_at(state, arm).name: arm for arm in arms}


def in_hands_of(fighter: C, weapon: Strike) -> Strike:
    return weapon if any(weapon is own for own in fighter.weapons) else fighter.borrowing(weapon)


def off_hand_item(state: State[C, T], fighter: C) -> Item | None:
    return None if (fighter.id, OFF_HAND) in state.position.loose else fighter.off_hand


def free_hands(state: State[C, T], fighter: C) -> int:
    destroyed = state.position.destroyed & {(fighter.id, SHIELD), (fighter.id, OFF_HAND)}
    has_other = (fighter.has_shield and not destroyed) or off_hand_item(state, fighter) is not None
    is_armed = arm_in_hand(state, fighter) is not None
    clings = state.position.carrier_of(fighter.id)
    return max(0, fighter.hands - has_other - is_armed - bool(clings))


def sheathed(state: State[C, T], fighter: C) -> list[Arm]:
    position = state.position
    gone = {arm_in_hand(state, fighter), *position.loose, *(arm for _, arm in position.wielding)}
    return [
        arm for index in range(len(fighter.weapons)) if (arm := (fighter.id, index)) not in gone
    ]


def on_the_ground(state: State[C, T]) -> list[Arm]:
    return sorted(arm for arm in state.position.loose - state.position.destroyed if arm[1] >= 0)


def wielding(state: State[C, T], fighter: C, arm: Arm | None) -> State[C, T]:
    """Put a weapon in hand. The last one is sheathed if it is the fighter's own, or else falls."""
    position, old = state.position, arm_in_hand(state, fighter)
    loose = position.loose | {old} if old and old[0] != fighter.id else position.loose
    hands = {each for each in position.wielding if each[0] != fighter.id} | {(fighter.id, arm)}
    if arm and (monster := stuck_to(state, arm)):
        position = position.with_count(_stuck(state, arm, monster.id), 0)
    return state.at(replace(position, wielding=frozenset(hands), loose=loose - {arm}))


def _stuck(state: State[C, T], arm: Arm, monster: str) -> Tally:
    return Tally(STUCK, monster, f"{arm[0]}/{weapon_at(state, arm).name}")


def sticking(state: State[C, T], fighter: C, monster: C) -> State[C, T]:
    """Take the weapon out of a fighter's hand, and leave it glued to a monster."""
    arm, after = arm_in_hand(state, fighter), dropping(state, fighter)
    return after.at(after.position.with_count(_stuck(state, arm, monster.id), 1)) if arm else state


def stuck_to(state: State[C, T], arm: Arm) -> C | None:
    """Return the monster that a loose weapon is glued to."""
    monsters = (tally for tally, _ in state.position.tallies if tally.name == STUCK)
    found = (tally.fighter for tally in monsters if tally == _stuck(state, arm, tally.fighter))
    return state.fighters.get(next(found, ""))


def is_locked_in(state: State[C, T], fighter: C) -> bool:
    """Return whether a gauntlet keeps a fighter's own first weapon in hand."""
    is_locked = fighter.locks_its_weapon and LOCKED_WEAPON.applies(state)
    return is_locked and arm_in_hand(state, fighter) == (fighter.id, 0)


def is_disarmed(state: State[C, T], fighter: C) -> bool:
    """Return whether a fighter has lost a weapon, other than one that is made to be thrown."""
    lost = (Item.parse(text).name for text in lost_items(state, fighter))
    has_lost = any(special_kind(name) not in {"net", "lasso", "bolas"} for name in lost)
    return has_lost and not arm_in_hand(state, fighter)


def dropping(state: State[C, T], fighter: C) -> State[C, T]:
    arm = arm_in_hand(state, fighter)
    return letting_fall(wielding(state, fighter, None), arm) if arm else state


def dropping_off_hand(state: State[C, T], fighter: C) -> State[C, T]:
    return letting_fall(state, (fighter.id, OFF_HAND)) if fighter.off_hand else state


def letting_fall(state: State[C, T], arm: Arm) -> State[C, T]:
    return state.at(replace(state.position, loose=state.position.loose | {arm}))


def can_catch(state: State[C, T], taker: C) -> bool:
    return taker.body.shape == "humanoid" and not arm_in_hand(state, taker)


def disarming(state: State[C, T], taker: C, victim: C) -> State[C, T]:
    """Take the victim's weapon. It falls, or ends up in the taker's empty hand."""
    arm, after = arm_in_hand(state, victim), dropping(state, victim)
    return wielding(after, taker, arm) if arm and can_catch(state, taker) else after


def lost_items(state: State[C, T], fighter: C) -> tuple[str, ...]:
    """Return a fighter's things that are on the ground or in another's hand, as written."""
    position = state.position
    taken = (arm for who, arm in position.wielding if arm and who != fighter.id)
    lost = sorted(index for owner, index in (*position.loose, *taken) if owner == fighter.id)
    items = (
        fighter.off_hand if at == OFF_HAND else fighter.weapons[at].item
        for at in lost
        if at >= OFF_HAND
    )
    return tuple(item.text for item in items if item)


def refitted(state: State[C, T], old: C, new: C) -> State[C, T]:
    """After an edit of a sheet, a weapon that it still names is where it was."""
    position = state.position
    names = [weapon.name for weapon in new.weapons]

    def moved(arm: Arm | None) -> Arm | None:
        if arm is None or arm[0] != new.id or arm[1] < 0:
            return arm
        name = old.weapons[arm[1]].name
        return (new.id, names.index(name)) if name in names else None

    keeps_weapon = new.is_armed == old.is_armed and names[:1] == [w.name for w in old.weapons[:1]]
    hands = frozenset(
        (who, moved(arm))
        for who, arm in position.wielding
        if who != new.id or (moved(arm) if arm else keeps_weapon)
    )
    loose = frozenset(filter(None, map(moved, position.loose)))
    destroyed = frozenset(filter(None, map(moved, position.destroyed)))
    damage = frozenset((at, taken) for arm, taken in position.item_damage if (at := moved(arm)))
    return state.at(
        replace(position, wielding=hands, loose=loose, destroyed=destroyed, item_damage=damage)
    )
