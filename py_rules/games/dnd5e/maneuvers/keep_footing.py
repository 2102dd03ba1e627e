"""The save of one who stands on grease (Y3)."""

from collections.abc import Iterator

from py_rules.engine.fields import Whole
from py_rules.engine.modifiers import Modifier, Sum
from py_rules.engine.questions import Choice, Option, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.turns.action import Action, TurnManeuver, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd5e import rolls
from py_rules.games.dnd5e.conditions import PRONE, switch_condition
from py_rules.games.dnd5e.effects import GREASED
from py_rules.games.dnd5e.fighter import FifthFighter
from py_rules.games.dnd5e.maneuver_rules import Y3
from py_rules.games.dnd5e.position import Fight
from py_rules.melee.maneuvers import no_target
from py_rules.melee.open_play import Reminder

_DC = Whole("dc", "The caster's spell save DC", 1, 50, default=13)
_HAS_SAVED = "has saved against grease"


def _could_slip(state: Fight, fighter: str) -> bool:
    is_on_it = state.position.has(fighter, GREASED) and not state.position.has(fighter, PRONE)
    return is_on_it and PRONE.name not in state.fighters[fighter].immune


def grease_reminders(state: Fight) -> Iterator[Reminder]:
    turn = state.position.turn
    if _could_slip(state, turn.fighter) and _HAS_SAVED not in turn.notes:
        text = f"{state.fighters[turn.fighter].name} must save on ending the turn on the grease."
        yield Reminder(turn.fighter, text, Y3)


def _offers(state: Fight, actor: FifthFighter, _: None) -> Iterator[Action]:
    if _could_slip(state, actor.id):
        effect = "A Dexterity save, or fall prone."
        yield Action("keep-footing", "Save against grease", effect, _resolve)


def _resolve(state: Fight, actor: FifthFighter, _: None, context: RuleContext) -> Fight:
    options = (Option("save", "Roll the save", rule=Y3),)
    pick = context.ask(Choice(f"grease/{actor.id}", actor.id, "What is the DC?", options, (_DC,)))
    needed = Sum("Save DC", (Modifier(_DC.get(pick.values), "The caster's", Y3),))
    state = state.at(state.position.noting(_HAS_SAVED))
    if rolls.save(state, actor, "dexterity").meets(needed, context):
        succeed(context, actor, "stays standing on the grease", Y3)
        return state
    context.tell(Line(f"{actor.name} slips on the grease, and falls prone.", Y3))
    return state.at(switch_condition(state.position, actor.id, PRONE, on=True))


KEEP_FOOTING = TurnManeuver("keep-footing", Y3, no_target, _offers, Cost.FREE)
