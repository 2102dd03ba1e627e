"""Importing a house rule's modules, with the guard's ticks compiled in."""

import sys
from collections.abc import Mapping, Sequence
from functools import partial
from importlib import import_module, invalidate_caches
from importlib.machinery import FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from tempfile import TemporaryDirectory
from types import CodeType, ModuleType
from typing import Any
from weakref import finalize

from py_rules.house_rules.files import RuleFile
from py_rules.house_rules.guard import TICK, Guard, tick, watched


class _Loader(SourceFileLoader):
    def __init__(self, fullname: str, path: str, labels: Mapping[str, str]) -> None:
        super().__init__(fullname, path)
        self._label = labels.get(path, path)

    def get_code(self, fullname: str) -> CodeType:  # noqa: ARG002
        return watched(self.get_data(self.path), self._label)

    def exec_module(self, module: ModuleType) -> None:
        setattr(module, TICK, tick)
        super().exec_module(module)


class Importer:
    """Finds one file's modules: where a host has installed them, or else in a folder of its own."""

    def __init__(self, file: RuleFile, guard: Guard) -> None:
        self._modules, self._root = file.modules, _installed_in(file) or self._unpack(file)
        names = (path.removesuffix(".py").removesuffix("/__init__") for path in file.code)
        dotted = sorted(each.replace("/", ".") for each in names if not each.endswith("__main__"))
        self._every_module = [each for each in dotted if each.partition(".")[0] in self._modules]
        # A traceback shows these, in place of a temporary folder.
        self._labels = {str(self._root / path): f"<{file.shown(path)}>" for path in file.code}
        guard.paths = {label: label[1:-1] for label in self._labels.values()}

    def taken_names(self) -> list[str]:
        """Name its modules that something other than a house rule has already imported."""
        present = (sys.modules[name] for name in self._modules if name in sys.modules)
        return [each.__name__ for each in present if not hasattr(each, TICK)]

    def import_all(self) -> None:
        self._forget_modules()
        sys.meta_path.insert(0, self)
        for name in self._every_module:
            import_module(name)

    def remove(self) -> None:
        if self in sys.meta_path:
            sys.meta_path.remove(self)
            self._forget_modules(within=self._root)

    def find_spec(
        self, name: str, path: Sequence[str] | None, _target: ModuleType | None = None, /
    ) -> ModuleSpec | None:
        if name.partition(".")[0] not in self._modules:
            return None
        loader: Any = partial(_Loader, labels=self._labels)
        finders = (FileFinder(each, (loader, [".py"])) for each in path or [str(self._root)])
        return next(filter(None, (each.find_spec(name) for each in finders)), None)

    def _forget_modules(self, within: Path | None = None) -> None:
        for name in [each for each in sys.modules if each.partition(".")[0] in self._modules]:
            file = getattr(sys.modules[name], "__file__", None)
            if not (within and file) or Path(file).is_relative_to(within):
                del sys.modules[name]

    def _unpack(self, file: RuleFile) -> Path:
        folder = TemporaryDirectory(prefix="tussle-rule-")
        finalize(self, folder.cleanup)
        for path, data in file.members.items():
            target = Path(folder.name, path)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
        return Path(folder.name)


def _installed_in(file: RuleFile) -> Path | None:
    """Return the folder on the path that holds this very code, if there is one."""
    invalidate_caches()
    for root in (Path(each).absolute() for each in sys.path):
        copies = ((root / path, data) for path, data in file.code.items())
        if all(copy.is_file() and copy.read_bytes() == data for copy, data in copies):
            return root
    return None
