"""An open melee of plain opposed rolls."""

from collections.abc import Mapping, Sequence

from py_rules.engine.questions import RuleContext
from py_rules.games.any_game import display, play, rulings
from py_rules.games.any_game.contest import PlainManeuver
from py_rules.games.any_game.position import Fight, PlainFighter, Position
from py_rules.melee.open_play import Aim, MeleeRules, Reminder
from py_rules.melee.procedure import Card, Ruling


class PlainMelee(MeleeRules[PlainFighter, Position]):
    def __init__(self, maneuvers: Sequence[PlainManeuver]) -> None:
        self._maneuvers = maneuvers

    def begin(self, fighters: Sequence[PlainFighter]) -> Position:  # noqa: ARG002
        return Position()

    def rulings(self, state: Fight) -> tuple[Ruling[PlainFighter, Position], ...]:
        return rulings.rulings(state)

    def step(self, state: Fight, aim: Aim, context: RuleContext) -> Fight:
        actor = state.fighters[aim.actor]
        named = state.fighters.get(aim.target or "")
        return play.attempt(self._maneuvers, state, actor, named, context)[0]

    def cards(self, state: Fight) -> Mapping[str, Card]:
        return display.cards(state)

    def reminders(self, state: Fight) -> Sequence[Reminder]:
        holders = {hold.holder for hold in state.position.holds.on(state.turn or "")}
        names = {key: each.name for key, each in state.fighters.items()}
        held, ways = str(state.turn), ("escape", "escape-pin")
        return [
            Reminder(held, f"{names[held]} is held by {names[each]}.", target=each, maneuvers=ways)
            for each in sorted(holders)
        ]
