"""Runs inside Pyodide at build time, since bytecode must come from the Python that will run it.

Compiling is most of what a stock Pyodide spends on starting. This writes the standard library as
bytecode, cut down to what is used, and turns the wheels into bytecode.
"""

import ast
import base64
import gzip
import hashlib
import importlib
import json
import marshal
import pkgutil
import platform
import sys
import zipfile
from importlib.util import MAGIC_NUMBER, source_hash
from pathlib import Path

# Loaded only on the way to an error, or by a codec's name. The rules tests that run inside the
# shipped runtime fail if the rules need a module that is missing.
_ALSO = (
    "csv", "difflib", "linecache", "traceback", "tokenize", "warnings", "_colorize",
    *(f"encodings.{name}" for name in ("ascii", "cp437", "cp1252", "latin_1", "utf_8_sig")),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_le", "_be")),
)  # fmt: skip
# What a house rule's author might reach for. Those that start-up does without are an extra.
_FOR_AUTHORS = """
    __future__ abc argparse array base64 bisect calendar cmath collections configparser contextlib
    copy csv dataclasses datetime decimal difflib enum fnmatch fractions functools graphlib hashlib
    heapq hmac html importlib.resources io itertools json logging math numbers operator pathlib
    pickle pkgutil pprint queue random re secrets shlex statistics string struct textwrap time
    timeit tomllib types typing unicodedata uuid warnings weakref
    _strptime importlib.readers importlib.resources._adapters
"""
# Importing `tussle_standard` lets a package that start-up has find its modules in this wheel.
_JOIN_PACKAGES = """
from importlib import import_module
for name in {!r}:
    folder = __file__.removesuffix("tussle_standard.pyc") + name.replace(".", "/")
    import_module(name).__path__.append(folder)
"""
_UNCHECKED = (1).to_bytes(4, "little")
_EPOCH = (1980, 1, 1, 0, 0, 0)


def _bytecode(source: bytes, name: str, cache: Path) -> bytes:
    kept = cache / hashlib.sha256(MAGIC_NUMBER + name.encode() + source).hexdigest()
    if not kept.exists():
        tree = _without_prose(source)
        if name.startswith("py_rules/"):
            _drop_signatures(tree)
        code = compile(tree, name, "exec", dont_inherit=True)
        kept.write_bytes(MAGIC_NUMBER + _UNCHECKED + source_hash(source) + marshal.dumps(code))
    return kept.read_bytes()


def _without_prose(source: bytes) -> ast.Module:
    """Parse a module, and strip what only a reader needs.

    Docstrings shrink to a dot. A dataclass gains one, or it would spend time writing its own.
    """
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            has_prose = ast.get_docstring(node, clean=False) is not None
            if has_prose or (isinstance(node, ast.ClassDef) and node.decorator_list):
                node.body[:has_prose] = [ast.Expr(ast.Constant("."))]
    return ast.fix_missing_locations(tree)


def _drop_signatures(tree: ast.Module) -> None:
    """Nothing reads a function's annotations, and each set of them is compiled as a function."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None


def _read(path: str) -> dict[str, bytes]:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def _write(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name, _EPOCH), data, zipfile.ZIP_DEFLATED)


def compile_wheel(source: str, folder: str, cache: str) -> None:
    """Compile a wheel to bytecode, and tag it for this version of Python alone."""
    files = _read(source)
    old = "py3-none-any"
    new = f"cp3{sys.version_info.minor}-none-any"
    target = f"{folder}/{Path(source).name.replace(old, new)}"
    facts = next(name for name in files if name.endswith(".dist-info/WHEEL"))
    files[facts] = files[facts].replace(old.encode(), new.encode())
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    del files[record]
    for name in [each for each in files if each.endswith(".py")]:
        files[name + "c"] = _bytecode(files.pop(name), name, Path(cache))
    _write_wheel(target, files, record)


def _write_wheel(target: str, files: dict[str, bytes], record: str) -> None:
    rows = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    _write(target, files | {record: "".join((*rows, f"{record},,\n")).encode()})


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _imported() -> dict[str, bytes]:
    """Return the source of each standard module that has been imported."""
    return {
        name: text
        for name, text in _read(next(each for each in sys.path if each.endswith(".zip"))).items()
        if name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") in sys.modules
    }


def compile_library(folder: str, startup: str, cache: str) -> None:
    """Call it once the rules are installed, so that all that the install needs is loaded.

    The pack is gzipped: one line of JSON with each file's size, then the files in that order.
    `startup` is the text of `sitecustomize`, which must have been running since before the install.
    """
    rules = importlib.import_module("py_rules")
    for name in (*_ALSO, *(m.name for m in pkgutil.walk_packages(rules.__path__, "py_rules."))):
        importlib.import_module(name)
    methods = sys.modules["sitecustomize"].COMPILED
    sources = _imported() | {
        "sitecustomize.py": f"{startup}\nCOMPILED.update({methods!r})".encode()
    }
    used = {name + "c": _bytecode(text, name, Path(cache)) for name, text in sources.items()}
    index = json.dumps({name: len(code) for name, code in used.items()}) + "\n"
    pack = gzip.compress(index.encode() + b"".join(used.values()), mtime=0)
    Path(folder, "library.pack").write_bytes(pack)
    # Pyodide insists on one.
    _write(f"{folder}/python_stdlib.zip", {})


def compile_for_authors(folder: str, cache: str) -> None:
    """Call it after `compile_library`. It writes the wheel `tussle_standard`."""
    packed = _imported()
    for name in _FOR_AUTHORS.split():
        importlib.import_module(name)
    sources = {name: text for name, text in _imported().items() if name not in packed}
    folders = {name.removesuffix("/__init__.py").rpartition("/")[0] for name in sources}
    shared = sorted(each.replace("/", ".") for each in folders if f"{each}/__init__.py" in packed)
    sources["tussle_standard.py"] = _JOIN_PACKAGES.format(shared).encode()
    files = {name + "c": _bytecode(text, name, Path(cache)) for name, text in sources.items()}
    version, tag = platform.python_version(), f"cp3{sys.version_info.minor}-none-any"
    facts = {
        "METADATA": f"Metadata-Version: 2.1\nName: tussle-standard\nVersion: {version}\n",
        "WHEEL": f"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    stem = f"tussle_standard-{version}"
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in facts.items()}
    _write_wheel(f"{folder}/{stem}-{tag}.whl", files, f"{stem}.dist-info/RECORD")
