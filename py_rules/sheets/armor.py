"""Armor class runs down in old games and up in new ones, and one sheet serves both."""

from dataclasses import dataclass

from py_rules.engine.fields import Field
from py_rules.engine.prose import number
from py_rules.engine.state import Source, Stat
from py_rules.sheets import sheet
from py_rules.sheets.reader import SheetReader

_MIRROR = 20
_WORST_DESCENDING = 14


@dataclass(frozen=True)
class ArmorClass:
    value: int
    source: Source
    why: str = ""

    def as_stat(self, field: Field[int]) -> Stat:
        return Stat(field.name, self.value, self.source, self.why, f"AC {number(self.value)}")


def stated_armor_class(reader: SheetReader, *, ascending: bool) -> ArmorClass | None:
    """Return the sheet's AC, ascending or descending. A converted one is marked as an estimate."""
    down, up = reader.given(sheet.AC), reader.given(sheet.ASCENDING_AC)
    if down is not None and up is None:
        later_fields = (sheet.BASE_ATTACK, sheet.TOUCH_AC, sheet.GRAPPLE_BONUS)
        is_later_sheet = any(reader.given(field) is not None for field in later_fields)
        if is_later_sheet or down > (_MIRROR // 2 if ascending else _WORST_DESCENDING):
            down, up = None, down
    wanted, opposite = (up, down) if ascending else (down, up)
    if wanted is not None:
        return ArmorClass(wanted, Source.GIVEN)
    if opposite is None:
        return None
    why = f"converted from {'descending' if ascending else 'ascending'} AC {number(opposite)}"
    return ArmorClass(_MIRROR - opposite, Source.ESTIMATED, why)
