"""The registry. A new ruleset is one package and one line here."""

from collections.abc import Iterator, Mapping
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


@cache
def _load(name: str) -> AnyRuleset:
    package, title = _CLASSES[name]
    kind: type[AnyRuleset] = getattr(import_module(f"py_rules.games.{package}.ruleset"), title)
    return kind()


class _Registry(Mapping[str, AnyRuleset]):
    """Imports each on first use, since a browser would wait for all of them."""

    def __getitem__(self, name: str) -> AnyRuleset:
        if name not in _CLASSES:
            raise KeyError(name)
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter(_CLASSES)

    def __len__(self) -> int:
        return len(_CLASSES)


RULESETS = _Registry()


def find_ruleset(name: object) -> AnyRuleset:
    field = Select("ruleset", "Ruleset", plain_choices(*RULESETS))
    return RULESETS[field.get({"ruleset": name})]
