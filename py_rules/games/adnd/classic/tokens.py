"""What a fighter's token shows of a bout."""

from py_rules.games.adnd.classic.conditions import EMPTY_HANDED
from py_rules.games.adnd.classic.position import Fight, held_items
from py_rules.games.adnd.classic.results import Posture
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.token_status import RulingCall, TokenCondition, TokenStatus, switching_off


def token_status(state: Fight, fighter: AdndFighter) -> TokenStatus:
    position, who = state.position, {"fighter": fighter.id}
    holds = position.holds.involving(fighter.id)
    release = RulingCall("release", {"fighter": holds[0].holder}) if holds else None
    lifted_by = {
        TokenCondition.GRAPPLED: release,
        TokenCondition.STUNNED: switching_off(fighter.id, TokenCondition.STUNNED),
        TokenCondition.UNCONSCIOUS: None,
        TokenCondition.PRONE: RulingCall("posture", who | {"posture": Posture.UPRIGHT.value}),
    }
    names = {each.type.name for each in position.conditions_on(fighter.id)}
    held = held_items(state, fighter)
    return TokenStatus(
        {mark: ruling for mark, ruling in lifted_by.items() if mark in names},
        tuple(item.text for item in held if EMPTY_HANDED.name in names),
        tuple(hold.other(fighter.id) for hold in holds),
    )
