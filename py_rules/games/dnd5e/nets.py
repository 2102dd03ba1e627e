"""Where the nets are: carried, on the ground, or over somebody (V1, V2)."""

from functools import lru_cache

from py_rules.engine.copying import replace
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.position import Arm
from py_rules.games.d20.weapon_tables import is_a
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import Hold
from py_rules.sheets.gear import Item


def item_at(state: Fight, arm: Arm) -> Item | None:
    owner, index = arm
    if index == hands.OFF_HAND:
        return state.fighters[owner].off_hand
    return hands.weapon_at(state, arm).item


def is_net(item: Item | None) -> bool:
    return item is not None and _names_a_net(item.name)


@lru_cache
def _names_a_net(name: str) -> bool:
    return is_a("net", name)


def carried_net(state: Fight, fighter: FifthFighter) -> Arm | None:
    """Return the net that is nearest to hand."""
    off_hand = (fighter.id, hands.OFF_HAND) if hands.off_hand_item(state, fighter) else None
    arms = (hands.arm_in_hand(state, fighter), off_hand, *hands.sheathed(state, fighter))
    return next((arm for arm in arms if arm and is_net(item_at(state, arm))), None)


def thrown_nets(state: Fight) -> list[Arm]:
    """Return the whole nets that are in nobody's hand, whether or not they hold anyone."""
    whole = state.position.loose - state.position.destroyed
    return sorted(arm for arm in whole if is_net(item_at(state, arm)))


def destroying(state: Fight, net: Hold) -> Fight:
    """End a net's hold, and leave it in pieces. One that was only recorded may be on no sheet."""
    position = state.position.ending([net])
    ruined = sorted(thrown_nets(state), key=lambda arm: arm[0] != net.holder)[:1]
    return state.at(replace(position, destroyed=position.destroyed.union(ruined)))
