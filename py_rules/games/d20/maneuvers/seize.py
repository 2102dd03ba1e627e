"""A natural attack that grabs on a hit, in full or at −20, in D&D 3.5 and Pathfinder."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.prose import capitalised
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.games.d20.attacks import BLOWS, SEIZING, Swing, busy_limb, swing_effect, swings
from py_rules.games.d20.combatant import grabs_on_a_hit
from py_rules.games.d20.economy import D
from py_rules.games.d20.limbs import can_take_another
from py_rules.games.d20.maneuvers.cling import climb_instead
from py_rules.games.d20.turns.action import Action, Applies, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.procedure import AnyState


@dataclass(frozen=True)
class Seizing:
    """One game's rules for it."""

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
        for swing in (each for each in swings(state, actor) if each.strike.takes_hold):
            strike, blow = swing.strike, swing_effect(state, actor, foe, swing)
            too_large = f"{foe.name} is too large for that grab{climb_instead(actor, foe)}"
            refusal = (
                self.hold_refusal(state, actor, foe)
                or unless(grabs_on_a_hit(actor, foe, strike), too_large, self.rule)
                or busy_limb(
                    actor, foe, strike, state.position.grapples.by(actor.id), self.light_rule
                )
            )
            for kind, label in (("seize", "grab"), ("seize-lightly", "hold at −20")):
                is_light = kind == "seize-lightly" or can_take_another(state, actor)
                then = "at −20 holds without being grappled" if is_light else "grapples"
                yield Action(
                    f"{kind}:{strike.name}",
                    f"{capitalised(strike.name)} and {label}",
                    f"{blow} Then a free check {then}.",
                    partial(self._resolve, swing, is_light=is_light),
                    f"seize {foe.name}",
                    refusal,
                    self.light_rule if is_light else None,
                    natural=strike.natural,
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
        state, has_hit = BLOWS.attack(state, actor, foe, swing, context, SEIZING)
        if not has_hit or is_down(state, foe.id):
            return state
        return self.take_hold(state, actor, foe, context, limb=swing.strike.name, is_light=is_light)
