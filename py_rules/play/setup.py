"""How a bout or a melee begins: its ruleset, options and fighters."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import count
from string import ascii_lowercase
from typing import Any

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Json, Record, Rows, Text, Values, as_object, check
from py_rules.engine.prose import quoted
from py_rules.engine.state import SIDES, Fighter
from py_rules.engine.table_rules import OPTION
from py_rules.games.registry import find_ruleset
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import AnyState, Procedure
from py_rules.melee.ruleset import AnyRuleset
from py_rules.play import table_rules
from py_rules.sheets.sheet import NAME, check_sheet

MOST_FIGHTERS = 40
RULESET = Text("ruleset", "ruleset", required=True)
OPTIONS = Record("options", "options", default={})


@dataclass(frozen=True)
class Setup:
    ruleset: AnyRuleset
    state: AnyState

    @classmethod
    def read(cls, ruleset_id: object, sides: Mapping[str, object], options: object) -> "Setup":
        ruleset = find_ruleset(ruleset_id)
        chosen = read_options(ruleset, options)
        for name in sides.keys() - set(SIDES):
            raise TussleError(f"fighters.{name[:40]}", "is not a side; the sides are a and b")
        fighters: list[Fighter] = []
        for side in SIDES:
            field = Rows(side, ruleset.side_names[SIDES.index(side)], most=ruleset.most_per_side)
            for index, sheet in enumerate(_sheets(field, sides.get(side))):
                with inside(f"{side}[{index}]"):
                    check_room(len(fighters))
                    fighters.append(newcomer(ruleset, chosen, sheet, side, fighters))
        return cls._of(ruleset, chosen, fighters, is_melee=False)

    @classmethod
    def of_melee(cls, ruleset_id: object, sides: object, options: object) -> "Setup":
        """Set up a melee. Each of `sides` is a sheet, or a list of allies' sheets."""
        ruleset = find_ruleset(ruleset_id)
        melee_rules(ruleset)
        chosen, fighters = read_options(ruleset, options), list[Fighter]()
        if not isinstance(sides, list | tuple):
            raise TussleError("fighters", f"must be a list of fighters, not {quoted(sides)}")
        for number, raw in enumerate(sides):
            path = f"fighters[{number}]"
            side = new_side({each.side for each in fighters})
            for index, sheet in enumerate(_sheets(Rows(path, "Fighters", most=MOST_FIGHTERS), raw)):
                with inside(path if isinstance(raw, Mapping) else f"{path}[{index}]"):
                    check_room(len(fighters))
                    fighters.append(newcomer(ruleset, chosen, sheet, side, fighters))
        return cls._of(ruleset, chosen, fighters, is_melee=True)

    @classmethod
    def _of(
        cls, ruleset: AnyRuleset, options: Values, fighters: list[Fighter], *, is_melee: bool
    ) -> "Setup":
        by_id = {fighter.id: fighter for fighter in fighters}
        hit_points = {fighter.id: fighter.hit_points for fighter in fighters}
        position = (melee_rules(ruleset) if is_melee else ruleset).begin(fighters)
        state = ruleset.state_type(
            options, by_id, hit_points, position, is_melee=is_melee, stacking=ruleset.stacking
        )
        for fighter in fighters:
            state = with_bonus_hit_points(ruleset, state, fighter)
        return cls(ruleset, state)

    def sheets(self, side: str) -> list[Json]:
        return [dict(each.sheet) for each in self.state.fighters.values() if each.side == side]


def _sheets(field: Rows, raw: object) -> Sequence[Json]:
    """Read one side, which is a sheet or a list of them."""
    sheets = field.find({field.name: [raw] if isinstance(raw, Mapping) else raw})
    if not sheets:
        raise field.error("needs at least one fighter")
    return sheets


@cache
def melee_rules(ruleset: AnyRuleset) -> MeleeRules[Any, Any]:
    rules = ruleset.melee()
    if rules is None:
        raise RULESET.error(f"{ruleset.title} has no melee; play it as a bout")
    return rules


def procedure_of(ruleset: AnyRuleset, state: AnyState) -> Procedure[Any, Any]:
    return melee_rules(ruleset) if state.is_melee else ruleset


def with_bonus_hit_points(ruleset: AnyRuleset, state: AnyState, fighter: Fighter) -> AnyState:
    """Add what effects give to hit points that have just been taken from a sheet."""
    return state.hurt(fighter.id, -ruleset.bonus_hit_points(state, fighter.id))


def new_side(taken: Collection[str]) -> str:
    """Return the first id that no side has: `a` to `z`, and then `a2` and so on."""
    ids = (f"{letter}{n}" if n > 1 else letter for n in count(1) for letter in ascii_lowercase)
    return next(each for each in ids if each not in taken)


def read_options(ruleset: AnyRuleset, options: object) -> Json:
    given = dict(as_object(options, "options"))
    own = given.pop(OPTION, None)
    with inside("options"):
        # Defaults are written out, so that a later change of default leaves old bouts alone.
        defaults = {field.name: field.stored(field.get({})) for field in ruleset.options}
        chosen = defaults | check(ruleset.options, given)
        rules = None if own is None else table_rules.read_option(ruleset, own)
    return chosen | {OPTION: rules} if rules else chosen


def check_room(present: int) -> None:
    if present >= MOST_FIGHTERS:
        raise TussleError("fighters", f"a fight holds at most {MOST_FIGHTERS} fighters")


def newcomer(
    ruleset: AnyRuleset, options: Values, raw: Json, side: str, earlier: Collection[Fighter]
) -> Fighter:
    """Make a fighter whose name and id none of the `earlier` ones has, even one who has left."""
    sheet = distinct(raw, (each.name for each in earlier))
    fighter: Fighter = ruleset.fighter(sheet, f"f{len(earlier) + 1}", side, options)
    return fighter


def distinct(raw: Json, others: Iterable[str]) -> Json:
    """Check a sheet, and make its name unique: a second Guard becomes Guard 2."""
    sheet = check_sheet(raw)
    taken = {name.casefold() for name in others}
    stem = sheet["name"][: NAME.longest - 4].rstrip()
    names = (sheet["name"] if number == 1 else f"{stem} {number}" for number in count(1))
    return sheet | {"name": next(name for name in names if name.casefold() not in taken)}
