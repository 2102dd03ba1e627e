"""Old-school saving throws."""

from dataclasses import dataclass

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum, nonzero
from py_rules.engine.questions import AtLeast, DiceRoll, Roll
from py_rules.engine.state import Fighter
from py_rules.melee.procedure import AnyState


@dataclass(frozen=True)
class Save:
    against: str
    needed: int
    modifiers: tuple[Modifier, ...]
    one_always_fails: bool

    def roll(self, state: AnyState, fighter: Fighter, key: str) -> Roll[bool]:
        needs = Sum(
            f"{fighter.name} needs",
            (Modifier(self.needed, f"Save against {self.against}"),),
            (fighter.id,),
        )
        dice_roll = DiceRoll(
            f"{key}/{fighter.id}",
            fighter.id,
            f"{fighter.name}'s save against {self.against}",
            D20,
            nonzero(*self.modifiers) + state.referee_modifiers("save", fighter.id),
            (needs,),
            "A natural 1 always fails." if self.one_always_fails else "",
        )
        lowest = dice_roll.bonus + 2 if self.one_always_fails else self.needed
        return Roll((dice_roll,), AtLeast(max(self.needed, lowest)))
