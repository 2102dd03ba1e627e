"""The two kinds of maneuver, and what it is to declare one."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum, auto
from typing import NamedTuple

from py_rules.engine.modifiers import Modifier
from py_rules.engine.questions import Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.adnd.blows import Blow
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised.leads import Result
from py_rules.games.adnd.revised.position import Fight, Position
from py_rules.melee.maneuvers import Maneuver
from py_rules.sheets.gear import Item


class Offer(NamedTuple):
    """One way to try a maneuver."""

    option: Option
    blow: Blow | None = None
    item: Item | None = None
    by_skill_for: str = ""
    """The id of the maneuver that this does instead, with a skill roll in place of the contest."""


RevisedManeuver = Maneuver[AdndFighter, Position, Offer]


class Stage(IntEnum):
    """When a change is made, once the round's damage is dealt."""

    ACTIVATING = auto()
    SNATCHING = auto()
    READYING = auto()
    FALLING = auto()
    BREAKING_PINS = auto()
    PINNING = auto()
    HOLDING = auto()
    SEVERING = auto()
    THROWING = auto()
    """Those who have fallen leave before this stage."""
    ESCAPING = auto()
    SWALLOWING = auto()


@dataclass(frozen=True)
class HoldManeuver(RevisedManeuver):
    """What one who is in a hold can try. A round's actions resolve together, by these hooks."""

    aim: str
    """It completes "tries to", and may name `{target}` and `{means}`."""
    _: KW_ONLY
    in_a_grapple: bool = True
    while_clinging: bool = False
    while_inside: bool = False
    opens: bool = False
    """Whether the attacker may pick it in the opening contest (S6)."""
    replies: bool = False
    """Whether a willing defender may (S7)."""
    is_aimed: bool = True
    is_escape: bool = False
    is_defence: bool = False
    is_in_doubt: bool = False
    """Whether winning the contest is not yet enough. Its hooks then say when it has worked."""
    term: Callable[[AdndFighter], Modifier] | None = None
    """What it adds to the contest, if the one who rolls has picked it."""
    is_stopped_by: "Callable[[Action, Action], bool] | None" = None
    """Whether this action comes to nothing against a successful defence (A5)."""
    excludes: "Callable[[Action, Action], bool] | None" = None
    """Whether this action and another cannot both happen (C11)."""
    stalemate: Line | None = None
    """What is told when two do it to each other, if that makes both fail."""
    harm: "Callable[[Round, Fight, Action], Fight] | None" = None
    """Deals its damage."""
    narrate: "Callable[[Round, Sequence[Action]], None] | None" = None
    """Tells what all the actions of this kind do together, if that changes no position."""
    change: "Callable[[Round, Fight, Action], Fight] | None" = None
    """Changes the position. It may look at who has fallen, but not at hit points."""
    stage: Stage = Stage.HOLDING
    ending: tuple[str, str] | None = None
    """The kind and the text of a bout's ending, if its change leaves no grapple."""


@dataclass(frozen=True, eq=False)
class Action:
    """What one fighter in a hold has declared."""

    maneuver: HoldManeuver
    actor: AdndFighter
    target: AdndFighter
    side: str = ""
    """The key of the side whose roll decides it."""
    blow: Blow | None = None
    item: Item | None = None
    by_skill: bool = False

    @property
    def means(self) -> str:
        return self.blow.name if self.blow else self.item.name if self.item else "item"

    @property
    def aim(self) -> str:
        return self.maneuver.aim.format(target=self.target.name, means=self.means)


class Round(NamedTuple):
    """A round's actions as they take effect. Each is worked out from `start`, as if at once."""

    start: Fight
    members: tuple[str, ...]
    successes: tuple[Action, ...]
    actions: tuple[Action, ...]
    """The successes that nothing has stopped."""
    results: Mapping[str, Result]
    context: RuleContext

    def succeeded(self, fighter: AdndFighter) -> bool:
        return fighter in [action.actor for action in self.successes]

    def defends(self, fighter: AdndFighter) -> bool:
        return fighter in [action.actor for action in self.successes if action.maneuver.is_defence]

    def deal(
        self, state: Fight, action: Action, damage: Callable[..., int], **given: Hashable
    ) -> Fight:
        """Hurt the target by `damage(start, action, context, **given)`, which sees nothing else."""
        dealt = self.context.part(
            (action, *given.values()), lambda context: damage(self.start, action, context, **given)
        )
        return state.hurt(action.target.id, dealt) if dealt else state


@dataclass(frozen=True)
class FreeManeuver(RevisedManeuver):
    """What a fighter, or a free limb, can try from outside any grapple."""

    play: "Callable[[Fight, Attempt, RuleContext], Fight]"
    _: KW_ONLY
    takes_one_attack: bool = False
    """Whether any one natural attack can be given up for it, rather than the whole turn."""
    is_automatic: bool = False
    """Whether it goes on whatever else the fighter is doing."""


class Attempt(NamedTuple):
    maneuver: FreeManeuver
    actor: AdndFighter
    target: AdndFighter
    """The actor, if it has no target."""
    offer: Offer

    @property
    def is_one_attack(self) -> bool:
        blow = self.offer.blow
        return self.maneuver.takes_one_attack or (blow is not None and blow.is_natural)


def by_its_target(action: Action, defence: Action) -> bool:
    return defence.actor is action.target
