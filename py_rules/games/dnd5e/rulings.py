"""Conditions that are set and lifted from outside the turn."""

from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import RESTRAINED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuver_rules import V3
from py_rules.games.dnd5e.position import GRIPS, Fight, Position
from py_rules.games.dnd5e.switches import SWITCHES
from py_rules.melee.holds import HoldKind
from py_rules.melee.procedure import Ruling, any_fighter, named_fighter


def rulings(state: Fight) -> tuple[Ruling[FifthFighter, Position], ...]:
    everyone = (any_fighter(state),)
    captive = replace(everyone[0], name="target", label="Lets go of")
    return (
        SWITCHES.ruling(state),
        Ruling("free", "Free", everyone, _free),
        Ruling("unrestrain", "Lift restrained", everyone, _unrestrain),
        Ruling("release", "Let go", (*everyone, captive), _release, free_action=True),
    )


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    holder, captive = named_fighter(state, values), state.fighters[str(values["target"])]
    holds = state.position.holds.find_all(holder.id, captive.id)
    kinds = (*GRIPS, HoldKind.ATTACH)
    if not (own := [each for each in holds if each.kind in kinds]):
        raise TussleError("target", f"{holder.name} has no hold on {captive.name}")
    narrator.tell(Line(f"{holder.name} lets go of {captive.name}.", V3))
    return state.at(state.position.ending(own))


def _free(state: Fight, values: Values, narrator: Narrator) -> Fight:
    """Unlike leaving the grapple, this keeps the fighter's own holds."""
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer grappled.", rules.G6, by_referee=True))
    return state.at(position.ending(position.grips_on(fighter.id)))


def _unrestrain(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer restrained.", rules.K3, by_referee=True))
    return state.at(position.ending(position.nets.on(fighter.id)).clearing(fighter.id, RESTRAINED))
