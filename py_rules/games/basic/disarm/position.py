"""Where each weapon is, and what a disarm has done to each fighter."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeAlias

from py_rules.engine.questions import Refusal
from py_rules.engine.state import State
from py_rules.games.adnd import disarm_rules
from py_rules.games.adnd.disarming import DISARMED as DISARMING_RESULTS
from py_rules.games.adnd.disarming import HeldWeapon, Outcome
from py_rules.games.adnd.landing import Landing
from py_rules.games.basic.disarm import rules
from py_rules.games.basic.disarm.duelist import Duelist
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import ConditionSwitches


def _has_surrendered(state: AnyState, condition: Condition, kind: str) -> Refusal | None:
    if kind not in {"disarm", "recover", "pick-up", "morale"}:
        return None
    return Refusal(f"{state.fighters[condition.fighter].name} has surrendered", rules.D8)


OUTMATCHED = ConditionType("outmatched", "Outmatched", disarm_rules.F3)
PRONE = ConditionType("prone", "Fallen", disarm_rules.F5)
LOST_INITIATIVE = ConditionType("lost-initiative", "Loses next initiative", disarm_rules.D6)
SURRENDERED = ConditionType("surrendered", "Surrendered", rules.D7, refusal=_has_surrendered)
# These two are read off the lost weapons, and are never stored.
DISARMED = ConditionType("disarmed", "Disarmed", disarm_rules.D5)
TANGLED = ConditionType("tangled", "Hand tangled", disarm_rules.F6)

STORED = (OUTMATCHED, PRONE, LOST_INITIATIVE, SURRENDERED)
SWITCHES, MELEE_SWITCHES = ConditionSwitches((OUTMATCHED,)), ConditionSwitches(STORED)


class LostWeapon(NamedTuple):
    """A weapon that is not in its owner's hand."""

    owner: str
    holder: str | None = None
    """The fighter who has caught it or picked it up."""
    lost_by: str | None = None
    """The fighter from whose hand it fell, if it lies on the ground."""
    landing: Landing | None = None
    """Where it lies. It is at the feet of `lost_by` if there is none."""
    is_dangling: bool = False


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    lost: tuple[LostWeapon, ...] = ()
    outcome: Outcome | None = None
    """In a bout, how its one attempt came out."""

    @property
    def is_disarmed(self) -> bool:
        """Whether a bout's attempt has disarmed the foe."""
        return self.outcome is not None and self.outcome.result in DISARMING_RESULTS

    def implied(self, fighter: str) -> list[Condition]:
        own = self.lost_weapon(fighter)
        if own and own.is_dangling:
            return [Condition(DISARMED, fighter), Condition(TANGLED, fighter)]
        return [] if self.in_hand(fighter) else [Condition(DISARMED, fighter)]

    def lost_weapon(self, owner: str) -> LostWeapon | None:
        return self._by_owner.get(owner)

    def in_hand(self, fighter: str) -> list[str]:
        """Return the owners of the weapons that a fighter holds, with the fighter's own first."""
        taken = self._by_holder.get(fighter, [])
        return taken if self.lost_weapon(fighter) else [fighter, *taken]

    def moving(self, weapon: LostWeapon) -> Self:
        """Put a weapon in a new place. Once its owner holds it, it is no longer lost."""
        others = tuple(each for each in self.lost if each.owner != weapon.owner)
        return replace(self, lost=others if weapon.holder == weapon.owner else (*others, weapon))

    # A fast copy keeps these indexes, so `lost` must change only through `moving`.
    @cached_property
    def _by_owner(self) -> dict[str, LostWeapon]:
        return {each.owner: each for each in self.lost}

    @cached_property
    def _by_holder(self) -> dict[str | None, list[str]]:
        index: dict[str | None, list[str]] = {}
        for each in self.lost:
            index.setdefault(each.holder, []).append(each.owner)
        return index


Duel: TypeAlias = State[Duelist, Position]


def held_weapons(state: Duel, fighter: Duelist) -> list[Duelist]:
    """Return the owners of the weapons that a fighter holds, with the one in use first."""
    owners = (state.fighters[each] for each in state.position.in_hand(fighter.id))
    # A bout is set up for the one attempt, so its referee has said that there is a weapon.
    has_own = not (state.is_melee and fighter.is_beast)
    return [each for each in owners if has_own or each.id != fighter.id]


def wielded(state: Duel, fighter: Duelist) -> Duelist | None:
    """Return the owner of the weapon that a fighter is using, or `None` if they hold none."""
    return next(iter(held_weapons(state, fighter)), None)


def as_held(owner: Duelist, holder: Duelist) -> HeldWeapon:
    """Return a weapon as this fighter holds it. Only its owner has it tied on."""
    return owner.weapon if owner is holder else replace(owner.weapon, secured="none")


def whereabouts(state: Duel, weapon: LostWeapon) -> str:
    """Say where a lost weapon is, as in "lies at Ann's feet"."""
    if weapon.holder:
        return f"is in {state.fighters[weapon.holder].name}'s hand"
    if weapon.is_dangling:
        return "hangs by its lanyard"
    loser = state.fighters[weapon.lost_by or weapon.owner].name
    if weapon.landing and weapon.landing.distance:
        return f"lies {weapon.landing}, from where {loser} lost it"
    return f"lies where {loser} dropped it"
