"""What an author's functions are given."""

from collections.abc import Mapping
from typing import Protocol


class Fighter(Protocol):
    """One fighter, as they are now. Hit points are left out, since exact odds cannot see them."""

    @property
    def name(self) -> str:
        """The name on their sheet."""

    @property
    def size(self) -> int:
        """Their steps of size from medium: -1 is small, and 1 is large."""

    def number(self, field: str) -> int:
        """Return a number from the fighter file, such as `strength` or `athletics`.

        If the sheet lacks it, this is the game's own estimate. If the game has none, an ability
        score is 10 and any other number is 0.
        """

    def has(self, condition: str) -> bool:
        """Return whether they have an effect, or a condition of the game's such as `prone`."""

    def has_feat(self, feat: str) -> bool:
        """Return whether their sheet lists a feat."""

    def holds(self, other: "Fighter") -> bool:
        """Return whether they have a hold on another fighter."""

    def count(self, name: str) -> int:
        """Return what `Fight.add` has counted for them so far."""


class Fight(Protocol):
    """All that a maneuver can do. Each change is told in the story, and can be undone."""

    def tell(self, sentence: str) -> None:
        """Add a sentence to the story. Every seat reads it."""

    def contest(self) -> bool:
        """Roll the game's usual test of the actor against the target, and return who won it.

        It is `True` if the actor did.
        """

    def check(
        self,
        fighter: Fighter,
        dice: str,
        needed: int,
        plus: int | Mapping[str, int] = 0,
        *,
        kind: str | None = None,
    ) -> bool:
        """Have a fighter roll dice such as `1d20`, and return whether the total reaches `needed`.

        `plus` is a bonus, or several by their labels. `kind` names one of the game's kinds of
        roll, such as `save`, whose modifiers from effects and the referee then count too.
        """

    def roll(
        self,
        fighter: Fighter,
        dice: str,
        plus: int | Mapping[str, int] = 0,
        *,
        kind: str | None = None,
    ) -> int:
        """Roll as `check` does, and return the total."""

    def choose(self, fighter: Fighter, prompt: str, *answers: str) -> str:
        """Have a fighter's player pick one of the answers. Odds suppose the first."""

    def hurt(
        self,
        fighter: Fighter,
        dice: str,
        plus: int | Mapping[str, int] = 0,
        *,
        nonlethal: bool = False,
    ) -> None:
        """Have the actor roll damage, such as `1d4` or a fixed `3`, and deal at least 1."""

    def give(self, fighter: Fighter, condition: str) -> None:
        """Give a fighter an effect, or a condition of the game's such as `prone`."""

    def lift(self, fighter: Fighter, condition: str) -> None:
        """Take an effect or a condition away."""

    def hold(self, holder: Fighter, target: Fighter) -> None:
        """Give one fighter a hold on another."""

    def release(self, holder: Fighter, target: Fighter) -> None:
        """End one fighter's holds on another."""

    def add(self, fighter: Fighter, name: str, amount: int = 1) -> None:
        """Add to a count of your own, such as `drinks`. It starts at 0, and shows on their card."""

    def win(self, fighter: Fighter) -> None:
        """Name the winner, in a ruleset that has no base."""
