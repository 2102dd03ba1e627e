"""The contest: each side's total, and whose action succeeds (C1 to C10, A10, J2)."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import partial
from typing import NamedTuple

from py_rules.engine.dice import D20
from py_rules.engine.fields import Select
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import ByMargin, Cast, Roll, Table
from py_rules.engine.state import SIDES, other
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised.deeds import ESCAPES, Action, Deed
from py_rules.games.adnd.revised.position import Grapple
from py_rules.games.adnd.revised.sides import Side, side_of
from py_rules.games.adnd.revised.skills import skill_percent, skill_roll

READING = Select(
    "contest",
    "Contest",
    (
        ("opposed", "Opposed: succeed unless beaten by more than 5"),
        ("independent", "Independent: succeed on 0 or more"),
    ),
    default="opposed",
    hint="The author leaves success undefined. Both readings are ours.",
)
_OUTWEIGHED = {16: -10, 8: -8, 4: -6, 2: -4}
_AIDED = ESCAPES | {Action.MAINTAIN_PIN}
"""The only actions that `standing` may look at."""


class Lead(IntEnum):
    """All that the rules need to know of a margin."""

    BEHIND = 0
    LEVEL = 1
    AHEAD = 2
    OVER_FIVE = 3
    TEN_OR_MORE = 4

    @classmethod
    def of(cls, margin: int) -> "Lead":
        return cls(bisect_right((0, 1, 6, 10), margin))


class Result(NamedTuple):
    succeeded: bool
    lead: Lead

    @property
    def won(self) -> bool:
        return self.succeeded and self.lead >= Lead.LEVEL


@dataclass(frozen=True)
class Rolled:
    """Two are equal if they differ only in how wide a lead is, which changes no position."""

    succeeded: frozenset[str]
    winners: frozenset[str]
    ahead: frozenset[str]
    results: Mapping[str, Result] = field(compare=False)
    """By side. A side of none but Escape Artists has no result."""


@dataclass(slots=True)
class Contest:
    rolled: Rolled
    successes: tuple[Deed, ...]

    def lead(self, deed: Deed) -> Lead:
        return self.rolled.results[deed.actor.side].lead


@dataclass(slots=True)
class Lineup:
    """A contest that is ready to be rolled."""

    deeds: tuple[Deed, ...]
    """Without those that Escape Artist has already failed."""
    key: str
    roll: Callable[[Table], Rolled]


def standing(state: Grapple, side: str, deeds: Sequence[Deed] = ()) -> Sum:
    """What a side adds to its d20. Some terms depend on its principal's action."""
    ours, theirs = side_of(state, side), side_of(state, other(side))
    roller, rival = ours.principal, theirs.principal
    action = next((d.action for d in deeds if d.actor is roller and not d.by_skill), None)
    is_weaker = rival.body.strength > roller.body.strength
    terms = (
        Modifier(-roller.to_hit_ac10, "Less the roll to hit AC 10", "C1"),
        *nonzero(
            _outweighed(ours, theirs),
            Modifier(-3 * is_weaker, "The other side is stronger", "C3", (rival.id,)),
            Modifier(roller.body.strength.damage, "Strength", "C4"),
            Modifier(4 * roller.built_to_grapple, "Built for grappling", "C5"),
            Modifier(-6 * roller.too_large, "Too large to use its whole body", "C6"),
            Modifier(-4 * state.position.is_pinned(roller.id), "Pinned", "C7"),
            Modifier(4 * (action is Action.MAINTAIN_PIN), "Maintaining a pin", "C7"),
            Modifier(8 * (roller.free_action and action in ESCAPES), "Ring of free action", "C7"),
            Modifier(len(ours.counted) - 1, "Allies", "J2"),
        ),
        *state.referee_modifiers("contest", *ours.ids),
    )
    return Sum(f"{ours.name} adds", terms, (roller.id,))


def _outweighed(ours: Side, theirs: Side) -> Modifier:
    everyone = ours.ids + theirs.ids
    for times, penalty in _OUTWEIGHED.items():
        if theirs.weight_lb >= times * ours.weight_lb:
            return Modifier(penalty, f"Outweighed {times} to 1 or more", "C2", everyone)
    is_lighter = theirs.weight_lb > ours.weight_lb
    return Modifier(-2 * is_lighter, "The other side is heavier", "C2", everyone)


def escape_artist_chance(actor: AdndFighter, skill: int) -> Sum:
    terms = nonzero(
        Modifier(skill, "Escape Artist", "A10"),
        Modifier(40 * actor.free_action, "Ring of free action", "A10"),
    )
    return Sum(f"{actor.name}'s chance", terms, (actor.id,))


@ByMargin
def _opposed(margin: int) -> tuple[Result, ...]:
    return Result(-margin <= 5, Lead.of(margin)), Result(margin <= 5, Lead.of(-margin))


def _independent(a: int, b: int) -> tuple[Result, ...]:
    return Result(a >= 0, Lead.of(a - b)), Result(b >= 0, Lead.of(b - a))


def _alone(total: int) -> tuple[Result, ...]:
    return (Result(total >= 0, Lead.of(total)),)


def line_up(state: Grapple, deeds: Sequence[Deed], table: Table) -> Lineup:
    live = [deed for deed in deeds if not deed.by_skill or _escape_artistry(deed, table)]
    sides = frozenset([deed.actor.side for deed in deeds if not deed.by_skill])
    aided = [deed for deed in deeds if deed.action in _AIDED and not deed.by_skill]
    key, roll = table.part(("casts", sides, *aided), partial(_casts, state, sides, aided))
    return Lineup(tuple(live), key, roll)


def _casts(
    state: Grapple, sides: frozenset[str], deeds: Sequence[Deed], table: Table
) -> tuple[str, Callable[[Table], Rolled]]:
    casts = {}
    for side in filter(sides.__contains__, SIDES):
        own = [deed for deed in deeds if deed.actor.side == side]
        casts[side] = table.part(("cast", side, *own), partial(_cast, state, side, own))
    key = f"contest {[(side, cast.bonus) for side, cast in casts.items()]}"
    return key, partial(_roll, state, casts)


def play_contest(lineup: Lineup, table: Table) -> Contest:
    rolled = table.part(lineup.key, lineup.roll)
    sides = rolled.succeeded
    if len(sides) == len(SIDES):
        return Contest(rolled, lineup.deeds)
    return Contest(rolled, tuple([d for d in lineup.deeds if d.by_skill or d.actor.side in sides]))


def _roll(state: Grapple, casts: Mapping[str, Cast], table: Table) -> Rolled:
    results: dict[str, Result] = {}
    if dice := tuple(casts.values()):
        read, rule = (
            (_opposed, "C8") if READING.get(state.options) == "opposed" else (_independent, "C9")
        )
        roll = Roll(dice, read) if len(dice) == 2 else Roll(dice, _alone)
        results = dict(zip(casts, table.ask(roll), strict=True))
        if table.is_heard:
            names = {side: side_of(state, side).name for side in SIDES}
            table.tell(Line(_verdict(names, results), rule if len(dice) == 2 else "A10"))
    return Rolled(
        frozenset(side for side, result in results.items() if result.succeeded),
        frozenset(side for side, result in results.items() if result.won),
        frozenset(side for side, result in results.items() if result.lead > Lead.LEVEL),
        results,
    )


def _escape_artistry(deed: Deed, table: Table) -> bool:
    actor = deed.actor
    skill = skill_percent(table, actor, "Escape Artist", actor.escape_artist)
    succeeded = table.ask(skill_roll(actor, "Escape Artist", escape_artist_chance(actor, skill)))
    outcome = "succeeds" if succeeded else "fails"
    table.tell(Line(f"{actor.name}'s Escape Artist roll {outcome}.", "A10"))
    return succeeded


def _cast(state: Grapple, side: str, deeds: Sequence[Deed], _: Table) -> Cast:
    roller = side_of(state, side).principal
    terms = standing(state, side, deeds).terms
    return Cast(f"contest/{side}", roller.id, f"{roller.name}'s contest roll", D20, terms)


def _verdict(names: Mapping[str, str], results: Mapping[str, Result]) -> str:
    succeeded = [side for side, result in results.items() if result.succeeded]
    if len(results) == 1:
        return (
            f"{names[next(iter(results))]} rolls alone, and {'succeeds' if succeeded else 'fails'}."
        )
    if not succeeded:
        return "Both fail."
    if len(succeeded) == 1:
        (side,) = succeeded
        manner = " outright" if results[side].lead >= Lead.OVER_FIVE else ""
        return f"{names[side]} wins the contest{manner}; {names[other(side)]} fails."
    ahead = [side for side in SIDES if results[side].lead > Lead.LEVEL]
    if not ahead:
        return "Both succeed, and the totals are level."
    return f"Both succeed, and {names[ahead[0]]} wins the contest."
