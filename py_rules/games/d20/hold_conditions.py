"""The conditions that a monster's special hold brings, in D&D 3.5 and Pathfinder."""

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal
from py_rules.games.d20 import monster_rules as rules
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import (
    BODILY_SKILL,
    DEXTERITY,
    LOST_DEXTERITY,
    MISS_CHANCE,
    no_dexterity,
)
from py_rules.games.d20.tables import ability_modifier
from py_rules.games.d20.turns.conditions import ARMOR_CLASS, always, refusing
from py_rules.games.d20.turns.special_rules import HV5
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyState

_SPOKEN = {"cast", "cast-component", "cast-somatic", "cast-verbal"}
_WHILE_SWALLOWED = {
    "cut-out", "escape", "escape-artist", "draw", "drop", "use-item", "fetch-component",
    *_SPOKEN, "cast-silent",
}  # fmt: skip
_MOVES = {"move", "crawl", "charge", "bull-rush", "charge-bull-rush", "overrun", "cling", "engulf"}
_WAYS_OUT = {"escape", "escape-artist", "reverse", "reverse-artist", "release", "release-all"}


def blinded(rule: Rule) -> ConditionType:
    def unseeing(state: AnyState, condition: Condition, other: str | None) -> Terms:
        lost = no_dexterity("Blinded: no Dexterity", rule)(state, condition, other)
        return (*lost, Modifier(-2, "Blinded", rule))

    modifiers = {
        ARMOR_CLASS: unseeing,
        MISS_CHANCE: always(Modifier(50, "Blinded", rule)),
        BODILY_SKILL: always(Modifier(-4, "Blinded", rule)),
    }
    return ConditionType("blinded", "Blinded", rule, modifiers=modifiers)


def _helpless(name: str, rule: Rule) -> ConditionType:
    label = name.capitalize()

    def no_agility(state: AnyState, condition: Condition, _other: str | None) -> Terms:
        lost = -5 - ability_modifier(state.fighters[condition.fighter].dexterity)
        return (Modifier(lost, f"{label}: Dexterity 0", rule, type=LOST_DEXTERITY),)

    def open_to_blows(state: AnyState, condition: Condition, other: str | None) -> Terms:
        return (*no_agility(state, condition, other), Modifier(-4, label, rule, type="helpless"))

    modifiers = {DEXTERITY: no_agility, ARMOR_CLASS: open_to_blows}
    refusal = refusing(f"{{name}} is {name}, and cannot act", rule)
    return ConditionType(name, label, rule, modifiers=modifiers, refusal=refusal, severity=4)


def _stuck_fast(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    fighter = state.fighters[condition.fighter]
    is_barred = kind in _WAYS_OUT or (kind in _MOVES and not condition.hold)
    if not is_barred or fighter.moves_freely:
        return None
    return Refusal(f"{fighter.name} is stuck until the glue is dissolved", rules.HG16)


SWALLOWED = ConditionType(
    "swallowed",
    "Swallowed",
    rules.HG9,
    refusal=refusing("{name} is swallowed", rules.HG9, unless=_WHILE_SWALLOWED),
    severity=1,
)
ENGULFED = ConditionType(
    "engulfed",
    "Engulfed",
    rules.HG12,
    refusal=refusing("{name} is engulfed", rules.HG12, only=_MOVES),
)
TETHERED = ConditionType("tethered", "Tethered", rules.HV1)
ATTACHED = ConditionType(
    "attached",
    "Attached",
    rules.HG6,
    modifiers={ARMOR_CLASS: no_dexterity("Attached: no Dexterity", rules.HG6)},
    refusal=refusing("{name} is attached, and is carried", rules.HG6, only=_MOVES),
)
GLUED = ConditionType("glued", "Glued", rules.HG16, refusal=_stuck_fast)
CUT_OPEN = ConditionType(
    "cut-open",
    "Cut open",
    rules.HG10,
    refusal=refusing("{name} is cut open, and must heal first", rules.HG10, only={"swallow"}),
)
NO_AIR = ConditionType("no-air", "Without air", rules.HG14)
NO_SPEECH = ConditionType(
    "no-speech", "Unable to speak", HV5, refusal=refusing("{name} cannot speak", HV5, only=_SPOKEN)
)
PARALYZED = _helpless("paralyzed", rules.HG8)
HELPLESS = _helpless("helpless", rules.HG8)
SUFFOCATING = _helpless("suffocating", rules.HG14)

_UNABLE = {PARALYZED, HELPLESS, SUFFOCATING}


def is_helpless(position: HoldsPosition, fighter: str) -> bool:
    return any(each.type in _UNABLE for each in position.conditions.on(fighter))
