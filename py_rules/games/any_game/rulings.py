"""What the referee can change, in a bout or a melee."""

from dataclasses import replace

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.any_game.position import PINNED, SWITCHES, Fight, PlainFighter, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter


def rulings(state: Fight) -> tuple[Ruling[PlainFighter, Position], ...]:
    if state.ending:
        return (Ruling("again", "Play on", (), _play_on),)
    everyone = (fighter_field(list(state.fighters.values())),)
    return SWITCHES.ruling(state), Ruling("unpin", "Lift the pin", everyone, _unpin)


def _play_on(state: Fight, _: Values, narrator: Narrator) -> Fight:
    narrator.tell(Line("The fight goes on."))
    return replace(state, ending=None)


def _unpin(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"The referee lifts the pin from {fighter.name}.", by_referee=True))
    return state.at(state.position.clearing(fighter.id, PINNED))
