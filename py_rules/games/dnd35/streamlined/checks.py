"""Grapple checks, under each setting of `checks` (G2, G4, B1, O1, O2)."""

from collections.abc import Sequence
from dataclasses import replace

from py_rules.engine.fields import Flag, Select
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.questions import AtLeast, Cast, Roll, Table
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.opposed import beats_all, check
from py_rules.games.d20.tables import size_to_ac
from py_rules.games.dnd35.heap import wins_against
from py_rules.games.dnd35.streamlined.position import Melee

CHECKS = Select(
    "checks",
    "Checks",
    (
        ("opposed", "Both roll"),
        ("flat", "Only the actor rolls"),
        ("players-roll", "Players roll every die"),
    ),
    default="opposed",
)
FLAT_SIZE = Flag("flat_size", "A flat target adds the size modifier to AC", default=False)
PLAYERS_BASE = 12


def players_roll_for(state: Melee, actor: D20Fighter, target: D20Fighter) -> bool:
    return CHECKS.get(state.options) == "players-roll" and actor.npc and not target.npc


def grapple_terms(state: Melee, fighter: D20Fighter) -> tuple[Modifier, ...]:
    return fighter.grapple + state.referee_modifiers("grapple", fighter.id)


def wins_check(
    state: Melee,
    actor: D20Fighter,
    others: Sequence[D20Fighter],
    table: Table,
    rule: str,
    *extra: Modifier,
    key: str = "check",
) -> bool:
    own = check(actor, key, grapple_terms(state, actor) + extra)

    def beats(resisters: Sequence[D20Fighter]) -> bool:
        if CHECKS.get(state.options) != "opposed":
            return _flat(state, actor, own, resisters, table)
        rivals = [check(each, key, grapple_terms(state, each)) for each in resisters]
        return beats_all(own, rivals, state.fighters, table)

    return wins_against(state, others, beats, table, rule)


def _resistance(state: Melee, resister: D20Fighter) -> tuple[Modifier, ...]:
    size = size_to_ac(resister.body.size) * FLAT_SIZE.get(state.options)
    return grapple_terms(state, resister) + nonzero(Modifier(size, "Size modifier to AC", "O2"))


def _flat(
    state: Melee, actor: D20Fighter, own: Cast, resisters: Sequence[D20Fighter], table: Table
) -> bool:
    """Beating everyone means beating the best, so one die always settles it."""
    best = max(resisters, key=lambda each: (total(_resistance(state, each)), not each.npc))
    if players_roll_for(state, actor, best):
        needed = Sum(
            f"{best.name} needs",
            (Modifier(PLAYERS_BASE, "Base", "O1"), *own.modifiers),
            (actor.id,),
        )
        cast = check(best, f"{own.key}/resist", _resistance(state, best), needed)
        return not table.ask(Roll((cast,), AtLeast(needed.total)))
    needed = Sum(
        f"{actor.name} needs", (Modifier(10, "Base", "O1"), *_resistance(state, best)), (best.id,)
    )
    return table.ask(Roll((replace(own, against=(needed,)),), AtLeast(needed.total)))
