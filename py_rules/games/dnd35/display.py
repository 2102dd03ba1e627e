"""What the screen shows of a heap, under either set of 3.5 rules."""

from collections.abc import Iterator

from py_rules.games.d20.fighter import FEATS, MANEUVER_FEATS, D20Fighter
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import actor_of, names_of
from py_rules.games.d20.turns.targets import among, foes
from py_rules.games.dnd35.heap import G, in_grapple_with, pinners
from py_rules.games.dnd35.resisting import resist_switch
from py_rules.melee.procedure import Shortcut

_PATHFINDER_ONLY = (
    *("Agile Maneuvers", "Defensive Combat Training", "Greater"),
    *("Improved Dirty Trick", "Improved Drag", "Improved Reposition", "Improved Steal"),
)


class HeapDisplay(DisplayBuilder[D20Fighter, G]):
    feats = frozenset(
        each
        for each in (*FEATS, *MANEUVER_FEATS, "Weapon Focus")
        if not each.startswith(_PATHFINDER_ONLY)
    )

    def sentences(self) -> Iterator[str]:
        position, fighters = self.position, self.state.fighters
        for pinner in pinners(self.state):
            yield f"{pinner.name} pins {names_of(fighters, position.pinned_by(pinner.id))}."
        for members in dict.fromkeys(
            tuple(position.grapple_of(each)) for each in position.roll_order
        ):
            if not any(map(position.is_pinned, members)):
                yield f"{names_of(fighters, members)} are grappling."

    def switches(self, fighter: D20Fighter) -> Iterator[Shortcut]:
        if self.state.is_melee:
            for each in among(self.state, self.position.partners(fighter.id), None):
                yield resist_switch(self.state, fighter, each, f"Resists {each.name}")

    def shortcuts(self) -> Iterator[Shortcut]:
        state, actor = self.state, actor_of(self.state)
        for each in in_grapple_with(state, actor) or foes(state, actor, None):
            yield resist_switch(state, each, actor, f"{each.name} resists")
        yield from super().shortcuts()
