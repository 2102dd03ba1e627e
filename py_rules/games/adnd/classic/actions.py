"""What every maneuver of this ruleset is made of."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.games.adnd.classic import rules
from py_rules.games.adnd.classic.position import Attack, Fight, Kind, Position, is_busy, is_helpless
from py_rules.games.adnd.classic.results import Mode
from py_rules.games.adnd.classic.wounds import is_dying
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.maneuvers import Maneuver

Close: TypeAlias = Callable[[Fight, RuleContext], Fight]
"""Plays what is left of the step, once the attack is settled."""


class Action(NamedTuple):
    """The attack that a fighter is spending on the option that they picked."""

    due: Attack
    placed: str
    """Where the fighter puts their secret variable."""
    modes: Sequence["Offer"]
    """The legal weaponless attacks on the same target."""
    close: Close

    @property
    def is_turn(self) -> bool:
        return self.due.kind is Kind.TURN


Resolution: TypeAlias = Callable[[Fight, Action, RuleContext], Fight]


@dataclass(frozen=True)
class Offer:
    """One option of a menu, and what picking it does."""

    option: Option
    resolve: Resolution
    kind: str = ""
    """The name under which conditions refuse it, if that is not its maneuver's id."""
    mode: Mode | None = None
    """The mode, if it is a weaponless attack."""
    likely_damage: int = 0
    """A figure that ranks the modes by their damage in a round."""
    closes: bool = False
    """Whether `resolve` goes on to close the step, so that exact odds can share all the rest."""


@dataclass(frozen=True)
class ClassicManeuver(Maneuver[AdndFighter, Position, Offer]):
    is_attack: bool = False
    takes_turn: bool = False
    """Whether it costs a whole turn, so that an extra attack cannot be spent on it."""
    picks_mode: bool = False
    """Whether it picks among the legal modes, and so is offered only if there are several."""


def foes(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    """Return the named target, or else living foes and those in a hold with the actor."""
    if named:
        return [named]
    holding = {hold.other(actor.id) for hold in state.position.holds.involving(actor.id)}
    return [
        each
        for each in state.fighters.values()
        if each.id in holding or (each.side != actor.side and not is_dying(state, each))
    ]


def busy_refusal(state: Fight, actor: AdndFighter, foe: AdndFighter) -> Refusal | None:
    reason = f"{actor.name} is in a hold with someone else"
    return unless(not is_busy(state, actor, foe), reason, rules.K14)


def helpless_foes(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    return [each for each in foes(state, actor, named) if is_helpless(state, each)]
