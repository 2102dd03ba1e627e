"""Casting a spell, freely or with a Concentration check, in D&D 3.5 and Pathfinder."""

from collections.abc import Callable, Iterable
from typing import Any

from py_rules.engine.choosing import choose
from py_rules.engine.citations import Rule
from py_rules.engine.modifiers import Modifier, Sum, total
from py_rules.engine.questions import Option, Refusal, RuleContext, unless
from py_rules.engine.state import State
from py_rules.engine.story import Line
from py_rules.games.d20 import base_rules
from py_rules.games.d20.combatant import Combatant, Terms
from py_rules.games.d20.economy import D
from py_rules.games.d20.effect_rules import E14
from py_rules.games.d20.entangled import casting_difficulty, is_entangled
from py_rules.games.d20.net_rules import N2
from py_rules.games.d20.opposed import check, meets_dc
from py_rules.games.d20.turns.action import Action, Play, TurnManeuver, done, succeed
from py_rules.games.d20.turns.position import C, Cost, T
from py_rules.melee.maneuvers import no_target
from py_rules.melee.procedure import AnyState

_SPELL_LEVELS = range(10)


def spell(
    actor: Combatant,
    name: str,
    label: str,
    effect: str,
    play: Play,
    rule: Rule,
    *,
    refusal: Refusal | None = None,
) -> Action:
    no_spells = unless(actor.casts_spells, f"{actor.name} has no spells", rule, actor)
    return Action(name, label, effect, play, refusal=no_spells or refusal, rule=rule)


def cast(when_grappled: Callable[[AnyState, Any], Iterable[Action]]) -> TurnManeuver:
    def offers(state: State[C, T], actor: C, _: None) -> Iterable[Action]:
        if state.position.is_grappled(actor.id):
            return when_grappled(state, actor)
        if is_entangled(state, actor):
            return [entangled_spell(actor)]
        play = done("casts a spell", base_rules.B4)
        return [spell(actor, "cast", "Cast a spell", "A standard action.", play, base_rules.B4)]

    return TurnManeuver("cast", base_rules.B4, no_target, offers, Cost.STANDARD)


def entangled_spell(actor: Combatant) -> Action:
    effect = "Entangled, so it takes a concentration check."
    return spell(actor, "cast", "Cast a spell", effect, concentrating((), N2), N2)


def concentrating(difficulty: Terms, rule: Rule, *reveals: str) -> Play:
    """Return casting with a check. The spell's level is asked for, and added to `difficulty`."""

    def play(state: State[D, T], actor: D, _: None, context: RuleContext) -> State[D, T]:
        levels = {Option(f"level:{n}", f"Level {n}", rule=rule): n for n in _SPELL_LEVELS}
        level = Modifier(
            levels[choose(context, actor, "spell", "What level is the spell?", levels)],
            "Spell level",
            rule,
        )
        hardest = casting_difficulty(state, actor, level)
        if difficulty:
            hardest = max((*difficulty, level), hardest, key=total)
        needed = Sum("Concentration DC", hardest, reveals)
        terms = actor.concentration + state.referee_modifiers("skill", actor.id)
        if "Combat Casting" in actor.feats and state.position.is_grappled(actor.id):
            terms += (Modifier(4, "Combat Casting", E14),)
        dice_roll = check(state, actor, "concentration", terms, needed, name="Concentration check")
        if meets_dc(dice_roll, context):
            succeed(context, actor, "casts the spell", rule)
        else:
            context.tell(Line(f"{actor.name} loses the spell.", rule))
        return state

    return play
