"""Grapple checks, under each setting of `checks` (G2, G4, B1, O1, O2)."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.questions import DiceRoll, RuleContext
from py_rules.games.d20.combatant import Combatant, Terms
from py_rules.games.d20.economy import iterative_penalty
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.detach import Pull
from py_rules.games.d20.monster_rules import HG7
from py_rules.games.d20.opposed import beats_all, check, meets_dc
from py_rules.games.d20.tables import size_to_ac
from py_rules.games.dnd35.grapple_bonus import grapple_terms
from py_rules.games.dnd35.resisting import wins_against
from py_rules.games.dnd35.streamlined import dials, rules
from py_rules.games.dnd35.streamlined.form import CHECKS, FLAT_SIZE
from py_rules.games.dnd35.streamlined.position import Fight

PLAYERS_BASE = 12


def players_roll_for(state: Fight, actor: D20Fighter, target: D20Fighter) -> bool:
    return CHECKS.get(state.options) == "players-roll" and actor.npc and not target.npc


def wins_check(
    state: Fight,
    actor: D20Fighter,
    others: Sequence[D20Fighter],
    context: RuleContext,
    rule: Rule,
    *extra: Modifier,
    aimed_at: Combatant | None,
    key: str = "check",
) -> bool:
    own = check(state, actor, key, grapple_terms(state, actor) + extra)

    def beats(resisters: Sequence[D20Fighter]) -> bool:
        is_grab = rule is rules.G2
        bonuses = {
            each: grapple_terms(state, each) + (each.grease if is_grab else ())
            for each in resisters
        }
        if CHECKS.get(state.options) != "opposed":
            return _flat(state, actor, own, bonuses, context)
        rivals = [check(state, each, key, terms) for each, terms in bonuses.items()]
        return beats_all(own, rivals, state, context)

    return wins_against(state, actor, others, beats, context, rule, aimed_at=[aimed_at])


def _flat_size(state: Fight, resister: D20Fighter) -> Terms:
    size = size_to_ac(resister.body.size) * FLAT_SIZE.get(state.options)
    return nonzero(Modifier(size, "Size modifier to AC", rules.O2))


def _flat(
    state: Fight,
    actor: D20Fighter,
    own: DiceRoll,
    bonuses: Mapping[D20Fighter, Terms],
    context: RuleContext,
) -> bool:
    """Beating everyone means beating the best, so one die always settles it."""
    resistance = {each: terms + _flat_size(state, each) for each, terms in bonuses.items()}
    best = max(resistance, key=lambda each: (total(resistance[each]), not each.npc))
    base, label = dials.FLAT_BASE.of(state.options), dials.FLAT_BASE.marked(state.options, "Base")
    if players_roll_for(state, actor, best):
        needed = Sum(
            f"{best.name} needs",
            (Modifier(dials.BOTH_BASES - base, label, rules.O1), *own.modifiers),
            (actor.id,),
        )
        dice_roll = check(state, best, f"{own.key}/resist", resistance[best], needed)
        return not meets_dc(dice_roll, context)
    needed = Sum(
        f"{actor.name} needs", (Modifier(base, label, rules.O1), *resistance[best]), (best.id,)
    )
    return meets_dc(replace(own, against=(needed,)), context)


def pulls(state: Fight) -> list[Pull]:
    """Return the check that gets an attached creature off, which is that of a pin (HG7)."""
    iterative = iterative_penalty(state)

    def pins(
        state: Fight, actor: D20Fighter, holder: D20Fighter, context: RuleContext
    ) -> tuple[Fight, bool]:
        return state, wins_check(
            state, actor, [holder], context, HG7, *iterative, aimed_at=holder, key="detach"
        )

    return [Pull("", "", "An opposed check, as for a pin.", pins)]
