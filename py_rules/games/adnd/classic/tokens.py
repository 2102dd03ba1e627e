"""A brawl on a map."""

from py_rules.games.adnd.classic.position import Condition, Fight, is_out
from py_rules.games.adnd.classic.results import Posture
from py_rules.games.adnd.classic.wounds import is_dying
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.token_status import Mark, RulingCall, TokenStatus


def token_status(state: Fight, fighter: AdndFighter) -> TokenStatus:
    position, who = state.position, {"fighter": fighter.id}
    marks: dict[Mark, RulingCall | None] = {}
    if position.hold:
        marks[Mark.GRAPPLED] = RulingCall("release", {"fighter": position.hold[0]})
    if position.has(fighter, Condition.STUNNED):
        marks[Mark.STUNNED] = RulingCall("condition", who | {"condition": "stunned", "on": False})
    if is_out(state, fighter):
        marks |= {} if is_dying(state, fighter) else {Mark.UNCONSCIOUS: None}
    elif position.posture(fighter) in {Posture.ALL_FOURS, Posture.FLAT}:
        marks[Mark.PRONE] = RulingCall("posture", who | {"posture": Posture.UPRIGHT.value})
    held = (fighter.gear.weapon_hand, fighter.gear.off_hand)
    is_empty_handed = position.has(fighter, Condition.EMPTY_HANDED)
    return TokenStatus(
        marks,
        tuple(item.text for item in held if item and is_empty_handed),
        (state.foe_of(fighter).id,) if position.hold else (),
    )
