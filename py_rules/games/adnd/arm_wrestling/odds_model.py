"""What odds need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Collection
from types import MappingProxyType
from typing import TYPE_CHECKING

from py_rules.engine.copying import replace
from py_rules.engine.odds_model import Leap, OddsModel, Secret
from py_rules.engine.questions import Choice, Option
from py_rules.games.adnd.arm_wrestling.position import SETTING, Contest, Position
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE

if TYPE_CHECKING:
    from py_rules.games.adnd.arm_wrestling.race import Race


class WrestlingOddsModel(OddsModel[AdndFighter, Position]):
    chance_label = "Chance to win"
    chance_means = (
        "It is the chance that {a} beats {b}, both always adding the bonus to their own push."
    )
    headline_options = MappingProxyType({SETTING.name: "casual"})
    headline_note = "The bout is casual, so nobody fouls."
    trial = ("own",)
    length_means = "Rounds until one of them wins that bout."
    main_choices = frozenset({"place"})
    leaves_out = "From here on, each adds the bonus to their own push."
    _race: "Race | None" = None

    def leap(self, state: Contest) -> Leap | None:
        from py_rules.games.adnd.arm_wrestling.race import Race  # noqa: PLC0415 (start-up is spared it)

        is_timed = any(each.last_round for each in state.modifiers)
        if is_timed or not state.position.matches[0].secret_dice:
            return None
        if self._race is None or self._race.options != state.options:
            self._race = Race(state)
        return self._race.leap(state)

    def verdict(self, state: Contest, worked: frozenset[str]) -> bool | None:
        return state.ending.winner == "a" if state.ending else None

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return "to gain ground" if option.id in {"own", "other"} else None

    def canonical(self, position: Position) -> Position:
        (match,) = position.matches
        if match.larger_die is None and position.crowd_has_reacted:
            return position
        return replace(position, matches=(match._replace(larger_die=None),), crowd_has_reacted=True)

    def known_to(self, state: Contest, fighters: Collection[str]) -> Contest:
        """Return the state with only the matches that these fighters are in."""
        matches = state.position.matches
        own = tuple(match for match in matches if any(each in fighters for each in match.wrestlers))
        return state.at(replace(state.position, matches=own))

    def secrets(self, state: Contest) -> tuple[Secret, ...]:
        return tuple(
            Secret(each, (ATTACKERS_DIE if each == match.larger_die else DEFENDERS_DIE).sides, face)
            for match in state.position.matches
            for each, face in zip(match.wrestlers, match.secret_dice, strict=False)
        )

    def with_secrets(self, state: Contest, faces: tuple[int, ...]) -> Contest:
        left = iter(faces)
        matches = tuple(
            match._replace(secret_dice=tuple(next(left) for _ in match.secret_dice))
            for match in state.position.matches
        )
        return state.at(replace(state.position, matches=matches))
