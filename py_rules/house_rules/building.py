"""Making a playable ruleset out of what a house rule has declared.

Its class, its melee's and its odds model's are each the base's own class, with a mixin before it.
"""

# mypy: disable-error-code="safe-super"

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast

from py_rules.engine.citations import Credit, Section
from py_rules.engine.odds_model import AnyOddsModel, Goal, OddsModel, kind_of, legal
from py_rules.engine.prose import listed, quoted
from py_rules.engine.questions import Choice, Narrator, Option, Question, Refusal, RuleContext
from py_rules.engine.state import Fighter
from py_rules.engine.story import Line
from py_rules.house_rules.declaring import Declaration, DeclaredManeuver
from py_rules.house_rules.effects import Effects
from py_rules.house_rules.fight import FightRun
from py_rules.house_rules.fighters import FighterView
from py_rules.house_rules.guard import Guard
from py_rules.melee.conditions import ConditionType
from py_rules.melee.extension import AnyManeuver, HouseManeuver
from py_rules.melee.open_play import MeleeRules
from py_rules.melee.procedure import AnyRuling, AnyState, Card
from py_rules.melee.ruleset import AnyRuleset, Display, Ruleset

T = TypeVar("T")


def built(declared: Declaration, guard: Guard) -> AnyRuleset:
    base, effects = declared.extension.ruleset, Effects(declared)
    own = [_playable(declared, effects, each, guard) for each in declared.maneuvers.values()]
    credit = Credit(declared.author, guard.source.file, notice=base.credit.notice)
    titles = listed(each.title for each in declared.rules) or "none yet"
    labels = {each.id: each.label for each in own}
    attributes = {
        "id": declared.id,
        "title": declared.title,
        "activity": base.activity or declared.title,
        "summary": f"{base.summary} House rules: {titles}.",
        "credit": base.credit if declared.base else credit,
        "reference": (
            Section("House rules", tuple(declared.rules), declared.author),
            *base.reference,
        ),
        "house_rule": guard.source,
        "base_id": declared.base,
        "state_type": effects.state_type(),
        "house_maneuvers": labels,
        "switchable": tuple((dict(base.switchable) | labels).items()),
        "maneuvers": tuple(_maneuvers(declared, effects, own)),
        "_declared": declared,
        "_effects": effects,
    }
    return cast("AnyRuleset", type("HouseRuleset", (_HouseRuleset, type(base)), attributes)())


def _playable(
    declared: Declaration, effects: Effects, maneuver: DeclaredManeuver, guard: Guard
) -> HouseManeuver:
    def refusal(state: AnyState, actor: Fighter, target: Fighter | None) -> Refusal | None:
        if not maneuver.refuse or guard.is_off:
            return None
        fighters = filter(None, (actor, target))
        views = [FighterView(each, lambda: state, declared.extension) for each in fighters]
        reason = guard.run(maneuver.refuse, *views)
        if not reason:
            return None
        if not isinstance(reason, str):
            problem = f"refuse must return a reason or None, not {quoted(reason)}"
            raise guard.error_in(maneuver.refuse, problem)
        reveals = tuple(each.id for each in views if each.is_read)
        return Refusal(reason.strip().removesuffix("."), maneuver.rule, reveals)

    def play(
        state: AnyState, actor: Fighter, target: Fighter | None, context: RuleContext
    ) -> AnyState:
        fighters = (actor, target) if target else (actor,)
        fight = FightRun(declared, effects, maneuver, state, fighters, context)
        result = guard.run(maneuver.play, fight, *fight.views)
        if not isinstance(result, bool):
            problem = f"“{maneuver.id}” must return True or False, not {quoted(result)}"
            raise guard.error_in(maneuver.play, problem)
        return fight.finish(has_worked=result)

    m = maneuver
    return HouseManeuver(m.id, m.rule.title, m.effect, m.rule, m.on, m.cost, refusal, play)


def _maneuvers(
    declared: Declaration, effects: Effects, own: Sequence[HouseManeuver]
) -> Iterator[AnyManeuver]:
    """Yield the ruleset's maneuvers. A replacement keeps its place, and new ones come last."""
    game, waiting = declared.extension, {each.id: each for each in own}
    found: list[AnyManeuver] = []
    for old in game.maneuvers:
        if old.id in waiting:
            namesakes = [each for each in game.maneuvers if each.id == old.id]
            found += game.build(waiting.pop(old.id), namesakes)
        found += game.left_of(old, declared.maneuvers)
    for new in waiting.values():
        found += game.build(new, ())
    forbidden = {name for each in declared.effects.values() for name in each.forbids}
    for each in found:
        yield _forbiddable(each, declared, effects) if each.id in forbidden else each


def _forbiddable(maneuver: AnyManeuver, declared: Declaration, effects: Effects) -> AnyManeuver:
    def offers(state: AnyState, actor: Fighter, target: Fighter | None) -> Iterator[object]:
        refusal = effects.refusal(state, actor.id, maneuver.id)
        for offer in maneuver.offers(state, actor, target):
            yield declared.extension.refused(offer, refusal) if refusal else offer

    return replace(maneuver, offers=offers)


def _mixed(original: T, mixin: type, **attributes: object) -> T:
    """Return a copy of an object, whose class has the mixin's methods before its own."""
    copy: T = object.__new__(type(mixin.__name__, (mixin, type(original)), attributes))
    vars(copy).update(vars(original))
    return copy


class _HouseRuleset(Ruleset[Any, Any]):
    _declared: Declaration
    _effects: Effects

    @property
    def condition_types(self) -> Sequence[ConditionType]:
        own = (each.type for each in self._effects.own.values())
        return (*self._declared.extension.ruleset.condition_types, *own)

    def step(self, state: AnyState, context: RuleContext) -> AnyState:
        is_timed = any(each.rounds is not None for each in self._effects.own.values())
        if not (is_timed and context.plays_on):
            return super().step(state, context)
        after = super().step(state, _Unfinished(context))
        if after.ending or after.round == state.round:
            return after
        return self._effects.aged(after, after.round - state.round, context)

    def display(self, state: AnyState) -> Display:
        display = super().display(state)
        return replace(display, cards=self._effects.cards(state, display.cards))

    def rulings(self, state: AnyState) -> tuple[AnyRuling, ...]:
        return (*super().rulings(state), *self._effects.rulings(state))

    def melee(self) -> MeleeRules[Any, Any] | None:
        rules = super().melee()
        return rules and _mixed(rules, _HouseMelee, _effects=self._effects)

    def arranged_for(self, state: AnyState, maneuver: str) -> tuple[AnyState, str]:
        state, own = self.odds_model().arranged(state), self._declared.maneuvers.get(maneuver)
        if not own or own.on not in {"held", "holder"}:
            return state, ""
        a, b = (each.name for each in state.pair())
        premise = f"{a} holds {b}." if own.on == "held" else f"{b} holds {a}."
        return self._declared.extension.arranged(state, own.on), premise

    def odds_model(self) -> AnyOddsModel:
        return _mixed(super().odds_model(), _HouseOddsModel, _declared=self._declared)


class _Unfinished(RuleContext):
    """Plays a step that has more to come, so its last part cannot be left to exact odds."""

    def __init__(self, context: RuleContext) -> None:
        self._context, self.is_heard = context, context.is_heard

    def ask(self, question: Question[T]) -> T:
        return self._context.ask(question)

    def tell(self, line: Line) -> None:
        self._context.tell(line)

    def worked(self, fighter: str) -> None:
        self._context.worked(fighter)

    def part(self, key: Hashable, play: Callable[[RuleContext], T], *, lasting: bool = False) -> T:
        return self._context.part(key, play, lasting=lasting)


class _HouseMelee(MeleeRules[Any, Any]):
    _effects: Effects

    def cards(self, state: AnyState) -> Mapping[str, Card]:
        return self._effects.cards(state, super().cards(state))

    def rulings(self, state: AnyState) -> tuple[AnyRuling, ...]:
        rulings = (*super().rulings(state), *self._effects.rulings(state))
        return tuple({each.id: each for each in rulings}.values())

    def end_round(self, state: AnyState, narrator: Narrator) -> AnyState:
        return self._effects.aged(super().end_round(state, narrator), 1, narrator)


class _HouseOddsModel(OddsModel[Any, Any]):
    _declared: Declaration

    def success_label(self, choice: Choice, option: Option) -> str | None:
        if kind_of(choice.key).startswith("house-"):
            return None
        own = self._declared.maneuvers.get(option.id)
        return (
            own.success
            if own and own.rule is option.rule
            else super().success_label(choice, option)
        )

    def candidates(self, state: AnyState, choice: Choice, goal: Goal) -> list[Option]:
        replaced = {each.id for each in self._declared.extension.maneuvers}
        new = [
            each for each in legal(choice) if each.id in self._declared.maneuvers.keys() - replaced
        ]
        return list(dict.fromkeys([*super().candidates(state, choice, goal), *new]))
