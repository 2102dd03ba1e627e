"""Cutting off a limb that holds, in D&D 3.5 and Pathfinder (HG2)."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.attacks import Blows
from py_rules.games.d20.combatant import Heft, Strike
from py_rules.games.d20.cutting import hits_at, means_of
from py_rules.games.d20.damage import strike_damage
from py_rules.games.d20.economy import D
from py_rules.games.d20.item_tables import can_sunder_with, is_sharp
from py_rules.games.d20.monster_rules import HG2
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, T, is_down
from py_rules.games.d20.turns.severing import severable, wound_limb
from py_rules.games.d20.turns.targets import foes
from py_rules.melee.damage import counted, written
from py_rules.melee.holds import Hold
from py_rules.melee.procedure import AnyState
from py_rules.sheets.attacks import NaturalAttack


class Cut(NamedTuple):
    """One attack, and the limb that it is aimed at."""

    strike: Strike
    hold: Hold
    limb: NaturalAttack


@dataclass(frozen=True)
class Severing:
    """One game's rules for it."""

    blows: Blows
    grappler_wields: frozenset[Heft]
    sunder: Callable[[Cut, AnyState, Any, Any, RuleContext], tuple[AnyState, bool]] | None = None
    """Plays the attempt on a limb that has no AC of its own, in a game where that is a sunder."""

    @property
    def maneuver(self) -> TurnManeuver:
        return TurnManeuver("sever", HG2, foes, self._offers, Cost.ATTACK)

    def _offers(self, state: State[D, T], actor: D, monster: D) -> Iterator[Action]:
        if not state.position.holds:
            return
        limbs = sorted(severable(state, monster), key=lambda each: each[0].target != actor.id)
        for index, (hold, limb) in enumerate(limbs):
            strike, is_fit = means_of(state, actor, partial(self._fits, state, actor, limb))
            victim = state.fighters[hold.target]
            on = "" if victim.id == actor.id else f" on {victim.name}"
            how = "Opposed attack rolls" if self._is_sunder(limb) else "An attack"
            dice = written(strike_damage(state, actor, strike))
            yield Action(
                f"sever:{limb.name} on {victim.name}" if index else "sever",
                f"Sever the {limb.name}{on}",
                f"{how}, for {dice} with the {strike.name}.",
                partial(self._resolve, Cut(strike, hold, limb)),
                f"sever {monster.name}'s {limb.name}",
                unless(is_fit, f"{actor.name} has no weapon in hand that can do it now", HG2),
                natural=strike.natural,
            )

    def _is_sunder(self, limb: NaturalAttack) -> bool:
        return self.sunder is not None and limb.limb_ac is None

    def _fits(self, state: State[D, T], actor: D, limb: NaturalAttack, strike: Strike) -> bool:
        if state.position.is_grappled(actor.id) and strike.heft not in self.grappler_wields:
            return False
        if not limb.limb_hit_points:
            return can_sunder_with(strike) and is_sharp(strike)
        return can_sunder_with(strike) if self._is_sunder(limb) else not strike.is_harmless

    def _resolve(
        self, cut: Cut, state: State[D, T], actor: D, monster: D, context: RuleContext
    ) -> State[D, T]:
        strike, hold, limb = cut
        if self.sunder and self._is_sunder(limb):
            state, has_hit = self.sunder(cut, state, actor, monster, context)
        else:
            own = () if limb.limb_ac is None else (Modifier(limb.limb_ac, "As listed", HG2),)
            against = Sum(f"The {limb.name}'s AC", own, (monster.id,)) if own else None
            has_hit = hits_at(self.blows, strike, state, actor, monster, context, against=against)
        if not has_hit:
            if not is_down(state, actor.id):
                context.tell(Line(f"{actor.name} does not hit the {limb.name}.", HG2))
            return state
        damage = context.ask(counted(strike_damage(state, actor, strike)))
        context.worked(actor.id)
        return wound_limb(state, hold, limb, damage, context)
