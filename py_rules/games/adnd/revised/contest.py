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
from py_rules.engine.questions import ByMargin, DiceRoll, Roll, RuleContext
from py_rules.engine.state import SIDES, other
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import rules
from py_rules.games.adnd.revised.action import ESCAPES, Action, ActionKind
from py_rules.games.adnd.revised.position import Fight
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
_AIDED = ESCAPES | {ActionKind.MAINTAIN_PIN}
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
    successes: tuple[Action, ...]

    def lead(self, action: Action) -> Lead:
        return self.rolled.results[action.actor.side].lead


@dataclass(slots=True)
class Lineup:
    """A contest that is ready to be rolled."""

    actions: tuple[Action, ...]
    """Without those that Escape Artist has already failed."""
    key: str
    roll: Callable[[RuleContext], Rolled]


def standing(state: Fight, side: str, actions: Sequence[Action] = ()) -> Sum:
    """What a side adds to its d20. Some terms depend on its principal's action."""
    ours, theirs = side_of(state, side), side_of(state, other(side))
    roller, rival = ours.principal, theirs.principal
    kind = next((d.kind for d in actions if d.actor is roller and not d.by_skill), None)
    is_weaker = rival.body.strength > roller.body.strength
    terms = (
        Modifier(-roller.to_hit_ac10, "Less the roll to hit AC 10", rules.C1),
        *nonzero(
            _outweighed(ours, theirs),
            Modifier(-3 * is_weaker, "The other side is stronger", rules.C3, (rival.id,)),
            Modifier(roller.body.strength.damage, "Strength", rules.C4),
            Modifier(4 * roller.built_to_grapple, "Built for grappling", rules.C5),
            Modifier(-6 * roller.too_large, "Too large to use its whole body", rules.C6),
            Modifier(-4 * state.position.is_pinned(roller.id), "Pinned", rules.C7),
            Modifier(4 * (kind is ActionKind.MAINTAIN_PIN), "Maintaining a pin", rules.C7),
            Modifier(8 * (roller.free_action and kind in ESCAPES), "Ring of free action", rules.C7),
            Modifier(len(ours.counted) - 1, "Allies", rules.J2),
        ),
        *state.referee_modifiers("contest", *ours.ids),
    )
    return Sum(f"{ours.name} adds", terms, (roller.id,))


def _outweighed(ours: Side, theirs: Side) -> Modifier:
    everyone = ours.ids + theirs.ids
    for times, penalty in _OUTWEIGHED.items():
        if theirs.weight_lb >= times * ours.weight_lb:
            return Modifier(penalty, f"Outweighed {times} to 1 or more", rules.C2, everyone)
    is_lighter = theirs.weight_lb > ours.weight_lb
    return Modifier(-2 * is_lighter, "The other side is heavier", rules.C2, everyone)


def escape_artist_chance(actor: AdndFighter, skill: int) -> Sum:
    terms = nonzero(
        Modifier(skill, "Escape Artist", rules.A10),
        Modifier(40 * actor.free_action, "Ring of free action", rules.A10),
    )
    return Sum(f"{actor.name}'s chance", terms, (actor.id,))


@ByMargin
def _opposed(margin: int) -> tuple[Result, ...]:
    return Result(-margin <= 5, Lead.of(margin)), Result(margin <= 5, Lead.of(-margin))


def _independent(a: int, b: int) -> tuple[Result, ...]:
    return Result(a >= 0, Lead.of(a - b)), Result(b >= 0, Lead.of(b - a))


def _alone(total: int) -> tuple[Result, ...]:
    return (Result(total >= 0, Lead.of(total)),)


def line_up(state: Fight, actions: Sequence[Action], context: RuleContext) -> Lineup:
    live = [
        action for action in actions if not action.by_skill or _escape_artistry(action, context)
    ]
    sides = frozenset([action.actor.side for action in actions if not action.by_skill])
    aided = [action for action in actions if action.kind in _AIDED and not action.by_skill]
    key, roll = context.part(("casts", sides, *aided), partial(_dice_rolls, state, sides, aided))
    return Lineup(tuple(live), key, roll)


def _dice_rolls(
    state: Fight, sides: frozenset[str], actions: Sequence[Action], context: RuleContext
) -> tuple[str, Callable[[RuleContext], Rolled]]:
    dice_rolls = {}
    for side in filter(sides.__contains__, SIDES):
        own = [action for action in actions if action.actor.side == side]
        dice_rolls[side] = context.part(("cast", side, *own), partial(_dice_roll, state, side, own))
    key = f"contest {[(side, dice_roll.bonus) for side, dice_roll in dice_rolls.items()]}"
    return key, partial(_roll, state, dice_rolls)


def play_contest(lineup: Lineup, context: RuleContext) -> Contest:
    rolled = context.part(lineup.key, lineup.roll)
    sides = rolled.succeeded
    if len(sides) == len(SIDES):
        return Contest(rolled, lineup.actions)
    return Contest(
        rolled, tuple([d for d in lineup.actions if d.by_skill or d.actor.side in sides])
    )


def _roll(state: Fight, dice_rolls: Mapping[str, DiceRoll], context: RuleContext) -> Rolled:
    results: dict[str, Result] = {}
    if dice := tuple(dice_rolls.values()):
        read, rule = (
            (_opposed, rules.C8)
            if READING.get(state.options) == "opposed"
            else (_independent, rules.C9)
        )
        roll = Roll(dice, read) if len(dice) == 2 else Roll(dice, _alone)
        results = dict(zip(dice_rolls, context.ask(roll), strict=True))
        if context.is_heard:
            names = {side: side_of(state, side).name for side in SIDES}
            context.tell(Line(_verdict(names, results), rule if len(dice) == 2 else rules.A10))
    return Rolled(
        frozenset(side for side, result in results.items() if result.succeeded),
        frozenset(side for side, result in results.items() if result.won),
        frozenset(side for side, result in results.items() if result.lead > Lead.LEVEL),
        results,
    )


def _escape_artistry(action: Action, context: RuleContext) -> bool:
    actor = action.actor
    skill = skill_percent(context, actor, "Escape Artist", actor.escape_artist)
    succeeded = context.ask(skill_roll(actor, "Escape Artist", escape_artist_chance(actor, skill)))
    outcome = "succeeds" if succeeded else "fails"
    context.tell(Line(f"{actor.name}'s Escape Artist roll {outcome}.", rules.A10))
    return succeeded


def _dice_roll(state: Fight, side: str, actions: Sequence[Action], _: RuleContext) -> DiceRoll:
    roller = side_of(state, side).principal
    terms = standing(state, side, actions).terms
    return DiceRoll(f"contest/{side}", roller.id, f"{roller.name}'s contest roll", D20, terms)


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
