"""Casting a spell while grappled or deafened (K3, U11)."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from py_rules.engine.dice import D100
from py_rules.engine.modifiers import Modifier, total
from py_rules.engine.questions import AtMost, DiceRoll, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.maneuvers.cast import cast, concentrating, spell
from py_rules.games.d20.turns.action import Action, Play
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U11
from py_rules.games.pathfinder1.position import Fight
from py_rules.games.pathfinder1.tricks import DEAFENED


def _when_grappled(state: Fight, actor: PathfinderFighter) -> Iterator[Action]:
    position = state.position
    holds = position.holds.involving(actor.id)
    carried = (hold for hold in holds if hold.carries == actor.id)
    tied = filter(None, [position.tied_by(actor.id)])
    rivals = [*position.partners(actor.id), *tied, *(hold.other(actor.id) for hold in carried)]
    rival = max((state.fighters[each] for each in rivals), key=lambda each: total(each.cmb))
    cmb = Modifier(total(rival.cmb), f"{rival.name}'s CMB", rules.K3)
    play = concentrating((Modifier(10, "Base", rules.K3), cmb), rules.K3, rival.id)
    effect = "Concentration, DC 10 plus their CMB and its level."
    yield spell(actor, "cast", "Cast without gestures", effect, play, rules.K3)
    yield spell(actor, "cast-somatic", "Cast with gestures", effect, play, rules.K3)


def _offers(state: Fight, actor: PathfinderFighter, _: None) -> Iterator[Action]:
    for action in _PLAIN.offers(state, actor, None):
        if state.position.stored(actor.id, DEAFENED):
            effect = f"{action.effect} Deafened: 20% fail."
            yield action._replace(effect=effect, play=partial(_cast_deaf, action.play))
        else:
            yield action


def _cast_deaf(
    then: Play, state: Fight, actor: PathfinderFighter, _: None, context: RuleContext
) -> Fight:
    prompt, note = f"{actor.name}'s chance to miscast", "The spell fails on 20 or less."
    chance = DiceRoll(f"miscast/{actor.id}", actor.id, prompt, D100, note=note)
    if context.ask(Roll((chance,), AtMost(20))):
        context.tell(Line(f"{actor.name} is deafened, and loses the spell.", U11))
        return state
    return then(state, actor, None, context)


_PLAIN = cast(_when_grappled)
CAST = replace(_PLAIN, offers=_offers)
