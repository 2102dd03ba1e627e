"""What the screen shows of a 3.5 grapple."""

from collections.abc import Iterator, Mapping, Sequence

from py_rules.engine.modifiers import Sum, total
from py_rules.games.d20.conditions import exposure
from py_rules.games.d20.effects import effect_notes
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.items import item_notes
from py_rules.games.d20.turns.position import names_of
from py_rules.games.dnd35.display import HeapDisplay
from py_rules.games.dnd35.srd.checks import grapple_terms
from py_rules.games.dnd35.srd.conditions import (
    GRAPPLE_CHECK,
    GRAPPLED,
    HAS_COMPONENT,
    LIGHT_HOLD,
    PINNED,
    SILENCED,
    SWITCHES,
)
from py_rules.games.dnd35.srd.position import Position
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import Shortcut


class SrdDisplay(HeapDisplay[Position]):
    def badges(self, fighter: D20Fighter) -> Mapping[str, object]:
        had = {each.type for each in self.position.conditions_on(fighter.id)}
        shown = (GRAPPLED, LIGHT_HOLD, PINNED, SILENCED, *SWITCHES.types)
        badges = {kind.label: kind in had for kind in shown}
        is_hampered = condition_modifiers(self.state, fighter.id, GRAPPLE_CHECK)
        return badges | {LIGHT_HOLD.label: is_hampered}

    def notes(self, fighter: D20Fighter) -> Mapping[str, object]:
        change = total(exposure(self.state, fighter.id))
        return {
            **effect_notes(fighter),
            **dict.fromkeys(item_notes(self.state, fighter), True),
            f"AC {fighter.armor_class + change} against outsiders": change,
            HAS_COMPONENT.label: self.position.stored(fighter.id, HAS_COMPONENT),
        }

    def standing(self, fighter: D20Fighter) -> Sum:
        terms = grapple_terms(self.state, fighter)
        return Sum(f"{fighter.name}'s grapple check", terms, (fighter.id,))

    def switches(self, fighter: D20Fighter) -> Iterator[Shortcut]:
        yield from SWITCHES.shortcuts(self.position, fighter)
        yield from super().switches(fighter)

    def grapple_shortcuts(self, members: Sequence[str]) -> Iterator[Shortcut]:
        fighters = self.state.fighters
        for each in members:
            if victims := self.position.pinned_by(each):
                is_on = all(self.position.stored(victim, SILENCED) for victim in victims)
                label = f"{fighters[each].name} silences {names_of(fighters, victims)}"
                values = {"fighter": each, "on": not is_on}
                yield Shortcut(label, "silence", values, is_on, before_dice=True)
