"""A bout of one grapple: the attacker goes for a hold, and then everyone piles on."""

from py_rules.engine.questions import Choice, Narrator, RuleContext
from py_rules.engine.state import Ending
from py_rules.games.adnd.revised import endings
from py_rules.games.adnd.revised.menu import Maneuvers, free_menu
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.rounds import play_contest


def step(state: Fight, maneuvers: Maneuvers, context: RuleContext) -> Fight:
    if state.position.holds:
        return play_contest(state, state.position.grapples[0], maneuvers, _close, context)
    attacker = state.fighters[state.position.attacker]
    menu = free_menu(state, maneuvers, attacker)
    prompt = f"How does {attacker.name} go for the hold?"
    # A program that takes the first legal option holds back, as it did before there was clinging.
    options = tuple(sorted(menu, key=lambda option: menu[option].maneuver.id == "cling"))
    attempt = menu[context.ask(Choice("approach", attacker.id, prompt, options)).option]
    state = endings.remove_fallen(attempt.maneuver.play(state, attempt, context), context)
    if not state.ending and (not state.position.holds or endings.beaten_sides(state)):
        state = endings.end_unopposed(state)
    return state if state.position.grapples else state.next_round()


def _close(state: Fight, parting: Ending | None, _: Narrator) -> Fight:
    if state.position.holds and not endings.beaten_sides(state):
        return state.next_round()
    if parting and not endings.beaten_sides(state):
        return endings.end(state, parting.kind, parting.text).next_round()
    return endings.end_unopposed(state).next_round()
