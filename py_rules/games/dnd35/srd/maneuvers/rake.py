"""Two free claw attacks, for a monster that begins its turn grappling (M4)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext, unless
from py_rules.games.d20.attacks import Swing
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.attack import striking
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.dnd35.heap import in_one_grapple
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import BEGAN_GRAPPLING, Fight

_RAKES = ("raked once", "raked twice")


def _offers(state: Fight, actor: D20Fighter, foe: D20Fighter) -> Iterator[Action]:
    if not actor.rake:
        return
    notes, claw = (
        state.position.turn.notes,
        striking(state, actor, foe, Swing("rake", "Rake", actor.rake)),
    )
    left = [each for each in _RAKES if each not in notes]
    too_soon = unless(
        BEGAN_GRAPPLING in notes, f"{actor.name} did not begin the turn grappling", rules.M4
    )
    spent = unless(left, f"{actor.name} has raked with both claws", rules.M4)

    def resolve(state: Fight, actor: D20Fighter, foe: D20Fighter, context: RuleContext) -> Fight:
        return claw.play(state.at(state.position.noting((left or _RAKES)[0])), actor, foe, context)

    yield claw._replace(
        play=resolve, refusal=None if state.is_melee else too_soon or spent, is_due=True
    )


RAKE = TurnManeuver("rake", rules.M4, foes, _offers, Cost.FREE, in_one_grapple)
