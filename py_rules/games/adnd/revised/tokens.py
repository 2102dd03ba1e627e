"""What a fighter's token shows of a fight."""

from collections import Counter

from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands
from py_rules.games.adnd.revised.position import Fight
from py_rules.melee.token_status import RulingCall, TokenCondition, TokenStatus, switching_off


def token_status(state: Fight, fighter: AdndFighter) -> TokenStatus:
    position, who = state.position, {"fighter": fighter.id}
    lifted_by = {TokenCondition.GRAPPLED: RulingCall("leave", who)} | {
        mark: switching_off(fighter.id, mark)
        for mark in (TokenCondition.PINNED, TokenCondition.PRONE)
    }
    names = {each.type.name for each in position.conditions_on(fighter.id)}
    lost = Counter(hands.held(fighter.gear)) - Counter(hands.held(hands.gear_of(state, fighter)))
    formed = (each for each in position.grapples_of(fighter.id) if not each.is_opening)
    moving = [each for grapple in formed for each in grapple.members if each != fighter.id]
    moving += [hold.holder for hold in position.clingers(fighter.id)]
    moving += [hold.target for hold in position.contents(fighter.id)]
    return TokenStatus(
        {mark: ruling for mark, ruling in lifted_by.items() if mark in names},
        tuple(item.text for item in lost.elements()),
        tuple(dict.fromkeys(moving)),
    )
