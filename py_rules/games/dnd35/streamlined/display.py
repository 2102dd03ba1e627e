"""What the screen shows of a streamlined grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.fields import Json
from py_rules.engine.modifiers import Sum
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import standing
from py_rules.games.dnd35.heap import pinners, resist_switches, who_holds_whom
from py_rules.games.dnd35.streamlined.checks import grapple_terms
from py_rules.games.dnd35.streamlined.position import Position
from py_rules.melee.procedure import Shortcut


class StreamlinedDisplay(DisplayBuilder[D20Fighter, Position]):
    def sentences(self) -> Iterator[str]:
        yield from who_holds_whom(self.state)
        for each in standing(self.state):
            if host := self.position.grabbed_by(each.id):
                yield f"{each.name} hangs on to {self.state.fighters[host].name}."

    def is_entangled(self, fighter: D20Fighter) -> bool:
        return bool(self.position.grapple_of(fighter.id))

    def stance(self, fighter: D20Fighter) -> Json:
        return {"rides": self.position.grabbed_by(fighter.id)}

    def badges(self, fighter: D20Fighter) -> Mapping[str, object]:
        return {
            "Grappling": self.position.grapple_of(fighter.id),
            "Hanging on": self.position.grabbed_by(fighter.id),
            "Pinned": self.position.is_pinned(fighter.id),
        }

    def notes(self, fighter: D20Fighter) -> Mapping[str, object]:
        is_exposed = self.position.is_grappled(fighter.id) and fighter.dexterity_bonus
        return {f"AC {fighter.armor_class - fighter.dexterity_bonus} against outsiders": is_exposed}

    def standing(self, fighter: D20Fighter) -> Sum:
        terms = grapple_terms(self.state, fighter)
        return Sum(f"{fighter.name}'s grapple check", terms, (fighter.id,))

    def shortcuts(self) -> Iterator[Shortcut]:
        yield from resist_switches(self.state)
        for each in pinners(self.state):
            yield Shortcut(f"{each.name} releases the pin", "release-pin", {"fighter": each.id})
