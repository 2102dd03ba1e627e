"""The requests about house rules. Only `rules-load` runs any of a file's code."""

from base64 import b64decode, b64encode
from importlib.util import decode_source
from typing import TypedDict

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Text, Values
from py_rules.engine.prose import quoted
from py_rules.house_rules.files import RuleFile, is_available
from py_rules.house_rules.loading import LoadedRule, load_rule, loaded_rules
from py_rules.protocol.moves import only_the_referee
from py_rules.protocol.ops import Ops
from py_rules.protocol.requests import SAVED, SEAT, Saved, Verbatim
from py_rules.saves.documents import adopted

_FILE = Text("file", "file", 255, required=True)
_BASE64 = Verbatim("base64", "base64", required=True)
_HASH = Text("hash", "hash", 64, required=True)

OPS: Ops[None] = Ops()


class RuleSource(TypedDict):
    path: str
    text: str


class RuleWheel(TypedDict):
    name: str
    base64: str


class InspectedRule(TypedDict):
    """Each version of a file has the same `family`. `replaces` is the hash of a loaded one."""

    file: str
    hash: str
    family: str
    bytes: int
    sources: list[RuleSource]
    imports: list[str]
    missing: list[str]
    replaces: str | None
    wheel: RuleWheel


class AddedRuleset(TypedDict):
    id: str
    title: str
    base: str | None


class ActiveRule(TypedDict):
    file: str
    hash: str
    rulesets: list[AddedRuleset]


def answer(request: Values) -> object:
    if SEAT.name in request:
        raise only_the_referee("op")
    return OPS.answer(None, request)


@OPS.add("rules-inspect", _FILE, _BASE64)
def _inspect(_: None, request: Values) -> InspectedRule:
    file = _given_file(request)
    imports = file.imports()
    name, wheel = file.wheel()
    older = (each.source.hash for each in loaded_rules() if each.family == file.family)
    return {
        "file": file.source.file,
        "hash": file.source.hash,
        "family": file.family,
        "bytes": len(file.data),
        "sources": [
            {"path": file.shown(path), "text": decode_source(data)}
            for path, data in file.code.items()
        ],
        "imports": imports,
        "missing": [each for each in imports if not is_available(each)],
        "replaces": next(older, None),
        "wheel": {"name": name, "base64": b64encode(wheel).decode()},
    }


@OPS.add("rules-load", _FILE, _BASE64, _HASH)
def _load(_: None, request: Values) -> ActiveRule:
    file = _given_file(request)
    if file.source.hash != _HASH.get(request):
        raise _HASH.error("is not that of this file, so the referee has not agreed to it")
    return _described(load_rule(file))


@OPS.add("rules-list")
def _list(_: None, _request: Values) -> list[ActiveRule]:
    return [_described(each) for each in loaded_rules()]


@OPS.add("rules-unload", _HASH)
def _unload(_: None, request: Values) -> None:
    wanted = _HASH.get(request)
    rule = next((each for each in loaded_rules() if each.source.hash == wanted), None)
    if rule is None:
        raise _HASH.error(f"no house rule with the hash {quoted(wanted)} is loaded")
    rule.unload()


@OPS.add("rules-adopt", SAVED)
def _adopt(_: None, request: Values) -> Saved:
    return {"saved": adopted(SAVED.get(request))}


def _given_file(request: Values) -> RuleFile:
    try:
        data = b64decode(_BASE64.get(request), validate=True)
    except TussleError:
        raise
    except ValueError:
        raise _BASE64.error("is not base64") from None
    return RuleFile.of(_FILE.get(request), data)


def _described(rule: LoadedRule) -> ActiveRule:
    return {
        "file": rule.source.file,
        "hash": rule.source.hash,
        "rulesets": [{"id": e.id, "title": e.title, "base": e.base_id} for e in rule.rulesets],
    }
