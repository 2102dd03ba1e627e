"""A grapple on a map."""

from collections import Counter

from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands
from py_rules.games.adnd.revised.position import Condition, Fight, Phase, grapplers
from py_rules.games.adnd.revised.rulings import PINNED
from py_rules.melee.token_status import Mark, RulingCall, TokenStatus


def token_status(state: Fight, fighter: AdndFighter) -> TokenStatus:
    position, who = state.position, {"fighter": fighter.id}
    is_held = position.phase is Phase.HELD and position.is_in(fighter.id)
    marks: dict[Mark, RulingCall | None] = {}
    if is_held:
        marks[Mark.GRAPPLED] = RulingCall("leave", who)
    if position.is_pinned(fighter.id):
        marks[Mark.PINNED] = RulingCall("condition", who | {"condition": PINNED, "on": False})
    if position.has(fighter.id, Condition.PRONE):
        marks[Mark.PRONE] = RulingCall("condition", who | {"condition": "prone", "on": False})
    lost = Counter(hands.held(fighter.gear)) - Counter(hands.held(hands.gear_of(state, fighter)))
    others = (each.id for each in grapplers(state) if is_held and each is not fighter)
    return TokenStatus(marks, tuple(item.text for item in lost.elements()), tuple(others))
