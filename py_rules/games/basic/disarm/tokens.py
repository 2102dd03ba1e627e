"""What a fighter's token shows of a disarm."""

from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.position import PRONE, Duel
from py_rules.melee.token_status import TokenCondition, TokenStatus


def token_status(state: Duel, fighter: Duelist) -> TokenStatus:
    position, weapon = state.position, fighter.adnd.gear.weapon_hand
    return TokenStatus(
        {TokenCondition.PRONE: None} if position.has(fighter.id, PRONE) else {},
        (weapon.text,) if weapon and position.lost_weapon(fighter.id) else (),
    )
