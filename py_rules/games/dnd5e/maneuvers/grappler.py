"""What the Grappler feat adds: a pin in 2014, and a punch that grabs in 2024 (Y5)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver
from py_rules.games.d20.turns.position import Cost, is_down
from py_rules.games.d20.turns.special_rules import HV9
from py_rules.games.d20.turns.targets import foes, victims
from py_rules.games.dnd5e.blows import effect_of_blow, lands, wound
from py_rules.games.dnd5e.conditions import RESTRAINED
from py_rules.games.dnd5e.features import GRAPPLER
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.form import is_2024
from py_rules.games.dnd5e.maneuver_rules import Y5
from py_rules.games.dnd5e.maneuvers.grab import grab_refusal, grapple
from py_rules.games.dnd5e.overpowering import effect_of_test, overpowers
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.conditions import Condition

_HAS_GRABBED = "has punched and grabbed"


def _pin_offers(state: Fight, actor: FifthFighter, victim: FifthFighter) -> Iterator[Action]:
    if GRAPPLER in actor.feats and not is_2024(state.options):
        hold = state.position.grapples.find(actor.id, victim.id)
        is_pinned = hold and state.position.restrains(hold)
        immunity = f"{victim.name} is immune to being restrained"
        refusal = unless(not is_pinned, f"{victim.name} is restrained already", Y5) or unless(
            RESTRAINED.name not in victim.immune, immunity, HV9, victim
        )
        effect = effect_of_test(state, "leave you both restrained")
        yield Action("pin", "Pin", effect, _pin, f"pin {victim.name}", refusal)


def _pin(state: Fight, actor: FifthFighter, victim: FifthFighter, context: RuleContext) -> Fight:
    if not overpowers(state, actor, victim, context):
        return state
    bound = [each for each in (actor, victim) if RESTRAINED.name not in each.immune]
    outcome = ", and both are restrained" if bound == [actor, victim] else ""
    context.tell(Line(f"{actor.name} pins {victim.name}{outcome}.", Y5))
    hold = state.position.grapples.find(actor.id, victim.id)
    restraints = (Condition(RESTRAINED, each.id, actor.id, hold) for each in bound)
    return state.at(state.position.adding(*restraints))


def _punch_offers(state: Fight, actor: FifthFighter, foe: FifthFighter) -> Iterator[Action]:
    if GRAPPLER in actor.feats and is_2024(state.options):
        is_unused = _HAS_GRABBED not in state.position.turn.notes
        again = unless(is_unused, f"{actor.name} has done that once this turn", Y5)
        effect = f"{effect_of_blow(state, actor, foe, actor.fist)} They save or are grappled."
        refusal = grab_refusal(state, actor, foe) or again
        yield Action("punch-and-grab", "Punch and grab", effect, _punch, "", refusal)


def _punch(state: Fight, actor: FifthFighter, foe: FifthFighter, context: RuleContext) -> Fight:
    if not lands(state, actor, foe, actor.fist, context):
        return state
    state = wound(state.at(state.position.noting(_HAS_GRABBED)), actor, foe, actor.fist, context)
    return state if is_down(state, foe.id) else grapple(state, actor, foe, context)


PIN = TurnManeuver("pin", Y5, victims, _pin_offers, Cost.STANDARD, prolongs_turn=False)
PUNCH_AND_GRAB = TurnManeuver(
    "punch-and-grab", Y5, foes, _punch_offers, Cost.ATTACK, prolongs_turn=False, part_of="grab"
)
