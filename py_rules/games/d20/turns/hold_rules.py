"""Taking a special hold, and the harm that it does (HV5, HV6, HV9).

A monster's hold is data on its sheet. `HoldRules` plays that data, and each game fills in its own
conditions, saving throws, damage and suffocation.
"""

# ruff: noqa: ARG002 (most methods are defaults, for a game to replace)

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Generic

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.errors import TussleError
from py_rules.engine.prose import plural
from py_rules.engine.questions import Choice, DiceRoll, Narrator, Option, Roll, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import DamageKind, Line
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.damage import deal
from py_rules.games.d20.turns.position import C, T, is_down
from py_rules.games.d20.turns.special_rules import HV5, HV6, HV8, HV9
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.damage import counted, damage_roll
from py_rules.melee.holds import INSIDE, Hold, HoldKind
from py_rules.melee.tallies import DRAINED, LOST, ROUNDS_LEFT, Due, Tally
from py_rules.sheets.attack_fields import Rider, When
from py_rules.sheets.attacks import Harm, NaturalAttack, Swallow

_ROUNDS = re.compile(r"([1-9]\d?(?:d(?:[2-9]|[1-9]\d)(?:\+\d\d?)?)?) rounds?", re.ASCII)
_MADE, _FAILED = Option("saved", "It is made"), Option("failed", "It fails")


def entry_for(holder: Combatant, hold: Hold) -> NaturalAttack | Swallow | None:
    """Return what the holder's sheet says of a hold."""
    if hold.kind is HoldKind.SWALLOW:
        return holder.swallow
    attack = holder.attack_named(hold.limb)
    is_inside = hold.kind is HoldKind.ENGULF
    return attack if attack and is_inside == (attack.kind is HoldKind.ENGULF) else None


def harms_of(source: Combatant, hold: Hold) -> tuple[Harm, ...]:
    """Return the harms of a hold, and in a grapple those of the attacks that take no hold."""
    entry = entry_for(source, hold) if hold.holder == source.id else None
    harms = entry.harms if entry else ()
    if hold.kind is HoldKind.GRAPPLE:
        for strike in source.natural:
            if strike.natural and strike.natural is not entry and not strike.takes_hold:
                harms += strike.natural.harms
    return harms


def describe(harm: Harm) -> str:
    """Write a harm as it reads in a reminder, such as `2d8 acid damage`."""
    parts = [harm.condition] if harm.condition else []
    if harm.damage:
        kind = harm.ability.capitalize() if harm.ability else f"{harm.damage_type} damage".strip()
        parts.insert(0, f"{harm.damage} {kind}")
    return " and ".join(parts) + (" (with a save)" if harm.save_dc else "")


@dataclass(frozen=True)
class _Halved:
    read: Callable[..., Any]

    def __call__(self, *totals: int) -> int:
        return int(self.read(*totals)) // 2


def halved(roll: Roll[int]) -> Roll[int]:
    return replace(roll, read=_Halved(roll.read))


class HoldRules(Generic[C, T]):
    conditions: Mapping[str, ConditionType] = MappingProxyType({})
    """By the sheet's word, what a rider or a harm brings. A position must be able to store them."""
    by_kind: Mapping[HoldKind, ConditionType] = MappingProxyType({})
    """The condition that a kind of hold gives its target, such as swallowed."""

    def record(self, state: State[C, T], hold: Hold, narrator: Narrator) -> State[C, T]:
        """Add a hold that was taken at the table, or raise `TussleError` if it cannot be."""
        self._check_reach(state, hold)
        return self.taking(state, hold, narrator)

    def taking(self, state: State[C, T], hold: Hold, narrator: Narrator) -> State[C, T]:
        """Add a hold and its riders, with no roll and no damage."""
        position, holder = state.position, state.fighters[hold.holder]
        if hold.kind in INSIDE:
            position = position.without(hold.target, state)
            position = position.ending(position.bonds_of(hold.target)).holding(hold)
        else:
            position = position.recording(hold, holder)
        return self.with_riders(state.at(position), hold, narrator)

    def _check_reach(self, state: State[C, T], hold: Hold) -> None:
        for field, each in zip(("holder", "target"), hold.fighters, strict=True):
            inside = state.position.inside_of(each)
            is_free_to = each == hold.target and inside and inside.holder == hold.holder
            if inside and not (is_free_to and hold.kind in INSIDE):
                names = (state.fighters[one].name for one in reversed(inside.fighters))
                raise TussleError(field, "{} is inside {}; end that hold first".format(*names))

    def riders(self, holder: C, hold: Hold) -> Sequence[str]:
        """Name what comes with a hold. A game adds whatever all holds of a kind bring."""
        entry = entry_for(holder, hold)
        return entry.riders if entry else ()

    def with_riders(self, state: State[C, T], hold: Hold, narrator: Narrator) -> State[C, T]:
        """Add the conditions of a hold that has just been taken."""
        holder, victim = (state.fighters[each] for each in hold.fighters)
        if kind := self.by_kind.get(hold.kind):
            state = state.at(state.position.adding(Condition(kind, victim.id, holder.id, hold)))
        for word in dict.fromkeys(self.riders(holder, hold)):
            rides_on = None if word == Rider.PRONE else hold
            state = self.afflict(state, holder, victim, word, narrator, rides_on)
        return state

    def afflict(
        self,
        state: State[C, T],
        source: C,
        victim: C,
        word: str,
        narrator: Narrator,
        hold: Hold | None = None,
    ) -> State[C, T]:
        """Give a condition that the sheet names, unless the victim is immune to it."""
        kind = self.conditions.get(word)
        label = kind.label.lower() if kind else word.replace("-", " ")
        if word in victim.immune:
            narrator.tell(Line(f"{victim.name} is immune to being {label}.", HV9))
            return state
        if kind is None:
            narrator.tell(Line(f"What “{label}” does to {victim.name} is left to the table.", HV5))
            return state
        narrator.tell(Line(f"{victim.name} is {label}.", HV5))
        return state.at(state.position.adding(Condition(kind, victim.id, source.id, hold)))

    def after_hit(
        self,
        state: State[C, T],
        source: C,
        victim: C,
        harms: Sequence[Harm],
        context: RuleContext,
        key: str = "hit",
    ) -> State[C, T]:
        """Play the harms that come with a hit, or with being swallowed or engulfed."""
        for index, harm in enumerate(harms):
            if harm.when is When.HIT and not is_down(state, victim.id):
                state = self.harm(state, source, victim, harm, context, key=f"{key}-harm-{index}")
        return state

    def harm(
        self,
        state: State[C, T],
        source: C,
        victim: C,
        harm: Harm,
        context: RuleContext,
        *,
        key: str,
        hold: Hold | None = None,
    ) -> State[C, T]:
        has_saved = False
        if harm.save_dc:
            save = harm.save or "constitution"
            has_saved = self.saves(state, victim, save, harm.save_dc, context, f"{key}-save")
            verb = "makes" if has_saved else "fails"
            context.tell(Line(f"{victim.name} {verb} the {save.capitalize()} save.", HV6))
            if has_saved and not harm.half_on_save:
                return state
        lost = 0
        if harm.damage:
            roll = self.harm_roll(state, source, victim, harm, key)
            roll = halved(roll) if has_saved else roll
            # An amount that is counted in the position has to be known exactly.
            is_counted = harm.ability or harm.leaves_at
            roll = counted(roll) if is_counted else roll
            if harm.ability:
                lost = context.ask(roll)
                state = self.lose_ability(state, victim, harm.ability, lost, context)
            else:
                before, state = state, self.hurt(state, victim, roll, context)
                lost = before.hit_points[victim.id] - state.hit_points[victim.id]
        if harm.condition and not has_saved:
            state = self._lasting(state, source, victim, harm, context, key=key, hold=hold)
        if hold and harm.leaves_at:
            state = _sated(state, hold, lost, harm.leaves_at, context)
        return state

    def _lasting(
        self,
        state: State[C, T],
        source: C,
        victim: C,
        harm: Harm,
        context: RuleContext,
        *,
        key: str,
        hold: Hold | None,
    ) -> State[C, T]:
        word = harm.condition.lower()
        if harm.lasts or word == Rider.PRONE:
            hold = None
        elif hold is None:
            hold = state.position.holds.find(source.id, victim.id)
        after = self.afflict(state, source, victim, word, context, hold)
        kind = self.conditions.get(word)
        if word in victim.immune or not harm.lasts:
            return after
        if not (kind and (rounds := _ROUNDS.fullmatch(harm.lasts.lower()))):
            context.tell(Line(f"That lasts {harm.lasts}, until the referee lifts it.", HV5))
            return after
        prompt = f"Rounds that {victim.name} is {word}"
        dice_roll = DiceRoll(f"{key}-lasts/{source.id}", source.id, prompt, Dice.parse(rounds[1]))
        lasts = context.ask(Roll((dice_roll,), int, is_amount=True))
        left = Tally(ROUNDS_LEFT, victim.id, kind.name)
        context.tell(Line(f"That lasts {plural(lasts, 'round')}.", HV5))
        return after.at(after.position.with_count(left, max(lasts, state.position.count(left))))

    def saves(
        self, state: State[C, T], fighter: C, save: str, dc: int, context: RuleContext, key: str
    ) -> bool:
        """Return whether a saving throw is made. Unless the game rolls it, the table is asked."""
        prompt = f"{fighter.name}'s {save.capitalize()} save, DC {dc}"
        asked = Choice(f"{key}/{fighter.id}", None, prompt, (_FAILED, _MADE))
        return context.ask(asked).option == _MADE

    def harm_roll(
        self, state: State[C, T], source: C, victim: C, harm: Harm, key: str
    ) -> Roll[int]:
        name = harm.ability.capitalize() if harm.ability else harm.damage_type or "hold"
        dice = harm.damage or Dice(0, 0)
        kind = DamageKind(harm.damage_type)
        return damage_roll(state, source, key, name, dice, kind=kind)

    def hurt(
        self, state: State[C, T], victim: C, roll: Roll[int], context: RuleContext
    ) -> State[C, T]:
        return deal(state, victim, roll, context, lethal=True)

    def lose_ability(
        self, state: State[C, T], victim: C, ability: str, amount: int, narrator: Narrator
    ) -> State[C, T]:
        """Take points off a score. A negative amount gives them back."""
        verb = "loses" if amount >= 0 else "regains"
        narrator.tell(Line(f"{victim.name} {verb} {abs(amount)} {ability.capitalize()}.", HV6))
        return state.at(state.position.counting(Tally(LOST, victim.id, ability), amount))

    def damage_to_cut(self, monster: C) -> int:
        """Return the damage that cuts a way out of a stomach, or 0 if the game has no such way."""
        return 0

    def breath_rounds(self, fighter: C) -> int | None:
        """Return how many turns a fighter can start without air. `None` leaves it to the table."""
        return None

    def suffocate(
        self, state: State[C, T], hold: Hold, turns_over: int, context: RuleContext
    ) -> State[C, T]:
        """Play a turn that starts with no breath left. `turns_over` is 1 for the first."""
        return state

    def own_dues(self, state: State[C, T], fighter: C, *, is_start: bool) -> Iterator[Due]:
        """Return any dues of this game's own that come as a fighter's turn starts or ends."""
        return iter(())

    def describe_own(self, state: State[C, T], due: Due) -> str:
        """Say what one of `own_dues` is, in a few words."""
        return due.what

    def own_deed(self, state: State[C, T], due: Due) -> str:
        """Say what playing one of `own_dues` does, for its button."""
        return due.what

    def play_own(self, state: State[C, T], due: Due, context: RuleContext) -> State[C, T]:
        return state

    def closing_turn(self, state: State[C, T], fighter: C) -> State[C, T]:
        """Count whatever this game counts as a turn ends, while anyone has a hold."""
        return state

    def after_ruling(self, state: State[C, T], narrator: Narrator) -> State[C, T]:
        """Draw the consequences of a ruling, such as that a wound has been healed."""
        return state

    def holder_falls(self, state: State[C, T], holder: C, narrator: Narrator) -> State[C, T]:
        """Free those who are inside a fallen monster. Its other holds end after this."""
        holds = [hold for hold in state.position.holds.by(holder.id) if hold.kind in INSIDE]
        for hold in holds:
            narrator.tell(
                Line(f"{state.fighters[hold.target].name} is free of {holder.name}.", HV8)
            )
        return state.at(state.position.ending(holds)) if holds else state


def _sated(
    state: State[C, T], hold: Hold, lost: int, enough: int, narrator: Narrator
) -> State[C, T]:
    drained = Tally(DRAINED, hold.holder, hold=hold)
    position = state.position.counting(drained, lost)
    if position.count(drained) < enough:
        return state.at(position)
    narrator.tell(Line(f"{state.fighters[hold.holder].name} has had its fill, and lets go.", HV6))
    return state.at(position.ending([hold]))
