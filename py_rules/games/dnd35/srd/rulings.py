"""Changes from outside the turn: resisting, silencing a pinned foe, and prone."""

from py_rules.engine.fields import Values
from py_rules.engine.questions import Narrator
from py_rules.engine.story import Line
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.turns.position import names_of
from py_rules.games.dnd35.heap import pinners
from py_rules.games.dnd35.resisting import resist_ruling
from py_rules.games.dnd35.srd import rules
from py_rules.games.dnd35.srd.conditions import SILENCED, SWITCHES
from py_rules.games.dnd35.srd.position import Fight, Position
from py_rules.melee.procedure import Ruling, fighter_field, named_fighter
from py_rules.melee.switches import ON, switched


def rulings(state: Fight) -> tuple[Ruling[D20Fighter, Position], ...]:
    fields = (fighter_field(pinners(state)), ON)
    silence = Ruling("silence", "Silence", fields, _silence, free_action=True)
    return resist_ruling(state), silence, SWITCHES.ruling(state)


def _silence(state: Fight, values: Values, narrator: Narrator) -> Fight:
    pinner, position = named_fighter(state, values), state.position
    victims = position.pinned_by(pinner.id)
    names = names_of(state.fighters, victims)
    for each in victims:
        position = switched(position, each, SILENCED, on=ON.get(values))
    told = f"keeps {names} from speaking" if ON.get(values) else f"lets {names} speak"
    narrator.tell(Line(f"{pinner.name} {told}.", rules.P2))
    return state.at(position)
