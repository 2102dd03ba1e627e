"""What the screen shows of a 5e grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.fields import Json
from py_rules.engine.modifiers import Sum
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import standing
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import PRONE, SWITCHES, Position
from py_rules.melee.procedure import Shortcut


class FifthDisplay(DisplayBuilder[FifthFighter, Position]):
    def sentences(self) -> Iterator[str]:
        fighters = self.state.fighters
        for hold in sorted(self.position.holds):
            verb = "restrains" if hold.restrains else "holds"
            yield f"{fighters[hold.holder].name} {verb} {fighters[hold.victim].name}."
        for each in standing(self.state):
            if self.position.has(each.id, PRONE):
                yield f"{each.name} is prone."

    def stance(self, fighter: FifthFighter) -> Json:
        return {"prone": self.position.has(fighter.id, PRONE)}

    def badges(self, fighter: FifthFighter) -> Mapping[str, object]:
        position = self.position
        return {
            "Grappled": position.is_grappled(fighter.id),
            "Restrained": position.is_restrained(fighter.id),
            "Holding": position.holds_by(fighter.id),
            **{label.split()[0]: True for label in SWITCHES.badges(position, fighter)},
        }

    def notes(self, fighter: FifthFighter) -> Mapping[str, object]:
        return {"Speed 0": self.position.is_grappled(fighter.id)}

    def standing(self, fighter: FifthFighter) -> Sum:
        dice_rolls = (
            rolls.skill(self.state, fighter, is_nimble=way).dice_roll for way in (False, True)
        )
        is_resisting = self.position.is_grappled(fighter.id)
        dice_roll = max(dice_rolls, key=lambda each: each.bonus * is_resisting)
        return Sum(dice_roll.prompt, dice_roll.modifiers, (fighter.id,))

    def switches(self, fighter: FifthFighter) -> Iterator[Shortcut]:
        return (SWITCHES.shortcut(self.position, fighter, each) for each in SWITCHES.labels)
