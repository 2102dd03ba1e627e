"""What the three weaponless attacks share: the hit, the result and what follows (K3, K6)."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeAlias

from py_rules.engine.bands import Banded, band
from py_rules.engine.citations import Rule
from py_rules.engine.dice import D100
from py_rules.engine.modifiers import Modifier, Sum, nonzero, total
from py_rules.engine.prose import signed
from py_rules.engine.questions import AtMost, DiceRoll, Option, Refusal, Roll, RuleContext
from py_rules.engine.story import Breakdown, Line
from py_rules.games.adnd.classic import dials, rules
from py_rules.games.adnd.classic.actions import Action, ClassicManeuver, Offer, foes
from py_rules.games.adnd.classic.blows import fend_off
from py_rules.games.adnd.classic.conditions import FOOT_HELD, STUNNED
from py_rules.games.adnd.classic.factors import Matchup, stacked
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import Attack, Fight, Kind, can_attack, is_busy, is_out
from py_rules.games.adnd.classic.results import TABLES, Mode, Result, Then
from py_rules.games.adnd.classic.variables import (
    TO_CHANCE,
    TO_RESULT,
    place_variables,
    roll_missing_dice,
)
from py_rules.games.adnd.classic.wounds import bruise
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition, Ends

Terms: TypeAlias = tuple[Modifier, ...]


@dataclass(frozen=True, kw_only=True)
class WeaponlessAttack:
    """The parts in which pummeling, grappling and overbearing differ."""

    mode: Mode
    hit_rule: Rule
    to_hit: Callable[[Matchup], Sequence[Modifier]]
    """Its first term is the base chance, which is shown even if it is 0."""
    to_result: Callable[[Matchup], Sequence[Modifier]]
    land: Callable[[Matchup, Result, Action, RuleContext], Fight]
    refusal: Callable[[Matchup], Refusal | None] = lambda _: None
    always_hits: Callable[[Matchup], bool] = lambda _: False

    def _attacks_a_round(self, state: Fight) -> int:
        return dials.PUMMELS.of(state.options) if self.mode is Mode.PUMMEL else 1

    def maneuver(self) -> ClassicManeuver:
        return ClassicManeuver(self.mode.value, rules.K3, foes, self._offers, is_attack=True)

    def _terms(self, matchup: Matchup) -> tuple[Terms, Terms]:
        """Return the terms of the hit chance and of the result roll, without the variables."""
        referees, attacker = matchup.state.referee_modifiers, matchup.attacker.id
        base, *others = self.to_hit(matchup)
        return (
            (base, *nonzero(*others), *referees("chance", attacker)),
            (*nonzero(*self.to_result(matchup)), *referees("result", attacker)),
        )

    def _offers(self, state: Fight, actor: AdndFighter, foe: AdndFighter) -> Iterator[Offer]:
        matchup, mode = Matchup(state, actor, foe), self.mode
        effect, likely_damage = self._outlook(matchup) if state.is_shown else ("", 0)
        refusal = self.refusal(matchup)
        option = Option(mode.value, mode.capitalize(), effect, rules.K3, None, refusal, (foe.id,))
        resolve = partial(self._resolve, foe)
        yield Offer(option, resolve, mode=mode, likely_damage=likely_damage, closes=True)

    def _outlook(self, matchup: Matchup) -> tuple[str, int]:
        """Return what a menu says of the attack, and a figure that ranks it by its damage."""
        state = matchup.state
        chance, bonus = (total(stacked(state, each)) for each in self._terms(matchup))
        percent = 100 if self.always_hits(matchup) else min(100, max(0, chance))
        damage = _listed_damage(self.mode, bonus) * percent * self._attacks_a_round(state)
        return f"Hits {percent}%, result {signed(bonus)}.", damage

    def _resolve(
        self, foe: AdndFighter, state: Fight, action: Action, context: RuleContext
    ) -> Fight:
        actor = state.fighters[action.due.fighter]
        mode = self.mode
        position = state.position
        if context.is_heard:
            context.tell(Line(f"{actor.name} tries to {mode} {foe.name}.", rules.K3))
        if action.is_turn:
            if stopped := fend_off(state, foe, actor, context):
                return action.close(stopped, context)
            later = Attack(actor.id, foe.id, Kind.SECOND, mode)
            for _ in range(1, self._attacks_a_round(state)):
                state = state.at(state.position.with_next(later))
        state = roll_missing_dice(state, actor, foe, context)
        matchup = Matchup(state, actor, foe)
        variables = place_variables(state, (actor, foe), mode, action.placed, context)
        key = mode, actor, foe, position.holds, position.conditions, position.tallies
        to_hit, to_result = context.part(key, lambda _: self._terms(matchup), lasting=True)
        chance = stacked(state, (*to_hit, *variables[TO_CHANCE]))
        bonus = stacked(state, (*to_result, *variables[TO_RESULT]))
        roll = partial(self._roll, matchup, chance, bonus)
        dice = actor, mode, self.always_hits(matchup), total(chance), total(bonus)
        start = state.as_key(), action.due, mode

        def resolve(context: RuleContext) -> Fight:
            # Where the variables go changes how likely a result is, but not what it does.
            result = context.part(dice, roll, lasting=True)
            apply = partial(self._apply, matchup, result, action)
            return context.finish((start, result), apply, lasting=not state.is_melee)

        return context.finish(None, resolve)

    def _roll(
        self, matchup: Matchup, chance: Terms, bonus: Terms, context: RuleContext
    ) -> Result | None:
        """Return the row of the table that the attack comes to, or `None` if it misses."""
        actor = matchup.attacker
        if not self._hits(matchup, Sum("Hits at or under", chance, (actor.id,)), context):
            return None
        context.worked(actor.id)
        dice_roll = DiceRoll(f"result/{actor.id}", actor.id, f"{actor.name}'s result", D100, bonus)
        return context.ask(Roll((dice_roll,), Banded(tuple(TABLES[self.mode].items()))))[0]

    def _apply(
        self, matchup: Matchup, result: Result | None, action: Action, context: RuleContext
    ) -> Fight:
        state, actor, foe = matchup.state, matchup.attacker, matchup.defender
        if result:
            state = self.land(matchup, result, action, context)
            state = self._follow_on(Matchup(state, actor, foe), result, action.due, context)
        elif action.is_turn:
            state = squeeze(state, actor, context)
        return action.close(state, context)

    def _hits(self, matchup: Matchup, chance: Sum, context: RuleContext) -> bool:
        attacker, rule = matchup.attacker, self.hit_rule
        if self.always_hits(matchup):
            context.tell(Line(f"{attacker.name} cannot miss.", rule))
            return True
        if not 0 < chance.total < D100.sides:
            text = f"{attacker.name} {'cannot miss' if chance.total > 0 else 'has no chance'}."
            context.tell(Line(text, rule, (Breakdown(chance),)))
            return chance.total > 0
        prompt = f"{attacker.name}'s roll to hit"
        dice_roll = DiceRoll(f"hit/{attacker.id}", attacker.id, prompt, D100, against=(chance,))
        has_hit = context.ask(Roll((dice_roll,), AtMost(chance.total)))
        context.tell(Line(f"{attacker.name} {'connects' if has_hit else 'misses'}.", rule))
        return has_hit

    def _follow_on(
        self, matchup: Matchup, result: Result, due: Attack, context: RuleContext
    ) -> Fight:
        state, attacker, foe = matchup.state, matchup.attacker, matchup.defender
        if is_out(state, foe):
            return state
        if result.then is Then.AGAIN:
            only = self.mode if self.mode is Mode.PUMMEL else None
            return state.at(state.position.with_next(due._replace(kind=Kind.AGAIN, mode=only)))
        is_open = result.then is Then.COUNTER and not due.in_counter
        if is_open and can_attack(state, foe) and not is_busy(state, foe, attacker):
            context.tell(Line(f"{foe.name} may counter.", rules.K6))
            counter = Attack(foe.id, attacker.id, Kind.COUNTER, in_counter=True)
            return state.at(state.position.with_next(counter))
        return state


@lru_cache(maxsize=256)
def _listed_damage(mode: Mode, bonus: int) -> int:
    """Return the table's damage, summed over every face of the result roll."""
    return sum(band(TABLES[mode], face + bonus).damage for face in range(1, 101))


def land_blow(
    matchup: Matchup, mode: Mode, rule: Rule, result: Result, context: RuleContext
) -> Fight:
    """Apply a result that is not a hold."""
    state, attacker, foe = matchup.state, matchup.attacker, matchup.defender
    position = state.position
    is_already_lower = result.posture and position.posture(foe.id).is_below(result.posture)
    told = "bears down on {foe}" if is_already_lower else result.told
    if context.is_heard:
        context.tell(Line(f"{attacker.name} {told.format(foe=foe.name)}.", rule))
    if result.posture and not is_already_lower:
        position = position.with_posture(foe.id, result.posture)
    if result.stuns:
        context.tell(Line(f"{foe.name} is stunned.", rules.K11))
        position = position.releasing(foe.id)
    # One who is caught in their own turn has it until the next, which a melee times as it begins.
    ends = Ends.WHEN_LIFTED if state.turn == foe.id else Ends.OWN_TURN_ENDS
    for kind, applies in ((FOOT_HELD, result.holds_a_leg), (STUNNED, result.stuns)):
        if applies:
            condition = Condition(kind, foe.id, attacker.id, ends=ends)
            position = position.clearing(foe.id, kind).adding(condition)
    return bruise(Matchup(state.at(position), attacker, foe), mode, result.damage, context)
