"""Runs inside the shipped runtime. It lends pytest the library modules that we leave out, and
notes any of them that the rules ask for."""

import builtins
import sys
import zipfile
from importlib.machinery import PathFinder
from importlib.util import resolve_name
from itertools import groupby
from pathlib import Path


def modules(files):
    return {name.rpartition(".")[0].removesuffix("/__init__").replace("/", ".") for name in files}


def is_for_the_rules(frame):
    while frame and not frame.f_globals.get("__name__", "").startswith("py_rules"):
        frame = frame.f_back
    return frame is not None


class Sample:
    """Keeps every third test of each file. All of them run outside, and each file is here."""

    @staticmethod
    def pytest_collection_modifyitems(items):
        by_file = groupby(items, lambda item: item.path)
        items[:] = [item for _, tests in by_file for item in list(tests)[::3]]


def run(whole_library, arguments):
    library = Path(zipfile.__file__).parents[1]
    shipped = modules(str(path.relative_to(library)) for path in library.rglob("*.pyc"))
    with zipfile.ZipFile(whole_library) as archive:
        left_out, wanted = modules(archive.namelist()) - shipped, set()
    real = builtins.__import__

    def watched(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
        full = resolve_name("." * level + name, globals["__package__"]) if level else name
        lacking = left_out & {full, *(f"{full}.{each}" for each in fromlist or ())}
        if lacking and is_for_the_rules(sys._getframe()):  # noqa: SLF001
            wanted.update(lacking)
        return real(name, globals, locals, fromlist, level)

    class Lender:
        @staticmethod
        def find_spec(name, *_):
            folder = "/".join((whole_library, *name.split(".")[:-1]))
            return PathFinder.find_spec(name, [folder]) if name in left_out else None

    sys.meta_path.append(Lender)
    import pytest  # noqa: PLC0415 (it needs what has just been lent)

    builtins.__import__ = watched
    failures = pytest.main(list(arguments), plugins=[Sample])
    print("Rules from", sys.modules["py_rules"].__file__)  # noqa: T201
    print("Left out but wanted:", sorted(wanted))  # noqa: T201
    return int(failures)
