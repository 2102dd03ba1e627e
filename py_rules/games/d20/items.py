"""Damaging and destroying what a fighter holds or wears (N7)."""

from collections.abc import Iterator
from typing import NamedTuple

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Roll, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.economy import D
from py_rules.games.d20.item_tables import Gear, weapon_gear
from py_rules.games.d20.maneuver_rules import N7
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import Arm, T
from py_rules.melee.damage import counted


class Piece(NamedTuple):
    """One item in a fight. `arm` names its first owner, who may not be its bearer now."""

    arm: Arm
    gear: Gear


def piece_at(state: State[D, T], arm: Arm) -> Piece:
    owner, slot = state.fighters[arm[0]], arm[1]
    if slot < 0:
        return Piece(arm, next(each for each in owner.gear if each.slot == slot))
    weapon = owner.weapons[slot]
    assert weapon.item  # noqa: S101 (only natural attacks and fists have none)
    return Piece(arm, weapon_gear(slot, weapon.item, weapon.heft, owner.body.size))


def pieces_of(state: State[D, T], bearer: D) -> Iterator[Piece]:
    """List the weapon in hand, then what is left of the other hand's item, shield and armor."""
    if arm := hands.arm_in_hand(state, bearer):
        yield piece_at(state, arm)
    for gear in bearer.gear:
        if (bearer.id, gear.slot) not in state.position.loose:
            yield Piece((bearer.id, gear.slot), gear)


def hit_points_left(state: State[D, T], piece: Piece) -> int:
    # An edit of the sheet can leave an item with more damage than it has hit points.
    return max(1, piece.gear.hit_points - dict(state.position.item_damage).get(piece.arm, 0))


def damage_through(piece: Piece, roll: Roll[int], context: RuleContext) -> int:
    """Roll a blow's damage, and return what gets through the item's hardness."""
    # An item's damage is part of the position, so exact odds have to branch on it.
    damage, gear = context.ask(counted(roll)), piece.gear
    through = max(0, damage - gear.hardness)
    told = f"The {gear.name} takes {through or 'no'} damage"
    context.tell(Line(f"{told}: {damage}, less its hardness of {gear.hardness}.", N7))
    return through


def leaving_at(state: State[D, T], piece: Piece, hit_points: int) -> State[D, T]:
    damage = {each for each in state.position.item_damage if each[0] != piece.arm}
    if hit_points < piece.gear.hit_points:
        damage.add((piece.arm, piece.gear.hit_points - hit_points))
    return state.at(replace(state.position, item_damage=frozenset(damage)))


def destroying(state: State[D, T], bearer: D, piece: Piece) -> State[D, T]:
    if hands.arm_in_hand(state, bearer) == piece.arm:
        state = hands.dropping(state, bearer)
    position, gone = leaving_at(state, piece, piece.gear.hit_points).position, {piece.arm}
    return state.at(
        replace(position, loose=position.loose | gone, destroyed=position.destroyed | gone)
    )


def lost_armor(state: State[D, T], fighter: D) -> Iterator[Modifier]:
    """List what a destroyed shield or armor no longer adds to AC."""
    for gear in fighter.gear:
        if gear.armor_bonus and (fighter.id, gear.slot) in state.position.destroyed:
            yield Modifier(-gear.armor_bonus, f"The {gear.name} is destroyed", N7)


def item_notes(state: State[D, T], bearer: D) -> Iterator[str]:
    """Describe a fighter's damaged and destroyed things, for the card."""
    position = state.position
    if position.item_damage:
        stowed = (piece_at(state, arm) for arm in hands.sheathed(state, bearer))
        for piece in (*pieces_of(state, bearer), *stowed):
            if (left := hit_points_left(state, piece)) < piece.gear.hit_points:
                yield f"Damaged: {piece.gear.name}, {left} of {piece.gear.hit_points} hp"
    names = {gear.slot: gear.name for gear in bearer.gear}
    names |= {slot: weapon.name for slot, weapon in enumerate(bearer.weapons)}
    for slot, name in names.items():
        if (bearer.id, slot) in position.destroyed:
            yield f"Destroyed: {name}"
