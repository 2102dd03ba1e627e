"""`tussle new-rule`, `tussle rulesets`, and `--rules FILE`, which several commands take."""

import argparse
import faulthandler
import shlex
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from py_rules.cli.listing import list_rulesets
from py_rules.cli.printing import print_for_people
from py_rules.engine.errors import TussleError
from py_rules.engine.house_rules import HouseRuleFile
from py_rules.games.example_rule import EXAMPLE
from py_rules.games.registry import HouseRules, using

_STUCK_SECONDS = 6
_STDERR = 2


def add_rules_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="FILE",
        type=Path,
        action="append",
        help="run a house rule, which is a .py file or a wheel; may be repeated",
    )


def run(arguments: argparse.Namespace) -> None:
    """Run `new-rule` or `rulesets`."""
    if arguments.command == "new-rule":
        print_for_people(_new_rule(arguments.file))
    else:
        with loaded(arguments.rules):
            print_for_people(list_rulesets())


def _new_rule(path: Path) -> str:
    """Write the example, and return what to tell its author."""
    if path.suffix != ".py":
        raise TussleError(str(path), "a house rule's name must end in .py")
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(EXAMPLE)
    except FileExistsError:
        raise TussleError(str(path), "exists already; choose another name") from None
    except OSError as error:
        raise TussleError(str(path), f"cannot be written ({error.strerror})") from None
    return f"Wrote {path}. Try it with: tussle rulesets --rules {shlex.quote(str(path))}"


@contextmanager
def loaded(paths: Sequence[Path] | None) -> Iterator[None]:
    """Have these files loaded for the length of one command."""
    if not paths:
        yield
        return
    from py_rules import authoring  # noqa: PLC0415 (most commands have no use for it)

    with using(HouseRules()), _waking(), _giving_up():
        try:
            for path in paths:
                authoring.load(path)
            yield
        finally:
            from py_rules.house_rules.loading import loaded_rules  # noqa: PLC0415

            for each in loaded_rules():
                each.unload()


@contextmanager
def _giving_up() -> Iterator[None]:
    """End the command, with a traceback, if a rule is stuck where no signal can reach it."""
    from py_rules.house_rules.guard import WATCHERS  # noqa: PLC0415

    def watch(running: HouseRuleFile | None) -> None:
        if running:
            faulthandler.dump_traceback_later(_STUCK_SECONDS, exit=True, file=_STDERR)
        else:
            faulthandler.cancel_dump_traceback_later()

    WATCHERS.append(watch)
    try:
        yield
    finally:
        WATCHERS.remove(watch)


@contextmanager
def _waking() -> Iterator[None]:
    """Let the guard also stop a rule that is stuck in one call, such as `sleep` or `input`."""
    from py_rules.house_rules.guard import tick  # noqa: PLC0415

    if (
        not hasattr(signal, "setitimer")
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    before = signal.signal(signal.SIGALRM, lambda *_: tick())
    signal.setitimer(signal.ITIMER_REAL, 0.5, 0.5)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, before)
