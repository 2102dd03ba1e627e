"""Successes that still come to nothing: defended, or beaten by another (A5, A6, C11, X3)."""

from collections.abc import Mapping, Sequence

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import Action
from py_rules.games.adnd.revised.leads import Lead, Result


def may_clash(actions: Sequence[Action]) -> bool:
    """Return whether one of these actions could stop another."""
    for action in actions:
        kind = action.maneuver
        if kind.is_defence or (
            (kind.excludes or kind.stalemate) and any(_clash(action, each) for each in actions)
        ):
            return True
    return False


def effective_actions(
    successes: tuple[Action, ...], results: Mapping[str, Result], context: RuleContext
) -> tuple[Action, ...]:
    if len(successes) < 2:
        return successes
    undefended = [each for each in successes if not _is_defended(each, successes, context)]
    unbeaten = [each for each in undefended if not _is_beaten(each, undefended, results, context)]
    mutual = [one for one in unbeaten for another in unbeaten if _are_mutual(one, another)]
    for line in dict.fromkeys(each.maneuver.stalemate for each in mutual):
        if line:
            context.tell(line)
    return tuple(action for action in unbeaten if action not in mutual)


def _clash(one: Action, another: Action) -> bool:
    return _excludes(one, another) or _are_mutual(one, another)


def _are_mutual(one: Action, another: Action) -> bool:
    stalemate = one.maneuver.stalemate
    is_alike = stalemate is not None and stalemate is another.maneuver.stalemate
    return is_alike and one.target is another.actor and another.target is one.actor


def _excludes(one: Action, another: Action) -> bool:
    return one.maneuver.excludes is not None and one.maneuver.excludes(one, another)


def _is_defended(action: Action, successes: Sequence[Action], context: RuleContext) -> bool:
    is_stopped_by = action.maneuver.is_stopped_by
    for defence in successes:
        if is_stopped_by and defence.maneuver.is_defence and is_stopped_by(action, defence):
            if context.is_heard:
                text = f"{defence.actor.name} defends, so {action.actor.name} cannot {action.aim}."
                context.tell(Line(text, rules.A5))
            return True
    return False


def _is_beaten(
    action: Action, rivals: Sequence[Action], results: Mapping[str, Result], context: RuleContext
) -> bool:
    if action.by_skill:
        return False
    for rival in rivals:
        if not (_excludes(action, rival) or _excludes(rival, action)):
            continue
        if rival.by_skill:
            why, rule = "Escape Artist prevails", rules.X3
        elif results[action.side].lead is Lead.BEHIND:
            why, rule = f"{rival.actor.name} has the higher total", rules.C11
        elif results[action.side].lead is Lead.LEVEL:
            why, rule = "On level totals neither gets their way", rules.C11
        else:
            continue
        if context.is_heard:
            context.tell(Line(f"{why}, so {action.actor.name} cannot {action.aim}.", rule))
        return True
    return False
