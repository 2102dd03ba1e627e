"""What a game supplies so that a house rule can add to it."""

# ruff: noqa: ANN401, ARG002 (most methods are defaults, and each game has types of its own)

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Select
from py_rules.engine.questions import Narrator, Option, Refusal, Roll, RuleContext
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line, Unheard
from py_rules.melee.conditions import ConditionType
from py_rules.melee.grappling import GrapplingRuleset
from py_rules.melee.holds import Hold
from py_rules.melee.maneuvers import Maneuver, Targets, no_target
from py_rules.melee.procedure import AnyRuling, AnyState
from py_rules.melee.ruleset import AnyRuleset

AnyManeuver: TypeAlias = Maneuver[Any, Any, Any]
AimedAt: TypeAlias = Literal["foe", "held", "holder", "self"]
HouseCost: TypeAlias = Literal["action", "attack", "free"]


@dataclass(frozen=True)
class HouseManeuver:
    """An author's maneuver, in terms that any game can list and play."""

    id: str
    label: str
    effect: str
    rule: Rule
    on: AimedAt
    cost: HouseCost | None
    refusal: Callable[[AnyState, Any, Any], Refusal | None]
    play: Callable[[AnyState, Any, Any, RuleContext], AnyState]
    """Both are given the actor and the target, which is `None` if there is none."""

    def option(self, state: AnyState, actor: Fighter, target: Fighter | None) -> Option:
        refusal = self.refusal(state, actor, target)
        return Option(self.id, self.label, self.effect, self.rule, refusal=refusal)

    def announced(
        self, state: AnyState, actor: Fighter, target: Fighter | None, context: RuleContext
    ) -> AnyState:
        """Play it, in a game whose menu does not tell what was picked."""
        context.tell(Line(f"{actor.name} tries to {self.aim(target.name if target else None)}."))
        return self.play(state, actor, target, context)

    def aim(self, target: str | None) -> str:
        """Return the words that complete "tries to"."""
        return f"use “{self.label}”" + (f" on {target}" if target else "")


class Extension(ABC):
    """One game's side of `py_rules.authoring`."""

    can_be_won = False
    """Whether a house rule may name the winner."""
    implied: tuple[str, ...] = ("grappled", "clinging")
    """The conditions that the game reads off its position, and never stores."""
    usual_roll = ""
    """The kind of roll that an author's dice count as, unless they name one."""

    def __init__(self, ruleset: AnyRuleset, maneuvers: Sequence[AnyManeuver]) -> None:
        self.ruleset = ruleset
        self.maneuvers = maneuvers
        self._melee = ruleset.melee()

    @abstractmethod
    def build(self, new: HouseManeuver, old: Sequence[Any]) -> Iterable[AnyManeuver]:
        """Return it as this game's own kind of maneuver. `old` are those that it replaces."""

    @abstractmethod
    def contest(
        self, state: AnyState, actor: Fighter, foe: Fighter, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        """Roll this game's usual test of one fighter against another."""

    def left_of(self, old: Any, new_ids: Collection[str]) -> Iterable[AnyManeuver]:
        """Return what stays of one of the game's maneuvers, beside a house rule's."""
        return () if old.id in new_ids else (old,)

    def refused(self, offer: Any, refusal: Refusal) -> object:
        """Return one of a maneuver's offers, with a refusal on it."""
        return offer._replace(option=replace(offer.option, refusal=refusal))

    @property
    def has_holds(self) -> bool:
        return isinstance(self.ruleset, GrapplingRuleset)

    def targets(self, on: AimedAt, foes: Targets[Any, Any]) -> Targets[Any, Any]:
        def in_a_hold(state: AnyState, actor: Fighter, named: Fighter | None) -> list[Fighter]:
            others = [named] if named else state.fighters.values()
            return [each for each in others if self.is_aimed(on, state, actor.id, each.id)]

        return no_target if on == "self" else foes if on == "foe" else in_a_hold

    def is_aimed(self, on: AimedAt, state: AnyState, actor: str, other: str) -> bool:
        return self.holds(state, *((actor, other) if on == "held" else (other, actor)))

    def holds(self, state: AnyState, holder: str, target: str) -> bool:
        return state.position.holds.find(holder, target) is not None

    def hold(self, state: AnyState, holder: str, target: str, narrator: Narrator) -> AnyState:
        """Add a hold, unless the game has no way to play it."""
        ruleset = self.ruleset
        is_fit = not any(ruleset.is_down(state, each) for each in (holder, target))
        if isinstance(ruleset, GrapplingRuleset) and is_fit and holder != target:
            with suppress(TussleError):
                return ruleset.record_hold(state, Hold(holder, target), narrator)
        return state

    def release(self, state: AnyState, holder: str, target: str) -> AnyState:
        return state.at(state.position.ending(state.position.holds.find_all(holder, target)))

    def hurt(
        self,
        state: AnyState,
        victim: Fighter,
        roll: Roll[int],
        rule: Rule,
        context: RuleContext,
        *,
        lethal: bool,
    ) -> AnyState:
        damage = context.ask(roll)
        if context.is_heard:
            context.tell(Line(f"{victim.name} takes {damage} damage.", rule))
        return state.hurt(victim.id, damage) if victim.max_hit_points else state

    def switchable(self, state: AnyState) -> list[str]:
        """Name the game's own conditions that a house rule can give and lift."""
        ruling = self._condition_ruling(state)
        fields = (each for each in ruling.fields if each.name == "condition") if ruling else ()
        return [name for each in fields if isinstance(each, Select) for name, _ in each.choices]

    def switch(self, state: AnyState, fighter: str, name: str, *, on: bool) -> AnyState:
        """Switch a condition as the referee would. One that cannot apply is left as it is."""
        if ruling := self._condition_ruling(state):
            with suppress(TussleError):
                values = {"fighter": fighter, "condition": name, "on": on}
                return ruling.apply(state, values, Unheard())
        return state

    def condition_named(self, name: str) -> ConditionType | None:
        """Return one of the game's own conditions, which a house rule's effect may replace."""
        known = (each for each in self.ruleset.condition_types if each.name == name)
        return next(known, ConditionType(name, name) if name in self.implied else None)

    def has(self, state: AnyState, fighter: str, name: str) -> bool:
        return any(each.type.name == name for each in state.position.conditions_on(fighter))

    def arranged(self, state: AnyState, on: AimedAt) -> AnyState:
        """Set up a new bout so that the first fighter can try a maneuver that needs a hold."""
        a, b = (each.id for each in state.pair())
        return self.hold(state, *((a, b) if on == "held" else (b, a)), Unheard())

    def _condition_ruling(self, state: AnyState) -> AnyRuling | None:
        # A melee has every switch that a bout has, and some games' melees have more.
        as_melee = replace(state, is_melee=True, ending=None)
        rulings = (self._melee or self.ruleset).rulings(as_melee)
        return next((each for each in rulings if each.id == "condition"), None)
