"""What odds need to know of this ruleset."""

# ruff: noqa: ARG002 (it implements an interface)

from dataclasses import replace

from py_rules.engine.odds_model import OddsModel, Secret
from py_rules.engine.questions import Choice, Option
from py_rules.games.adnd.arm_wrestling.position import SETTING, Match, Position
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE


class WrestlingOddsModel(OddsModel[AdndFighter, Position]):
    chance_label = "Chance to win"
    chance_means = (
        "It is the chance that {a} beats {b} in a casual bout, "
        "both always adding the bonus to their own push."
    )
    trial = ("own",)
    length_means = "Rounds until one of them wins that bout."
    main_choices = frozenset({"place"})
    leaves_out = "From here on, each adds the bonus to their own push."

    def arranged(self, state: Match) -> Match:
        return replace(state, options={**state.options, SETTING.name: "casual"})

    def verdict(self, state: Match, worked: frozenset[str]) -> bool | None:
        return state.ending.winner == "a" if state.ending else None

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return "to gain ground"

    def canonical(self, position: Position) -> Position:
        if position.larger_die is None and position.crowd_has_reacted:
            return position
        return replace(position, larger_die=None, crowd_has_reacted=True)

    def secrets(self, state: Match) -> tuple[Secret, ...]:
        position = state.position
        return tuple(
            Secret(
                each.id,
                (ATTACKERS_DIE if each.side == position.larger_die else DEFENDERS_DIE).sides,
                face,
            )
            for each, face in zip(state.pair(), position.secret_dice, strict=False)
        )

    def with_secrets(self, state: Match, faces: tuple[int, ...]) -> Match:
        return state.at(replace(state.position, secret_dice=faces))
