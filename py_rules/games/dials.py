"""The dials that several games have."""

from collections.abc import Callable

from py_rules.engine.citations import Rule
from py_rules.engine.fields import Select, Values, Whole
from py_rules.engine.questions import Narrator, Refusal
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.engine.table_rules import MARK, TABLE_RULE, Dial

ANY_SIZE = "any"
_SIZES = {
    "0": "No larger",
    "1": "At most one size larger",
    "2": "At most two sizes larger",
    "3": "At most three sizes larger",
    ANY_SIZE: "Of any size",
}

PIN_WINS = Dial(
    Whole("pin_wins", "Wins needed for a pin", 1, 3, default=1, hint="In a row, in one attempt")
)


def size_dial(name: str, label: str, usual: str) -> Dial[str]:
    return Dial(Select(name, label, tuple(_SIZES.items()), default=usual))


def size_words(limit: str) -> str:
    """Return the end of "The target must be"."""
    return _SIZES[limit].lower()


def is_too_large(dial: Dial[str], options: Values, sizes_larger: int) -> bool:
    limit = dial.of(options)
    return limit != ANY_SIZE and sizes_larger > int(limit)


def size_refusal(
    dial: Dial[str], options: Values, foe: Fighter, sizes_larger: int, rule: Rule
) -> Refusal | None:
    if not is_too_large(dial, options, sizes_larger):
        return None
    return Refusal(dial.marked(options, f"{foe.name} is too large"), rule)


def with_wins_needed(options: Values, effect: str) -> str:
    """Return a pin's effect, with how many wins it takes if the table asks for more than one."""
    needed = PIN_WINS.of(options)
    return effect if needed == 1 else f"{effect} It needs {needed} wins in a row {MARK}."


def wins_the_rest(
    options: Values, pinner: Fighter, narrator: Narrator, wins: Callable[[str], bool]
) -> bool:
    """After a pin's first win, roll for any more that it needs. `wins` is given each roll's key."""
    needed = PIN_WINS.of(options)
    for won in range(1, needed):
        text = f"{pinner.name} has {won} of the {needed} wins that a pin needs {MARK}."
        narrator.tell(Line(text, TABLE_RULE))
        if not wins(f"pin-{won + 1}"):
            narrator.tell(Line(f"{pinner.name} does not get the pin.", TABLE_RULE))
            return False
    return True
