"""The registry. A new ruleset is one package beside this file and one line here."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib import import_module

from py_rules.engine.fields import Select, plain_choices
from py_rules.engine.ruleset import AnyRuleset

# Each id names its package too, with underscores for hyphens.
_CLASSES = {
    "adnd-revised": "AdndRevised",
    "adnd-classic": "AdndClassic",
    "d20-streamlined": "D20Streamlined",
    "d20-srd": "D20Srd",
    "pathfinder-1e": "Pathfinder",
    "dnd-5e": "Dnd5e",
    "disarm": "Disarm",
    "arm-wrestling": "ArmWrestling",
}


@cache
def _load(name: str) -> AnyRuleset:
    kind: type[AnyRuleset] = getattr(
        import_module(f"{__name__}.{name.replace('-', '_')}"), _CLASSES[name]
    )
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
