"""The round of one who has been swallowed or engulfed, which has no contest (HS3)."""

from py_rules.engine.questions import RuleContext
from py_rules.games.adnd.revised import endings
from py_rules.games.adnd.revised.conditions import ACTED
from py_rules.games.adnd.revised.menu import Maneuvers
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.games.adnd.revised.rounds import Close, make_changes, uncontested_round
from py_rules.melee.holds import Hold


def play_inside(
    start: Fight, hold: Hold, maneuvers: Maneuvers, close: Close, context: RuleContext
) -> Fight:
    monster, actor = fighters(start, hold.fighters)
    prompt = f"What does {actor.name} do, inside {monster.name}?"
    round_ = uncontested_round(start, hold, actor, maneuvers, prompt, context)
    state, parting = make_changes(round_, start, round_.actions)
    if state.is_melee and state.position.inside_of(actor.id):
        state = state.at(state.position.marking(actor.id, ACTED))
    return close(endings.remove_fallen(state, context), parting, context)
