"""One round of pushing (W3 to W8)."""

from collections.abc import Mapping
from dataclasses import dataclass

from py_rules.engine.bands import Banded
from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.dice import D100
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Choice, DiceRoll, InSecret, Option, Roll, RuleContext
from py_rules.engine.state import SIDES
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import rules
from py_rules.games.adnd.arm_wrestling.fouls import has_foul
from py_rules.games.adnd.arm_wrestling.position import (
    SLOWED,
    WINNING_ANGLE,
    Match,
    calls_fouls,
    restarted,
)
from py_rules.games.adnd.arm_wrestling.tables import Push, factors, result_table
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import about, tenths_greater

Made = tuple[tuple[AdndFighter, Push], ...]


def standing_terms(state: Match, pusher: AdndFighter) -> tuple[Modifier, ...]:
    foe, factor = state.foe_of(pusher), factors(state.options)
    own, theirs = pusher.body.strength, foe.body.strength
    own_strength = factor["own_strength"] * own.score + factor["own_exceptional"] * own.tenths
    resistance = factor["others_strength"] * max(0, theirs.score - factor["others_limit"])
    resistance += factor["others_exceptional"] * theirs.tenths
    taller = tenths_greater(pusher.body.height_in, foe.body.height_in)
    is_slowed = (foe.id, SLOWED) in state.position.marks
    return nonzero(
        Modifier(own_strength, "Strength", rules.R2),
        about(foe, resistance, f"{foe.name}'s Strength", rules.R2),
        about(foe, factor["height"] * taller, "Height", rules.R2),
        Modifier(factor["slowed"] * is_slowed, f"{foe.name} is slowed", rules.R2),
        *state.referee_modifiers("push", pusher.id),
    )


def _bonus(state: Match, fighter: AdndFighter) -> int:
    return fighter.column + state.position.secret_dice[SIDES.index(fighter.side)]


def _placing(state: Match, fighter: AdndFighter) -> Choice:
    bonus, foe = _bonus(state, fighter), state.foe_of(fighter)
    options = (
        Option("own", "Add it to my push", f"+{bonus} on {fighter.name}'s roll.", rules.W3),
        Option("other", "Take it from theirs", f"−{bonus} on {foe.name}'s roll.", rules.W3),
    )
    return Choice(
        f"place/{fighter.id}", fighter.id, f"Where does {fighter.name}'s bonus go?", options
    )


@dataclass(frozen=True)
class _Round:
    state: Match
    context: RuleContext
    adds: Mapping[AdndFighter, bool]

    def pushes(self) -> Made:
        """Those that count."""
        a, b = self.state.pair()
        if self.state.position.initiative is None:
            made = self._push("push", "pushes", rules.W6, a, b)
        else:
            first, second = (a, b) if self.state.position.initiative == a.side else (b, a)
            made = self._push("push", "pushes", rules.W5, first)
            if not made[0][1].stuns:
                made += self._push("push", "counters with", rules.W5, second)
        stunners = [pusher for pusher, push in made if push.stuns]
        if len(stunners) == len(SIDES):
            self.context.tell(Line("Both are stunned, so neither pushes again.", rules.W7))
        if len(stunners) != 1:
            return made
        (stunner,) = stunners
        text = f"{self.state.foe_of(stunner).name} is stunned"
        if self.state.position.initiative is None:
            made = tuple((pusher, push) for pusher, push in made if pusher is stunner)
            text += ", and that push is void"
        self.context.tell(Line(f"{text}.", rules.W7))
        return made + self._push("second-push", "pushes another", rules.W7, stunner)

    def _push(self, key: str, verb: str, rule: Rule, *pushers: AdndFighter) -> Made:
        def play(context: RuleContext) -> Made:
            roll = context.part(("dice", *name), lambda _: self._roll(key, pushers))
            made = tuple(zip(pushers, context.ask(roll), strict=True))
            if context.is_heard:
                told = " ".join(f"{f.name} {verb} {push.degrees}°." for f, push in made)
                context.tell(Line(told, rule))
            return made

        name = (key, *pushers, *self.adds.values())
        return self.context.part(name, play)

    def _roll(self, key: str, pushers: tuple[AdndFighter, ...]) -> Roll[tuple[Push, ...]]:
        dice_rolls = tuple(self._dice_roll(key, pusher) for pusher in pushers)
        return Roll(dice_rolls, Banded(result_table(self.state.options)))

    def _dice_roll(self, key: str, pusher: AdndFighter) -> DiceRoll:
        state, foe = self.state, self.state.foe_of(pusher)
        is_second = key == "second-push"
        placed = nonzero(
            Modifier(
                _bonus(state, pusher) * self.adds[pusher],
                f"Column {pusher.column} and secret die",
                rules.W3,
                secret_of=pusher.id,
            ),
            Modifier(
                -_bonus(state, foe) * (not self.adds[foe]),
                f"{foe.name}'s bonus",
                rules.W3,
                secret_of=foe.id,
            ),
            Modifier(
                factors(state.options)["stunned"] * is_second, f"{foe.name} is stunned", rules.W7
            ),
        )
        prompt = f"{pusher.name}'s {key.replace('-', ' ')}"
        terms = standing_terms(state, pusher) + placed
        return DiceRoll(
            f"{key}/{pusher.id}",
            pusher.id,
            prompt,
            D100,
            terms,
            note="Read on a reconstructed table.",
        )


def play_round(state: Match, context: RuleContext) -> Match:
    fighters, position = state.pair(), state.position
    picks = context.ask(InSecret(tuple(_placing(state, each) for each in fighters)))
    adds = {each: pick.option.id == "own" for each, pick in zip(fighters, picks, strict=True)}
    placings = (
        f"{f.name} {'adds the bonus' if own else 'sets the bonus against the other'}."
        for f, own in adds.items()
    )
    context.tell(Line(" ".join(placings), rules.W3))
    # The pushes owe nothing to the angle, so exact odds work them out once for all angles.
    grip = (position.secret_dice, position.initiative, position.marks, *adds.values())

    def swing(context: RuleContext) -> int | None:
        """Toward side A's win, or `None` after a foul."""
        made = context.part(grip, lambda t: _Round(state, t, adds).pushes(), lasting=True)
        if calls_fouls(state) and has_foul(state, made, context):
            return None
        return sum(push.degrees * (1 if f.side == "a" else -1) for f, push in made)

    def conclude(context: RuleContext) -> Match:
        return _swung(
            state, context.part((grip, position.save_bonus), swing, lasting=True), context
        )

    return context.finish(None, conclude)


def _swung(state: Match, swing: int | None, context: RuleContext) -> Match:
    fighters, position = state.pair(), state.position
    if swing is None:
        return state.at(restarted(position)).next_round()
    if swing:
        context.worked(fighters[swing < 0].id)
    angle = position.angle + swing
    # Without fouls the bonus is left alone, so that equal positions stay equal.
    bonus = max(0, position.save_bonus - calls_fouls(state))
    position = replace(position, angle=angle, initiative=None, save_bonus=bonus)
    state = replace(state, position=position).next_round()
    leader = fighters[angle < 0]
    if abs(angle) < WINNING_ANGLE:
        if context.is_heard:
            context.tell(Line(lead(state), rules.W5))
        return state
    context.tell(
        Line(f"{leader.name} slams {state.foe_of(leader).name}'s hand to the table.", rules.W8)
    )
    return state.ended("won", f"{leader.name} wins.", leader.side)


def lead(state: Match) -> str:
    angle = state.position.angle
    return (
        f"{state.pair()[angle < 0].name} is ahead by {abs(angle)}°."
        if angle
        else "The arms are upright."
    )
