"""Loading a house rule, which runs its code and adds its rulesets, and taking it out again."""

from py_rules.games.registry import house_rules
from py_rules.house_rules.building import built
from py_rules.house_rules.declaring import collecting
from py_rules.house_rules.files import RuleFile
from py_rules.house_rules.guard import Guard
from py_rules.house_rules.importer import Importer
from py_rules.melee.ruleset import AnyRuleset

_NO_RULESET = "defines no ruleset; it must make a py_rules.authoring.Ruleset when it is imported"


class LoadedRule:
    """A file whose rulesets are in the registry. If it fails to load, nothing has changed."""

    def __init__(self, file: RuleFile) -> None:
        self.source = file.source
        self.family = file.family
        self._registered = house_rules()
        self.rulesets: list[AnyRuleset] = []
        self._guard = Guard(file.source, self.unload)
        try:
            self._importer = Importer(file, self._guard)
        except OSError as error:
            raise self._guard.error(f"cannot be unpacked ({error.strerror})") from None
        for name in self._importer.taken_names():
            raise self._guard.error(f"would replace the module “{name}”, which is in use")
        try:
            rulesets = self._run()
        except BaseException:
            self._importer.remove()
            raise
        for each in self._older_versions():
            each.unload()
        self.rulesets = rulesets
        self._registered.rulesets.update((each.id, each) for each in rulesets)
        self._registered.files[self.source.hash] = self

    def unload(self) -> None:
        """Switch it off. Its open fights can still be viewed and saved."""
        self._guard.is_off = True
        if self._registered.files.get(self.source.hash) is self:
            del self._registered.files[self.source.hash]
            for each in self.rulesets:
                del self._registered.rulesets[each.id]
            self._importer.remove()

    def _older_versions(self) -> list["LoadedRule"]:
        return [each for each in loaded_rules() if each.family == self.family]

    def _run(self) -> list[AnyRuleset]:
        with collecting() as declared:
            self._guard.run(self._importer.import_all)
        if not declared:
            raise self._guard.error(_NO_RULESET)
        others = (each for each in loaded_rules() if each.family != self.family)
        taken = {ruleset.id: each.source.file for each in others for ruleset in each.rulesets}
        for each in declared:
            if each.id in taken:
                raise self._guard.error(f"the id “{each.id}” is already taken by {taken[each.id]}")
            if not (each.base or each.maneuvers):
                raise self._guard.error(f"“{each.id}” has no base, and so needs a maneuver")
        return [built(each, self._guard) for each in declared]


def loaded_rules() -> list[LoadedRule]:
    return [each for each in house_rules().files.values() if isinstance(each, LoadedRule)]


def load_rule(file: RuleFile) -> LoadedRule:
    """Load a file in place of any older version of it. One that is loaded already stays."""
    same = (each for each in loaded_rules() if each.source.hash == file.source.hash)
    return next(same, None) or LoadedRule(file)
