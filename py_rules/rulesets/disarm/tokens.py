"""A disarm on a map."""

from py_rules.engine.plight import Mark, Plight
from py_rules.procedures.disarming import DISARMED, Result
from py_rules.rulesets.disarm.duelist import Duelist
from py_rules.rulesets.disarm.play import Duel


def plight(state: Duel, fighter: Duelist) -> Plight:
    result = state.position.outcome.result if state.position.outcome else None
    is_attacker, weapon = fighter.side == "a", fighter.adnd.gear.weapon_hand
    has_lost_it = result is Result.FUMBLED if is_attacker else result in DISARMED
    return Plight(
        {Mark.PRONE: None} if is_attacker and result is Result.FELL else {},
        (weapon.text,) if weapon and has_lost_it else (),
    )
