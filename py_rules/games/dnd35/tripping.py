"""The contest of a trip, the trip in return, and a monster's free trip (T2 to T5)."""

from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Refusal, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.combatant import Strike, Terms
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import (
    incorporeal_refusal,
    is_prone,
    knock_down,
    size_refusal,
    swarm_refusal,
)
from py_rules.games.d20.holding import D20Holding, HoldingBlows
from py_rules.games.d20.latching import gives_a_free_trip
from py_rules.games.d20.turns.position import is_down
from py_rules.games.dnd35.contest import Contests, balance, contest, improved, stability, strength
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import T1, T2, T3, T5
from py_rules.melee.position import condition_refusal
from py_rules.melee.procedure import AnyState


def trip_refusal(state: Heap[G], actor: D20Fighter, foe: D20Fighter) -> Refusal | None:
    return (
        incorporeal_refusal(actor, foe, T1)
        or swarm_refusal(foe, T1)
        or size_refusal(state, actor, foe, T1)
        or unless(not is_prone(state, foe), f"{foe.name} is already prone", T2)
    )


def trip_terms(fighter: D20Fighter) -> Terms:
    return strength(fighter) + improved(fighter, "Trip")


def footing_terms(state: Heap[G], fighter: D20Fighter) -> Terms:
    return balance(state, fighter) + stability(fighter)


def trips(
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    rule: Rule = T2,
    *,
    terms: Terms = (),
    key: str = "trip",
) -> tuple[Heap[G], bool]:
    """Play the contest alone, and floor the foe if it is won. `terms` replace the actor's own."""
    sides = (actor, terms or trip_terms(actor)), (foe, footing_terms(state, foe))
    if contest(state, key, *sides, context) is None:
        context.tell(Line(f"{foe.name} stays up.", rule))
        return state, False
    context.worked(actor.id)
    return knock_down(state, foe, actor, context, rule), True


def is_tripped_back(
    contests: Contests,
    state: Heap[G],
    attacker: tuple[D20Fighter, Terms],
    defender: tuple[D20Fighter, Terms],
    context: RuleContext,
) -> bool:
    """Play the trip in return, if its attacker can try one, and return whether it is won."""
    avenger, loser = attacker[0], defender[0]
    if (
        not context.plays_on
        or condition_refusal(state, avenger.id, "trip")
        or contests.busy_refusal(state, avenger)
        or trip_refusal(state, avenger, loser)
    ):
        return False
    context.tell(Line(f"{avenger.name} tries to trip {loser.name} in return.", T3))
    if contest(state, "return-trip", attacker, defender, context) is None:
        context.tell(Line(f"{loser.name} stays up.", T3))
        return False
    return True


def free_trip(
    strike: Strike,
    state: Heap[G],
    actor: D20Fighter,
    foe: D20Fighter,
    context: RuleContext,
    key: str = "trip",
) -> Heap[G]:
    printed = strike.natural.trip_bonus if strike.natural else None
    terms: Terms = ()
    if printed is not None:
        given = Modifier(printed, "Trip modifier, as given", T5)
        terms = (given, *actor.changes.strength, *actor.changes.size_to_grapple)
    return trips(state, actor, foe, context, T5, terms=terms, key=key)[0]


class TrippingBlows(HoldingBlows):
    def after_hit(
        self,
        state: AnyState,
        attacker: D20Fighter,
        target: D20Fighter,
        strike: Strike,
        context: RuleContext,
        key: str,
    ) -> AnyState:
        state = super().after_hit(state, attacker, target, strike, context, key)
        if not gives_a_free_trip(strike, key) or is_down(state, target.id):
            return state
        if trip_refusal(state, attacker, target):
            return state
        context.tell(Line(f"{attacker.name} tries to trip {target.name}.", T5))
        return free_trip(strike, state, attacker, target, context, f"trip/by-{attacker.id}")


HOLDING: D20Holding[D20Fighter, Any] = D20Holding()
BLOWS = TrippingBlows(HOLDING)
