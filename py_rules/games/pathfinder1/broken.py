"""What it does to an item to lose half its hit points (U8, U9)."""

from collections.abc import Iterator

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier
from py_rules.games.d20.combatant import Combatant, Strike
from py_rules.games.d20.items import Piece, hit_points_left, pieces_of
from py_rules.games.pathfinder1.maneuver_rules import U9
from py_rules.melee.procedure import AnyState

_BROKEN = (Modifier(-2, "Broken weapon", U9),)


def is_broken(state: AnyState, piece: Piece) -> bool:
    return 2 * hit_points_left(state, piece) <= piece.gear.hit_points


def broken_pieces(state: AnyState, bearer: Combatant) -> list[Piece]:
    if not state.position.item_damage:
        return []
    return [
        piece for piece in pieces_of(state, state.fighters[bearer.id]) if is_broken(state, piece)
    ]


def broken_weapon(weapon: Strike) -> Strike:
    return replace(weapon, to_hit=weapon.to_hit + _BROKEN, to_damage=weapon.to_damage + _BROKEN)


def broken_armor(state: AnyState, bearer: Combatant) -> Iterator[Modifier]:
    for _, gear in broken_pieces(state, bearer):
        if gear.armor_bonus:
            lost = gear.armor_bonus - gear.armor_bonus // 2
            yield Modifier(-lost, f"The {gear.name} is broken", U9)
