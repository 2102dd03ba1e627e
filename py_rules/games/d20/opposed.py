"""Opposed checks in D&D 3.5 (B1)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import listed
from py_rules.engine.questions import AgainstFirst, DiceRoll, NamedCheck, Roll, RuleContext, Tie
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.turns.position import Fighters
from py_rules.melee.procedure import AnyState


def check(
    state: AnyState,
    fighter: Fighter,
    key: str,
    terms: tuple[Modifier, ...],
    *against: Sum,
    name: str = "grapple check",
) -> DiceRoll:
    prompt = f"{fighter.name}'s {name}"
    key, terms = f"{key}/{fighter.id}", state.stacking(terms)
    return DiceRoll(key, fighter.id, prompt, D20, terms, against, check=NamedCheck(name))


@dataclass(frozen=True)
class _StillTied(AgainstFirst):
    """Reads which rivals must roll again, or `None` if one has beaten the actor."""

    bonuses: tuple[int, ...]

    def __call__(self, *totals: int) -> tuple[int, ...] | Tie | None:
        own, *rivals = zip(totals, self.bonuses, strict=True)
        if any(rival > own for rival in rivals):
            return None
        tied = tuple(index for index, rival in enumerate(rivals) if rival == own)
        return Tie.AGAIN if len(tied) == len(rivals) else tied


def beats_all(
    own: DiceRoll, rivals: Sequence[DiceRoll], fighters: Fighters, context: RuleContext
) -> bool:
    dice_rolls, key = (own, *rivals), own.key.rpartition("/")[0]
    while True:
        tied = context.ask(
            Roll(dice_rolls, _StillTied(tuple(dice_roll.bonus for dice_roll in dice_rolls)))
        )
        if not tied:
            return tied is not None
        key, left = f"{key}-{len(tied)}", [dice_rolls[1 + index] for index in tied]
        dice_rolls = tuple(
            replace(dice_roll, key=f"{key}/{dice_roll.fighter}") for dice_roll in (own, *left)
        )
        names = listed(fighters[str(dice_roll.fighter)].name for dice_roll in left)
        context.tell(Line(f"It is a tie with {names}.", base_rules.B1))
