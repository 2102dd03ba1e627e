"""The registry: the built-in rulesets, and those of the house rules that are loaded."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module

from py_rules.engine.fields import Select, plain_choices
from py_rules.melee.ruleset import AnyRuleset

# Each package has a module `ruleset`, which defines the class.
_CLASSES = {
    "adnd-revised": ("adnd.revised", "AdndRevised"),
    "adnd-classic": ("adnd.classic", "AdndClassic"),
    "d20-streamlined": ("dnd35.streamlined", "D20Streamlined"),
    "d20-srd": ("dnd35.srd", "D20Srd"),
    "pathfinder-1e": ("pathfinder1", "Pathfinder"),
    "dnd-5e": ("dnd5e", "Dnd5e"),
    "any-game": ("any_game", "AnyGame"),
    "disarm": ("basic.disarm", "Disarm"),
    "arm-wrestling": ("adnd.arm_wrestling", "ArmWrestling"),
}


BUILT_IN = _CLASSES.keys()


class HouseRules:
    """The house rules of one session, or of a program that has no session."""

    def __init__(self) -> None:
        self.rulesets: dict[str, AnyRuleset] = {}
        self.files: dict[str, object] = {}
        """By hash, what the loader keeps of each file."""


_IN_USE = ContextVar("house_rules", default=HouseRules())  # noqa: B039 (one for the program)
house_rules = _IN_USE.get


@contextmanager
def using(rules: HouseRules) -> Iterator[None]:
    token = _IN_USE.set(rules)
    try:
        yield
    finally:
        _IN_USE.reset(token)


@cache
def _load(name: str) -> AnyRuleset:
    package, title = _CLASSES[name]
    kind: type[AnyRuleset] = getattr(import_module(f"py_rules.games.{package}.ruleset"), title)
    return kind()


class _Registry(Mapping[str, AnyRuleset]):
    """Imports each on first use, since a browser would wait for all of them."""

    def __getitem__(self, name: str) -> AnyRuleset:
        return _load(name) if name in _CLASSES else house_rules().rulesets[name]

    def __iter__(self) -> Iterator[str]:
        return iter((*_CLASSES, *house_rules().rulesets))

    def __len__(self) -> int:
        return len(_CLASSES) + len(house_rules().rulesets)


RULESETS = _Registry()


def game_of(name: str) -> str:
    """Return the built-in ruleset that a house rule's is based on, or else the same id."""
    ruleset = house_rules().rulesets.get(name)
    return (ruleset and ruleset.base_id) or name


def find_ruleset(name: object) -> AnyRuleset:
    field = Select("ruleset", "Ruleset", plain_choices(*RULESETS))
    return RULESETS[field.get({"ruleset": name})]


def misspelt(name: str) -> str | None:
    """Return the built-in id that a name looks like a slip for. One that adds a word is no slip."""
    if any(f"-{each}-" in f"-{name}-" for each in BUILT_IN):
        return None
    from difflib import get_close_matches  # noqa: PLC0415 (slow to load, rarely needed)

    return next(iter(get_close_matches(name[:40].lower(), BUILT_IN, 1, 0.85)), None)
