"""Writes the protocol's TypeScript types, from the tables of ops in `py_rules.protocol`.

A request's type comes from the fields that check it. A reply's comes from the return annotation
of the function that answers it. Run this from the root: `python -m web.tools.typescript`.
"""

import ast
import inspect
import json
import pkgutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import is_dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    NotRequired,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from py_rules import protocol
from py_rules.engine import fields
from py_rules.protocol import vtt_orders
from py_rules.protocol.moves import MOVES
from py_rules.protocol.ops import Op, Ops
from py_rules.protocol.session import Problem

OUTPUT = Path(__file__).resolve().parents[1] / "src" / "runtime" / "generated.ts"

_HEADER = "// Generated from py_rules/protocol by web/tools/typescript.py. Do not edit."
_OPEN_OBJECT = "Record<string, unknown>"
_PLAIN: dict[object, str] = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    object: "unknown",
    Any: "unknown",
}


class Types:
    """Translates annotations, and collects a declaration for each class that they name."""

    def __init__(self) -> None:
        self.declarations: dict[str, str] = {}
        self._classes: dict[str, type] = {}

    def of(self, hint: object) -> str:
        origin, arguments = get_origin(hint), get_args(hint)
        if origin is Annotated:
            # The note is either the texts that are allowed, or the dataclass that is spelt out.
            note = arguments[1]
            return _literals(note) if isinstance(note, tuple) else self.of(note)
        if origin is Literal:
            return _literals(arguments)
        if origin in {Union, UnionType}:
            return " | ".join(dict.fromkeys(map(self.of, arguments)))
        if origin:
            return self._generic(origin, arguments)
        if isinstance(hint, TypeVar):
            return hint.__name__
        return _PLAIN.get(hint) or self._declare(hint)

    def _generic(self, origin: object, arguments: tuple[object, ...]) -> str:
        if origin in {list, Sequence} or (origin is tuple and arguments[-1] is ...):
            return f"Array<{self.of(arguments[0])}>"
        inner = ", ".join(map(self.of, arguments))
        if origin is tuple:
            return f"[{inner}]"
        return f"Record<{inner}>" if origin in {dict, Mapping} else f"{self.of(origin)}<{inner}>"

    def members(self, cls: object) -> list[str]:
        return [
            f"{name}?: {self.of(get_args(hint)[0])}"
            if get_origin(hint) is NotRequired
            else f"{name}: {self.of(hint)}"
            for name, hint in _hints(cls).items()
        ]

    def _declare(self, cls: object) -> str:
        if not (isinstance(cls, type) and (is_typeddict(cls) or is_dataclass(cls))):
            raise TypeError(f"{cls!r} has no JSON form; use a TypedDict or a dataclass")
        name = cls.__name__
        if name not in self._classes:
            self._classes[name] = cls
            variables = ", ".join(map(self.of, getattr(cls, "__parameters__", ())))
            head = f"{name}<{variables}>" if variables else name
            body = _block(self.members(cls))
            self.declarations[name] = f"{_comment(cls)}export type {head} = {body};"
        elif self._classes[name] is not cls:
            modules = f"{self._classes[name].__module__} and {cls.__module__}"
            raise TypeError(f"both {modules} have a {name} in the protocol; rename one")
        return name


def _hints(thing: Any) -> dict[str, Any]:  # noqa: ANN401
    return get_type_hints(thing, localns=_typing_imports(thing.__module__), include_extras=True)


@cache
def _typing_imports(module: str) -> dict[str, Any]:
    """Import the names that a module imports only under `if TYPE_CHECKING`."""
    names: dict[str, Any] = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
            exec(compile(ast.Module(node.body, []), module, "exec"), names)  # noqa: S102
    return names


def _comment(cls: type) -> str:
    text = " ".join((cls.__doc__ or "").split())
    # A dataclass without a docstring is given its signature as one.
    return f"/** {text} */\n" if text and not text.startswith(f"{cls.__name__}(") else ""


def _literals(values: Iterable[object]) -> str:
    return " | ".join(json.dumps(value) for value in values)


def _block(members: Iterable[str]) -> str:
    return "{\n" + "".join(f"  {member};\n" for member in members) + "}"


def _inline(members: Iterable[str]) -> str:
    return "{ " + "; ".join(members) + " }"


def field_member(field: fields.Field[Any]) -> str:
    kind = _field_type(field)
    return f"{field.name}: {kind}" if field.required else f"{field.name}?: {kind} | null"


def _field_type(field: fields.Field[Any]) -> str:
    match field:
        case fields.Select():
            return _literals(value for value, _ in field.choices)
        case fields.Several():
            return f"Array<{_field_type(field.each)}>"
        case fields.Record() | fields.Rows():
            row = _inline(map(field_member, field.fields)) if field.fields else _OPEN_OBJECT
            return f"Array<{row}>" if isinstance(field, fields.Rows) else row
        case fields.Notation():
            return "string"
    # Any other kind of field takes the type that it returns.
    return Types().of(_hints(field.parse)["return"])


def all_ops() -> dict[str, Op]:
    """Return the ops of every table in the protocol's package."""
    found: dict[str, Op] = {}
    for module in pkgutil.iter_modules(protocol.__path__, f"{protocol.__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Ops):
                found |= value
    return found


def source() -> str:
    types = Types()
    requests = []
    replies = []
    for name, op in all_ops().items():
        hints = _hints(op.answer)
        taken = (
            types.members(hints["request"]) if op.fields is None else map(field_member, op.fields)
        )
        key = json.dumps(name)
        requests.append(f"{key}: {_inline([f'op: {key}', *taken])}")
        is_empty = hints["return"] is NoneType
        replies.append(
            f"{key}: {'Record<never, never>' if is_empty else types.of(hints['return'])}"
        )
    types.of(Problem)
    parts = [
        _HEADER,
        *types.declarations.values(),
        f"export type Requests = {_block(requests)};",
        f"export type Replies = {_block(replies)};",
        f"export type MoveOp = {_literals(MOVES)};",
        f"export type WorldMoveOp = {_field_type(vtt_orders.BOUT_MOVE)};",
        f"export type OrderOp = {_literals(vtt_orders.ORDERS)};",
        f"export type QueryOp = {_literals(vtt_orders.QUERIES)};",
    ]
    return "\n\n".join(parts) + "\n"


def write() -> None:
    """Write the file only if it would change, so that `make` does not rebuild the site."""
    text = source()
    if not OUTPUT.exists() or OUTPUT.read_text("utf-8") != text:
        OUTPUT.write_text(text, "utf-8")


if __name__ == "__main__":
    write()
