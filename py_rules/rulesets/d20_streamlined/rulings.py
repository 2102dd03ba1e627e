"""Free actions that anyone may take at any time: resisting, and releasing a pin."""

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.ruleset import Ruling, fighter_field, named_fighter
from py_rules.engine.story import Line
from py_rules.fighters.d20 import D20Fighter
from py_rules.procedures.d20.grapples import pinners, resist_ruling
from py_rules.rulesets.d20_streamlined.position import Melee, Position


def rulings(state: Melee) -> tuple[Ruling[D20Fighter, Position], ...]:
    fields = (fighter_field(pinners(state)),)
    release = Ruling("release-pin", "Release pin", fields, _release, free_action=True)
    return resist_ruling(state), release


def _release(state: Melee, values: Values, narrator: Narrator) -> Melee:
    pinner = named_fighter(state, values)
    narrator.tell(Line(f"{pinner.name} releases the pin.", "P3"))
    return state.at(state.position.releasing(pinner.id))
