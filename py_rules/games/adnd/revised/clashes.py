"""Successes that still come to nothing: defended, or beaten by another (A5, A6, C11, X3)."""

from collections.abc import Sequence

from py_rules.engine.questions import Table
from py_rules.engine.story import Line
from py_rules.games.adnd.revised.contest import Contest, Lead
from py_rules.games.adnd.revised.deeds import ESCAPES, Action, Deed

_STOPPED_BY_DEFENCE = {Action.THROW, Action.MOVE, Action.TAKEDOWN, Action.DAMAGE}
_CONTESTED = ESCAPES | {Action.PIN, Action.THROW}


def may_clash(deeds: Sequence[Deed]) -> bool:
    """If not, every success takes effect."""
    actions = [deed.action for deed in deeds]
    if Action.DEFEND in actions and not _STOPPED_BY_DEFENCE.isdisjoint(actions):
        return True
    return sum([action in _CONTESTED for action in actions]) > 1


def effective_deeds(contest: Contest, table: Table) -> tuple[Deed, ...]:
    if len(contest.successes) < 2:
        return contest.successes
    undefended = [deed for deed in contest.successes if not _is_defended(deed, contest, table)]
    unbeaten = [deed for deed in undefended if not _is_beaten(deed, undefended, contest, table)]
    pins = [deed for deed in unbeaten if deed.action is Action.PIN]
    mutual = [pin for pin in pins for rival in pins if _are_mutual(pin, rival)]
    if not mutual:
        return tuple(unbeaten)
    table.tell(Line("Pin meets pin, so neither is pinned.", "A6"))
    return tuple(deed for deed in unbeaten if deed not in mutual)


def _are_mutual(one: Deed, another: Deed) -> bool:
    return one.target is another.actor and another.target is one.actor


def _is_defended(deed: Deed, contest: Contest, table: Table) -> bool:
    if deed.action not in _STOPPED_BY_DEFENCE:
        return False
    for defence in contest.successes:
        # A move shifts the whole grapple, so any foe's defence stops it.
        moves_them = deed.action is Action.MOVE and defence.actor.side != deed.actor.side
        if defence.action is Action.DEFEND and (moves_them or defence.actor is deed.target):
            if table.is_heard:
                text = f"{defence.actor.name} defends, so {deed.actor.name} cannot {deed.aim}."
                table.tell(Line(text, "A5"))
            return True
    return False


def _excludes(one: Deed, another: Deed) -> bool:
    if one.action is Action.PIN:
        resists = another.action in ESCAPES or another.action is Action.THROW
        throws_pinner = another.action is Action.THROW and another.target is one.actor
        return (resists and another.actor is one.target) or throws_pinner
    return one.action is another.action is Action.THROW and another.target is one.actor


def _is_beaten(deed: Deed, rivals: list[Deed], contest: Contest, table: Table) -> bool:
    if deed.by_skill or deed.action not in _CONTESTED:
        return False
    for rival in rivals:
        if not (_excludes(deed, rival) or _excludes(rival, deed)):
            continue
        if rival.by_skill:
            why, rule = "Escape Artist prevails", "X3"
        elif contest.lead(deed) is Lead.BEHIND:
            why, rule = f"{rival.actor.name} has the higher total", "C11"
        elif contest.lead(deed) is Lead.LEVEL:
            why, rule = "On level totals neither gets their way", "C11"
        else:
            continue
        if table.is_heard:
            table.tell(Line(f"{why}, so {deed.actor.name} cannot {deed.aim}.", rule))
        return True
    return False
