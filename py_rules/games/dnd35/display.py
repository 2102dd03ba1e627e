"""What the screen shows of a heap, under either set of 3.5 rules."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from py_rules.engine.modifiers import Sum, total
from py_rules.games.d20.conditions import exposure
from py_rules.games.d20.effect_switches import EffectSwitches
from py_rules.games.d20.effects import effect_notes
from py_rules.games.d20.fighter import FEATS, MANEUVER_FEATS, D20Fighter
from py_rules.games.d20.items import item_notes
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import actor_of, names_of
from py_rules.games.d20.turns.targets import among, foes
from py_rules.games.dnd35.grapple_bonus import grapple_terms
from py_rules.games.dnd35.heap import G, in_grapple_with, pinners
from py_rules.games.dnd35.resisting import resist_switch
from py_rules.melee.procedure import Shortcut

_PATHFINDER_ONLY = (
    "Agile Maneuvers", "Defensive Combat Training", "Greater",
    "Improved Dirty Trick", "Improved Drag", "Improved Reposition", "Improved Steal",
)  # fmt: skip


class HeapDisplay(DisplayBuilder[D20Fighter, G]):
    condition_switches: ClassVar[EffectSwitches]
    feats = frozenset(
        each
        for each in (*FEATS, *MANEUVER_FEATS, "Weapon Focus")
        if not each.startswith(_PATHFINDER_ONLY)
    )

    def sentences(self) -> Iterator[str]:
        position, fighters = self.position, self.state.fighters
        for pinner in pinners(self.state):
            yield f"{pinner.name} pins {names_of(fighters, position.pinned_by(pinner.id))}."
        heaps = (tuple(position.grapple_of(each)) for each in position.roll_order)
        for members in dict.fromkeys(heaps):
            if not any(map(position.is_pinned, members)):
                yield f"{names_of(fighters, members)} are grappling."

    def notes(self, fighter: D20Fighter) -> Mapping[str, object]:
        change = total(exposure(self.state, fighter.id))
        return {
            **effect_notes(fighter),
            **dict.fromkeys(item_notes(self.state, fighter), True),
            f"AC {fighter.armor_class + change} against outsiders": change,
        }

    def standing(self, fighter: D20Fighter) -> Sum:
        terms = grapple_terms(self.state, fighter)
        return Sum(f"{fighter.name}'s grapple check", terms, (fighter.id,))

    def switches(self, fighter: D20Fighter) -> Iterator[Shortcut]:
        yield from self.condition_switches.shortcuts(self.position, fighter)
        if self.state.is_melee:
            for each in among(self.state, self.position.partners(fighter.id), None):
                yield resist_switch(self.state, fighter, each, f"Resists {each.name}")

    def shortcuts(self) -> Iterator[Shortcut]:
        state, actor = self.state, actor_of(self.state)
        for each in in_grapple_with(state, actor) or foes(state, actor, None):
            yield resist_switch(state, each, actor, f"{each.name} resists")
        yield from super().shortcuts()
