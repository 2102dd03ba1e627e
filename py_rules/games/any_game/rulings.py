"""What the referee can change, in a bout or a melee."""

from dataclasses import replace

from py_rules.engine.errors import TussleError
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.any_game import rules
from py_rules.games.any_game.position import PINNED, SWITCHES, Fight, PlainFighter, Position
from py_rules.melee.procedure import Ruling, any_fighter, named_fighter


def rulings(state: Fight) -> tuple[Ruling[PlainFighter, Position], ...]:
    if state.ending:
        return (Ruling("again", "Play on", (), _play_on),)
    everyone = (any_fighter(state),)
    captive = replace(everyone[0], name="target", label="Lets go of")
    return (
        SWITCHES.ruling(state),
        Ruling("unpin", "Lift the pin", everyone, _unpin),
        Ruling("release", "Let go", (*everyone, captive), _release, free_action=True),
    )


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    holder, captive = named_fighter(state, values), state.fighters[str(values["target"])]
    holds = state.position.holds.find_all(holder.id, captive.id)
    if not holds:
        raise TussleError("target", f"{holder.name} has no hold on {captive.name}")
    narrator.tell(Line(f"{holder.name} lets go of {captive.name}.", rules.Z2))
    return state.at(state.position.ending(holds))


def _play_on(state: Fight, _: Values, narrator: Narrator) -> Fight:
    narrator.tell(Line("The fight goes on."))
    return replace(state, ending=None)


def _unpin(state: Fight, values: Values, narrator: Narrator) -> Fight:
    fighter = named_fighter(state, values)
    narrator.tell(Line(f"The referee lifts the pin from {fighter.name}.", by_referee=True))
    return state.at(state.position.clearing(fighter.id, PINNED))
