"""The ordinary actions, which work as usual once the check is won (G4, O3)."""

from collections.abc import Iterator

from py_rules.engine.questions import RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.entangled import is_entangled
from py_rules.games.d20.fighter import D20Fighter
from py_rules.games.d20.maneuvers.cast import entangled_spell, spell
from py_rules.games.d20.maneuvers.rearm import draw, pick_up
from py_rules.games.d20.maneuvers.something_else import described, something_else
from py_rules.games.d20.turns.action import Action, TurnManeuver, done, spend, succeed
from py_rules.games.d20.turns.position import Cost
from py_rules.games.dnd35.heap import is_in_a_grapple
from py_rules.games.dnd35.streamlined import rules
from py_rules.games.dnd35.streamlined.form import VERBAL_SPELLS
from py_rules.games.dnd35.streamlined.position import Fight
from py_rules.games.dnd35.streamlined.turns import may_act
from py_rules.melee.maneuvers import no_target


def _spells(state: Fight, actor: D20Fighter, _: None) -> Iterator[Action]:
    effect, play = "Any spell: a standard action.", done("casts the spell", rules.G4)
    action = spell(actor, "cast", "Cast a spell", effect, play, rules.G4)
    if is_bound := is_entangled(state, actor):
        action = entangled_spell(actor)
    yield action._replace(aim="cast a spell")
    if is_in_a_grapple(state, actor) and VERBAL_SPELLS.get(state.options) == "free":
        effect, play = "Needs no check.", done("casts the spell", rules.O3)
        if is_bound:
            effect, play = action.effect, action.play
        action = spell(actor, "cast-verbal", "Cast by voice alone", effect, play, rules.G4)
        yield action._replace(aim="cast a spell by voice alone", rule=rules.O3)


def _announced(_state: Fight, _actor: D20Fighter, action: Action) -> Action:
    kind, _, name = action.id.partition(":")
    return action._replace(aim=f"{kind.replace('-', ' ')} the {name}")


def _improvise(start: Fight, actor: D20Fighter, _: None, context: RuleContext) -> Fight:
    cost, words = described(start, actor, context)
    context.tell(Line(f"{actor.name} tries to {words}."))
    if may_act(start, cost, None, context):
        succeed(context, actor, "manages it", rules.G4)
    return spend(start, cost)


_ITEM = Action(
    "use-item",
    "Use an item",
    "Any item: a standard action.",
    done("uses the item", rules.G4),
    "use an item",
)

CAST = TurnManeuver("cast", rules.G4, no_target, _spells, Cost.STANDARD)
USE_ITEM = TurnManeuver("use-item", rules.G4, no_target, lambda *_: [_ITEM], Cost.STANDARD)
DRAW = draw(Cost.MOVE, "A move action.", rules.G4, _announced)
PICK_UP = pick_up(Cost.MOVE, "A move action.", rules.G4, _announced)
SOMETHING_ELSE = something_else(rules.G4, _improvise)
