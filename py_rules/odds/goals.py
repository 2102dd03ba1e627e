"""What a side is after, and whether it has got it."""

from dataclasses import dataclass

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import FormField, Select, Values, Whole, check, plain_choices
from py_rules.engine.odds_model import AnyOddsModel, Goal
from py_rules.engine.state import SIDES, other
from py_rules.melee.procedure import AnyState
from py_rules.melee.ruleset import AnyRuleset
from py_rules.odds.losses import reserve

_LABELS = {
    Goal.PIN: "Pin them",
    Goal.FREE: "Get free",
    Goal.KNOCK_OUT: "Knock them out",
    Goal.HOLD: "Hold them for some rounds",
    Goal.OUTLAST: "Win a fight to the finish",
}
_AIMS = {
    Goal.PIN: "to pin them",
    Goal.FREE: "to get free",
    Goal.KNOCK_OUT: "to knock them out",
    Goal.OUTLAST: "to win a fight to the finish",
}
_SIDE = Select("side", "Side", plain_choices(*SIDES), required=True)
_ROUNDS = Whole("rounds", "Rounds to hold", 1, 20, default=3)


def _goal_field(odds_model: AnyOddsModel) -> Select:
    choices = tuple((goal.value, _LABELS[goal]) for goal in odds_model.habits)
    return Select("goal", "Goal", choices, default=choices[0][0] if choices else None)


def goal_form(ruleset: AnyRuleset) -> list[FormField]:
    """Describe the fields of a goal. A ruleset without advice has none."""
    odds_model = ruleset.odds_model()
    return [_goal_field(odds_model).describe(), _ROUNDS.describe()] if odds_model.habits else []


@dataclass(frozen=True)
class Aim:
    side: str
    goal: Goal | None
    """`None` in a ruleset that has no goals to pick from."""
    rounds: int = 0
    """How many more must end with the foe held."""

    @classmethod
    def read(cls, odds_model: AnyOddsModel, side: object, values: Values) -> "Aim":
        field, own = _goal_field(odds_model), _SIDE.get({"side": side})
        if values and not odds_model.habits:
            raise TussleError("goal", "this ruleset has no goals to pick from")
        check((field, _ROUNDS), values)
        goal = Goal(name) if (name := field.find(values)) else None
        return cls(own, goal, _ROUNDS.get(values) if goal is Goal.HOLD else 0)

    @property
    def words(self) -> str:
        rounds = "rounds" if self.rounds > 1 else "round"
        holding = f"to hold them for {self.rounds} {rounds}"
        return _AIMS.get(self.goal, holding) if self.goal else ""

    @property
    def draw(self) -> float:
        """Return the worth of a bout in which both sides fall, or nothing ever happens."""
        return 0.5 if self.goal is Goal.OUTLAST else 0.0

    @property
    def resistance(self) -> Goal | None:
        """Return the goal that a foe's quick picks serve."""
        if self.goal is Goal.OUTLAST:
            return self.goal
        return Goal.HOLD if self.goal is Goal.FREE else Goal.FREE

    def falls(self, *, own: bool, foe: bool) -> float | None:
        """Return the worth of a fall: felling the foe reaches any goal, and falling fails it."""
        if own:
            return self.draw if foe else 0.0
        return 1.0 if foe else None

    def by_position(self, odds_model: AnyOddsModel, state: AnyState) -> float | None:
        """Return the state's worth, if its position alone settles the goal."""
        if self.goal is Goal.PIN:
            foes = state.on_side(other(self.side))
            if any(odds_model.is_pinned(state, each.id) for each in foes):
                return 1.0
        elif self.goal is Goal.FREE:
            own = state.on_side(self.side)
            if all(odds_model.is_free(state, each.id) for each in own):
                return 1.0
        return self.draw if state.ending else None

    def settled(
        self, ruleset: AnyRuleset, odds_model: AnyOddsModel, state: AnyState
    ) -> float | None:
        own, foe = (
            all(reserve(ruleset, state, each.id) <= 0 for each in state.on_side(side))
            for side in (self.side, other(self.side))
        )
        worth = self.falls(own=own, foe=foe)
        return self.by_position(odds_model, state) if worth is None else worth

    def rounds_held(self, odds_model: AnyOddsModel, before: AnyState, after: AnyState) -> int:
        if self.goal is not Goal.HOLD or after.round == before.round:
            return 0
        return int(
            any(odds_model.is_held(after, foe.id) for foe in after.on_side(other(self.side)))
        )
