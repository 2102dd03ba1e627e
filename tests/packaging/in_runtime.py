"""Runs inside the shipped runtime. It lends pytest the library modules that we leave out, and
notes any of them that the rules ask for."""

import builtins
import sys
import zipfile
from importlib.machinery import PathFinder
from importlib.util import resolve_name


def modules_in(path):
    with zipfile.ZipFile(path) as archive:
        names = (name.rpartition(".")[0].removesuffix("/__init__") for name in archive.namelist())
    return {name.replace("/", ".") for name in names}


def is_for_the_rules(frame):
    while frame and not frame.f_globals.get("__name__", "").startswith("py_rules"):
        frame = frame.f_back
    return frame is not None


def run(whole_library, arguments):
    shipped = next(each for each in sys.path if each.endswith(".zip"))
    left_out, wanted = modules_in(whole_library) - modules_in(shipped), set()
    real = builtins.__import__

    def watched(name, scope=None, inner=None, names=(), level=0):
        full = resolve_name("." * level + name, scope["__package__"]) if level else name
        lacking = left_out & {full, *(f"{full}.{each}" for each in names or ())}
        if lacking and is_for_the_rules(sys._getframe()):  # noqa: SLF001
            wanted.update(lacking)
        return real(name, scope, inner, names, level)

    class Lender:
        @staticmethod
        def find_spec(name, *_):
            folder = "/".join((whole_library, *name.split(".")[:-1]))
            return PathFinder.find_spec(name, [folder]) if name in left_out else None

    sys.meta_path.append(Lender)
    import pytest  # noqa: PLC0415 (it needs what has just been lent)

    builtins.__import__ = watched
    failures = pytest.main(list(arguments))
    print("Rules from", sys.modules["py_rules"].__file__)  # noqa: T201
    print("Left out but wanted:", sorted(wanted))  # noqa: T201
    return int(failures)
