"""A bout, for Python programs."""

import json
from collections.abc import Iterable, Mapping
from functools import partial
from random import Random, SystemRandom
from typing import Self

from py_rules.api.values import (
    Hold,
    Question,
    Side,
    conditions_of,
    hit_points_of,
    holds_of,
    question_of,
    seat_of,
)
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json
from py_rules.engine.questions import Choice, DiceRoll
from py_rules.play import commands, views
from py_rules.play.history import History
from py_rules.play.replay import Replay
from py_rules.play.setup import Setup
from py_rules.saves import bout_file


class Bout:
    """One contest between two sides. A call that raises `TussleError` changes nothing."""

    def __init__(
        self, ruleset: str, a: Side, b: Side, *, options: Mapping[str, object] | None = None
    ) -> None:
        """Begin a bout, which side `a` opens. Each side is a fighter's sheet, or a list of them."""
        self._setup = Setup.read(ruleset, {"a": a, "b": b}, options or {})
        self._history = History(Replay.of(self._setup))

    @classmethod
    def restore(cls, text: str) -> Self:
        """Open what `save` returned."""
        bout = cls.__new__(cls)
        bout._setup, bout._history = bout_file.load(text)  # noqa: SLF001 (its own class)
        return bout

    def save(self) -> str:
        """Return the whole bout as JSON text. It includes choices that are still secret."""
        return bout_file.dump(self._setup, self._history)

    @property
    def question(self) -> Question | None:
        """The first open question, or `None` once the bout is over."""
        replay = self._history.replay
        return next((question_of(replay.state, each) for each in replay.waiting.open), None)

    @property
    def ending(self) -> str | None:
        """How the bout ended, in a sentence."""
        ending = self._history.replay.state.ending
        return ending.text if ending else None

    @property
    def hit_points(self) -> dict[str, int]:
        """Each fighter's hit points, by name."""
        return hit_points_of(self._history.preview.state)

    @property
    def holds(self) -> list[Hold]:
        """Who holds whom, oldest first."""
        return holds_of(self._history.replay.state)

    @property
    def conditions(self) -> dict[str, set[str]]:
        """Each fighter's conditions, such as `grappled` or `prone`, by name."""
        return conditions_of(self._history.replay.state)

    @property
    def story(self) -> list[str]:
        """Every sentence so far, as the referee reads it."""
        return self._history.replay.story + [line.text for line in self._history.preview.lines]

    def view(self, seat: Iterable[str] | None = None) -> Json:
        """Return all that a screen shows, for the referee or the player of the named fighters."""
        state = self._history.replay.state
        shown = views.view(self._history, seat_of(state, seat, partial(commands.fighter_id, state)))
        copy: Json = json.loads(json.dumps(shown))  # So that the caller cannot alter a sheet.
        return copy

    def choose(
        self,
        option: str,
        /,
        *,
        by: str | None = None,
        target: str | None = None,
        allow: bool = False,
        **details: object,
    ) -> None:
        """Answer the first open choice, or the one asked of `by`. `allow` overrules a refusal."""
        replay = self._history.replay
        chooser = None if by is None else commands.fighter_id(replay.state, by, "by")
        for asked in replay.waiting.open:
            if isinstance(asked, Choice) and chooser in {None, asked.fighter}:
                entries = commands.choice_entries(
                    replay, asked, option, target, details, allow=allow
                )
                self._history = self._history.adding(*entries)
                return
        raise commands.not_asked(replay, "option")

    def roll(self, *faces: int | str, rng: Random | None = None) -> None:
        """Give real dice's faces in the order asked. With none, roll up to the next choice."""
        history = self._history
        if not faces:
            dice = rng or SystemRandom()
            self._history = commands.roll_for(history, lambda _: True, lambda n: dice.randint(1, n))
            return
        left = list(faces)
        while left:
            asked = next(iter(history.replay.waiting.open), None)
            if not isinstance(asked, DiceRoll):
                if history is self._history:
                    raise commands.not_asked(history.replay, "faces")
                raise TussleError("faces", f"{len(left)} more than the dice that were due")
            history = history.adding(
                commands.dice_entry(history.replay, asked, left[: asked.dice.count])
            )
            del left[: asked.dice.count]
        self._history = history.as_one_step_from(self._history)

    def rule(self, ruling: str, /, **values: object) -> None:
        """Make a referee's ruling, such as `modifier`, `hit-points`, `join` or `end`."""
        entry = commands.ruling_entry(self._history.replay, ruling, values)
        self._history = self._history.adding(entry)

    def amend(self, round_number: int, ruling: str, /, **values: object) -> None:
        """Make a ruling as of an earlier round. What followed is replayed where it still fits."""
        self._history = commands.amend(self._history, round_number, ruling, values)

    def undo(self, *, keep_dice: bool = False) -> None:
        """Take back the last call. With `keep_dice`, replay the last step that had dice."""
        history = self._history
        self._history = history.undone_keeping_dice() if keep_dice else history.undone()

    def redo(self) -> None:
        """Take back the last undo."""
        self._history = self._history.redone()
