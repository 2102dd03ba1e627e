"""How 5e plays a monster's special hold: its riders, saves, air and stomach (HV5, HG11, HG15)."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Iterator, Sequence
from types import MappingProxyType

from py_rules.engine.questions import Narrator, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.dues import airless_hold
from py_rules.games.d20.turns.hold_rules import HoldRules, entry_for
from py_rules.games.d20.turns.position import names_of
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.conditions import GRAPPLED, PRONE, RESTRAINED, dropping_holds
from py_rules.games.dnd5e.damage import harm_damage
from py_rules.games.dnd5e.fighter import FifthFighter, is_grapple
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.monster_rules import HG11, HG15
from py_rules.games.dnd5e.position import EXHAUSTION, Fight, Position, exhaustion
from py_rules.games.dnd5e.riders import ENGULFED, HELPLESS, RIDERS, SWALLOWED
from py_rules.games.dnd5e.wounds import from_inside, injure
from py_rules.melee.conditions import Condition
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.tallies import Due, Tally
from py_rules.sheets.attack_fields import Rider
from py_rules.sheets.attacks import Harm, NaturalAttack

SPIT = "spit"
COVERING = (Rider.BLINDED, Rider.NO_AIR)
"""The riders that some monsters bring only if they had advantage."""
_DEADLY_EXHAUSTION = 6


class FifthHolds(HoldRules[FifthFighter, Position]):
    conditions = MappingProxyType({kind.name: kind for kind in RIDERS})
    by_kind = MappingProxyType({HoldKind.SWALLOW: SWALLOWED, HoldKind.ENGULF: ENGULFED})

    def record(self, state: Fight, hold: Hold, narrator: Narrator) -> Fight:
        holder, victim = (state.fighters[each] for each in hold.fighters)
        attack = holder.attack_named(hold.limb)
        if hold.kind is HoldKind.TETHER:
            # A monster's strand simply grapples, and any other tether is a net.
            hold = hold._replace(kind=HoldKind.GRAPPLE) if attack else hold._replace(limb="net")
        if hold in state.position.holds:
            return state
        state = super().record(state, hold, narrator)
        position = state.position
        if hold.kind is HoldKind.ENGULF and attack and is_grapple(attack):
            position = position.adding(Condition(GRAPPLED, victim.id, holder.id, hold))
        if position.restrains(hold) and RESTRAINED.name in victim.immune:
            narrator.tell(Line(f"{victim.name} is immune to being restrained.", HV9))
            position = position.clearing(victim.id, RESTRAINED)
        return state.at(position)

    def riders(self, holder: FifthFighter, hold: Hold) -> Sequence[str]:
        """Return a hold's riders, apart from a grapple's restraint, which the position adds."""
        entry, riders = entry_for(holder, hold), super().riders(holder, hold)
        if not isinstance(entry, NaturalAttack):
            return (RESTRAINED.name, *riders) if hold.kind is HoldKind.SWALLOW else ()
        if entry.covers_with_advantage:
            riders = [each for each in riders if each not in COVERING]
        is_restraining = entry.restrains and hold.kind is not HoldKind.GRAPPLE
        return (RESTRAINED.name, *riders) if is_restraining else riders

    def afflict(
        self,
        state: Fight,
        source: FifthFighter,
        victim: FifthFighter,
        word: str,
        narrator: Narrator,
        hold: Hold | None = None,
    ) -> Fight:
        if word == PRONE.name and state.position.stored(victim.id, PRONE):
            return state
        state = super().afflict(state, source, victim, word, narrator, hold)
        is_helpless = any(state.position.stored(victim.id, kind) for kind in HELPLESS)
        return state.at(dropping_holds(state.position, victim.id)) if is_helpless else state

    def harm(
        self,
        state: Fight,
        source: FifthFighter,
        victim: FifthFighter,
        harm: Harm,
        context: RuleContext,
        *,
        key: str,
        hold: Hold | None = None,
    ) -> Fight:
        state = super().harm(state, source, victim, harm, context, key=key, hold=hold)
        is_disgorged = hold and hold.kind is HoldKind.SWALLOW and hold not in state.position.holds
        return self.afflict(state, source, victim, PRONE.name, context) if is_disgorged else state

    def saves(
        self,
        state: Fight,
        fighter: FifthFighter,
        save: str,
        dc: int,
        context: RuleContext,
        key: str,
    ) -> bool:
        return rolls.makes_save(state, fighter, save, rolls.printed_dc(dc), context, key)

    def harm_roll(
        self, state: Fight, source: FifthFighter, victim: FifthFighter, harm: Harm, key: str
    ) -> Roll[int]:
        roll = super().harm_roll(state, source, victim, harm, key)
        return roll if harm.ability else harm_damage(state, victim, roll)

    def hurt(
        self, state: Fight, victim: FifthFighter, roll: Roll[int], context: RuleContext
    ) -> Fight:
        return injure(state, victim, roll, context)

    def breath_rounds(self, fighter: FifthFighter) -> int | None:
        return fighter.rounds_without_air

    def suffocate(self, state: Fight, hold: Hold, turns_over: int, context: RuleContext) -> Fight:
        context.tell(Line(f"{state.fighters[hold.target].name} has run out of air.", HG15))
        return _at_zero(state, hold.target)

    def closing_turn(self, state: Fight, fighter: FifthFighter) -> Fight:
        position = state.position
        for hold in position.holds.of_kind(HoldKind.SWALLOW):
            if is_retching(state, hold):
                position = position.falling_due(Due(hold, hold.target, SPIT))
            position = position.with_count(from_inside(state, hold), 0)
        return state.at(position)

    def own_dues(self, state: Fight, fighter: FifthFighter, *, is_start: bool) -> Iterator[Due]:
        hold = airless_hold(state, fighter.id)
        if hold and is_2024(state.options) and not is_start:
            yield Due(hold, hold.holder, EXHAUSTION)

    def describe_own(self, state: Fight, due: Due) -> str:
        return "a save, or it spits everyone out" if due.what == SPIT else "a level of Exhaustion"

    def own_deed(self, state: Fight, due: Due) -> str:
        return "save against spitting out" if due.what == SPIT else "add a level of Exhaustion"

    def play_own(self, state: Fight, due: Due, context: RuleContext) -> Fight:
        if due.what == SPIT:
            return self.retch(state, state.fighters[due.hold.holder], context)
        victim = state.fighters[due.victim]
        state = state.at(state.position.counting(Tally(EXHAUSTION, victim.id, hold=due.hold), 1))
        level = exhaustion(state, victim)
        if level < _DEADLY_EXHAUSTION:
            context.tell(Line(f"{victim.name} is suffocating: Exhaustion {level}.", HG15))
            return state
        context.tell(Line(f"{victim.name} dies of suffocation.", HG15))
        return _at_zero(state, victim.id)

    def retch(self, state: Fight, monster: FifthFighter, context: RuleContext) -> Fight:
        """Roll a monster's save against spitting out all whom it has swallowed."""
        holds = state.position.holds.of_kind(HoldKind.SWALLOW).by(monster.id)
        for hold in holds:
            state = state.at(state.position.with_count(from_inside(state, hold), 0))
        dc = monster.swallow and monster.swallow.spit_dc
        if dc and self.saves(state, monster, "constitution", dc, context, "save"):
            context.tell(Line(f"{monster.name} keeps its meal down.", HG11))
            return state
        context.worked(monster.id)
        names = names_of(state.fighters, (hold.target for hold in holds))
        context.tell(Line(f"{monster.name} spits out {names}.", HG11))
        return self._lying(state.at(state.position.ending(holds)), holds, context)

    def holder_falls(self, state: Fight, holder: FifthFighter, narrator: Narrator) -> Fight:
        swallowed = state.position.holds.of_kind(HoldKind.SWALLOW).by(holder.id)
        return self._lying(super().holder_falls(state, holder, narrator), swallowed, narrator)

    def _lying(self, state: Fight, ended: Sequence[Hold], narrator: Narrator) -> Fight:
        for hold in ended:
            holder, victim = (state.fighters[each] for each in hold.fighters)
            state = self.afflict(state, holder, victim, PRONE.name, narrator)
        return state


def is_retching(state: Fight, hold: Hold) -> bool:
    """Return whether a swallowed victim has dealt enough this turn to call for the save."""
    swallow = state.fighters[hold.holder].swallow
    enough = swallow.spit_damage if swallow else None
    return enough is not None and state.position.count(from_inside(state, hold)) >= enough


def _at_zero(state: Fight, fighter: str) -> Fight:
    return state.with_hit_points(fighter, min(0, state.hit_points[fighter]))


HOLDING = FifthHolds()
