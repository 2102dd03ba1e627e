"""The contest: each side's total, and whose action succeeds (C1 to C10, A10, J2, HL2, HL3)."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, partial

from py_rules.engine.citations import Rule
from py_rules.engine.dice import D20
from py_rules.engine.fields import Select
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.prose import number
from py_rules.engine.questions import ByMargin, DiceRoll, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import dials, limbs, rules
from py_rules.games.adnd.revised.action import Action
from py_rules.games.adnd.revised.conditions import CONTEST
from py_rules.games.adnd.revised.leads import Lead, Result
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.sides import Side
from py_rules.games.adnd.revised.skills import escape_artist_chance, skill_percent, skill_roll
from py_rules.melee.position import condition_modifiers

READING = Select(
    "contest",
    "Contest",
    (
        ("opposed", "Opposed: succeed unless beaten outright"),
        ("independent", "Independent: succeed on 0 or more"),
    ),
    (("Opposed: succeed unless beaten by more than 5", "opposed"),),
    default="opposed",
    hint="The author leaves success undefined. Both readings are ours.",
)
_OUTWEIGHED = {16: -10, 8: -8, 4: -6, 2: -4}
TOO_LARGE = Modifier(-6, "Too large to use its whole body", rules.C6)


@dataclass(frozen=True)
class Rolled:
    """Two are equal if they differ only in how wide a lead is, which changes no position."""

    succeeded: frozenset[str]
    winners: frozenset[str]
    ahead: frozenset[str]
    results: Mapping[str, Result] = field(compare=False)
    """By side. A side of none but Escape Artists has no result."""


@dataclass(slots=True)
class Lineup:
    """A contest that is ready to be rolled."""

    actions: tuple[Action, ...]
    """Without those that Escape Artist has already failed."""
    key: str
    roll: Callable[[RuleContext], Rolled]


def own_terms(
    state: Fight, roller: AdndFighter, rival: AdndFighter
) -> tuple[Modifier, Modifier, Modifier]:
    """Return the terms for skill, for being the weaker and for build, which every contest has."""
    is_weaker = rival.body.strength > roller.body.strength
    penalty = dials.WEAKER.of(state.options) if is_weaker else 0
    stronger = dials.WEAKER.marked(state.options, "The other side is stronger")
    return (
        Modifier(-roller.to_hit_ac10, "Less the roll to hit AC 10", rules.C1),
        Modifier(-penalty, stronger, rules.C3, (rival.id,)),
        Modifier(4 if roller.built_to_grapple else 0, "Built for grappling", rules.C5),
    )


def standing(state: Fight, ours: Side, theirs: Side, actions: Sequence[Action] = ()) -> Sum:
    """Return what a side adds to its d20. Some terms depend on its principal's action."""
    roller, rival = ours.principal, theirs.principal
    skill, weaker, build = own_terms(state, roller, rival)
    aids = [each.maneuver.term for each in actions if each.actor is roller]
    terms = (
        skill,
        *nonzero(
            _outweighed(ours, theirs),
            weaker,
            Modifier(roller.body.strength.damage, "Strength", rules.C4),
            build,
            *_divided(state, roller),
            *condition_modifiers(state, roller.id, CONTEST, rival.id),
            *(term(roller) for term in aids if term),
            Modifier(len(ours.counted) - 1, "Allies", rules.J2),
            Modifier(_extra_limbs(state, ours, theirs), "More limbs on one victim", rules.HL3),
        ),
        *state.referee_modifiers("contest", *ours.ids),
    )
    return Sum(f"{ours.name} adds", state.stacking(terms), (roller.id,))


def _divided(state: Fight, roller: AdndFighter) -> list[Modifier]:
    if roller.too_large:
        return [TOO_LARGE]
    if len(state.position.grapples_of(roller.id)) > 1:
        return [Modifier(TOO_LARGE.value, "In several grapples", rules.HL2)]
    return []


def _extra_limbs(state: Fight, ours: Side, theirs: Side) -> int:
    return sum(
        max(0, len(limbs.limbs_on(state, holder, victim)) - 1)
        for holder in ours.members
        if limbs.is_many_limbed(state, holder)
        for victim in theirs.members
    )


def _outweighed(ours: Side, theirs: Side) -> Modifier:
    everyone = ours.ids + theirs.ids
    weights = f"({number(theirs.weight_lb)} lb to {number(ours.weight_lb)} lb)"
    for times, penalty in _OUTWEIGHED.items():
        if theirs.weight_lb >= times * ours.weight_lb:
            return Modifier(
                penalty, f"Outweighed {times} to 1 or more {weights}", rules.C2, everyone
            )
    is_lighter = theirs.weight_lb > ours.weight_lb
    return Modifier(
        -2 if is_lighter else 0, f"The other side is heavier {weights}", rules.C2, everyone
    )


@cache
def _opposed(outright: int) -> ByMargin[tuple[Result, ...]]:
    def read(margin: int) -> tuple[Result, ...]:
        first = Result(-margin <= outright, Lead.of(margin))
        return first, Result(margin <= outright, Lead.of(-margin))

    return ByMargin(read)


def _independent(a: int, b: int) -> tuple[Result, ...]:
    return Result(a >= 0, Lead.of(a - b)), Result(b >= 0, Lead.of(b - a))


def _alone(total: int) -> tuple[Result, ...]:
    return (Result(total >= 0, Lead.of(total)),)


def contest_roll(state: Fight, *dice: DiceRoll) -> tuple[Roll[tuple[Result, ...]], Rule]:
    """Return the roll of both sides' dice, or of one alone, and the rule that reads it."""
    if len(dice) == 1:
        return Roll(dice, _alone), rules.A10
    if READING.get(state.options) == "opposed":
        outright = dials.OUTRIGHT_MARGIN.of(state.options)
        if dials.OUTRIGHT_MARGIN.is_turned(state.options):
            note = f"An action fails when beaten by more than {outright} {MARK}."
            dice = (replace(dice[0], note=note), dice[1])
        return Roll(dice, _opposed(outright)), rules.C8
    return Roll(dice, _independent), rules.C9


def contest_die(key: str, roller: AdndFighter, terms: tuple[Modifier, ...]) -> DiceRoll:
    return DiceRoll(f"contest/{key}", roller.id, f"{roller.name}'s contest roll", D20, terms)


def line_up(
    state: Fight, sides: tuple[Side, Side], actions: Sequence[Action], context: RuleContext
) -> Lineup:
    live = [
        action for action in actions if not action.by_skill or _escape_artistry(action, context)
    ]
    rolling = frozenset([action.side for action in actions if not action.by_skill])
    aided = [action for action in actions if action.maneuver.term and not action.by_skill]
    dice = partial(_dice_rolls, state, sides, rolling, aided)
    return Lineup(tuple(live), *context.part(("dice", rolling, *aided), dice))


def _dice_rolls(
    state: Fight,
    sides: tuple[Side, Side],
    rolling: frozenset[str],
    actions: Sequence[Action],
    context: RuleContext,
) -> tuple[str, Callable[[RuleContext], Rolled]]:
    dice = {}
    for ours, theirs in (sides, sides[::-1]):
        if ours.key in rolling:
            own = [action for action in actions if action.side == ours.key]
            die = partial(_die, state, ours, theirs, own)
            dice[ours.key] = context.part(("die", ours.key, *own), die)
    key = f"contest {[(side, die.bonus) for side, die in dice.items()]}"
    return key, partial(_roll, state, sides, dice)


def _die(
    state: Fight, ours: Side, theirs: Side, actions: Sequence[Action], _: RuleContext
) -> DiceRoll:
    return contest_die(ours.key, ours.principal, standing(state, ours, theirs, actions).terms)


def roll_contest(lineup: Lineup, context: RuleContext) -> tuple[Rolled, tuple[Action, ...]]:
    """Roll, and return the outcome with the actions that succeed."""
    rolled = context.part(lineup.key, lineup.roll)
    sides = rolled.succeeded
    if len(sides) == 2:
        return rolled, lineup.actions
    return rolled, tuple([each for each in lineup.actions if each.by_skill or each.side in sides])


def _roll(
    state: Fight, sides: Sequence[Side], dice: Mapping[str, DiceRoll], context: RuleContext
) -> Rolled:
    results: dict[str, Result] = {}
    if dice:
        roll, rule = contest_roll(state, *dice.values())
        results = dict(zip(dice, context.ask(roll), strict=True))
        if context.is_heard:
            context.tell(
                Line(_verdict({side.key: side.name for side in sides}, results, rule), rule)
            )
    to_win = Lead.LEVEL if dials.TIES.of(state.options) == "both" else Lead.AHEAD
    is_level = results and all(each.lead is Lead.LEVEL for each in results.values())
    if is_level and to_win is Lead.AHEAD:
        context.tell(Line(f"Level totals are a win for nobody {MARK}.", rules.C10))
    return Rolled(
        frozenset(side for side, result in results.items() if result.succeeded),
        frozenset(
            side for side, result in results.items() if result.succeeded and result.lead >= to_win
        ),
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


def _verdict(names: Mapping[str, str], results: Mapping[str, Result], rule: Rule) -> str:
    succeeded = [side for side, result in results.items() if result.succeeded]
    if len(results) == 1:
        (side,) = results
        return f"{names[side]} rolls alone, and {'succeeds' if succeeded else 'fails'}."
    if not succeeded:
        return "Both fail."
    if len(succeeded) == 1:
        (side,) = succeeded
        (loser,) = results.keys() - succeeded
        manner = " outright" if rule is rules.C8 or results[side].lead >= Lead.OVER_FIVE else ""
        return f"{names[side]} wins the contest{manner}; {names[loser]} fails."
    ahead = [side for side, result in results.items() if result.lead > Lead.LEVEL]
    if not ahead:
        return "Both succeed, and the totals are level."
    return f"Both succeed, and {names[ahead[0]]} wins the contest."
