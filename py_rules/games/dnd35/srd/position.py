"""Who grapples whom, with what, and who is kept quiet."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import Fighters
from py_rules.games.dnd35.heap import Grapples
from py_rules.games.dnd35.srd import rules

BEGAN_GRAPPLING, HAS_PINNED = "began grappling", "has pinned"


@dataclass(frozen=True)
class Position(Grapples):
    grips: frozenset[tuple[str, str, str]] = frozenset()
    """(holder, victim, the natural attack that took hold)"""
    one_limbed: frozenset[str] = frozenset()
    """Those who hold at −20, and are not grappled themselves."""
    silenced: frozenset[str] = frozenset()
    components: frozenset[str] = frozenset()
    """Those who have a spell component in hand."""

    @property
    def has_stale_pin(self) -> bool:
        """Whether the actor has a pin from an earlier turn."""
        return bool(self.pinned_by(self.turn.fighter)) and HAS_PINNED not in self.turn.notes

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapple_of(fighter)) and fighter not in self.one_limbed

    def pinners_of(self, victim: str) -> list[str]:
        return [each for each in self.order if (each, victim) in self.pins]

    def grip(self, holder: str, victim: str) -> str | None:
        return next((grip[2] for grip in self.grips if grip[:2] == (holder, victim)), None)

    def grappling(self, joiner: str, target: str) -> Self:
        """Both are grappled, however lightly they hold another."""
        light = self.one_limbed - {joiner, target}
        return replace(super().grappling(joiner, target), one_limbed=light)

    def gripping(self, holder: str, victim: str, attack: str, *, is_light: bool) -> Self:
        """A hold by improved grab."""
        others = {grip for grip in self.grips if grip[:2] != (holder, victim)}
        can_stay_free = is_light and not self.is_grappled(holder)
        joined = self.grappling(holder, victim)
        light = joined.one_limbed | {holder} if can_stay_free else joined.one_limbed
        return replace(
            joined, grips=frozenset({*others, (holder, victim, attack)}), one_limbed=light
        )

    def without(self, fighter: str, fighters: Fighters) -> Self:
        left = super().without(fighter, fighters)
        held = {each for members in left.grapples for each in members}
        grips = frozenset(grip for grip in self.grips if held.issuperset(grip[:2]))
        return replace(left, grips=grips, one_limbed=self.one_limbed & held).with_free_to_speak()

    def pinning(self, pinner: str, victim: str) -> Self:
        return replace(super().pinning(pinner, victim), one_limbed=self.one_limbed - {victim})

    def releasing(self, pinner: str) -> Self:
        return super().releasing(pinner).with_free_to_speak()

    def unpinning(self, victim: str) -> Self:
        return super().unpinning(victim).with_free_to_speak()

    def with_free_to_speak(self) -> Self:
        """Silence ends with the pin."""
        return replace(self, silenced=frozenset(filter(self.is_pinned, self.silenced)))

    def opening_turn(self, fighters: Fighters, narrator: Narrator) -> Self:  # noqa: ARG002
        return self.noting(BEGAN_GRAPPLING, on=bool(self.grapple_of(self.turn.fighter)))

    def closing_turn(self, fighters: Fighters, narrator: Narrator) -> Self:
        return self.with_pin_run_out(fighters, narrator, rules.P1) if self.has_stale_pin else self


Fight: TypeAlias = State[D20Fighter, Position]
