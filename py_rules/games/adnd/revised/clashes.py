"""Successes that still come to nothing: defended, or beaten by another (A5, A6, C11, X3)."""

from collections.abc import Sequence

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import ESCAPES, Action, ActionKind
from py_rules.games.adnd.revised.contest import Contest, Lead

_STOPPED_BY_DEFENCE = {ActionKind.THROW, ActionKind.MOVE, ActionKind.TAKEDOWN, ActionKind.DAMAGE}
_CONTESTED = ESCAPES | {ActionKind.PIN, ActionKind.THROW}


def may_clash(actions: Sequence[Action]) -> bool:
    """If not, every success takes effect."""
    kinds = [action.kind for action in actions]
    if ActionKind.DEFEND in kinds and not _STOPPED_BY_DEFENCE.isdisjoint(kinds):
        return True
    return sum([kind in _CONTESTED for kind in kinds]) > 1


def effective_actions(contest: Contest, context: RuleContext) -> tuple[Action, ...]:
    if len(contest.successes) < 2:
        return contest.successes
    undefended = [
        action for action in contest.successes if not _is_defended(action, contest, context)
    ]
    unbeaten = [
        action for action in undefended if not _is_beaten(action, undefended, contest, context)
    ]
    pins = [action for action in unbeaten if action.kind is ActionKind.PIN]
    mutual = [pin for pin in pins for rival in pins if _are_mutual(pin, rival)]
    if not mutual:
        return tuple(unbeaten)
    context.tell(Line("Pin meets pin, so neither is pinned.", rules.A6))
    return tuple(action for action in unbeaten if action not in mutual)


def _are_mutual(one: Action, another: Action) -> bool:
    return one.target is another.actor and another.target is one.actor


def _is_defended(action: Action, contest: Contest, context: RuleContext) -> bool:
    if action.kind not in _STOPPED_BY_DEFENCE:
        return False
    for defence in contest.successes:
        # A move shifts the whole grapple, so any foe's defence stops it.
        moves_them = action.kind is ActionKind.MOVE and defence.actor.side != action.actor.side
        if defence.kind is ActionKind.DEFEND and (moves_them or defence.actor is action.target):
            if context.is_heard:
                text = f"{defence.actor.name} defends, so {action.actor.name} cannot {action.aim}."
                context.tell(Line(text, rules.A5))
            return True
    return False


def _excludes(one: Action, another: Action) -> bool:
    if one.kind is ActionKind.PIN:
        resists = another.kind in ESCAPES or another.kind is ActionKind.THROW
        throws_pinner = another.kind is ActionKind.THROW and another.target is one.actor
        return (resists and another.actor is one.target) or throws_pinner
    return one.kind is another.kind is ActionKind.THROW and another.target is one.actor


def _is_beaten(
    action: Action, rivals: list[Action], contest: Contest, context: RuleContext
) -> bool:
    if action.by_skill or action.kind not in _CONTESTED:
        return False
    for rival in rivals:
        if not (_excludes(action, rival) or _excludes(rival, action)):
            continue
        if rival.by_skill:
            why, rule = "Escape Artist prevails", rules.X3
        elif contest.lead(action) is Lead.BEHIND:
            why, rule = f"{rival.actor.name} has the higher total", rules.C11
        elif contest.lead(action) is Lead.LEVEL:
            why, rule = "On level totals neither gets their way", rules.C11
        else:
            continue
        if context.is_heard:
            context.tell(Line(f"{why}, so {action.actor.name} cannot {action.aim}.", rule))
        return True
    return False
