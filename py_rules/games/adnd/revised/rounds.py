"""One contest, from the secret choices to who is left holding whom (S6 to S8, C11, X4)."""

from collections.abc import Sequence
from functools import partial

from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, InSecret, Option, RuleContext
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import endings, rules, sides
from py_rules.games.adnd.revised.action import Action, ActionKind
from py_rules.games.adnd.revised.clashes import effective_actions, may_clash
from py_rules.games.adnd.revised.contest import Contest, line_up, play_contest
from py_rules.games.adnd.revised.harm import Harm
from py_rules.games.adnd.revised.maneuvers import retrieve
from py_rules.games.adnd.revised.maneuvers.move import play_moves
from py_rules.games.adnd.revised.menu import offers
from py_rules.games.adnd.revised.position import (
    Condition,
    Fight,
    Phase,
    Status,
    fighters_with,
    grapplers,
)

_STILL_IN_DOUBT = {
    ActionKind.STRIKE,
    ActionKind.DISARM,
    ActionKind.SNATCH,
    ActionKind.PIN,
    ActionKind.ESCAPE_PIN,
}
"""Winning the contest is not yet enough for these to work."""
_SHIFTING = set(ActionKind) - {
    ActionKind.DAMAGE,
    ActionKind.STRIKE,
    ActionKind.DISARM,
    ActionKind.DEFEND,
    ActionKind.MOVE,
}


def play_round(start: Fight, context: RuleContext) -> Fight:
    # A position is slow to hash, so it is looked up once for all pairs of actions.
    menus = context.part(
        "menus", lambda t: t.part(start.position, partial(_menus, start), lasting=True)
    )
    actions = _declare(*menus, context)
    lineup = line_up(start, actions, context)
    is_opening, can_clash = start.position.phase is Phase.CAUGHT, may_clash(actions)

    def resolve(context: RuleContext) -> Fight:
        contest = play_contest(lineup, context)
        if is_opening:
            for action in _doing(contest.successes, ActionKind.ESCAPE):
                return context.finish(("slipped", action), partial(_slip, start, action))
            names = listed(fighter.name for fighter in grapplers(start))
            context.tell(Line(f"{names} are locked in a grapple.", rules.S8))
        done = effective_actions(contest, context) if can_clash else contest.successes
        state = context.part((contest.successes, done), partial(_take_effect, start, contest, done))
        winners = contest.rolled.winners
        if state.ending or state.position.winners == winners:
            return state
        return replace(state, position=replace(state.position, winners=winners))

    return context.finish(None, resolve)


def _slip(start: Fight, action: Action, context: RuleContext) -> Fight:
    context.worked(action.actor.id)
    context.tell(Line(f"{action.actor.name} twists free before the hold closes.", rules.S8))
    return endings.end(start, "slipped", "No grapple forms.").next_round()


def _take_effect(
    start: Fight, contest: Contest, actions: Sequence[Action], context: RuleContext
) -> Fight:
    shifts = []
    for action in actions:
        if action.kind not in _STILL_IN_DOUBT:
            context.worked(action.actor.id)
        if action.kind in _SHIFTING:
            shifts.append(action)
    state = Harm(start, contest, context).deal(actions)
    # A move changes nothing but the story.
    if context.is_heard:
        held = tuple(fighter.id for fighter in grapplers(state))
        play_moves(_doing(actions, ActionKind.MOVE), contest, held, context)
    fallen = [left <= 0 for left in state.hit_points.values()]
    key = ("shifts", state.position is start.position or state.position, *shifts, *fallen)
    after = context.part(key, partial(_shift, state, shifts))
    if after.hit_points is state.hit_points:
        return after
    return replace(after, hit_points=state.hit_points)


def _shift(state: Fight, actions: Sequence[Action], context: RuleContext) -> Fight:
    """Of hit points, this looks only at who has fallen."""
    state = _change_holds(_handle_items(state, actions, context), actions, context)
    if state.position.phase is Phase.CAUGHT:
        state = _pile_on(state.at(replace(state.position, phase=Phase.HELD)), context)
    return _part(state, actions, context).next_round()


def _doing(actions: Sequence[Action], kind: ActionKind) -> list[Action]:
    return [action for action in actions if action.kind is kind]


def _menus(state: Fight, _: RuleContext) -> tuple[InSecret, list[dict[Option, Action]]]:
    attacking = state.fighters[state.position.attacker].side
    order = sorted(SIDES, key=lambda side: side != attacking)
    menus = {actor: offers(state, actor) for side in order for actor in grapplers(state, side)}
    choices = tuple(
        Choice(f"action/{actor.id}", actor.id, f"What does {actor.name} try?", tuple(menu))
        for actor, menu in menus.items()
    )
    return InSecret(choices), list(menus.values())


def _declare(
    question: InSecret, menus: list[dict[Option, Action]], context: RuleContext
) -> list[Action]:
    actions = [menu[pick.option] for menu, pick in zip(menus, context.ask(question), strict=True)]
    if context.is_heard:
        aims: dict[str, list[str]] = {}
        for action in actions:
            aims.setdefault(action.aim, []).append(action.actor.name)
        sentences = (
            f"{listed(names)} {'tries' if len(names) == 1 else 'try'} to {aim}."
            for aim, names in aims.items()
        )
        context.tell(Line(" ".join(sentences)))
    return actions


def _handle_items(state: Fight, actions: Sequence[Action], context: RuleContext) -> Fight:
    for action in _doing(actions, ActionKind.ACTIVATE):
        context.tell(Line(f"{action.actor.name} activates the {action.means}.", rules.A15))
    for action in _doing(actions, ActionKind.SNATCH):
        state = retrieve.snatch(state, action, context)
    for action in _doing(actions, ActionKind.RETRIEVE):
        state = retrieve.retrieve(state, action, context)
    return state


def _change_holds(state: Fight, actions: Sequence[Action], context: RuleContext) -> Fight:
    position = state.position
    for action in _doing(actions, ActionKind.TAKEDOWN):
        position = position.marking(action.actor.id, Condition.PRONE)
        position = position.marking(action.target.id, Condition.PRONE)
    for action in _doing(actions, ActionKind.ESCAPE_PIN):
        if state.hit_points[action.actor.id] <= 0:
            context.tell(Line(f"{action.actor.name} collapses before breaking the pin.", rules.A8))
        elif position.is_pinned(action.actor.id):
            position = position.unpinning(action.actor.id)
            context.worked(action.actor.id)
            context.tell(Line(f"{action.actor.name} breaks the pin, but is still held.", rules.A8))
    pins = _doing(actions, ActionKind.PIN)
    for action in pins:
        if any(rival.target is action.actor for rival in pins):
            context.tell(
                Line(
                    f"{action.actor.name} is caught before pinning {action.target.name}.", rules.J4
                )
            )
        else:
            position = position.pinning(action.actor.id, action.target.id)
            context.worked(action.actor.id)
            context.tell(Line(f"{action.actor.name} pins {action.target.name}.", rules.A6))
    for action in _doing(actions, ActionKind.MAINTAIN_PIN):
        if (action.actor.id, action.target.id) in position.pins:
            context.tell(Line(f"{action.actor.name} keeps {action.target.name} pinned.", rules.A7))
    return state.at(position)


def _part(state: Fight, actions: Sequence[Action], context: RuleContext) -> Fight:
    """The fallen, the thrown and the escaped leave, in that order."""
    state = endings.remove_fallen(state, context)
    last: tuple[str, str] | None = None
    for action in _doing(actions, ActionKind.THROW):
        foe = action.target
        if state.position.is_in(foe.id):
            position = state.position.without(foe.id, Status.OUT)
            state = state.at(position.marking(foe.id, Condition.PRONE))
            context.tell(Line(f"{foe.name} lands prone, out of the grapple.", rules.A12))
            last = "thrown", f"{action.actor.name} has thrown {foe.name}."
    for action in _doing(actions, ActionKind.ESCAPE):
        if state.position.is_in(action.actor.id) and not endings.empty_sides(state):
            state = state.at(state.position.without(action.actor.id, Status.OUT))
            context.tell(Line(f"{action.actor.name} breaks free.", rules.A9))
            last = "escaped", f"{action.actor.name} has escaped."
    if last and endings.empty_sides(state) and not endings.beaten_sides(state):
        return endings.end(state, *last)
    return endings.end_if_a_side_is_empty(state)


def _pile_on(state: Fight, context: RuleContext) -> Fight:
    for fighter in fighters_with(state, Status.READY):
        if refusal := sides.join_refusal(state, fighter):
            redacted = f"{fighter.name} cannot join the grapple."
            context.tell(
                Line(f"{refusal.reason}.", refusal.rule, reveals=refusal.reveals, redacted=redacted)
            )
            state = state.at(state.position.without(fighter.id, Status.OUT))
        else:
            state = sides.join(state, fighter, context)
    return state
