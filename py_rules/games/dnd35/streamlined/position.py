"""Who grapples whom, and who only hangs on."""

from dataclasses import dataclass
from typing import Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.questions import Narrator
from py_rules.engine.state import State
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import Fighters, Pair
from py_rules.games.dnd35.heap import Grapples
from py_rules.games.dnd35.streamlined import rules

KEPT_GRAB = "kept grab"


@dataclass(frozen=True)
class Position(Grapples):
    grabs: frozenset[Pair] = frozenset()
    """(grabber, the one grabbed), for a grab without a hold."""

    @property
    def has_holds(self) -> bool:
        return bool(self.grapples or self.grabs)

    @property
    def owes_upkeep(self) -> bool:
        return bool(self.grabbed_by(self.turn.fighter)) and KEPT_GRAB not in self.turn.notes

    def grabbed_by(self, grabber: str) -> str | None:
        return next((host for holder, host in self.grabs if holder == grabber), None)

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapple_of(fighter) or self.grabbed_by(fighter))

    def is_engaged_with(self, fighter: str, another: str) -> bool:
        return another in self.grapple_of(fighter) or self.grabbed_by(fighter) == another

    def held_with(self, fighter: str) -> tuple[str, ...]:
        grapple = self.grapple_of(fighter) or (fighter,)
        riders = (each for each in self.order if self.grabbed_by(each) in grapple)
        return tuple(each for each in (*grapple, *riders) if each != fighter)

    def grappling(self, joiner: str, target: str) -> Self:
        joined = super().grappling(joiner, target)
        grabs = frozenset(grab for grab in self.grabs if grab[0] not in joined.grapple_of(joiner))
        return replace(joined, grabs=grabs)

    def letting_go(self, grabber: str) -> Self:
        return replace(self, grabs=frozenset(grab for grab in self.grabs if grab[0] != grabber))

    def without(self, fighter: str, fighters: Fighters) -> Self:
        return super().without(fighter, fighters).letting_go(fighter)

    def felling(self, fighter: str, fighters: Fighters) -> Self:
        grabs = frozenset(grab for grab in self.grabs if fighter not in grab)
        return replace(super().felling(fighter, fighters), grabs=grabs)

    def opening_turn(self, fighters: Fighters, narrator: Narrator) -> Self:
        return self.with_pin_run_out(fighters, narrator, rules.P1)


Fight: TypeAlias = State[D20Fighter, Position]
