"""Moving, and dragging any captives along (B4, G5)."""

from collections.abc import Iterator

from py_rules.engine.prose import listed
from py_rules.engine.questions import RuleContext, unless
from py_rules.games.d20.combatant import sizes_larger
from py_rules.games.d20.turns.action import Action, TurnManeuver, moved
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import victims
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import PRONE
from py_rules.games.dnd5e.economy import HAS_MOVED
from py_rules.games.dnd5e.features import GRAPPLER
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuvers.slip_free import feet_spent
from py_rules.games.dnd5e.monster_rules import HG6
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.holds import HoldKind
from py_rules.melee.maneuvers import no_target
from py_rules.sheets.creatures import size_rank


def _is_a_burden(state: Fight, holder: FifthFighter, victim: FifthFighter) -> bool:
    is_tiny = is_2024(state.options) and size_rank(victim.body.size) <= size_rank("tiny")
    light_from = 0 if is_2024(state.options) and GRAPPLER in holder.feats else 2
    return sizes_larger(holder, victim) < light_from and not is_tiny


def _offers(state: Fight, actor: FifthFighter, _: None) -> Iterator[Action]:
    position, captives = state.position, victims(state, actor, None)
    is_laden = any(_is_a_burden(state, actor, each) for each in captives)
    left = actor.speed_ft // 2 if position.turn.moves else actor.speed_ft
    left = max(0, left - feet_spent(position.turn))
    feet = left // (1 + is_laden + position.has(actor.id, PRONE))
    drags = f"drags {listed(each.name for each in captives)}"
    label, says, rule = ("Drag", drags, rules.G5) if captives else ("Move", "moves", rules.B4)

    def resolve(state: Fight, actor: FifthFighter, _: None, context: RuleContext) -> Fight:
        play = moved(says, rule, feet)
        return play(state.at(state.position.noting(HAS_MOVED)), actor, None, context)

    is_loose = not position.holds.of_kind(HoldKind.ATTACH).by(actor.id)
    refusal = unless(is_loose, f"{actor.name} is attached, and is carried", HG6)
    yield Action("move", label, f"Up to {feet} ft.", resolve, refusal=refusal, rule=rule)


MOVE = TurnManeuver("move", rules.B4, no_target, _offers, Cost.MOVE)
