"""Getting rid of an attached creature or a strand, in D&D 3.5 and Pathfinder (HV1, HG7)."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20.bodily_checks import slips_or_bursts
from py_rules.games.d20.economy import D
from py_rules.games.d20.hold_limits import slips_free
from py_rules.games.d20.monster_rules import HG7, HV1
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost, T
from py_rules.games.d20.turns.targets import among, foes
from py_rules.melee.holds import Hold, HoldKind
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import SEVERED, Tally


class Pull(NamedTuple):
    """One of a game's checks against a creature that holds on."""

    suffix: str
    how: str
    """With `suffix`, it ends the option's label and its id."""
    effect: str
    wins: Callable[[AnyState, Any, Any, RuleContext], tuple[AnyState, bool]]


@dataclass(frozen=True)
class Detaching:
    """One game's rules for it."""

    pulls: Callable[[AnyState], Iterable[Pull]]
    cost: Cost

    @property
    def maneuvers(self) -> tuple[TurnManeuver, ...]:
        return (
            TurnManeuver("detach", HG7, foes, self._detach_offers, self.cost),
            TurnManeuver("escape-strand", HV1, _tetherers, self._strand_offers, Cost.STANDARD),
        )

    def _detach_offers(self, state: State[D, T], _actor: D, holder: D) -> Iterator[Action]:
        for hold in state.position.holds.of_kind(HoldKind.ATTACH).by(holder.id):
            attack = holder.attack_named(hold.limb)
            is_fast = attack and attack.until_death
            refusal = unless(not is_fast, f"Only death detaches {holder.name}", HG7)
            for pull in self.pulls(state):
                play, aim = partial(_pull_off, pull, hold), f"pull {holder.name} off"
                label = f"Pull it off{pull.how}"
                yield Action(f"detach{pull.suffix}", label, pull.effect, play, aim, refusal)

    def _strand_offers(self, state: State[D, T], actor: D, holder: D) -> Iterator[Action]:
        hold = next(h for h in _strands_on(state, actor) if h.holder == holder.id)
        attack, aim = holder.attack_named(hold.limb), f"get out of the {hold.limb}"
        # One who is grappled too has an `escape` from that already.
        which = f":{hold.limb}" if state.position.is_grappled(actor.id) else ""
        if attack and attack.break_dc:
            play = partial(_get_out, hold, attack.break_dc, by_skill=False)
            yield Action(f"escape{which}", f"Break the {hold.limb}", "A Strength check.", play, aim)
        if attack and attack.escape_dc:
            play = partial(_get_out, hold, attack.escape_dc, by_skill=True)
            label = f"Slip the {hold.limb}"
            yield Action(f"escape-artist{which}", label, "An Escape Artist check.", play, aim)
        is_listed = attack and (attack.break_dc or attack.escape_dc or attack.can_be_severed)
        if not is_listed or (actor.moves_freely and attack and not attack.break_dc):
            for pull in tuple(self.pulls(state))[: 1 if is_listed else None]:
                play, label = partial(_pull_off, pull, hold), f"Pull free{pull.how}"
                yield Action(f"escape{pull.suffix}{which}", label, pull.effect, play, aim)


def _strands_on(state: State[D, T], fighter: D) -> list[Hold]:
    return [h for h in state.position.holds.of_kind(HoldKind.TETHER).on(fighter.id) if h.limb]


def _tetherers(state: State[D, T], actor: D, named: D | None) -> list[D]:
    return among(state, dict.fromkeys(hold.holder for hold in _strands_on(state, actor)), named)


def _pull_off(
    pull: Pull, hold: Hold, state: State[D, T], actor: D, holder: D, context: RuleContext
) -> State[D, T]:
    is_strand = hold.kind is HoldKind.TETHER
    rule = HV1 if is_strand else HG7
    if actor.id != hold.target or not slips_free(actor, context):
        state, has_won = pull.wins(state, actor, holder, context)
        if not has_won:
            context.tell(Line(f"{holder.name} holds on.", rule))
            return state
    succeed(context, actor, "pulls free" if is_strand else f"pulls {holder.name} off", rule)
    return state.at(state.position.ending([hold]))


def _get_out(
    hold: Hold,
    dc: int,
    state: State[D, T],
    actor: D,
    holder: D,
    context: RuleContext,
    *,
    by_skill: bool,
) -> State[D, T]:
    needed = Modifier(dc, "As listed", HV1)
    if slips_free(actor, context):
        by_skill = True
    elif not slips_or_bursts(state, actor, needed, context, by_skill=by_skill):
        context.tell(Line(f"The {hold.limb} holds.", HV1))
        return state
    succeed(context, actor, f"{'slips out of' if by_skill else 'breaks'} the {hold.limb}", HV1)
    broken = Tally(SEVERED, holder.id, hold.limb)
    return state.at(state.position.ending([hold]).counting(broken, 0 if by_skill else 1))
