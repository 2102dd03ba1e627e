"""How Pathfinder reads the holds: one fighter controls each, and both are grappled."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Combatant, Strike, Terms
from py_rules.games.d20.conditions import CLINGING
from py_rules.games.d20.hold_conditions import GLUED
from py_rules.games.d20.items import piece_at
from py_rules.games.d20.limbs import is_further_victim, leaves_it_free
from py_rules.games.d20.turns.position import Arm, TurnPosition
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.broken import broken_armor, broken_weapon, is_broken
from py_rules.games.pathfinder1.conditions import (
    FLAT_FOOTED,
    GRAPPLED,
    INCAPACITATED,
    LIGHT_HOLD,
    NEW_HOLD,
    PINNED,
    PINNING,
    STUNNED,
    UNKEPT_HOLD,
)
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U10
from py_rules.games.pathfinder1.tricks import BLINDED, Trick
from py_rules.melee.conditions import Condition, ConditionType, Ends
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.procedure import AnyState


@dataclass(frozen=True, kw_only=True)
class Position(TurnPosition):
    grappled_type, clinging_type, pin_type = GRAPPLED, CLINGING, PINNED

    tricks: frozenset[Trick] = frozenset()
    """How long each dirty trick has left. One whose condition has been lifted means nothing."""

    def implied(self, fighter: str) -> Iterator[Condition]:
        """Pinned replaces grappled (K2)."""
        if not self.holds.involving(fighter):
            return
        replaced = GRAPPLED if self.is_pinned(fighter) else None
        yield from (each for each in super().implied(fighter) if each.type is not replaced)
        if any(self.is_pin(hold) and not self.is_light(hold) for hold in self.grapples.by(fighter)):
            yield Condition(PINNING, fighter)

    def is_grappled(self, fighter: str) -> bool:
        if not self.holds.involving(fighter):
            return False
        holds = self.grapples.involving(fighter)
        is_in = any(hold.target == fighter or not self.is_light(hold) for hold in holds)
        return is_in or fighter in self.holds.carried or bool(self.tied_by(fighter))

    def moving_with(self, fighter: str) -> Sequence[str]:
        return self.partners(fighter)

    def tied_by(self, victim: str) -> str | None:
        ropes = self._ropes_on(victim)
        return ropes[0].holder if ropes else None

    def _ropes_on(self, victim: str) -> list[Hold]:
        return [hold for hold in self.holds.of_kind(HoldKind.TETHER).on(victim) if hold.is_rope]

    def is_glued(self, hold: Hold) -> bool:
        return any(each.hold == hold for each in self.stored(hold.target, GLUED))

    def rides_on(self, hold: Hold, kind: ConditionType) -> bool:
        """Return whether the holder has a condition that rides on this hold."""
        return any(each.hold == hold for each in self.stored(hold.holder, kind))

    def is_light(self, hold: Hold) -> bool:
        """Return whether a hold is kept at −20, by one who is not grappled."""
        return self.rides_on(hold, LIGHT_HOLD)

    def is_pin(self, hold: Hold) -> bool:
        return any(each.hold == hold for each in self.stored(hold.target, PINNED))

    def threatens(self, fighter: str) -> bool:
        """Return whether a fighter can make attacks of opportunity (C3, K1)."""
        is_off_guard = any(
            self.stored(fighter, each) for each in (FLAT_FOOTED, STUNNED, INCAPACITATED, BLINDED)
        )
        return not is_off_guard and not self.is_grappled(fighter)

    def taking(self, hold: Hold, *, is_light: bool = False, lightens_all: bool = False) -> Self:
        """Add a hold, in place of any that its target has on its holder."""
        position = self.letting_go(hold.target, hold.holder).holding(hold)
        light = position.grapples.by(hold.holder) if lightens_all else [hold] if is_light else []
        marks = [Condition(LIGHT_HOLD, hold.holder, hold=each) for each in light]
        if hold.holder == self.turn.fighter:
            marks.append(Condition(NEW_HOLD, hold.holder, hold=hold, ends=Ends.OWN_TURN_ENDS))
        return position.adding(*marks).grappling(hold)

    def recording(self, hold: Hold, holder: Combatant) -> Self:
        if hold.kind is HoldKind.TETHER:
            return self.tying(hold.holder, hold.target)
        if hold.kind is HoldKind.CLING:
            return self.clinging(hold)
        is_light = leaves_it_free(holder, hold.limb)
        return self.taking(hold, is_light=is_light, lightens_all=is_further_victim(self, hold))

    def pinning(self, hold: Hold) -> Self:
        return self.adding(Condition(PINNED, hold.target, hold.holder, hold))

    def tying(self, holder: str, victim: str) -> Self:
        ropes = Hold(holder, victim, kind=HoldKind.TETHER)
        position = self.untying(victim).letting_go(holder, victim).dropping_off(victim)
        return position.ending(position.grapples.by(victim)).holding(ropes).pinning(ropes)

    def untying(self, victim: str) -> Self:
        return self.ending(self._ropes_on(victim))

    def unpinning(self, victim: str) -> Self:
        return self.untying(victim).clearing(victim, PINNED)

    def without(self, fighter: str, state: AnyState) -> Self:
        return super().without(fighter, state).untying(fighter)

    def owing(self, holds: Iterable[Hold]) -> Self:
        return self.adding(*(Condition(UNKEPT_HOLD, hold.holder, hold=hold) for hold in holds))

    def keeping(self, holder: str, victim: str) -> Self:
        owed = self.stored(holder, UNKEPT_HOLD)
        return self.lifting(each for each in owed if each.hold and each.hold.target == victim)

    @property
    def unkept(self) -> list[Hold]:
        """The holds that are due a check."""
        return [each.hold for each in self.conditions.of_type(UNKEPT_HOLD) if each.hold]

    def tricks_on(self, fighter: str) -> list[Trick]:
        by_condition = {trick.condition: trick for trick in self.tricks}
        return [by_condition[each] for each in self.conditions.on(fighter) if each in by_condition]

    def tricking(self, new: Trick) -> Self:
        """Add a trick. If the same one is in force already, the longer of the two stays."""
        same = [t for t in self.tricks_on(new.condition.fighter) if t.condition == new.condition]
        kept = max((new, *same), key=lambda trick: trick.rounds)
        others = (trick for trick in self.tricks if trick.condition != new.condition)
        return replace(self, tricks=frozenset((*others, kept))).adding(new.condition)

    def _counting_tricks(self, opened: Self, state: AnyState, narrator: Narrator) -> Self:
        """Take a round off the tricks that this turn times, and keep those with time left."""
        if not self.tricks:
            return opened
        left = []
        for trick in (trick for each in self.order for trick in self.tricks_on(each)):
            kind, victim, source = trick.condition[:3]
            is_timed = self.turn.fighter == (victim if self.is_out(source) else source)
            if not is_timed or trick.rounds > 1:
                left.append(trick._replace(rounds=trick.rounds - 1) if is_timed else trick)
            else:
                name = state.fighters[victim].name
                narrator.tell(Line(f"The trick that left {name} {kind.name} wears off.", U10))
        opened = opened.lifting(trick.condition for trick in self.tricks)
        return replace(opened.adding(*(trick.condition for trick in left)), tricks=frozenset(left))

    def wielded(self, state: AnyState, arm: Arm, weapon: Strike) -> Strike:
        is_harmed = self.item_damage and is_broken(state, piece_at(state, arm))
        return broken_weapon(weapon) if is_harmed else weapon

    def damaged_armor(self, state: AnyState, fighter: Combatant) -> Terms:
        return tuple(broken_armor(state, fighter))

    def opening_turn(self, state: AnyState, narrator: Narrator) -> Self:
        # In a melee, a hold that was not kept stays due until the table settles it.
        stale = {NEW_HOLD} if state.is_melee else {NEW_HOLD, UNKEPT_HOLD}
        position = self._counting_tricks(super().opening_turn(state, narrator), state, narrator)
        position = position.lifting(each for each in self.conditions if each.type in stale)
        return position.owing(
            h for h in self.grapples.by(self.turn.fighter) if not self.is_glued(h)
        )

    def closing_turn(self, state: AnyState, narrator: Narrator) -> Self:
        position = super().closing_turn(state, narrator)
        if state.is_melee or not self.unkept:
            return position
        for holder, victim in dict.fromkeys(hold.fighters for hold in self.unkept):
            names = state.fighters[holder].name, state.fighters[victim].name
            narrator.tell(Line("{} does not keep the hold on {}.".format(*names), rules.G2))
        return position.ending(self.unkept)

    def end_turn_warning(self) -> str:
        return "A hold that is not kept is lost." if self.unkept else ""


Fight: TypeAlias = State[PathfinderFighter, Position]
