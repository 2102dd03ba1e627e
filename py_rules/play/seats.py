"""Who is looking, and so what they may know and do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from py_rules.engine.modifiers import Modifier
from py_rules.melee.procedure import AnyState


@dataclass(frozen=True)
class Seat:
    is_referee: bool
    plays: frozenset[str]
    hidden: frozenset[str]
    """The fighters whose numbers this seat may not know."""

    @classmethod
    def of(cls, state: AnyState, plays: Iterable[str] | None) -> "Seat":
        """Return the seat that `plays` some fighters.

        `None` is the referee, and empty an onlooker.
        """
        if plays is None:
            return cls(is_referee=True, plays=frozenset(), hidden=frozenset())
        own = frozenset(plays)
        npcs = frozenset(fighter.id for fighter in state.fighters.values() if fighter.npc)
        return cls(is_referee=False, plays=own, hidden=npcs - own)

    def seeing_npcs(self) -> "Seat":
        return replace(self, hidden=frozenset())

    def knows(self, fighters: Iterable[str]) -> bool:
        return self.hidden.isdisjoint(fighters)

    def sees(self, modifier: Modifier) -> bool:
        is_shown = modifier.secret_of is None or self.acts_for(modifier.secret_of)
        return is_shown and self.knows(modifier.reveals)

    def acts_for(self, fighter: str | None) -> bool:
        return self.is_referee or fighter in self.plays
