"""Conditions that are set and lifted from outside the turn."""

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.conditions import RESTRAINED, SWITCHES
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import Fight, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter


def rulings(state: Fight) -> tuple[Ruling[FifthFighter, Position], ...]:
    everyone = (fighter_field(list(state.fighters.values())),)
    return (
        SWITCHES.ruling(state),
        Ruling("free", "Free", everyone, _free),
        Ruling("unrestrain", "Lift restrained", everyone, _unrestrain),
    )


def _free(state: Fight, values: Values, narrator: Narrator) -> Fight:
    """Unlike leaving the grapple, this keeps the fighter's own holds."""
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer grappled.", rules.G6, by_referee=True))
    return state.at(position.ending(position.grapples.on(fighter.id)))


def _unrestrain(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer restrained.", rules.K3, by_referee=True))
    return state.at(position.clearing(fighter.id, RESTRAINED))
