"""House rules for revised grappling."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from py_rules.engine.citations import Rule
from py_rules.engine.questions import RuleContext
from py_rules.games.adnd.blows import attack_roll
from py_rules.games.adnd.revised import modes
from py_rules.games.adnd.revised.action import (
    Action,
    Attempt,
    FreeManeuver,
    HoldManeuver,
    Offer,
    RevisedManeuver,
    Round,
    Stage,
    by_its_target,
)
from py_rules.games.adnd.revised.attacks import blow_modifiers, grab_ac
from py_rules.games.adnd.revised.conditions import OUT
from py_rules.games.adnd.revised.position import Fight
from py_rules.games.adnd.revised.targets import foes, in_the_hold
from py_rules.melee.extension import Extension, HouseManeuver
from py_rules.melee.procedure import AnyState
from py_rules.melee.tallies import Tally

_LEAVING = "leaving"
"""Marks one who is let out of a grapple, until the round's other actions have taken effect."""


class GameExtension(Extension):
    def build(self, new: HouseManeuver, old: Sequence[Any]) -> Iterator[RevisedManeuver]:
        """Yield a house maneuver. One that needs no hold comes twice: in a grapple and outside."""
        inside = [each for each in old if isinstance(each, HoldManeuver)]
        is_free = new.on in {"foe", "self"} and (not old or len(inside) < len(old))
        if inside or not old or not is_free:
            yield self._in_a_grapple(new, inside[0] if inside else None)
        if is_free:
            yield self._outside(new)

    def _in_a_grapple(self, new: HouseManeuver, old: HoldManeuver | None) -> HoldManeuver:
        is_aimed = new.on != "self"

        def offers(state: Fight, actor: Any, foe: Any) -> Iterator[Offer]:
            yield Offer(new.option(state, actor, foe if is_aimed else None))

        def harm(round_: Round, state: Fight, action: Action) -> Fight:
            target = action.target if is_aimed else None
            return new.play(state, action.actor, target, round_.context)

        aim = new.aim("\0" if is_aimed else None).replace("{", "{{").replace("}", "}}")
        aim = aim.replace("\0", "{target}")
        stopped = by_its_target if is_aimed else None
        return replace(
            old or HoldManeuver(new.id, new.rule, in_the_hold, offers, aim, is_stopped_by=stopped),
            rule=new.rule,
            targets=in_the_hold,
            offers=offers,
            aim=aim,
            is_aimed=is_aimed,
            is_in_doubt=True,
            harm=harm,
            narrate=None,
            change=lambda _round, state, _action: _let_out(state),
            stage=Stage.ESCAPING,
            ending=(old and old.ending) or ("released", "The hold is over."),
        )

    def _outside(self, new: HouseManeuver) -> FreeManeuver:
        def offers(state: Fight, actor: Any, target: Any) -> Iterator[Offer]:
            yield Offer(new.option(state, actor, target))

        def play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
            target = None if new.on == "self" else attempt.target
            return _let_out(new.announced(state, attempt.actor, target, context))

        return FreeManeuver(new.id, new.rule, self.targets(new.on, foes), offers, play)

    def contest(
        self, state: AnyState, actor: Any, foe: Any, rule: Rule, context: RuleContext
    ) -> tuple[AnyState, bool]:
        """Roll a grab's attack. In a grapple, the round's contest has been won already."""
        if state.position.shared(actor.id, foe.id):
            return state, True
        modifiers = blow_modifiers(state, actor, foe)
        return state, context.ask(attack_roll(state, actor, "attack", grab_ac(foe), *modifiers))

    def holds(self, state: AnyState, holder: str, target: str) -> bool:
        grapple = state.position.shared(holder, target)
        if not grapple:
            return super().holds(state, holder, target)
        marks = (Tally(_LEAVING, holder, target), Tally(_LEAVING, target, holder))
        return target in grapple.foes(holder) and not any(map(state.position.count, marks))

    def release(self, state: AnyState, holder: str, target: str) -> AnyState:
        return state.at(state.position.with_count(Tally(_LEAVING, target, holder), 1))


def _let_out(state: Fight) -> Fight:
    position = state.position
    for mark in sorted(tally for tally, _ in position.tallies if tally.name == _LEAVING):
        freed = mark.fighter
        holder = mark.detail
        position = position.with_count(mark, 0)
        if grapple := position.shared(freed, holder):
            position = position.leaving(grapple, freed)
            position = position.marking(freed, OUT, on=modes.is_one_grapple(state))
        else:
            position = position.ending(position.holds.find_all(holder, freed))
    return state if position is state.position else state.at(position)
