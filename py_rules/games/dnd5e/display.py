"""What the screen shows of a 5e grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.modifiers import Sum
from py_rules.engine.prose import signed
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.conditions import RESTRAINED
from py_rules.games.dnd5e.effects import EFFECTS, RAGE, growth, is_raging, rage_damage
from py_rules.games.dnd5e.features import FEATS, listed_feats
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuvers.release import captives
from py_rules.games.dnd5e.position import Position, exhaustion
from py_rules.games.dnd5e.switches import SWITCHES
from py_rules.melee.procedure import Shortcut


class FifthDisplay(DisplayBuilder[FifthFighter, Position]):
    feats = FEATS

    def sentences(self) -> Iterator[str]:
        fighters = self.state.fighters
        for hold in sorted(self.position.grapples):
            verb = "restrains" if self.position.restrains(hold) else "holds"
            yield f"{fighters[hold.holder].name} {verb} {fighters[hold.target].name}."
        for net in sorted(self.position.nets):
            yield f"{fighters[net.target].name} is caught in a net."

    def badges(self, fighter: FifthFighter) -> Mapping[str, object]:
        position = self.position
        return {
            "Grappled": position.is_grappled(fighter.id),
            "Restrained": position.stored(fighter.id, RESTRAINED),
            "Holding": position.grapples.by(fighter.id),
            **{
                kind.label if kind in EFFECTS else kind.label.split()[0]: True
                for kind in SWITCHES.types
                if position.stored(fighter.id, kind)
            },
        }

    def notes(self, fighter: FifthFighter) -> Mapping[str, object]:
        state, position = self.state, self.position
        is_stuck = position.is_grappled(fighter.id) or position.stored(fighter.id, RESTRAINED)
        rage = f"Rage: +{rage_damage(fighter).value} damage, takes half, no spells"
        is_stifled = position.stored(fighter.id, RAGE) and fighter.wears_heavy_armor
        level = exhaustion(state, fighter)
        idle = sorted(listed_feats(fighter.sheet) - fighter.feats)
        return {
            "Speed 0": is_stuck,
            f"Exhaustion {level}: {signed(-2 * level)} on d20 rolls": level,
            f"Now {fighter.body.size.capitalize()}": growth(state, fighter),
            rage: is_raging(state, fighter),
            "Rage does nothing in heavy armor": is_stifled,
            f"Not played in 2014: {', '.join(idle)}": idle,
        }

    def standing(self, fighter: FifthFighter) -> Sum:
        if self.position.is_grappled(fighter.id):
            dice_roll = max(rolls.skills(self.state, fighter), key=lambda e: e.worth).dice_roll
        else:
            dice_roll = rolls.skill(self.state, fighter).dice_roll
        return Sum(dice_roll.prompt, dice_roll.modifiers, (fighter.id,))

    def switches(self, fighter: FifthFighter) -> Iterator[Shortcut]:
        state, who = self.state, {"fighter": fighter.id}
        # On a fighter's own turn, and at any time in a melee, letting go is on the menu.
        if not state.is_melee and self.position.turn.fighter != fighter.id:
            for captive in captives(state, fighter, None):
                yield Shortcut(f"Let go of {captive.name}", "release", who | {"target": captive.id})
        if self.position.nets.on(fighter.id):
            yield Shortcut("Take out of the net", "unrestrain", who)
        yield from SWITCHES.shortcuts(self.position, fighter)
