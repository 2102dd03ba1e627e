"""Grapple checks, and what a monster's hold adds to one that it wins (B1, M1, M3)."""

from collections.abc import Sequence

from py_rules.engine.citations import Rule
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.constriction import constrict
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.limbs import hurt_again
from py_rules.games.d20.maneuvers.detach import Pull
from py_rules.games.d20.monster_rules import HG7
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.turns.action import Play
from py_rules.games.dnd35.grapple_bonus import grapple_terms
from py_rules.games.dnd35.heap import struggling_with
from py_rules.games.dnd35.resisting import wins_against
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight


def grapple_check(
    state: Fight, actor: D20Fighter, extra: Terms = (), key: str = "check"
) -> DiceRoll:
    return check(state, actor, key, grapple_terms(state, actor) + extra)


def wins(
    state: Fight,
    own: DiceRoll,
    targets: Sequence[D20Fighter] | None,
    context: RuleContext,
    rule: Rule,
    *,
    is_grab: bool = False,
) -> bool:
    """Return whether a check beats its targets, or with `None`, everyone in the grapple."""
    actor = state.fighters[str(own.fighter)]

    def beats(resisters: Sequence[D20Fighter]) -> bool:
        rivals = [grapple_check(state, each, each.grease if is_grab else ()) for each in resisters]
        return beats_all(own, rivals, state, context)

    others = struggling_with(state, actor) if targets is None else targets
    return wins_against(state, actor, others, beats, context, rule, aimed_at=targets or ())


def against_all(extra: Terms, rule: Rule, then: Play) -> Play:
    """Return an action that first has to win against everyone in the grapple."""

    def play(state: Fight, actor: D20Fighter, _: None, context: RuleContext) -> Fight:
        has_won = wins(state, grapple_check(state, actor, extra), None, context, rule)
        return then(state, actor, None, context) if has_won else state

    return play


def crush(state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext) -> Fight:
    return constrict(
        hurt_again(state, actor, foe, context, rules.M1), actor, foe, context, rules.M3
    )


def pulls(state: Fight) -> list[Pull]:
    """Return the check that gets an attached creature off, which is that of a pin (HG7)."""
    iterative = iterative_penalty(state)

    def pins(
        state: Fight, actor: D20Fighter, holder: D20Fighter, context: RuleContext
    ) -> tuple[Fight, bool]:
        return state, wins(state, grapple_check(state, actor, iterative), [holder], context, HG7)

    return [Pull("", "", "An opposed check, as for a pin.", pins)]
