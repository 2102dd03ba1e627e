"""A fighter, as an author's code reads one."""

import re
from collections.abc import Callable

from py_rules.engine.fields import Measure, Whole, folded
from py_rules.engine.prose import quoted
from py_rules.engine.state import Fighter
from py_rules.house_rules import interfaces
from py_rules.house_rules.declaring import one_of
from py_rules.house_rules.effects import COUNT
from py_rules.house_rules.guard import MistakeError
from py_rules.melee.extension import Extension
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import Tally
from py_rules.sheets import sheet
from py_rules.sheets.creatures import size_rank

_ABILITIES = {
    each.name for each in (sheet.STRENGTH, sheet.DEXTERITY, sheet.CONSTITUTION, sheet.WISDOM)
}
_NUMBERS = dict.fromkeys(
    each.name
    for each in sheet.FIELDS
    if (isinstance(each, Whole | Measure) or each in (sheet.STRENGTH, sheet.HIT_DICE))
    and each is not sheet.HIT_POINTS
)


class FighterView:
    """Implements `interfaces.Fighter`."""

    def __init__(self, fighter: Fighter, state: Callable[[], AnyState], game: Extension) -> None:
        self.id, self._fighter, self._state, self._game = fighter.id, fighter, state, game
        self.is_read = False
        """Whether its numbers have been read, and so may be given away by what follows."""

    def __str__(self) -> str:
        return self.name

    @property
    def name(self) -> str:
        return self._fighter.name

    @property
    def size(self) -> int:
        body = getattr(self._fighter, "body", None)
        return size_rank(body.size if body else str(self._value(sheet.SIZE.name) or "medium"))

    def number(self, field: str) -> int:
        if field == sheet.HIT_POINTS.name:
            raise MistakeError("a rule cannot read hit points, since exact odds cannot see them")
        # Strength may be 18/76, and Hit Dice 4+1.
        found = re.match(r"-?\d+", str(self._value(one_of("field", field, _NUMBERS))))
        return int(found[0]) if found else 10 if field in _ABILITIES else 0

    def has(self, condition: str) -> bool:
        return self._game.has(self._state(), self.id, condition)

    def has_feat(self, feat: str) -> bool:
        self.is_read = True
        return folded(feat) in map(folded, sheet.FEATS.find(self._fighter.sheet) or ())

    def holds(self, other: interfaces.Fighter) -> bool:
        return self._game.holds(self._state(), self.id, id_of(other))

    def count(self, name: str) -> int:
        return int(self._state().position.count(Tally(COUNT, self.id, name)))

    def _value(self, field: str) -> object:
        self.is_read = True
        stats = (each.value for each in self._fighter.stats if each.field == field)
        return next(stats, self._fighter.sheet.get(field))


def id_of(fighter: object) -> str:
    if not isinstance(fighter, FighterView):
        raise MistakeError(f"the actor or the target is needed here, not {quoted(fighter)}")
    return fighter.id
