"""A house rule's effects and counts in play: what they add, when they end and how they show."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from py_rules.engine.fields import Select, Values
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.prose import capitalised, number
from py_rules.engine.questions import Narrator, Refusal
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.house_rules.declaring import Declaration, DeclaredEffect
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.procedure import AnyRuling, AnyState, Card, Ruling, Shortcut, any_fighter
from py_rules.melee.switches import ON, marked_line
from py_rules.melee.tallies import Tally

COUNT = "house-count"
_ROUNDS_LEFT = "house-rounds"
_RULING = "house-effect"


class Effects:
    def __init__(self, declared: Declaration) -> None:
        self._effects, self._extension = declared.effects, declared.extension
        self.own = {name: each for name, each in declared.effects.items() if each.is_own}
        self.replaced = frozenset(declared.effects.keys() - self.own.keys())

    def on(self, state: AnyState, fighter: str) -> Iterator[DeclaredEffect]:
        has = self._extension.has
        return (each for name, each in self._effects.items() if has(state, fighter, name))

    def state_type(self) -> type[AnyState]:
        """Return a state in which these effects count wherever the referee's modifiers do."""
        effects = self

        class HouseState(State[Any, Any]):
            replaced_conditions = effects.replaced

            def referee_modifiers(self, roll: str, *fighters: str) -> tuple[Modifier, ...]:
                borne = (each for fighter in fighters for each in effects.on(self, fighter))
                own = (Modifier(e.modifiers.get(roll, 0), e.rule.title, e.rule) for e in borne)
                return super().referee_modifiers(roll, *fighters) + nonzero(*own)

        return HouseState if self._effects else State

    def refusal(self, state: AnyState, fighter: str, maneuver: str) -> Refusal | None:
        for each in self.on(state, fighter):
            if maneuver in each.forbids:
                name = state.fighters[fighter].name
                return Refusal(f"{name} cannot while “{each.rule.title}” lasts", each.rule)
        return None

    def given(self, state: AnyState, fighter: str, name: str, source: str = "") -> AnyState:
        """Give an effect, or start its time again. One that needs a hold is not given without."""
        effect, holds = self.own[name], state.position.holds
        condition = Condition(effect.type, fighter)
        if effect.ends_with_hold:
            if not holds.involving(fighter):
                return state
            hold = next(iter(holds.between(source, fighter)), None)
            condition = condition._replace(hold=hold, ends=Ends.WHEN_FREE)
        position = state.position.clearing(fighter, effect.type).adding(condition)
        if effect.rounds is not None:
            position = position.with_count(Tally(_ROUNDS_LEFT, fighter, name), effect.rounds + 1)
        return state.at(position)

    def lifted(self, state: AnyState, fighter: str, name: str) -> AnyState:
        position = state.position.clearing(fighter, self.own[name].type)
        return state.at(position.with_count(Tally(_ROUNDS_LEFT, fighter, name), 0))

    def aged(self, state: AnyState, rounds: int, narrator: Narrator) -> AnyState:
        """Count down the timed effects, as some rounds end."""
        timed = (each for each in state.position.tallies if each[0].name == _ROUNDS_LEFT)
        for tally, left in sorted(timed):
            fighter, effect = state.fighters[tally.fighter], self.own.get(tally.detail)
            has_it = effect and state.position.has(fighter.id, effect.type)
            if effect and has_it and left <= rounds:
                narrator.tell(Line(f"“{effect.rule.title}” ends for {fighter.name}.", effect.rule))
                state = self.lifted(state, fighter.id, tally.detail)
            else:
                state = state.at(state.position.with_count(tally, left - rounds if has_it else 0))
        return state

    def cards(self, state: AnyState, cards: Mapping[str, Card]) -> dict[str, Card]:
        return {fighter: self._card(state, fighter, card) for fighter, card in cards.items()}

    def _card(self, state: AnyState, fighter: str, card: Card) -> Card:
        position = state.position
        badges = list(card.badges)
        switches = list(card.shortcuts)
        for name, effect in self.own.items():
            is_on = position.has(fighter, effect.type)
            badges += [effect.type.label] if is_on else []
            if not state.ending and (
                not effect.ends_with_hold or position.holds.involving(fighter)
            ):
                values = {"fighter": fighter, "effect": name, ON.name: not is_on}
                switches.append(Shortcut(effect.type.label, _RULING, values, is_on))
        counts = position.counts(COUNT, fighter).items()
        badges += (f"{capitalised(name)}: {number(count)}" for name, count in counts)
        return replace(card, badges=tuple(badges), shortcuts=tuple(switches))

    def rulings(self, state: AnyState) -> tuple[AnyRuling, ...]:
        if state.ending or not self.own:
            return ()
        choices = tuple((name, each.type.label) for name, each in self.own.items())
        which = Select("effect", "Effect", choices, required=True)
        fields = (any_fighter(state), which, ON)
        return (Ruling(_RULING, "House effect", fields, self._switch),)

    def _switch(self, state: AnyState, values: Values, narrator: Narrator) -> AnyState:
        fighter = str(values["fighter"])
        name = str(values["effect"])
        on = ON.get(values)
        after = (self.given if on else self.lifted)(state, fighter, name)
        if on and after is state:
            raise ON.error(f"{state.fighters[fighter].name} must be in a hold for that")
        narrator.tell(marked_line(state.fighters[fighter], self.own[name].type.label, on=on))
        return after
