"""A fighter's one number, and what a fight remembers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from py_rules.engine.fields import Values
from py_rules.engine.prose import signed
from py_rules.engine.questions import Refusal
from py_rules.engine.state import Fighter, State
from py_rules.games.any_game import rules
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import ConditionSwitches
from py_rules.sheets import sheet
from py_rules.sheets.reader import SheetReader


@dataclass(frozen=True, eq=False)
class PlainFighter(Fighter):
    """It has no hit points, so both figures are 0."""

    bonus: int


def plain_fighter(values: Values, fighter_id: str, side: str) -> PlainFighter:
    reader = SheetReader(values)
    bonus = reader.estimate(sheet.BONUS, 0, "until one is typed", lambda n: f"bonus {signed(n)}")
    name, is_npc = sheet.NAME.get(values), bool(reader.given(sheet.NPC))
    return PlainFighter(
        fighter_id, side, name, 0, 0, is_npc, values, (*reader.stats.values(),), bonus
    )


def _while_pinned(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    if kind in {"escape-pin", "release", "end-turn"}:
        return None
    return Refusal(f"{state.fighters[condition.fighter].name} must break the pin first", rules.Z2)


GRAPPLED = ConditionType("grappled", "Grappled", rules.Z2)
PINNED = ConditionType("pinned", "Pinned", rules.Z2, refusal=_while_pinned)
PRONE = ConditionType("prone", "Prone", rules.Z2)
DISARMED = ConditionType("disarmed", "Disarmed", rules.Z2)
SWITCHES = ConditionSwitches((PRONE, DISARMED))


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    turn: str = ""
    """In a bout, the fighter who acts next."""
    typed_bonuses: frozenset[tuple[str, int]] = frozenset()

    def implied(self, fighter: str) -> Iterator[Condition]:
        return (Condition(GRAPPLED, fighter, each.holder, each) for each in self.holds.on(fighter))

    def pins_on(self, fighter: str) -> list[Condition]:
        return [each for each in self.conditions.on(fighter) if each.type is PINNED]


Fight: TypeAlias = State[PlainFighter, Position]
