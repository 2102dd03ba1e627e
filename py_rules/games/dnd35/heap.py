"""A D&D 3.5 grapple: a heap in which all hold one another, and some pin."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self, TypeAlias, TypeVar

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.fields import Flag, Values
from py_rules.engine.prose import listed
from py_rules.engine.questions import Narrator, RuleContext
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import (
    Fighters,
    Pair,
    TurnPosition,
    actor_of,
    foes_of,
    names_of,
    standing,
)
from py_rules.melee.procedure import Ruling, Shortcut, fighter_field, named_fighter

_RESISTS = Flag("resists", "Resists", required=True)


@dataclass(frozen=True)
class Grapples(TurnPosition):
    grapples: tuple[tuple[str, ...], ...] = ()
    pins: frozenset[Pair] = frozenset()
    """(pinner, victim)"""
    contrary: frozenset[Pair] = frozenset()
    """(resister, actor), where a foe chooses to lose or an ally to resist."""

    @property
    def has_holds(self) -> bool:
        return bool(self.grapples)

    def grapple_of(self, fighter: str) -> tuple[str, ...]:
        return next((members for members in self.grapples if fighter in members), ())

    def is_grappled(self, fighter: str) -> bool:
        return bool(self.grapple_of(fighter))

    def held_with(self, fighter: str) -> tuple[str, ...]:
        return tuple(each for each in self.grapple_of(fighter) if each != fighter)

    def is_pinned(self, fighter: str) -> bool:
        return any(victim == fighter for _, victim in self.pins)

    def pinned_by(self, pinner: str) -> list[str]:
        return [each for each in self.order if (pinner, each) in self.pins]

    def grappling(self, joiner: str, target: str) -> Self:
        members = (*(self.grapple_of(target) or (target,)), *self.grapple_of(joiner), joiner)
        joined = tuple(dict.fromkeys(members))
        others = tuple(members for members in self.grapples if members[0] not in joined)
        return replace(self, grapples=(*others, joined))

    def without(self, fighter: str, fighters: Fighters) -> Self:
        """A grapple with only one side left in it breaks up."""
        left = (tuple(each for each in members if each != fighter) for members in self.grapples)
        grapples = tuple(m for m in left if len({fighters[each].side for each in m}) > 1)
        held = {each for members in grapples for each in members}
        pins = frozenset(pin for pin in self.pins if held.issuperset(pin))
        return replace(self, grapples=grapples, pins=pins)

    def releasing(self, pinner: str) -> Self:
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[0] != pinner))

    def unpinning(self, victim: str) -> Self:
        return replace(self, pins=frozenset(pin for pin in self.pins if pin[1] != victim))

    def pinning(self, pinner: str, victim: str) -> Self:
        return replace(self, pins=self.releasing(victim).pins | {(pinner, victim)})

    def with_pin_run_out(self, fighters: Fighters, narrator: Narrator, rule: Rule) -> Self:
        """That of the fighter whose turn it is."""
        pinner = fighters[self.turn.fighter]
        if not (victims := self.pinned_by(pinner.id)):
            return self
        narrator.tell(Line(f"{pinner.name}'s pin on {names_of(fighters, victims)} runs out.", rule))
        return self.releasing(pinner.id)

    def in_any_order(self) -> Self:
        return replace(self, grapples=tuple(tuple(sorted(each)) for each in self.grapples))


G = TypeVar("G", bound=Grapples)
Heap: TypeAlias = State[D20Fighter, G]


def in_grapple_with(state: Heap[G], fighter: D20Fighter) -> list[D20Fighter]:
    members = state.position.grapple_of(fighter.id)
    return [state.fighters[each] for each in members if each != fighter.id]


def pinners(state: Heap[G]) -> list[D20Fighter]:
    return [each for each in standing(state) if state.position.pinned_by(each.id)]


def resists(state: Heap[G], resister: D20Fighter, actor: D20Fighter) -> bool:
    return (resister.side != actor.side) != ((resister.id, actor.id) in state.position.contrary)


def wins_against(
    state: Heap[G],
    others: Sequence[D20Fighter],
    beats: Callable[[Sequence[D20Fighter]], bool],
    context: RuleContext,
    rule: Rule,
) -> bool:
    """Whether the actor wins a check. `beats` rolls it, against those who choose to resist."""
    actor = actor_of(state)
    resisters = [each for each in others if resists(state, each, actor)]
    yielding = [each.name for each in others if each not in resisters and each.side != actor.side]
    if yielding:
        verb = "chooses" if len(yielding) == 1 else "choose"
        context.tell(Line(f"{listed(yielding)} {verb} to lose.", rule))
    if not resisters:
        return True
    has_won = beats(resisters)
    verb, names = "wins" if has_won else "loses", listed(each.name for each in resisters)
    context.tell(Line(f"{actor.name} {verb} the check against {names}.", rule))
    return has_won


def who_holds_whom(state: Heap[G]) -> Iterator[str]:
    position, fighters = state.position, state.fighters
    for pinner in position.order:
        if victims := position.pinned_by(pinner):
            yield f"{fighters[pinner].name} pins {names_of(fighters, victims)}."
    for members in position.grapples:
        if not any(map(position.is_pinned, members)):
            yield f"{names_of(fighters, members)} are grappling."


def resist_ruling(state: Heap[G]) -> Ruling[D20Fighter, G]:
    everyone = fighter_field(list(state.fighters.values()))
    fields = (everyone, replace(everyone, name="actor", label="Actor"), _RESISTS)
    return Ruling("resist", "Resist", fields, _resist, free_action=True)


def resist_switches(state: Heap[G]) -> Iterator[Shortcut]:
    actor = actor_of(state)
    for each in in_grapple_with(state, actor) or foes_of(state, actor):
        does = resists(state, each, actor)
        values = {"fighter": each.id, "actor": actor.id, "resists": not does}
        yield Shortcut(f"{each.name} resists", "resist", values, does, before_dice=True)


def _resist(state: Heap[G], values: Values, _: Narrator) -> Heap[G]:
    """Told when a check is made, and not here."""
    resister, actor = named_fighter(state, values), state.fighters[str(values["actor"])]
    pair, contrary = {(resister.id, actor.id)}, state.position.contrary
    is_usual = _RESISTS.get(values) == (resister.side != actor.side)
    contrary = contrary - pair if is_usual else contrary | pair
    return state.at(replace(state.position, contrary=contrary))
