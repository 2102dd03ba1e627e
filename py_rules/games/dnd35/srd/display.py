"""What the screen shows of a 3.5 grapple."""

from collections.abc import Iterator, Mapping

from py_rules.engine.modifiers import Sum, total
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.display import DisplayBuilder
from py_rules.games.d20.turns.position import names_of
from py_rules.games.dnd35.heap import pinners, resist_switches, who_holds_whom
from py_rules.games.dnd35.srd.checks import exposure, grapple_terms
from py_rules.games.dnd35.srd.position import Position
from py_rules.melee.procedure import Shortcut


class SrdDisplay(DisplayBuilder[D20Fighter, Position]):
    def sentences(self) -> Iterator[str]:
        return who_holds_whom(self.state)

    def badges(self, fighter: D20Fighter) -> Mapping[str, object]:
        position = self.position
        return {
            "Grappling": position.is_grappled(fighter.id),
            "Holding at −20": fighter.id in position.one_limbed,
            "Pinned": position.is_pinned(fighter.id),
            "Silenced": fighter.id in position.silenced,
        }

    def notes(self, fighter: D20Fighter) -> Mapping[str, object]:
        change = total(exposure(self.position, fighter, None))
        return {
            f"AC {fighter.armor_class + change} against outsiders": change,
            "A component in hand": fighter.id in self.position.components,
        }

    def standing(self, fighter: D20Fighter) -> Sum:
        terms = grapple_terms(self.state, fighter)
        return Sum(f"{fighter.name}'s grapple check", terms, (fighter.id,))

    def shortcuts(self) -> Iterator[Shortcut]:
        yield from resist_switches(self.state)
        for each in pinners(self.state):
            victims = self.position.pinned_by(each.id)
            is_on = self.position.silenced.issuperset(victims)
            label = f"{each.name} silences {names_of(self.state.fighters, victims)}"
            values = {"fighter": each.id, "on": not is_on}
            yield Shortcut(label, "silence", values, is_on, before_dice=True)
