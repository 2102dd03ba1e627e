"""What the screen shows of a streamlined grapple."""

from collections.abc import Iterator, Mapping, Sequence

from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.targets import among
from py_rules.games.dnd35.display import HeapDisplay
from py_rules.games.dnd35.heap import is_in_a_grapple
from py_rules.games.dnd35.streamlined.conditions import SWITCHES
from py_rules.games.dnd35.streamlined.position import Position
from py_rules.melee.procedure import Shortcut


class StreamlinedDisplay(HeapDisplay[Position]):
    condition_switches = SWITCHES
    feats = frozenset(HeapDisplay.feats) - {"Combat Casting"}

    def badges(self, fighter: D20Fighter) -> Mapping[str, object]:
        return {
            "Grappling": is_in_a_grapple(self.state, fighter)
            or fighter.id in self.position.holds.carried,
            "Pinned": self.position.is_pinned(fighter.id),
            **dict.fromkeys(SWITCHES.badges(self.position, fighter), True),
        }

    def grapple_shortcuts(self, members: Sequence[str]) -> Iterator[Shortcut]:
        for each in among(self.state, filter(self.position.pinned_by, members), None):
            yield Shortcut(f"{each.name} releases the pin", "release-pin", {"fighter": each.id})
