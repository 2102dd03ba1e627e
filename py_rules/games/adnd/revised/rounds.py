"""One contest, from the secret choices to who is left holding whom (S6 to S8, C11, X4)."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from py_rules.engine.choosing import choose
from py_rules.engine.copying import replace
from py_rules.engine.prose import listed
from py_rules.engine.questions import Choice, InSecret, Narrator, Option, RuleContext
from py_rules.engine.state import Ending
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import dials, endings, harm, joining, modes, rules
from py_rules.games.adnd.revised.action import Action, Round, Stage
from py_rules.games.adnd.revised.clashes import effective_actions, may_clash
from py_rules.games.adnd.revised.conditions import CONTESTED, WINS
from py_rules.games.adnd.revised.contest import line_up, roll_contest
from py_rules.games.adnd.revised.grapples import Grapple
from py_rules.games.adnd.revised.leads import Result
from py_rules.games.adnd.revised.menu import Maneuvers, hold_menu
from py_rules.games.adnd.revised.position import Fight, Position, names_of
from py_rules.games.adnd.revised.sides import Side, sides_of
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.holds import Hold

Close: TypeAlias = Callable[[Fight, Ending | None, Narrator], Fight]
"""Finishes a step, given how the last to leave did so. Of hit points it sees only who is down."""


class _Contest(NamedTuple):
    """All that is known of a contest before anyone has chosen."""

    grapple: Grapple
    sides: tuple[Side, Side]
    question: InSecret
    menus: list[dict[Option, Action]]
    has_special_foes: bool
    close: Close


def play_contest(
    start: Fight, grapple: Grapple, maneuvers: Maneuvers, close: Close, context: RuleContext
) -> Fight:
    # A position is slow to hash, so it is looked up once for all pairs of actions.
    lay_out = partial(_lay_out, start, grapple, maneuvers, close)
    contest = context.part(
        "menus", lambda each: each.part((start.position, grapple.holds), lay_out, lasting=True)
    )
    actions = _declare(contest, context)
    lineup = line_up(start, contest.sides, actions, context)
    is_opening, can_clash = grapple.is_opening, may_clash(actions)

    def resolve(context: RuleContext) -> Fight:
        rolled, successes = roll_contest(lineup, context)
        if is_opening:
            for action in successes:
                if action.maneuver.id == "escape":
                    slip = partial(_slip, start, grapple, action, close)
                    return context.finish(("slipped", action), slip)
            names = names_of(start, grapple.members)
            context.tell(Line(f"{names} are locked in a grapple.", rules.S8))
        done = effective_actions(successes, rolled.results, context) if can_clash else successes
        take_effect = partial(_take_effect, start, contest, successes, done, rolled.results)
        after = context.part((successes, done), take_effect)
        if not (after.position.holds and context.plays_on):
            return after
        # Exact odds meet the same few positions over and over, with different hit points.
        key = rolled.winners, after.position is start.position or after.position
        position = context.part(key, partial(_with_winners, after, contest.sides, rolled.winners))
        return after if position is after.position else replace(after, position=position)

    return context.finish(None, resolve)


def _lay_out(
    state: Fight, grapple: Grapple, maneuvers: Maneuvers, close: Close, _: RuleContext
) -> _Contest:
    sides = order = sides_of(state, grapple)
    if modes.is_one_grapple(state) and sides[0].key != state.fighters[state.position.attacker].side:
        order = sides[1], sides[0]
    menus = {
        actor: hold_menu(state, maneuvers, actor, theirs.members[0], ours.key)
        for ours, theirs in (order, order[::-1])
        for actor in ours.members
    }
    choices = []
    for actor, menu in menus.items():
        where = ""
        if len(state.position.grapples_of(actor.id)) > 1:
            where = f" against {names_of(state, grapple.foes(actor.id))}"
        prompt = f"What does {actor.name} try{where}?"
        choices.append(Choice(f"action/{actor.id}", actor.id, prompt, tuple(menu)))
    is_special = harm.has_special_foes(state, grapple)
    return _Contest(
        grapple, sides, InSecret(tuple(choices)), list(menus.values()), is_special, close
    )


def _declare(contest: _Contest, context: RuleContext) -> list[Action]:
    picks = context.ask(contest.question)
    actions = [menu[pick.option] for menu, pick in zip(contest.menus, picks, strict=True)]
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


def _slip(
    start: Fight, grapple: Grapple, action: Action, close: Close, context: RuleContext
) -> Fight:
    context.worked(action.actor.id)
    context.tell(Line(f"{action.actor.name} twists free before the hold closes.", rules.S8))
    state = start.at(start.position.regrouped([grapple]))
    return close(state, Ending("slipped", "No grapple forms."), context)


def _take_effect(
    start: Fight,
    contest: _Contest,
    successes: tuple[Action, ...],
    done: tuple[Action, ...],
    results: Mapping[str, Result],
    context: RuleContext,
) -> Fight:
    round_ = Round(start, contest.grapple.members, successes, done, results, context)
    for action in round_.actions:
        if not action.maneuver.is_in_doubt:
            context.worked(action.actor.id)
    if contest.has_special_foes:
        state = harm.with_special_foes(round_, contest.grapple)
    else:
        state = harm.by_actions(round_, round_.start)
    if context.is_heard:
        for narrate in dict.fromkeys(action.maneuver.narrate for action in round_.actions):
            if narrate:
                narrate(
                    round_, [each for each in round_.actions if each.maneuver.narrate is narrate]
                )
    if not (context.plays_on or any(action.maneuver.is_in_doubt for action in done)):
        return state
    changes = [action for action in round_.actions if action.maneuver.change]
    key = (
        "changes", state.position is round_.start.position or state.position, *changes,
        *[round_.defends(action.target) for action in changes if action.maneuver.is_in_doubt],
        *[left <= 0 for left in state.hit_points.values()],
    )  # fmt: skip
    after = context.part(key, partial(_change, round_, contest.grapple, contest.close, state))
    if after.hit_points is state.hit_points:
        return after
    return replace(after, hit_points=state.hit_points)


def _change(
    round_: Round, grapple: Grapple, close: Close, state: Fight, context: RuleContext
) -> Fight:
    round_ = round_._replace(context=context)
    if not modes.is_one_grapple(state):
        hold = grapple.holds[0]
        played = Condition(CONTESTED, hold.target, state.turn or "", hold, Ends.ROUND_ENDS)
        state = state.at(state.position.lifting(grapple.riders(CONTESTED)).adding(played))
    actions = sorted(round_.actions, key=lambda action: action.maneuver.stage)
    early = [action for action in actions if action.maneuver.stage < Stage.THROWING]
    state, parting = make_changes(round_, state, early)
    if grapple.is_opening:
        state = joining.form(state, grapple, context)
    state = endings.remove_fallen(state, context)
    state, last = make_changes(round_, state, actions[len(early) :])
    return close(state, last or parting, context)


def _with_winners(
    state: Fight, sides: Sequence[Side], winners: frozenset[str], _: RuleContext
) -> Position:
    """Note which sides have won, in what is left of their grapple."""
    keys = {each: side.key for side in sides for each in side.ids}
    most = max(1, dials.PIN_WINS.of(state.options))
    if modes.is_one_grapple(state):
        # Those who have just piled on share in their side's win.
        keys = {each.id: each.side for each in state.fighters.values()}
    for grapple in state.position.grapples:
        hold = grapple.holds[0]
        if {keys.get(each) for each in hold.fighters} == {side.key for side in sides}:
            won = [
                Condition(WINS[min(grapple.wins(each), most - 1)], each, hold=hold)
                for each in hold.fighters
                if keys[each] in winners
            ]
            if set(won) != set(grapple.riders(*WINS)):
                return state.position.lifting(grapple.riders(*WINS)).adding(*won)
    return state.position


def make_changes(
    round_: Round, state: Fight, actions: Sequence[Action]
) -> tuple[Fight, Ending | None]:
    """Apply the actions' changes. Also return the ending of the last one that has an ending."""
    parting = None
    for action in actions:
        maneuver = action.maneuver
        after = maneuver.change(round_, state, action) if maneuver.change else state
        if maneuver.ending and after is not state:
            kind, text = maneuver.ending
            parting = Ending(kind, text.format(actor=action.actor.name, target=action.target.name))
        state = after
    return state, parting


def uncontested_round(
    start: Fight,
    hold: Hold,
    actor: AdndFighter,
    maneuvers: Maneuvers,
    prompt: str,
    context: RuleContext,
) -> Round:
    """Ask for the action of one who clings or is inside, which succeeds with no contest."""
    menu = hold_menu(start, maneuvers, actor, start.fighters[hold.other(actor.id)])
    action = menu[choose(context, actor, "action", prompt, menu)]
    if not action.maneuver.is_in_doubt:
        context.worked(actor.id)
    return Round(start, hold.fighters, (action,), (action,), {}, context)
