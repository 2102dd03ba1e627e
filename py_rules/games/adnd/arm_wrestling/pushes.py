"""One round of pushing (W3 to W8)."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from functools import partial

from py_rules.engine.bands import Banded
from py_rules.engine.citations import Rule
from py_rules.engine.dice import D100
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Choice, DiceRoll, InSecret, Option, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.engine.table_rules import is_off
from py_rules.games.adnd.arm_wrestling import dials, rules
from py_rules.games.adnd.arm_wrestling.fouls import has_foul
from py_rules.games.adnd.arm_wrestling.position import (
    PUSH_AGAINST,
    Contest,
    Match,
    calls_fouls,
    wrestlers,
)
from py_rules.games.adnd.arm_wrestling.tables import Push, factors, result_table
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import about, tenths_greater
from py_rules.melee.maneuvers import SWITCHED_OFF
from py_rules.melee.position import condition_modifiers

Made = tuple[tuple[AdndFighter, Push], ...]
Adds = Mapping[AdndFighter, bool]
"""Whether each wrestler adds the bonus to their own push."""


def standing_terms(state: Contest, pusher: AdndFighter, foe: AdndFighter) -> tuple[Modifier, ...]:
    factor = factors(state.options)
    own, theirs = pusher.body.strength, foe.body.strength
    own_strength = factor["own_strength"] * own.score + factor["own_exceptional"] * own.tenths
    resistance = factor["others_strength"] * max(0, theirs.score - factor["others_limit"])
    resistance += factor["others_exceptional"] * theirs.tenths
    taller = tenths_greater(pusher.body.height_in, foe.body.height_in)
    return nonzero(
        Modifier(own_strength, "Strength", rules.R2),
        about(foe, resistance, f"{foe.name}'s Strength", rules.R2),
        about(foe, factor["height"] * taller, "Height", rules.R2),
        *condition_modifiers(state, foe.id, PUSH_AGAINST, pusher.id),
        *state.referee_modifiers("push", pusher.id),
    )


def _bonus(match: Match, fighter: AdndFighter) -> int:
    return fighter.column + match.secret_dice[match.wrestlers.index(fighter.id)]


def _placing(state: Contest, match: Match, fighter: AdndFighter) -> Choice:
    bonus, foe = _bonus(match, fighter), state.fighters[match.opponent(fighter.id)]
    refusal = SWITCHED_OFF if is_off(state.options, "other") else None
    options = (
        Option("own", "Add it to my push", f"+{bonus} on {fighter.name}'s roll.", rules.W3),
        Option(
            "other",
            "Take it from theirs",
            f"−{bonus} on {foe.name}'s roll.",
            rules.W3,
            refusal=refusal,
        ),
    )
    return Choice(
        f"place/{fighter.id}", fighter.id, f"Where does {fighter.name}'s bonus go?", options
    )


@dataclass(frozen=True)
class _Round:
    state: Contest
    match: Match
    context: RuleContext
    adds: Adds

    def pushes(self) -> Made:
        """Roll the round's pushes, and return those that count."""
        a, b = wrestlers(self.state, self.match)
        if self.match.initiative is None:
            made = self._push("push", "pushes", rules.W6, a, b)
        else:
            first, second = (a, b) if self.match.initiative == a.id else (b, a)
            made = self._push("push", "pushes", rules.W5, first)
            if not made[0][1].stuns:
                made += self._push("push", "counters with", rules.W5, second)
        stunners = [pusher for pusher, push in made if push.stuns]
        if len(stunners) > 1:
            self.context.tell(Line("Both are stunned, so neither pushes again.", rules.W7))
        if len(stunners) != 1:
            return made
        (stunner,) = stunners
        text = f"{(b if stunner is a else a).name} is stunned"
        if self.match.initiative is None:
            made = tuple((pusher, push) for pusher, push in made if pusher is stunner)
            text += ", and that push is void"
        self.context.tell(Line(f"{text}.", rules.W7))
        return made + self._push("second-push", "pushes another", rules.W7, stunner)

    def _push(self, key: str, verb: str, rule: Rule, *pushers: AdndFighter) -> Made:
        def play(context: RuleContext) -> Made:
            roll = context.part(
                ("dice", *name),
                lambda _: push_roll(self.state, self.match, self.adds, key, pushers),
            )
            made = tuple(zip(pushers, context.ask(roll), strict=True))
            if context.is_heard:
                told = " ".join(f"{f.name} {verb} {push.degrees}°." for f, push in made)
                context.tell(Line(told, rule))
            return made

        name = (key, *pushers, *self.adds.values())
        return self.context.part(name, play)


def push_roll(
    state: Contest, match: Match, adds: Adds, key: str, pushers: tuple[AdndFighter, ...]
) -> Roll[tuple[Push, ...]]:
    dice_rolls = tuple(_dice_roll(state, match, adds, key, pusher) for pusher in pushers)
    return Roll(dice_rolls, Banded(result_table(state.options)))


def _dice_roll(state: Contest, match: Match, adds: Adds, key: str, pusher: AdndFighter) -> DiceRoll:
    foe = state.fighters[match.opponent(pusher.id)]
    is_second = key == "second-push"
    placed = nonzero(
        Modifier(
            _bonus(match, pusher) * adds[pusher],
            f"Column {pusher.column} and secret die",
            rules.W3,
            secret_of=pusher.id,
        ),
        Modifier(
            -_bonus(match, foe) * (not adds[foe]), f"{foe.name}'s bonus", rules.W3, secret_of=foe.id
        ),
        Modifier(factors(state.options)["stunned"] * is_second, f"{foe.name} is stunned", rules.W7),
    )
    prompt = f"{pusher.name}'s {key.replace('-', ' ')}"
    terms = state.stacking(standing_terms(state, pusher, foe) + placed)
    return DiceRoll(
        f"{key}/{pusher.id}", pusher.id, prompt, D100, terms, note="Read on a reconstructed table."
    )


def play_round(state: Contest, match: Match, context: RuleContext) -> Contest:
    fighters = wrestlers(state, match)
    picks = context.ask(InSecret(tuple(_placing(state, match, each) for each in fighters)))
    adds = {each: pick.option.id == "own" for each, pick in zip(fighters, picks, strict=True)}
    if context.is_heard:
        placings = (
            f"{f.name} {'adds the bonus' if own else 'sets the bonus against the other'}."
            for f, own in adds.items()
        )
        context.tell(Line(" ".join(placings), rules.W3))

    def conclude(context: RuleContext) -> Contest:
        key = _grip(state, match, adds), match.save_bonus
        gained = context.part(key, partial(swing_of, state, match, adds), lasting=True)
        after = swung(state, match, gained, context)
        return after if state.is_melee else after.next_round()

    return context.finish(None, conclude)


def _grip(state: Contest, match: Match, adds: Adds) -> Hashable:
    """Return all that the pushes depend on. It omits the angle, so odds work them out only once."""
    conditions = state.position.conditions
    return match.wrestlers, match.secret_dice, match.initiative, conditions, *adds.values()


def swing_of(state: Contest, match: Match, adds: Adds, context: RuleContext) -> int | None:
    """Return the degrees that the first wrestler gains, or `None` after a foul."""
    made = context.part(
        _grip(state, match, adds), lambda c: _Round(state, match, c, adds).pushes(), lasting=True
    )
    if calls_fouls(state) and has_foul(state, match.save_bonus, made, context):
        return None
    return sum(push.degrees if f.id == match.wrestlers[0] else -push.degrees for f, push in made)


def swung(state: Contest, match: Match, swing: int | None, context: RuleContext) -> Contest:
    if swing is None:
        return state.at(state.position.with_match(Match(match.wrestlers)))
    if swing:
        context.worked(match.wrestlers[swing < 0])
    # Without fouls the bonus is left alone, so that equal positions stay equal.
    bonus = max(0, match.save_bonus - calls_fouls(state))
    match = match._replace(angle=match.angle + swing, initiative=None, save_bonus=bonus)
    state = state.at(state.position.with_match(match))
    if abs(match.angle) < dials.WINNING_ANGLE.of(state.options):
        if context.is_heard:
            context.tell(Line(lead(state, match), rules.W5))
        return state
    winner, loser = state.fighters[match.leader], state.fighters[match.opponent(match.leader)]
    slam = f"{winner.name} slams {loser.name}'s hand to the table"
    context.tell(Line(f"{dials.WINNING_ANGLE.marked(state.options, slam)}.", rules.W8))
    if not state.is_melee:
        return state.ended("won", f"{winner.name} wins.", winner.side)
    context.tell(Line(f"{winner.name} wins.", rules.W9))
    return state.at(state.position.without(match))


def lead(state: Contest, match: Match) -> str:
    if not match.angle:
        return "The arms are upright."
    return f"{state.fighters[match.leader].name} is ahead by {abs(match.angle)}°."
