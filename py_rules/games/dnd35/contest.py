"""The opposed check that settles a trip, a bull rush or an overrun (T1)."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, total
from py_rules.engine.questions import ByMargin, Refusal, Roll, RuleContext, Tie
from py_rules.games.d20.combatant import Terms
from py_rules.games.d20.conditions import DEXTERITY
from py_rules.games.d20.dials import tie_edge, tie_note
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.footing import incorporeal_refusal, is_prone, size_refusal
from py_rules.games.d20.opposed import check
from py_rules.games.d20.provoking import Opportunities
from py_rules.games.d20.turns.position import is_down
from py_rules.games.dnd35.heap import G, Heap
from py_rules.games.dnd35.maneuver_rules import CONTEST, T1, T11
from py_rules.melee.position import condition_modifiers
from py_rules.melee.procedure import AnyState

_MANY_LEGS = Modifier(4, "More than two legs", T1)


@dataclass(frozen=True)
class Contests:
    """What the two sets of rules do differently in these maneuvers."""

    opportunities: Opportunities
    busy_refusal: Callable[[AnyState, Any], Refusal | None] = lambda _state, _fighter: None
    """Says why a fighter's grapple keeps them from trying one."""

    def refusal(self, state: Heap[G], actor: D20Fighter, foe: D20Fighter) -> Refusal | None:
        return (
            self.busy_refusal(state, actor)
            or incorporeal_refusal(actor, foe, T1)
            or size_refusal(state, actor, foe, T1)
        )

    def run_in(
        self,
        state: Heap[G],
        actor: D20Fighter,
        foes: Iterable[D20Fighter],
        context: RuleContext,
        rule: Rule,
    ) -> tuple[Heap[G], bool]:
        """Play the attacks that a run provokes, and return whether the actor gets through them."""
        after = self.opportunities.provoke(state, actor, foes, context, rule)
        is_tripped = is_prone(after, actor) and not is_prone(state, actor)
        return after, not is_tripped and not is_down(after, actor.id)


def rooted_refusal(state: Heap[G], actor: D20Fighter) -> Refusal | None:
    """Refuse a maneuver that needs the actor to move."""
    if is_prone(state, actor):
        return Refusal(f"{actor.name} is prone, and must stand first", T1)
    if state.position.carrier_of(actor.id):
        return Refusal(f"{actor.name} is hanging on, and is carried", T1)
    return None


def improved(fighter: D20Fighter, maneuver: str) -> Terms:
    """Return the bonus of a maneuver's Improved feat, if the fighter has it."""
    feat = f"Improved {maneuver}"
    return (Modifier(4, feat, T11),) if feat in fighter.feats else ()


def strength(fighter: D20Fighter) -> Terms:
    """Return Strength and size."""
    return fighter.strength_terms + fighter.size_terms


def dexterity(state: Heap[G], fighter: D20Fighter) -> Terms:
    return fighter.dexterity_terms + condition_modifiers(state, fighter.id, DEXTERITY)


def balance(state: Heap[G], fighter: D20Fighter) -> Terms:
    """Return the better of Strength and Dexterity, and size."""
    return max(strength(fighter), dexterity(state, fighter) + fighter.size_terms, key=total)


def stability(fighter: D20Fighter) -> Terms:
    return (_MANY_LEGS,) if fighter.legs > 2 else fighter.stability


@dataclass(frozen=True)
class _Fives:
    """Reads a margin as the full fives that it is won by, or `None` for a loss."""

    lead: int
    """Whether the first side wins a tie (above 0), loses it (below 0) or rolls again."""
    most: int

    def __call__(self, margin: int) -> int | Tie | None:
        if margin == self.lead == 0:
            return Tie.AGAIN
        return min(self.most, margin // 5) if (margin, self.lead) > (0, 0) else None


def contest(
    state: Heap[G],
    key: str,
    attacker: tuple[D20Fighter, Terms],
    defender: tuple[D20Fighter, Terms],
    context: RuleContext,
    most_fives: int = 0,
) -> int | None:
    """Return the full fives that the attacker wins by, up to `most_fives`, or `None` on a loss."""
    names = (f"{key.partition('/')[0].replace('-', ' ')} check", "check to resist")
    own, rival = (
        check(state, who, key, terms + state.referee_modifiers(CONTEST[0], who.id), name=name)
        for (who, terms), name in zip((attacker, defender), names, strict=True)
    )
    if note := tie_note(state.options):
        own = replace(own, note=note)
    edge = tie_edge(state.options, own.bonus - rival.bonus)
    # The fives only say how far someone goes.
    fives = _Fives(edge, most_fives if context.plays_on else 0)
    return context.ask(Roll((own, rival), ByMargin(fives)))
