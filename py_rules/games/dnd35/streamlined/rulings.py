"""Free actions that anyone may take at any time: resisting, and releasing a pin."""

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.dnd35.heap import pinners
from py_rules.games.dnd35.resisting import resist_ruling
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.conditions import SWITCHES
from py_rules.games.dnd35.streamlined.position import Fight, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter


def rulings(state: Fight) -> tuple[Ruling[D20Fighter, Position], ...]:
    fields = (fighter_field(pinners(state)),)
    release = Ruling("release-pin", "Release pin", fields, _release, free_action=True)
    return resist_ruling(state), release, SWITCHES.ruling(state)


def _release(state: Fight, values: Values, narrator: Narrator) -> Fight:
    pinner = named_fighter(state, values)
    narrator.tell(Line(f"{pinner.name} releases the pin.", rules.P3))
    return state.at(state.position.releasing(pinner.id))
