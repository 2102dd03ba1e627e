"""What a standing hold does (T2)."""

from collections.abc import Sequence

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.factors import Matchup
from py_rules.games.adnd.classic.position import Fight
from py_rules.games.adnd.classic.results import Mode, Result
from py_rules.games.adnd.classic.wounds import bruise
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.holds import Hold


def with_article(grip: Result) -> str:
    return f"{'an' if grip.hold[0] in 'aeiou' else 'a'} {grip.hold}"


def describe(state: Fight, hold: Hold) -> str:
    holder, target = (state.fighters[each].name for each in hold.fighters)
    return f"{holder} has {target} in {with_article(state.position.grip(hold))}."


def squeeze(
    state: Fight, holder: AdndFighter, narrator: RuleContext, only: Sequence[Hold] = ()
) -> Fight:
    """Repeat the damage of a fighter's holds, or of `only` those that are given."""
    for hold in only or state.position.holds.by(holder.id):
        grip, victim = state.position.grip(hold), state.fighters[hold.target]
        narrator.tell(Line(f"{holder.name} keeps up the {grip.hold}.", rules.T2))
        state = bruise(Matchup(state, holder, victim), Mode.GRAPPLE, grip.damage, narrator)
    return state
