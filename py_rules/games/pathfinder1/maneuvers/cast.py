"""Casting a spell while grappled (K3)."""

from collections.abc import Iterator

from py_rules.engine.modifiers import Modifier, total
from py_rules.games.d20.maneuvers.cast import cast, concentrating, spell
from py_rules.games.d20.turns.action import Action
from py_rules.games.pathfinder1 import rules
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.position import Fight


def _when_grappled(state: Fight, actor: PathfinderFighter) -> Iterator[Action]:
    position = state.position
    rivals = [*position.partners(actor.id), *filter(None, [position.tied_by(actor.id)])]
    rival = max((state.fighters[each] for each in rivals), key=lambda each: total(each.cmb))
    cmb = Modifier(total(rival.cmb), f"{rival.name}'s CMB", rules.K3)
    play = concentrating((Modifier(10, "Base", rules.K3), cmb), rules.K3, rival.id)
    effect = "Concentration, DC 10 plus their CMB and its level."
    yield spell(actor, "cast", "Cast without gestures", effect, play, rules.K3)
    yield spell(actor, "cast-somatic", "Cast with gestures", effect, play, rules.K3)


CAST = cast(_when_grappled)
