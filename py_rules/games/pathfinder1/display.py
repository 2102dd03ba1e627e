"""What the screen shows of a Pathfinder grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.modifiers import Sum, total
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import standing
from py_rules.games.pathfinder1 import grappling, maneuvers
from py_rules.games.pathfinder1.conditions import exposure
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import SWITCHES, Position
from py_rules.melee.procedure import Shortcut


class PathfinderDisplay(DisplayBuilder[PathfinderFighter, Position]):
    def sentences(self) -> Iterator[str]:
        fighters = self.state.fighters
        for hold in sorted(self.position.holds):
            verb = "pins" if hold.is_pin else "holds"
            yield f"{fighters[hold.holder].name} {verb} {fighters[hold.victim].name}."
        for each in standing(self.state):
            if self.position.tied_by(each.id):
                yield f"{each.name} is tied up."

    def badges(self, fighter: PathfinderFighter) -> Mapping[str, object]:
        position = self.position
        holds, is_pinned = position.holds_by(fighter.id), position.is_pinned(fighter.id)
        return {
            "Grappled": position.is_grappled(fighter.id) and not is_pinned,
            "In control": any(not hold.is_light for hold in holds),
            "Holding at −20": any(hold.is_light for hold in holds),
            "Pinned": is_pinned,
            "Tied up": position.tied_by(fighter.id),
            **dict.fromkeys(SWITCHES.badges(position, fighter), True),
        }

    def notes(self, fighter: PathfinderFighter) -> Mapping[str, object]:
        change = total(exposure(self.position, fighter))
        cmd = maneuvers.defence(self.state, fighter, fighter.grapple_cmd).total
        return {f"Now AC {fighter.armor_class + change}, CMD {cmd} against grapples": change}

    def standing(self, fighter: PathfinderFighter) -> Sum:
        state, position = self.state, self.position
        holds, aid = position.holds_by(fighter.id), maneuvers.aid(state, fighter)
        if position.is_grappled(fighter.id) and not holds:
            terms = grappling.escape_terms(state, fighter, by_skill=False)
            return Sum(f"{fighter.name}'s check to escape", terms + aid, (fighter.id,))
        extra = grappling.upkeep_terms(holds[0]) if holds else grappling.full_hands(state, fighter)
        terms = maneuvers.offence(state, fighter, fighter.grapple) + extra + aid
        return Sum(f"{fighter.name}'s grapple check", terms, (fighter.id,))

    def switches(self, fighter: PathfinderFighter) -> Iterator[Shortcut]:
        return (SWITCHES.shortcut(self.position, fighter, each) for each in SWITCHES.labels)
