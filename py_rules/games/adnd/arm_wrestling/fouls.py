"""Saves against fouling (T1 to T3)."""

from collections.abc import Sequence
from functools import partial

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import DiceRoll, Roll, RuleContext, each_total
from py_rules.engine.story import Line
from py_rules.games.adnd.arm_wrestling import dials, rules
from py_rules.games.adnd.arm_wrestling.position import Contest
from py_rules.games.adnd.arm_wrestling.tables import Push
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.saving_throws import Save
from py_rules.games.adnd.weaponless import D6

_FOULS = (
    "a shoulder over the centre line",
    "a touch on the other's shoulder",
    "a dropped shoulder",
    "a lifted elbow",
    "a false start",
    "a slipped grip",
)


def has_foul(
    state: Contest, save_bonus: int, made: Sequence[tuple[AdndFighter, Push]], context: RuleContext
) -> bool:
    """Roll the saves in order. The first foul restarts the match, so no later one is rolled."""
    risky = tuple(
        (index, pusher, push)
        for index, (pusher, push) in enumerate(made, 1)
        if push.degrees >= dials.FOUL_ANGLE.of(state.options)
    )
    key = ("fouls", save_bonus, *(pusher for _, pusher, _ in risky))
    return context.part(key, partial(_fails_a_save, state, save_bonus, risky), lasting=True)


def save_roll(state: Contest, save_bonus: int, pusher: AdndFighter, index: int) -> Roll[bool]:
    fresh = Modifier(save_bonus, dials.SAVE_BONUS.marked(state.options, "Still fresh"), rules.T2)
    save = Save("paralyzation", pusher.save_paralysis, (fresh,), one_always_fails=True)
    return save.roll(state, pusher, f"save-{index}")


def _fails_a_save(
    state: Contest,
    save_bonus: int,
    risky: Sequence[tuple[int, AdndFighter, Push]],
    context: RuleContext,
) -> bool:
    for index, pusher, push in risky:
        if context.ask(save_roll(state, save_bonus, pusher, index)):
            context.tell(Line(f"{pusher.name}'s {push.degrees}° push is clean.", rules.T1))
            continue
        context.tell(Line(f"{pusher.name}'s {push.degrees}° push is a foul.", rules.T1))
        (face,) = context.ask(
            Roll((DiceRoll("foul", pusher.id, "The kind of foul", D6),), each_total)
        )
        context.tell(Line(f"The call is {_FOULS[face - 1]}. The bout starts again.", rules.T3))
        return True
    return False
