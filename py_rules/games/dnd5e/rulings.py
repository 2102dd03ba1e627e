"""Conditions that are set and lifted from outside the turn."""

from py_rules.engine.copying import replace
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.dnd5e import rules
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.position import PRONE, SWITCHES, Fight, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter
from py_rules.melee.token_status import Mark, RulingCall


def rulings(state: Fight) -> tuple[Ruling[FifthFighter, Position], ...]:
    everyone = (fighter_field(list(state.fighters.values())),)
    return (
        SWITCHES.ruling(state),
        Ruling("free", "Free", everyone, _free),
        Ruling("unrestrain", "Lift restrained", everyone, _unrestrain),
    )


def own_marks(state: Fight, fighter: FifthFighter) -> dict[Mark, RulingCall | None]:
    position, who = state.position, {"fighter": fighter.id}
    marks: dict[Mark, RulingCall | None] = {}
    if position.is_grappled(fighter.id):
        marks[Mark.GRAPPLED] = RulingCall("free", who)
    if position.is_restrained(fighter.id):
        marks[Mark.RESTRAINED] = RulingCall("unrestrain", who)
    if position.has(fighter.id, PRONE):
        marks[Mark.PRONE] = RulingCall("condition", who | {"condition": PRONE, "on": False})
    return marks


def _free(state: Fight, values: Values, narrator: Narrator) -> Fight:
    """Unlike leaving the grapple, this keeps the fighter's own holds."""
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer grappled.", rules.G6, by_referee=True))
    holds = position.holds.difference(position.holds_on(fighter.id))
    return state.at(replace(position, holds=holds))


def _unrestrain(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter, position = named_fighter(state, values), state.position
    narrator.tell(Line(f"{fighter.name} is no longer restrained.", rules.K3, by_referee=True))
    for hold in position.holds_on(fighter.id):
        position = position.holding(hold._replace(restrains=False))
    return state.at(position)
