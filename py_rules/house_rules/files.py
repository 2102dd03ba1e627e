"""A house rule's file: a `.py` or a wheel. Nothing here runs any of it."""

import ast
import re
import sys
import zipfile
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path

from py_rules.engine.house_rules import HouseRuleError, HouseRuleFile

MOST_BYTES = 2 * 1024 * 1024
_MOST_UNPACKED = 4 * MOST_BYTES
_TOO_LARGE = f"is larger than {MOST_BYTES // 2**20} MB, the most that a house rule may be"


@dataclass(frozen=True)
class RuleFile:
    source: HouseRuleFile
    data: bytes
    members: Mapping[str, bytes]
    """What its wheel holds, by path."""

    @classmethod
    def at(cls, path: Path) -> "RuleFile":
        try:
            with path.open("rb") as stream:
                return cls.of(path.name, stream.read(MOST_BYTES + 1))
        except OSError as error:
            raise HouseRuleError(str(path), None, f"cannot be read ({error.strerror})") from None

    @classmethod
    def of(cls, name: str, data: bytes) -> "RuleFile":
        if not name.lower().endswith((".py", ".whl")):
            raise HouseRuleError(name, None, "a house rule must be a .py file or a wheel")
        if len(data) > MOST_BYTES:
            raise HouseRuleError(name, None, _TOO_LARGE)
        if name.lower().endswith(".whl"):
            source = HouseRuleFile(name, sha256(data).hexdigest())
            return cls(source, data, _unpacked(name, data))
        # Git and editors change line endings, and the rule is still the same.
        data = data.replace(b"\r\n", b"\n")
        source = HouseRuleFile(name, sha256(data).hexdigest())
        return cls(source, data, {f"{_module_name(source)}.py": data})

    @property
    def is_wheel(self) -> bool:
        return self.source.file.lower().endswith(".whl")

    @property
    def family(self) -> str:
        """What stays the same in the name of each new version of it."""
        # A browser renames a second download to "name (1).py".
        name = re.sub(r" ?\(\d+\)(?=\.\w+$)", "", self.source.file.lower())
        return name.partition("-")[0] if self.is_wheel else name

    @property
    def code(self) -> dict[str, bytes]:
        return {path: data for path, data in self.members.items() if path.endswith(".py")}

    @property
    def modules(self) -> list[str]:
        """Its top-level modules and packages."""
        tops = (re.fullmatch(r"(\w+)(?:/.+)?\.py", path) for path in self.code)
        return sorted({found[1] for found in tops if found})

    def shown(self, path: str) -> str:
        """Return the name under which the author knows one of its members."""
        return f"{self.source.file}/{path}" if self.is_wheel else self.source.file

    def imports(self) -> list[str]:
        """Name the top-level modules that it imports from elsewhere, or raise its syntax error."""
        names = {name.partition(".")[0] for path in self.code for name in self._imported(path)}
        return sorted(names - {"py_rules", *self.modules})

    def _imported(self, path: str) -> Iterator[str]:
        try:
            tree = ast.parse(self.members[path], self.shown(path))
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            problem = f"SyntaxError: {getattr(error, 'msg', 'it cannot be read as Python')}"
            raise HouseRuleError(
                self.shown(path), getattr(error, "lineno", None), problem
            ) from None
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from (each.name for each in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module

    def wheel(self) -> tuple[str, bytes]:
        """Return the name and the bytes of a wheel that micropip can install."""
        if self.is_wheel:
            # A browser renames a second download to "name (1).whl", which is no wheel's name.
            info = next(path for path in self.members if path.endswith(".dist-info/WHEEL"))
            return f"{info.partition('.dist-info')[0]}-py3-none-any.whl", self.data
        name = _module_name(self.source)
        info = f"{name}-1.dist-info"
        members = {
            **self.members,
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n".encode(),
            f"{info}/WHEEL": b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        record = [f"{path},sha256={_digest(data)},{len(data)}\n" for path, data in members.items()]
        members[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
        stream = BytesIO()
        with zipfile.ZipFile(stream, "w") as archive:
            for path, data in members.items():
                archive.writestr(zipfile.ZipInfo(path), data)
        return f"{name}-1-py3-none-any.whl", stream.getvalue()


def is_available(module: str) -> bool:
    """Return whether a top-level module could be imported. This imports nothing."""
    return module in sys.modules or find_spec(module) is not None


def _module_name(source: HouseRuleFile) -> str:
    """Name a file's module by its hash, since the file may be called `random.py`."""
    return f"tussle_rule_{source.hash[:16]}"


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")


def _unpacked(name: str, data: bytes) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(BytesIO(data)) as archive:
            entries = [each for each in archive.infolist() if not each.is_dir()]
            if sum(each.file_size for each in entries) > _MOST_UNPACKED:
                raise HouseRuleError(name, None, _TOO_LARGE)
            members = {each.filename: archive.read(each) for each in entries}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise HouseRuleError(name, None, "is not a wheel, or is damaged") from None
    if not any(re.fullmatch(r"[^/]+\.dist-info/WHEEL", path) for path in members):
        raise HouseRuleError(name, None, "is not a wheel: it has no .dist-info/WHEEL")
    for path in members:
        top = path.partition("/")[0].removesuffix(".py")
        if re.search(r"^/|[\\:]|(^|/)\.\.(/|$)", path) or path.endswith(".pth"):
            raise HouseRuleError(name, None, f"holds “{path}”, which reaches outside the wheel")
        if path.endswith((".so", ".pyd", ".dylib")):
            raise HouseRuleError(name, None, f"must be pure Python, but holds “{path}”")
        if path.endswith(".pyc"):
            raise HouseRuleError(name, None, f"holds “{path}”, which a referee could not read")
        if top == "py_rules" or top in sys.stdlib_module_names:
            raise HouseRuleError(name, None, f"would replace the module “{top}”")
    return members
