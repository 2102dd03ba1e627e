"""The conditions that a monster's hold brings with it (HV5, HG11, HG15, K4, K5, M4)."""

from collections.abc import Iterable

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.games.d20.turns.conditions import ATTACK_ROLL, refusing
from py_rules.games.d20.turns.special_rules import HV5
from py_rules.games.dnd5e.conditions import (
    ABILITY_CHECK,
    ATTACKED,
    NO_ACTION,
    PRONE,
    RESTRAINED,
    STRENGTH_CHECK,
    STRENGTH_SAVE,
    edge,
)
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.monster_rules import HG11, HG13, HG15, K4, K5, M4
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.procedure import AnyState

_NEEDS_ROOM = {
    "move", "stand", "grab", "shove", "push", "push-mastery", "topple", "punch-and-grab",
    "cling", "net", "pick-up", "engulf", "swallow",
    "bonus-grab", "bonus-shove", "bonus-push",
}  # fmt: skip


def _exposed(state: AnyState, condition: Condition, attacker: str | None) -> Iterable[Modifier]:
    own = state.position.stored(condition.fighter, EXPOSED)
    if any(each.source == attacker for each in own):
        return edge(1, "{name} is in its grip")(state, condition, attacker)
    return ()


def _helpless(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    can_move = condition.type is STUNNED and is_2024(state.options)
    reason = f"{state.fighters[condition.fighter].name} is {condition.type.name}"
    return None if can_move and kind in NO_ACTION else Refusal(reason, K5)


SWALLOWED = ConditionType(
    "swallowed",
    "Swallowed",
    HG11,
    refusal=refusing("{name} is swallowed, and has no room for that", HG11, only=_NEEDS_ROOM),
    severity=1,
)
ENGULFED = ConditionType(
    "engulfed",
    "Engulfed",
    HG13,
    refusal=refusing("{name} is engulfed, and is carried along", HG13, only={"move", "cling"}),
)
BLINDED = ConditionType(
    "blinded",
    "Blinded",
    K4,
    modifiers={ATTACK_ROLL: edge(-1, "{name} is blinded"), ATTACKED: edge(1, "{name} is blinded")},
)
POISONED = ConditionType(
    "poisoned",
    "Poisoned",
    K4,
    modifiers=dict.fromkeys((ATTACK_ROLL, ABILITY_CHECK), edge(-1, "{name} is poisoned")),
)
PARALYZED, STUNNED = (
    ConditionType(
        name,
        name.capitalize(),
        K5,
        modifiers={ATTACKED: edge(1, f"{{name}} is {name}")},
        refusal=_helpless,
        severity=2,
    )
    for name in ("paralyzed", "stunned")
)
NO_AIR = ConditionType("no-air", "Without air", HG15)
NO_SPEECH = ConditionType("no-speech", "Unable to speak", HV5)
WEAKENED = ConditionType(
    "weakened",
    "Weakened",
    HV5,
    modifiers=dict.fromkeys((STRENGTH_CHECK, STRENGTH_SAVE), edge(-1, "{name} is weakened")),
)
HARD_TO_ESCAPE = ConditionType("hard-to-escape", "Stuck fast", HV5)
SHARES_DAMAGE = ConditionType("shares-damage", "Sharing its damage", M4)
EXPOSED = ConditionType("exposed", "Open to its attacks", HV5, modifiers={ATTACKED: _exposed})

HELPLESS = (PARALYZED, STUNNED)
RIDERS = (
    RESTRAINED, PRONE, BLINDED, POISONED, *HELPLESS,
    NO_AIR, NO_SPEECH, WEAKENED, HARD_TO_ESCAPE, SHARES_DAMAGE, EXPOSED,
)  # fmt: skip
