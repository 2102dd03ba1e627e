"""What a monster does with a victim besides hurting them by a check (HV1, HV2, HV6, HG6)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

from py_rules.engine.prose import capitalised, listed
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.economy import D
from py_rules.games.d20.holding import D20Holding
from py_rules.games.d20.monster_rules import HG6, HV1, HV2
from py_rules.games.d20.turns.action import Action, TurnManeuver, done, succeed
from py_rules.games.d20.turns.hold_rules import describe
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.games.d20.turns.severing import limbs_left
from py_rules.games.d20.turns.special_rules import HV6
from py_rules.games.d20.turns.targets import among
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.procedure import AnyState
from py_rules.sheets.attack_fields import When
from py_rules.sheets.attacks import Harm


@dataclass(frozen=True)
class Handling:
    """One game's rules for it."""

    holding: D20Holding[Any, Any]
    pull_check: Callable[[AnyState, Any, Any, RuleContext], bool] | None = None
    """The check that reeling a victim in takes, in a game that has one."""

    @property
    def maneuvers(self) -> tuple[TurnManeuver, ...]:
        return (
            TurnManeuver("reel", HV1, _victims, self._reel_offers, Cost.FREE),
            TurnManeuver("transfer", HV2, _victims, self._transfer_offers, Cost.MOVE),
            TurnManeuver("use", HV6, _victims, self._use_offers, Cost.ATTACK),
            TurnManeuver("release-hold", HG6, _victims, _release_offers, Cost.FREE),
        )

    def _reel_offers(self, state: State[D, T], actor: D, victim: D) -> Iterator[Action]:
        holds = state.position.holds.find_all(actor.id, victim.id)
        attacks = (actor.attack_named(hold.limb) for hold in holds)
        if feet := max((each.pull_ft or 0 for each in attacks if each), default=0):
            note = f"reeled {victim.id}"
            yield Action(
                "reel",
                "Reel in",
                f"{'A check pulls' if self.pull_check else 'Pulls'} them {feet} ft closer.",
                partial(self._reel, feet),
                f"reel {victim.name} in" if self.pull_check else "",
                unless(note not in state.position.turn.notes, "It has pulled this turn", HV1),
                is_due=True,
                uses_up=note,
            )

    def _reel(
        self, feet: int, state: State[D, T], actor: D, victim: D, context: RuleContext
    ) -> State[D, T]:
        if self.pull_check and not self.pull_check(state, actor, victim, context):
            context.tell(Line(f"{victim.name} stands firm.", HV1))
        else:
            succeed(context, actor, f"pulls {victim.name} {feet} ft closer", HV1)
        return state

    def _transfer_offers(self, state: State[D, T], actor: D, victim: D) -> Iterator[Action]:
        if not (holds := state.position.grapples.find_all(actor.id, victim.id)):
            return
        for strike in actor.natural:
            attack, new = strike.natural, Hold(actor.id, victim.id, strike.name)
            if attack and attack.needs_held and strike.takes_hold and new not in holds:
                taken = sum(h.limb == attack.name for h in state.position.holds.by(actor.id))
                has_room = taken < limbs_left(state, actor, attack)
                yield Action(
                    f"transfer:{attack.name}",
                    f"Pass to the {attack.name}",
                    "A move action, with no roll.",
                    partial(self._transfer, holds[0], new),
                    refusal=unless(has_room, f"{actor.name} has no {attack.name} free", HV2),
                )

    def _transfer(
        self, old: Hold, new: Hold, state: State[D, T], actor: D, victim: D, context: RuleContext
    ) -> State[D, T]:
        succeed(context, actor, f"passes {victim.name} to its {new.limb}", HV2)
        state = self.holding.with_riders(state.at(state.position.passing(old, new)), new, context)
        attack = actor.attack_named(new.limb)
        return self.holding.after_hit(state, actor, victim, attack.harms if attack else (), context)

    def _use_offers(self, state: State[D, T], actor: D, victim: D) -> Iterator[Action]:
        if not actor.has_harms:
            return
        for strike in actor.natural:
            own = strike.natural.harms if strike.natural else ()
            if harms := [each for each in own if each.when is When.ON_USE]:
                is_pinned = actor.id in state.position.pinners_of(victim.id)
                is_ready = is_pinned or not any(each.needs_pin for each in harms)
                yield Action(
                    f"use:{strike.name}",
                    f"{capitalised(strike.name)}, with no attack roll",
                    f"{capitalised(listed(map(describe, harms)))}.",
                    partial(self._use, strike.name, harms),
                    refusal=unless(is_ready, f"{actor.name} must pin {victim.name} first", HV6),
                    natural=strike.natural,
                )

    def _use(
        self,
        name: str,
        harms: list[Harm],
        state: State[D, T],
        actor: D,
        victim: D,
        context: RuleContext,
    ) -> State[D, T]:
        succeed(context, actor, f"uses its {name} on {victim.name}", HV6)
        for index, harm in enumerate(harms):
            if not is_down(state, victim.id):
                key, hold = f"use-{index}", state.position.holds.find(actor.id, victim.id)
                state = self.holding.harm(state, actor, victim, harm, context, key=key, hold=hold)
        return state


def _victims(state: State[D, T], actor: D, named: D | None) -> list[D]:
    holds = state.position.holds.by(actor.id)
    held = (hold.target for hold in holds if hold.limb or hold.kind is HoldKind.GRAPPLE)
    return among(state, dict.fromkeys(held), named) if actor.natural else []


def _release_offers(state: State[D, T], actor: D, victim: D) -> Iterator[Action]:
    position = state.position
    holds = [h for h in position.holds.find_all(actor.id, victim.id) if h.is_special]
    # A grapple between the two has its own way of letting go, under the same id.
    if holds and not position.grapples.between(actor.id, victim.id):
        play = done(f"lets go of {victim.name}", HG6, lambda now: now.ending(holds))
        yield Action("release", "Let go", "A free action.", play)
