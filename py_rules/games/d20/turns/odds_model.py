"""What odds and advice need to know of any game that plays by turns."""

# ruff: noqa: ARG002 (it implements an interface)

from collections.abc import Mapping
from types import MappingProxyType

from py_rules.engine.odds_model import Goal, OddsModel, kind_of, legal
from py_rules.engine.questions import Choice, Option, Pick
from py_rules.engine.state import State
from py_rules.games.d20.combatant import Combatant
from py_rules.games.d20.turns.hands import weapon_in_hand
from py_rules.games.d20.turns.position import C, T
from py_rules.melee.holds import HoldKind
from py_rules.sheets.attack_fields import Rider
from py_rules.sheets.attacks import NaturalAttack, Swallow

_SHORT_COUNT = 6


class TurnOddsModel(OddsModel[C, T]):
    chance_label = "Chance to hold"
    length_means = "Rounds until {b} is free, while {a} pins when possible and nobody falls."
    main_choices = frozenset({"action", "opportunity"})
    habitual_maneuvers = frozenset({"escape", "release", "let-go", "keep-grab"})
    words: Mapping[str, str]
    """By kind of option, what it means for one to work. The others have no odds."""
    weighed: frozenset[str]
    """The kinds of option that advice considers."""
    ways_out = frozenset({"escape"})
    by_skill: Mapping[str, str] = MappingProxyType({})
    """For a kind of option, the kind that does the same by another skill."""

    def prefers_skill(self, state: State[C, T], fighter: C) -> bool:
        """Return whether a fighter does better with the options of `by_skill`."""
        return False

    def usual(self, state: State[C, T], choice: Choice) -> Pick:
        if kind_of(choice.key) == "in-passing":
            return self.idle(state, choice)
        # What a free-form action is called makes no difference to its check.
        words = {field.name: "do something" for field in choice.fields if field.required}
        return Pick(super().usual(state, choice).option, words)

    def idle(self, state: State[C, T], choice: Choice) -> Pick:
        """Have a bystander decline an attack of opportunity, whose outcomes multiply in a crowd."""
        declining = (each for each in choice.options if each.id == "no-damage")
        return next(map(Pick, declining), None) or self.usual(state, choice)

    def quick(self, state: State[C, T], choice: Choice, goal: Goal | None) -> Pick:
        pick = super().quick(state, choice, goal)
        other = self.by_skill.get(pick.option.id)
        if not other or not self.prefers_skill(state, state.fighters[str(choice.fighter)]):
            return pick
        same = (o for o in legal(choice) if (o.id, o.target) == (other, pick.option.target))
        return Pick(next(same, pick.option))

    def verdict(self, state: State[C, T], worked: frozenset[str]) -> bool | None:
        return bool(state.position.holds)

    def success_label(self, choice: Choice, option: Option) -> str | None:
        return self.words.get(kind_of(option.id))

    def replies(self, choice: Choice) -> list[Option]:
        return [option for option in legal(choice) if option.id != "spoiled"]

    def candidates(self, state: State[C, T], choice: Choice, goal: Goal) -> list[Option]:
        kinds = self.weighed - self.ways_out if goal is Goal.OUTLAST else self.weighed
        if weapon_in_hand(state, state.fighters[str(choice.fighter)]):
            kinds -= {"draw"}
        return [option for option in legal(choice) if kind_of(option.id) in kinds]

    def is_too_large(self, state: State[C, T]) -> bool:
        return any(map(_keeps_long_counts, state.fighters.values()))

    def canonical(self, position: T) -> T:
        return position.canonical()

    def is_pinned(self, state: State[C, T], fighter: str) -> bool:
        return state.position.is_pinned(fighter)

    def is_held(self, state: State[C, T], fighter: str) -> bool:
        return state.position.is_grappled(fighter)


def is_caught(state: State[C, T], fighter: str) -> bool:
    """Return whether a monster has a special hold on a fighter."""
    return any(hold.is_special for hold in state.position.holds.on(fighter))


def _keeps_long_counts(fighter: Combatant) -> bool:
    """Return whether a monster's holds count breath, lost points, rounds or a part's wounds."""
    stomach = fighter.swallow
    attacks = [each.natural for each in fighter.natural if each.natural]
    entries: list[Swallow | NaturalAttack] = [stomach, *attacks] if stomach else [*attacks]
    harms = [harm for entry in entries for harm in entry.harms]
    return (
        bool(stomach and (stomach.cut_damage or fighter.max_hit_points // 10) > _SHORT_COUNT)
        or any(each.kind is HoldKind.ENGULF or each.limb_hit_points for each in attacks)
        or any(Rider.NO_AIR in entry.riders for entry in entries)
        or any(harm.lasts or (harm.ability and not harm.leaves_at) for harm in harms)
    )
