"""What the screen shows of a 3.5 grapple."""

from collections.abc import Iterator, Mapping, Sequence

from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import names_of
from py_rules.games.dnd35.display import HeapDisplay
from py_rules.games.dnd35.grapple_bonus import GRAPPLE_CHECK
from py_rules.games.dnd35.srd.conditions import (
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
    condition_switches = SWITCHES

    def badges(self, fighter: D20Fighter) -> Mapping[str, object]:
        had = {each.type for each in self.position.conditions_on(fighter.id)}
        shown = (GRAPPLED, LIGHT_HOLD, PINNED, SILENCED, *SWITCHES.types)
        badges = {kind.label: kind in had for kind in shown}
        is_hampered = condition_modifiers(self.state, fighter.id, GRAPPLE_CHECK)
        return badges | {LIGHT_HOLD.label: is_hampered}

    def notes(self, fighter: D20Fighter) -> Mapping[str, object]:
        has_component = self.position.stored(fighter.id, HAS_COMPONENT)
        return {**super().notes(fighter), HAS_COMPONENT.label: has_component}

    def grapple_shortcuts(self, members: Sequence[str]) -> Iterator[Shortcut]:
        fighters = self.state.fighters
        for each in members:
            if victims := self.position.pinned_by(each):
                is_on = all(self.position.stored(victim, SILENCED) for victim in victims)
                label = f"{fighters[each].name} silences {names_of(fighters, victims)}"
                values = {"fighter": each, "on": not is_on}
                yield Shortcut(label, "silence", values, is_on, before_dice=True)
