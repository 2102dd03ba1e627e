"""The round of one who has been swallowed or engulfed, which has no contest (HS3)."""

from py_rules.engine.choosing import choose
from py_rules.engine.questions import RuleContext
from py_rules.games.adnd.revised import endings
from py_rules.games.adnd.revised.action import Round
from py_rules.games.adnd.revised.conditions import ACTED
from py_rules.games.adnd.revised.menu import Maneuvers, hold_menu
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.games.adnd.revised.rounds import Close, make_changes
from py_rules.melee.holds import Hold


def play_inside(
    start: Fight, hold: Hold, maneuvers: Maneuvers, close: Close, context: RuleContext
) -> Fight:
    monster, actor = fighters(start, hold.fighters)
    menu = hold_menu(start, maneuvers, actor, monster)
    prompt = f"What does {actor.name} do, inside {monster.name}?"
    action = menu[choose(context, actor, "action", prompt, menu)]
    if not action.maneuver.is_in_doubt:
        context.worked(actor.id)
    round_ = Round(start, hold.fighters, (action,), (action,), {}, context)
    state, parting = make_changes(round_, start, [action])
    if state.is_melee and state.position.inside_of(actor.id):
        state = state.at(state.position.marking(actor.id, ACTED))
    return close(endings.remove_fallen(state, context), parting, context)
