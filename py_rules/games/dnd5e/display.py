"""What the screen shows of a 5e grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.modifiers import Sum
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.conditions import RESTRAINED, SWITCHES
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Position
from py_rules.melee.procedure import Shortcut


class FifthDisplay(DisplayBuilder[FifthFighter, Position]):
    def sentences(self) -> Iterator[str]:
        fighters = self.state.fighters
        for hold in sorted(self.position.grapples):
            verb = "restrains" if self.position.restrains(hold) else "holds"
            yield f"{fighters[hold.holder].name} {verb} {fighters[hold.target].name}."

    def badges(self, fighter: FifthFighter) -> Mapping[str, object]:
        position = self.position
        return {
            "Grappled": position.is_grappled(fighter.id),
            "Restrained": position.stored(fighter.id, RESTRAINED),
            "Holding": position.grapples.by(fighter.id),
            **{label.split()[0]: True for label in SWITCHES.badges(position, fighter)},
        }

    def notes(self, fighter: FifthFighter) -> Mapping[str, object]:
        return {"Speed 0": self.position.is_grappled(fighter.id)}

    def standing(self, fighter: FifthFighter) -> Sum:
        if self.position.is_grappled(fighter.id):
            dice_roll = rolls.better_skill(self.state, fighter).dice_roll
        else:
            dice_roll = rolls.skill(self.state, fighter).dice_roll
        return Sum(dice_roll.prompt, dice_roll.modifiers, (fighter.id,))

    def switches(self, fighter: FifthFighter) -> list[Shortcut]:
        return SWITCHES.shortcuts(self.position, fighter)
