"""A disarm on a map."""

from py_rules.games.adnd.disarming import DISARMED, Result
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.games.basic.disarm.play import Duel
from py_rules.melee.token_status import Mark, TokenStatus


def token_status(state: Duel, fighter: Duelist) -> TokenStatus:
    result = state.position.outcome.result if state.position.outcome else None
    is_attacker, weapon = fighter.side == "a", fighter.adnd.gear.weapon_hand
    has_lost_it = result is Result.FUMBLED if is_attacker else result in DISARMED
    return TokenStatus(
        {Mark.PRONE: None} if is_attacker and result is Result.FELL else {},
        (weapon.text,) if weapon and has_lost_it else (),
    )
