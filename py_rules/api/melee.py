"""An open melee, for Python programs."""

import json
from collections.abc import Iterable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Self

from py_rules.api import values
from py_rules.api.values import Hold, Question, Side
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Json
from py_rules.melee.open_play import Aim
from py_rules.play import commands
from py_rules.play.melee import commands as melee_commands
from py_rules.play.melee import views
from py_rules.play.melee.history import MeleeHistory
from py_rules.play.melee.moments import FIGHTER_FIELDS, Call
from py_rules.play.setup import Setup
from py_rules.saves import melee_file


class Melee:
    """Any fighters, and any holds among them, with no turn order and no end.

    Fighters are named by their names. A call that raises `TussleError` changes nothing.
    """

    def __init__(
        self, ruleset: str, fighters: Sequence[Side], *, options: Mapping[str, object] | None = None
    ) -> None:
        """Begin a melee. Each of `fighters` is a sheet, or a list of allies' sheets."""
        self._history = MeleeHistory.of(Setup.of_melee(ruleset, fighters, options or {}))

    @classmethod
    def restore(cls, text: str) -> Self:
        """Open what `save` returned."""
        melee = cls.__new__(cls)
        melee._history = melee_file.load(text)  # noqa: SLF001 (its own class)
        return melee

    def save(self) -> str:
        """Return the whole melee as JSON text. It includes choices that are still secret."""
        return melee_file.dump(self._history)

    @property
    def questions(self) -> list[Question]:
        """Every open question, oldest first."""
        asked = melee_commands.questions(self._history.moment)
        return [values.question_of(self._history.state, question) for _, question in asked]

    @property
    def question(self) -> Question | None:
        """The oldest open question, or `None`."""
        return next(iter(self.questions), None)

    @property
    def hit_points(self) -> dict[str, int]:
        """Each fighter's hit points, by name."""
        return values.hit_points_of(self._history.state)

    @property
    def holds(self) -> list[Hold]:
        """Who holds whom, oldest first."""
        return values.holds_of(self._history.state)

    @property
    def conditions(self) -> dict[str, set[str]]:
        """Each fighter's conditions, such as `grappled` or `prone`, by name."""
        return values.conditions_of(self._history.state)

    @property
    def story(self) -> list[str]:
        """Every sentence so far, as the referee reads it."""
        return self._history.story

    def view(self, seat: Iterable[str] | None = None) -> Json:
        """Return all that a screen shows, for the referee or the player of the named fighters."""
        shown = views.view(self._history, values.seat_of(self._history.state, seat, self._id))
        copy: Json = json.loads(json.dumps(shown))  # So that the caller cannot alter a sheet.
        return copy

    def maneuvers(self, by: str, target: str | None = None) -> list[str]:
        """Return the ids of all that a fighter may try now, on anyone or on `target`."""
        actor, aimed, _ = self._aim(by, target)
        menus = melee_commands.menus(self._history, actor, aimed)
        options = (each for menu in menus for each in melee_commands.options_on(menu, aimed))
        return list(dict.fromkeys(option.id for option in options if not option.refusal))

    def attempt(
        self,
        maneuver: str,
        by: str,
        target: str | None = None,
        *,
        allow: bool = False,
        **details: object,
    ) -> None:
        """Begin a maneuver, or raise `RefusedError`. `allow` overrules a refusal."""
        aim = self._aim(by, target)
        self._history = melee_commands.attempt(self._history, maneuver, aim, details, allow=allow)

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
        """Answer the oldest open choice, or one that is asked of `by`."""
        history = self._history
        chooser, aimed = self._fighter(by, "by"), self._fighter(target, "target")
        step, choice = melee_commands.choice_for(history.moment, option, chooser, aimed)
        entries = commands.choice_entries(step, choice, option, aimed, details, allow=allow)
        self._history = history.adding(*entries)

    def roll(self, *faces: int | str, by: str | None = None, rng: Random | None = None) -> None:
        """Give the dice of the oldest attempt that waits for some, or of one that concerns `by`.

        Faces go in the order asked; if there are too few for the dice that are asked together,
        those of `by` come first. With no faces, roll up to that attempt's next choice.
        """
        history, roller = self._history, self._fighter(by, "by")
        number = melee_commands.rolling_attempt(history.moment, roller)
        if not faces:
            dice = rng or SystemRandom()
            self._history = melee_commands.roll_for(
                history, number, lambda _: True, lambda sides: dice.randint(1, sides)
            )
            return
        call, left = Call(history.moment), list(faces)
        while left:
            due = melee_commands.dice_due(call.moment, number)
            if not due:
                raise TussleError("faces", f"{len(left)} more than the dice that were due")
            if len(left) < sum(asked.dice.count for _, asked in due):
                due.sort(key=lambda each: each[1].fighter != roller)
            step, asked = due[0]
            call.add(commands.dice_entry(step, asked, left[: asked.dice.count]))
            del left[: asked.dice.count]
        self._history = history.recording(call)

    def rule(self, ruling: str, /, **values: object) -> None:
        """Make a referee's ruling, such as `record-hold`, `start-turn`, `join` or `remove`."""
        named = {key: self._name_first(values[key]) for key in FIGHTER_FIELDS if key in values}
        self._history = melee_commands.rule(self._history, ruling, values | named)

    def call_off(self, by: str) -> None:
        """Drop an open attempt that concerns this fighter, with no effect."""
        moment, fighter = self._history.moment, self._fighter(by, "by")
        for step in melee_commands.steps_of(moment, fighter):
            self._history = melee_commands.call_off(self._history, step)
            return
        raise melee_commands.not_asked(moment, fighter, "by")

    def undo(self, *, by: str | None = None, keep_dice: bool = False) -> None:
        """Take back the last call, or the last that concerns `by`. Later calls stand.

        With `keep_dice`, take back the last step with dice, and keep them for its replay.
        """
        history, fighter = self._history, self._fighter(by, "by")
        self._history = (
            history.undone_keeping_dice(fighter) if keep_dice else history.undone(fighter)
        )

    def redo(self) -> None:
        """Take back the last undo."""
        self._history = self._history.redone()

    def _fighter(self, name: str | None, field: str) -> str | None:
        return None if name is None else self._id(name, field)

    def _id(self, name: str, field: str) -> str:
        return commands.fighter_id(self._history.state, self._name_first(name), field)

    def _name_first(self, name: object) -> object:
        """Turn an exact name into its id, since a name such as "f2" may be another's id too."""
        fighters = self._history.state.fighters.values()
        return next((each.id for each in fighters if each.name == name), name)

    def _aim(self, by: str, target: str | None) -> Aim:
        return Aim(self._id(by, "by"), self._fighter(target, "target"))
