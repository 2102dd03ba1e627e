"""Free actions that anyone may take at any time: resisting, and silencing a pinned foe."""

from py_rules.engine.copying import replace
from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import names_of
from py_rules.games.dnd35.heap import pinners, resist_ruling
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.position import Fight, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter
from py_rules.melee.switches import ON


def rulings(state: Fight) -> tuple[Ruling[D20Fighter, Position], ...]:
    fields = (fighter_field(pinners(state)), ON)
    return resist_ruling(state), Ruling("silence", "Silence", fields, _silence, free_action=True)


def _silence(state: Fight, values: Values, narrator: Narrator) -> Fight:
    pinner, position = named_fighter(state, values), state.position
    victims = position.pinned_by(pinner.id)
    names = names_of(state.fighters, victims)
    if ON.get(values):
        silenced, told = position.silenced.union(victims), f"keeps {names} from speaking"
    else:
        silenced, told = position.silenced.difference(victims), f"lets {names} speak"
    narrator.tell(Line(f"{pinner.name} {told}.", rules.P2))
    return state.at(replace(position, silenced=silenced))
