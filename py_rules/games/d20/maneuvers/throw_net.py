"""Throwing a net or a lasso, and making it ready again (N3, N4)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import snares
from py_rules.games.d20.combatant import Strike, Terms, sizes_larger
from py_rules.games.d20.conditions import PLAIN_ATTACK, prone_shot_refusal
from py_rules.games.d20.economy import D, iterative_penalty
from py_rules.games.d20.entangled import ENTANGLED
from py_rules.games.d20.footing import swarm_refusal
from py_rules.games.d20.net_rules import N3
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.snares import LASSO, Snare
from py_rules.games.d20.special_weapons import throwing_terms
from py_rules.games.d20.turns import hands
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, T, ThrownSnare, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.conditions import Condition
from py_rules.melee.maneuvers import no_target
from py_rules.melee.position import condition_modifiers

_UNFOLDED = Modifier(-4, "The net is unfolded", N3)


def throwing(
    kinds: Sequence[Snare], opportunities: Opportunities, *, in_a_grapple: bool = False
) -> Iterator[TurnManeuver]:
    """List the maneuvers for throwing each of a game's snares, and for making it ready."""
    for snare in kinds:
        way = _Throwing(snare, opportunities, in_a_grapple)
        word = snare.word
        rule = snare.rule
        yield TurnManeuver(word, rule, foes, way.throws, Cost.ATTACK, prolongs_turn=False)
        yield TurnManeuver(
            f"ready-{word}", rule, no_target, way.folds, Cost.FULL, prolongs_turn=False
        )


@dataclass(frozen=True)
class _Throwing:
    snare: Snare
    opportunities: Opportunities
    in_a_grapple: bool
    """Whether the game lets a grappler throw."""

    def _in_hand(self, state: State[D, T], actor: D) -> tuple[Strike, ThrownSnare] | None:
        arm, weapon = hands.arm_in_hand(state, actor), hands.weapon_in_hand(state, actor)
        if not arm or not weapon or weapon.special != self.snare.word:
            return None
        unused = ThrownSnare(self.snare.id, arm[0], weapon.name)
        return weapon, snares.find_thrown(state, arm[0], weapon.name) or unused

    def throws(self, state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        if not (held := self._in_hand(state, actor)):
            return
        weapon, thrown = held
        extra, effect = iterative_penalty(state), "A ranged touch attack entangles them."
        if thrown.is_unready and self.snare is not LASSO:
            extra, effect = (*extra, _UNFOLDED), f"{effect} At −4, unfolded."
        yield Action(
            self.snare.word,
            f"Throw {weapon.name}",
            effect,
            partial(self._throw, thrown, throwing_terms(state, actor, weapon) + extra),
            f"catch {foe.name} with the {weapon.name}",
            self._refusal(state, actor, foe, thrown),
        )

    def _refusal(self, state: State[D, T], actor: D, foe: D, thrown: ThrownSnare) -> Refusal | None:
        rule, name = self.snare.rule, thrown.name
        is_free = self.in_a_grapple or not state.position.is_grappled(actor.id)
        steps = sizes_larger(foe, actor)
        fits = steps > -2 and steps + foe.has_powerful_build < 2
        is_ready = self.snare is not LASSO or not thrown.is_unready
        return (
            unless(not snares.victim_of(state, thrown), f"The {name} is on someone already", rule)
            or unless(is_ready, f"The {name} must be made ready first", rule)
            or unless(is_free, f"{actor.name} has no room to throw it in a grapple", rule)
            or prone_shot_refusal(state, actor, name)
            or swarm_refusal(foe, rule)
            or unless(fits, f"{foe.name} is not within one size", rule)
        )

    def _throw(
        self,
        thrown: ThrownSnare,
        terms: Terms,
        state: State[D, T],
        actor: D,
        foe: D,
        context: RuleContext,
    ) -> State[D, T]:
        rule, blows = self.snare.rule, self.opportunities.blows
        state = self.opportunities.provoke(state, actor, [foe], context, rule)
        if is_down(state, actor.id):
            return state
        terms += condition_modifiers(state, actor.id, PLAIN_ATTACK)
        roll = blows.attack_roll(state, actor, foe, terms, "throw", is_touch=True, is_ranged=True)
        spent = thrown._replace(is_unready=True, rounds_folded=0, condition=None)
        if not blows.hits(state, roll, foe, context):
            context.tell(Line(f"The {thrown.name} misses {foe.name}.", rule))
            return state if self.snare is LASSO else snares.recording(state, spent)
        succeed(context, actor, f"entangles {foe.name} in the {thrown.name}", rule)
        caught = Condition(ENTANGLED, foe.id, actor.id)
        state = snares.recording(state, spent._replace(condition=caught))
        return state.at(state.position.adding(caught))

    def folds(self, state: State[D, T], actor: D, _: None) -> Iterator[Action]:
        held = self._in_hand(state, actor)
        if not held or not held[1].is_unready or snares.victim_of(state, held[1]):
            return
        thrown, name = held[1], f"ready-{self.snare.word}"
        if self.snare is LASSO:
            play, label = partial(self._fold, thrown, 1), f"Reset {thrown.name}"
            yield Action(name, label, "A standard action.", play, cost=Cost.STANDARD)
        else:
            rounds = 2 if thrown.owner == actor.id else 4
            effect = f"A full round: {min(rounds, thrown.rounds_folded + 1)} of {rounds}."
            yield Action(name, f"Fold {thrown.name}", effect, partial(self._fold, thrown, rounds))

    def _fold(
        self,
        thrown: ThrownSnare,
        rounds: int,
        state: State[D, T],
        actor: D,
        _: None,
        context: RuleContext,
    ) -> State[D, T]:
        done = thrown.rounds_folded + 1
        says = f"has the {thrown.name} ready again"
        if done < rounds:
            says = f"spends a round folding the {thrown.name}"
        succeed(context, actor, says, self.snare.rule)
        folded = thrown._replace(is_unready=done < rounds, rounds_folded=done, condition=None)
        return snares.recording(state, folded)
