"""How a bout begins: its ruleset, options and fighters."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from itertools import count

from py_rules.engine.errors import TussleError, inside
from py_rules.engine.fields import Json, Record, Rows, Text, Values, as_object, check
from py_rules.engine.state import SIDES, Fighter, State
from py_rules.games.registry import find_ruleset
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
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
            raw = sides.get(side)
            field = Rows(side, ruleset.side_names[SIDES.index(side)], most=ruleset.most_per_side)
            sheets = field.find({side: [raw] if isinstance(raw, Mapping) else raw})
            if not sheets:
                raise field.error("needs at least one fighter")
            for index, sheet in enumerate(sheets):
                with inside(f"{side}[{index}]"):
                    fighters.append(newcomer(ruleset, chosen, sheet, side, fighters))
        by_id = {fighter.id: fighter for fighter in fighters}
        hit_points = {fighter.id: fighter.hit_points for fighter in fighters}
        return cls(
            ruleset,
            State(chosen, by_id, hit_points, ruleset.begin(fighters), stacking=ruleset.stacking),
        )

    def sheets(self, side: str) -> list[Json]:
        return [dict(each.sheet) for each in self.state.fighters.values() if each.side == side]


def read_options(ruleset: AnyRuleset, options: object) -> Json:
    given = as_object(options, "options")
    with inside("options"):
        # Defaults are written out, so that a later change of default leaves old bouts alone.
        defaults = {field.name: field.stored(field.get({})) for field in ruleset.options}
        return defaults | check(ruleset.options, given)


def newcomer(
    ruleset: AnyRuleset, options: Values, raw: Json, side: str, present: Collection[Fighter]
) -> Fighter:
    if len(present) >= MOST_FIGHTERS:
        raise TussleError("fighters", f"a bout holds at most {MOST_FIGHTERS} fighters")
    sheet = distinct(raw, (each.name for each in present))
    fighter: Fighter = ruleset.fighter(sheet, f"f{len(present) + 1}", side, options)
    return fighter


def distinct(raw: Json, others: Iterable[str]) -> Json:
    """A checked sheet whose name is its own: a second Guard becomes Guard 2."""
    sheet = check_sheet(raw)
    taken = {name.casefold() for name in others}
    stem = sheet["name"][: NAME.longest - 4].rstrip()
    names = (sheet["name"] if number == 1 else f"{stem} {number}" for number in count(1))
    return sheet | {"name": next(name for name in names if name.casefold() not in taken)}
