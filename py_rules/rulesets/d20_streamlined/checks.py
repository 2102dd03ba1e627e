"""Grapple checks, under each setting of `checks` (G2, G4, B1, O1, O2)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import D20
from py_rules.engine.fields import Flag, Select
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.prose import listed
from py_rules.engine.questions import AgainstFirst, AtLeast, Cast, Roll, Table, Tie
from py_rules.engine.story import Line
from py_rules.fighters.d20 import D20Fighter
from py_rules.rulesets.d20_streamlined.position import Melee, resists
from py_rules.tables.d20 import size_to_ac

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
    resisters = [each for each in others if resists(state, each, actor)]
    yielding = [each.name for each in others if each not in resisters and each.side != actor.side]
    if yielding:
        table.tell(
            Line(
                f"{listed(yielding)} {'chooses' if len(yielding) == 1 else 'choose'} to lose.", "G4"
            )
        )
    if not resisters:
        return True
    own = _cast(actor, key, grapple_terms(state, actor) + extra)
    if CHECKS.get(state.options) == "opposed":
        has_won = _opposed(state, own, resisters, table, key)
    else:
        has_won = _flat(state, actor, own, resisters, table)
    names = listed(each.name for each in resisters)
    table.tell(
        Line(f"{actor.name} {'wins' if has_won else 'loses'} the check against {names}.", rule)
    )
    return has_won


def _cast(fighter: D20Fighter, key: str, terms: tuple[Modifier, ...], *against: Sum) -> Cast:
    return Cast(
        f"{key}/{fighter.id}", fighter.id, f"{fighter.name}'s grapple check", D20, terms, against
    )


@dataclass(frozen=True)
class _StillTied(AgainstFirst):
    """Reads which resisters must roll again, or `None` if one has beaten the actor."""

    bonuses: tuple[int, ...]

    def __call__(self, *totals: int) -> tuple[int, ...] | Tie | None:
        own, *rivals = zip(totals, self.bonuses, strict=True)
        if any(rival > own for rival in rivals):
            return None
        tied = tuple(index for index, rival in enumerate(rivals) if rival == own)
        return Tie.AGAIN if len(tied) == len(rivals) else tied


def _opposed(
    state: Melee, own: Cast, resisters: Sequence[D20Fighter], table: Table, key: str
) -> bool:
    while True:
        casts = (own, *(_cast(each, key, grapple_terms(state, each)) for each in resisters))
        tied = table.ask(Roll(casts, _StillTied(tuple(cast.bonus for cast in casts))))
        if not tied:
            return tied is not None
        resisters, key = [resisters[index] for index in tied], f"{key}-{len(tied)}"
        own = replace(own, key=f"{key}/{own.fighter}")
        table.tell(Line(f"It is a tie with {listed(each.name for each in resisters)}.", "B1"))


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
        cast = _cast(best, f"{own.key}/resist", _resistance(state, best), needed)
        return not table.ask(Roll((cast,), AtLeast(needed.total)))
    needed = Sum(
        f"{actor.name} needs", (Modifier(10, "Base", "O1"), *_resistance(state, best)), (best.id,)
    )
    return table.ask(Roll((replace(own, against=(needed,)),), AtLeast(needed.total)))
