"""Running an author's code, so that a fault names its line and an endless loop is stopped.

A browser has no signals or threads, so the code is compiled with a call to `tick` at the top of
every loop and function. That call lies outside any `try` in the loop, so it cannot be swallowed.
This guards against mistakes. It is no sandbox.
"""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from traceback import walk_tb
from types import CodeType
from typing import TypeVar

from py_rules.engine.house_rules import HouseRuleError, HouseRuleFile, SwitchedOffError

T = TypeVar("T")
TICK = "__tussle_tick__"
_MOST_TICKS = 1_000_000
_MOST_SECONDS = 4


class MistakeError(ValueError):
    """An author has misused `py_rules.authoring`. The message says how."""


class LoopStopped(BaseException):
    """It is no `Exception`, so that an author's handlers let it pass."""


class Interrupted(BaseException):
    """Carries the engine's own exception, such as a pause for dice, past an author's handlers."""

    def __init__(self, cause: Exception) -> None:
        self.cause = cause


@dataclass(slots=True)
class _Watch:
    ticks_left: int
    deadline: float
    interruption: Interrupted | None = None


WATCHERS: list[Callable[[HouseRuleFile | None], None]] = []
"""Each is told whose code is about to run, and `None` after it. A host can then stop what hangs."""

_WATCH: ContextVar[_Watch | None] = ContextVar("watch", default=None)
_RUNNING = ContextVar("running", default=False)


def tick() -> bool:
    """Stop the author's code that is running, if it has gone on for too long."""
    if watch := _WATCH.get():
        watch.ticks_left -= 1
        if watch.interruption:
            raise watch.interruption
        if watch.ticks_left < 0 or monotonic() > watch.deadline:
            raise LoopStopped
    return True


@contextmanager
def in_the_engine() -> Iterator[None]:
    """Mark work that Tussle does for an author. Its time and its exceptions are not theirs."""
    watch = _WATCH.get()
    if watch and watch.interruption:
        raise watch.interruption
    token, began = _WATCH.set(None), monotonic()
    try:
        yield
    except Exception as error:
        if watch is None:
            raise
        watch.interruption = Interrupted(error)
        raise watch.interruption from None
    finally:
        _WATCH.reset(token)
        if watch:
            watch.deadline += monotonic() - began


@contextmanager
def _running(source: HouseRuleFile, watch: _Watch) -> Iterator[None]:
    """Watch one run of an author's code, which may lie within another such run."""
    watchers, marks = () if _RUNNING.get() else WATCHERS, (_RUNNING.set(True), _WATCH.set(watch))
    try:
        for tell in watchers:
            tell(source)
        yield
    finally:
        _WATCH.reset(marks[1])
        _RUNNING.reset(marks[0])
        for tell in watchers:
            tell(None)


def watched(source: bytes, path: str) -> CodeType:
    """Compile source with its ticks. The module must have `tick` under the name `TICK`."""
    tree = ast.parse(source, path)
    for node in list(ast.walk(tree)):
        call = ast.Call(ast.Name(TICK, ast.Load()), [], [])
        if isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.copy_location(call, node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [call, node.body]), node.body)
        elif isinstance(node, ast.While | ast.For | ast.FunctionDef):
            has_docstring = isinstance(node, ast.FunctionDef) and ast.get_docstring(node)
            statement = ast.Expr(call)
            node.body.insert(1 if has_docstring else 0, statement)
            for each in (statement, call, call.func):
                ast.copy_location(each, node)
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


class Guard:
    """Runs one file's code, until that is switched off."""

    def __init__(self, source: HouseRuleFile, on_loop: Callable[[], None]) -> None:
        self.source, self._on_loop = source, on_loop
        self.paths: dict[str, str] = {}
        """For each compiled path, the name under which its author knows it."""
        self.is_off = False

    def run(self, function: Callable[..., T], *arguments: object) -> T:
        if self.is_off:
            raise self.error("is switched off; load it again to play on")
        watch = _Watch(_MOST_TICKS, monotonic() + _MOST_SECONDS)
        try:
            with _running(self.source, watch):
                result = function(*arguments)
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            if not watch.interruption:
                raise self._fault(error) from error
        if watch.interruption:
            raise watch.interruption.cause
        return result

    def error(self, problem: str, file: str = "", line: int | None = None) -> HouseRuleError:
        error = (SwitchedOffError if self.is_off else HouseRuleError)(
            file or self.source.file, line, problem
        )
        error.hash = self.source.hash
        return error

    def error_in(self, function: object, problem: str) -> HouseRuleError:
        """Return an error at the line where a function is defined."""
        code = getattr(function, "__code__", None)
        if code is None or code.co_filename not in self.paths:
            return self.error(problem)
        return self.error(problem, self.paths[code.co_filename], code.co_firstlineno)

    def _fault(self, error: BaseException) -> HouseRuleError:
        frames = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        problem = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")[:300]
        if isinstance(error, LoopStopped):
            self.is_off = True
            self._on_loop()
            problem = "it seems to loop for ever, so it was stopped and switched off"
        elif isinstance(error, SyntaxError):
            frames.append((str(error.filename), error.lineno or 1))
            problem = f"{type(error).__name__}: {error.msg}"
        elif isinstance(error, ModuleNotFoundError):
            problem = f"it needs the module “{error.name}”, which is not available here"
        elif isinstance(error, MistakeError):
            problem = str(error)
        own = ((self.paths[path], line) for path, line in reversed(frames) if path in self.paths)
        return self.error(problem, *next(own, ("", None)))
