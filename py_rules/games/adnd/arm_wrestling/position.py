"""Who is wrestling whom, and how their arms stand."""

from dataclasses import dataclass
from typing import NamedTuple, Self, TypeAlias

from py_rules.engine.copying import replace
from py_rules.engine.fields import Select, Whole
from py_rules.engine.modifiers import Modifier
from py_rules.engine.state import State
from py_rules.games.adnd.arm_wrestling import rules
from py_rules.games.adnd.arm_wrestling.dials import FIRST_SAVE_BONUS
from py_rules.games.adnd.arm_wrestling.tables import factors
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.melee.conditions import Condition, ConditionType
from py_rules.melee.position import HoldsPosition
from py_rules.melee.procedure import AnyState
from py_rules.melee.switches import ConditionSwitches

PUSH_AGAINST = "push-against"
"""The roll of whoever pushes against a condition's bearer."""

SETTING = Select(
    "setting",
    "Setting",
    (("casual", "Casual"), ("stickler", "A stickler calls fouls"), ("tournament", "Tournament")),
    default="casual",
)
WATCHERS = Whole("watchers", "NPCs watching a stickler", 0, 12, default=3)


def _slowed(state: AnyState, condition: Condition, _: str | None) -> tuple[Modifier]:
    label = f"{state.fighters[condition.fighter].name} is slowed"
    return (Modifier(factors(state.options)["slowed"], label, rules.R2),)


SLOWED = ConditionType("slowed", "Slowed", rules.R2, modifiers={PUSH_AGAINST: _slowed})
SWITCHES = ConditionSwitches((SLOWED,))


class Match(NamedTuple):
    """Two fighters at one table."""

    wrestlers: tuple[str, str]
    secret_dice: tuple[int, ...] = ()
    """One for each wrestler, once the grip is taken."""
    initiative: str | None = None
    """The wrestler who pushes first, until the first round is over."""
    larger_die: str | None = None
    """The wrestler who won initiative, and so rolled the larger secret die."""
    angle: int = 0
    """The degrees by which the first wrestler is ahead."""
    save_bonus: int = FIRST_SAVE_BONUS

    @property
    def leader(self) -> str:
        return self.wrestlers[self.angle < 0]

    def opponent(self, wrestler: str) -> str:
        return self.wrestlers[self.wrestlers[0] == wrestler]


@dataclass(frozen=True, kw_only=True)
class Position(HoldsPosition):
    matches: tuple[Match, ...] = ()
    """A bout has exactly one."""
    crowd_has_reacted: bool = False

    def match_of(self, fighter: str) -> Match | None:
        return next((each for each in self.matches if fighter in each.wrestlers), None)

    def with_match(self, match: Match) -> Self:
        """Replace the match between the same two wrestlers."""
        matches = (match if each.wrestlers == match.wrestlers else each for each in self.matches)
        return replace(self, matches=tuple(matches))

    def without(self, match: Match) -> Self:
        others = tuple(each for each in self.matches if each.wrestlers != match.wrestlers)
        return replace(self, matches=others)


Contest: TypeAlias = State[AdndFighter, Position]


def wrestlers(state: Contest, match: Match) -> tuple[AdndFighter, AdndFighter]:
    first, second = match.wrestlers
    return state.fighters[first], state.fighters[second]


def calls_fouls(state: Contest) -> bool:
    return state.options[SETTING.name] != "casual"


def is_crowd_due(state: Contest) -> bool:
    return state.options[SETTING.name] == "stickler" and not state.position.crowd_has_reacted
