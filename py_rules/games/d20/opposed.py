"""Opposed checks in D&D 3.5 (B1)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from py_rules.engine.dice import D20
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.prose import listed
from py_rules.engine.questions import (
    AgainstFirst,
    AtLeast,
    DiceRoll,
    NamedCheck,
    Roll,
    RuleContext,
    Tie,
)
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.dials import tie_edge, tie_note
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


def meets_dc(dice_roll: DiceRoll, context: RuleContext) -> bool:
    """Roll a check on which a natural 1 or 20 counts like any other face."""
    return context.ask(Roll((dice_roll,), AtLeast(dice_roll.against[-1].total)))


@dataclass(frozen=True)
class _StillTied(AgainstFirst):
    """Reads which rivals must roll again, or `None` if one has beaten the actor."""

    edges: tuple[int, ...]
    """Against each rival, whether a tie is won (above 0), lost (below 0) or rolled again."""

    def __call__(self, own: int, *rivals: int) -> tuple[int, ...] | Tie | None:
        leads = [(own - rival, edge) for rival, edge in zip(rivals, self.edges, strict=True)]
        if any(lead < (0, 0) for lead in leads):
            return None
        tied = tuple(index for index, lead in enumerate(leads) if lead == (0, 0))
        return Tie.AGAIN if len(tied) == len(rivals) else tied


def beats_all(
    own: DiceRoll, rivals: Sequence[DiceRoll], state: AnyState, context: RuleContext
) -> bool:
    if note := tie_note(state.options):
        own = replace(own, note=f"{own.note} {note}".strip())
    dice_rolls, key = (own, *rivals), own.key.rpartition("/")[0]
    while True:
        edges = tuple(tie_edge(state.options, own.bonus - each.bonus) for each in dice_rolls[1:])
        tied = context.ask(Roll(dice_rolls, _StillTied(edges)))
        if not tied:
            return tied is not None
        key = f"{key}-{len(tied)}"
        left = [dice_rolls[1 + index] for index in tied]
        dice_rolls = tuple(
            replace(dice_roll, key=f"{key}/{dice_roll.fighter}") for dice_roll in (own, *left)
        )
        names = listed(state.fighters[str(dice_roll.fighter)].name for dice_roll in left)
        context.tell(Line(f"It is a tie with {names}.", base_rules.B1))
