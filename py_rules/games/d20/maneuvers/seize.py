"""A natural attack that grabs on a hit, in full or at −20, in D&D 3.5 and Pathfinder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, TypeVar

from py_rules.engine.citations import Rule
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Question, Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import latching
from py_rules.games.d20.attacks import SEIZING, Swing, swing_effect, swings
from py_rules.games.d20.combatant import Strike, grabs_on_a_hit
from py_rules.games.d20.economy import D
from py_rules.games.d20.holding import HoldingBlows
from py_rules.games.d20.limbs import can_take_another, leaves_it_free, limb_refusal
from py_rules.games.d20.maneuvers.cling import climb_instead
from py_rules.games.d20.monster_rules import HV3
from py_rules.games.d20.turns.action import Action, Applies, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import AnyState

A = TypeVar("A")


class _OnTheWay(RuleContext):
    """Plays the attack of a seize. Neither its hit nor its trip means that the seize has worked."""

    def __init__(self, context: RuleContext) -> None:
        self._context, self.is_heard = context, context.is_heard

    def ask(self, question: Question[A]) -> A:
        return self._context.ask(question)

    def tell(self, line: Line) -> None:
        self._context.tell(line)


class _Way(NamedTuple):
    kind: str
    label: str
    then: str
    is_light: bool
    rule: Rule | None = None


@dataclass(frozen=True)
class Seizing:
    """One game's rules for it."""

    blows: HoldingBlows
    rule: Rule
    light_rule: Rule
    """The rule for holding at −20."""
    hold_refusal: Callable[[AnyState, Any, Any], Refusal | None]
    take_hold: Callable[..., AnyState]
    """Plays the check after a hit. It is called like a `Play`, with `limb` and `is_light` too."""

    def maneuver(self, applies: Applies) -> TurnManeuver:
        return TurnManeuver("seize", self.rule, foes, self._offers, Cost.ATTACK, applies)

    def _offers(self, state: State[D, T], actor: D, foe: D) -> Iterator[Action]:
        if not any(strike.takes_hold for strike in actor.natural):
            return
        for swing in (each for each in swings(state, actor) if each.strike.seizes):
            strike, blow = swing.strike, swing_effect(state, actor, foe, swing)
            name, refusal = capitalised(strike.name), self._refusal(state, actor, foe, strike)
            if latching.needs_two_hits(strike):
                name, blow = f"{name} twice", f"{blow} Both must hit."
            for kind, label, then, is_light, rule in self._ways(state, actor, strike):
                yield Action(
                    f"{kind}:{strike.name}",
                    f"{name} and {label}",
                    f"{blow} {then}",
                    partial(self._resolve, swing, is_light=is_light),
                    f"seize {foe.name}",
                    refusal,
                    rule,
                    natural=strike.natural,
                )

    def _ways(self, state: State[D, T], actor: D, strike: Strike) -> Iterator[_Way]:
        if strike.holds_at_once:
            verb, rule = latching.latch_verb(strike), latching.latch_rule(strike)
            yield _Way("seize", verb, "A hit holds, with no check.", is_light=False, rule=rule)
        elif leaves_it_free(actor, strike.name):
            then = "Then a free check holds without being grappled."
            yield _Way("seize", "grab", then, is_light=True, rule=HV3)
        else:
            light = "Then a free check at −20 holds without being grappled."
            if can_take_another(state, actor):
                yield _Way("seize", "grab", light, is_light=True, rule=self.light_rule)
            else:
                yield _Way("seize", "grab", "Then a free check grapples.", is_light=False)
            yield _Way("seize-lightly", "hold at −20", light, is_light=True, rule=self.light_rule)

    def _refusal(self, state: State[D, T], actor: D, foe: D, strike: Strike) -> Refusal | None:
        too_large = f"{foe.name} is too large for that grab{climb_instead(actor, foe)}"
        if strike.natural and strike.natural.kind is not HoldKind.GRAPPLE:
            refusal = latching.latch_refusal(state, actor, foe, strike)
        else:
            refusal = self.hold_refusal(state, actor, foe)
        grapples = state.position.grapples.by(actor.id)
        return (
            refusal
            or unless(grabs_on_a_hit(actor, foe, strike), too_large, self.rule)
            or limb_refusal(state, actor, foe, strike, grapples, self.light_rule)
            or latching.second_attack_refusal(state, strike)
        )

    def _resolve(
        self,
        swing: Swing,
        state: State[D, T],
        actor: D,
        foe: D,
        context: RuleContext,
        *,
        is_light: bool,
    ) -> State[D, T]:
        strike, blows = swing.strike, self.blows
        state, has_hit = latching.strikes_to_hold(
            blows, swing, state, actor, foe, _OnTheWay(context), key=SEIZING
        )
        if not has_hit:
            return state
        if strike.holds_at_once:
            return latching.latch_on(blows, strike, state, actor, foe, context)
        return self.take_hold(state, actor, foe, context, limb=strike.name, is_light=is_light)
