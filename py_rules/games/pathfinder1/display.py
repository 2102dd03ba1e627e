"""What the screen shows of a Pathfinder grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.modifiers import Sum, total
from py_rules.engine.prose import plural
from py_rules.games.d20.conditions import exposure
from py_rules.games.d20.effects import effect_notes
from py_rules.games.d20.fighter import FEATS, MANEUVER_FEATS
from py_rules.games.d20.holding import while_attached
from py_rules.games.d20.items import item_notes
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import standing
from py_rules.games.pathfinder1 import checks
from py_rules.games.pathfinder1.broken import broken_pieces
from py_rules.games.pathfinder1.conditions import GRAPPLED, SWITCHES
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.holding import is_at_minus_twenty, upkeep_terms
from py_rules.games.pathfinder1.maneuvers.escape import escape_terms
from py_rules.games.pathfinder1.maneuvers.grab import full_hands
from py_rules.games.pathfinder1.position import Position
from py_rules.games.pathfinder1.tricks import AFFLICTIONS
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Shortcut


class PathfinderDisplay(DisplayBuilder[PathfinderFighter, Position]):
    feats = frozenset((*FEATS, *MANEUVER_FEATS, "Weapon Focus")) - {"Powerful Build"}

    def sentences(self) -> Iterator[str]:
        fighters = self.state.fighters
        for hold in sorted(self.position.grapples):
            verb = "pins" if self.position.is_pin(hold) else "holds"
            yield f"{fighters[hold.holder].name} {verb} {fighters[hold.target].name}."
        for each in standing(self.state):
            if self.position.tied_by(each.id):
                yield f"{each.name} is tied up."

    def badges(self, fighter: PathfinderFighter) -> Mapping[str, object]:
        position = self.position
        holds = position.grapples.by(fighter.id)
        return {
            "Grappled": position.has(fighter.id, GRAPPLED),
            "In control": not all(map(position.is_light, holds)),
            "Holding at −20": any(is_at_minus_twenty(position, fighter, hold) for hold in holds),
            "Pinned": position.is_pinned(fighter.id),
            "Tied up": position.tied_by(fighter.id),
            **dict.fromkeys(SWITCHES.badges(position, fighter), True),
        }

    def notes(self, fighter: PathfinderFighter) -> Mapping[str, object]:
        change = total(exposure(self.state, fighter.id))
        cmd = checks.defence(self.state, fighter, fighter.grapple_cmd + fighter.grease).total
        guard = f"Now AC {fighter.armor_class + change}, CMD {cmd} against grapples"
        notes = {**effect_notes(fighter), guard: change or cmd != total(fighter.grapple_cmd)}
        for condition, rounds, _ in self.position.tricks_on(fighter.id):
            notes[f"{condition.type.label}: {plural(rounds, 'round')} left"] = True
        broken = (f"Broken: {piece.gear.name}" for piece in broken_pieces(self.state, fighter))
        return notes | dict.fromkeys((*item_notes(self.state, fighter), *broken), True)

    def standing(self, fighter: PathfinderFighter) -> Sum:
        state, position = self.state, self.position
        holds, aid = sorted(position.grapples.by(fighter.id)), checks.aid(state, fighter)
        is_attached = position.holds.of_kind(HoldKind.ATTACH).by(fighter.id)
        if position.is_grappled(fighter.id) and not (holds or is_attached):
            terms = escape_terms(state, fighter, by_skill=False)
            return Sum(f"{fighter.name}'s check to escape", terms + aid, (fighter.id,))
        extra = upkeep_terms(state, fighter, holds[0]) if holds else full_hands(state, fighter)
        terms = checks.offence(state, fighter, while_attached(state, fighter, fighter.grapple))
        return Sum(f"{fighter.name}'s grapple check", terms + extra + aid, (fighter.id,))

    def switches(self, fighter: PathfinderFighter) -> list[Shortcut]:
        """Return a fighter's switches.

        A dirty trick's conditions have one only while they are on.
        """
        tricks = {kind.name for kind in AFFLICTIONS}
        switches = SWITCHES.shortcuts(self.position, fighter)
        return [each for each in switches if each.pressed or each.values["condition"] not in tricks]
