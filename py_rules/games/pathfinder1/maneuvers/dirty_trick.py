"""Playing a dirty trick, and getting over one (U10, U16)."""

from collections.abc import Iterator
from functools import partial

from py_rules.engine.choosing import choose
from py_rules.engine.dice import Dice
from py_rules.engine.prose import plural
from py_rules.engine.questions import DiceRoll, Option, Roll, RuleContext
from py_rules.engine.story import Line
from py_rules.games.d20.footing import incorporeal_refusal
from py_rules.games.d20.turns.action import Action, TurnManeuver, done
from py_rules.games.d20.turns.position import Cost
from py_rules.games.d20.turns.targets import foes
from py_rules.games.pathfinder1.combat_maneuver import CombatManeuver
from py_rules.games.pathfinder1.fighter import PathfinderFighter
from py_rules.games.pathfinder1.maneuver_rules import U10, U11
from py_rules.games.pathfinder1.position import Fight, Position
from py_rules.games.pathfinder1.tricks import TRICKS, Trick
from py_rules.melee.conditions import Condition, Ends
from py_rules.melee.maneuvers import no_target

_TRICK = CombatManeuver("Dirty Trick", U10)
_OPTIONS = {Option(kind.name, kind.label, effect, U11): kind for kind, effect in TRICKS.items()}


def _offers(_: Fight, actor: PathfinderFighter, foe: PathfinderFighter) -> Iterator[Action]:
    effect = "A check blinds, entangles or otherwise hampers them."
    aim, refusal = f"play a dirty trick on {foe.name}", incorporeal_refusal(actor, foe, U10)
    yield Action("dirty-trick", "Dirty trick", effect, _resolve, aim, refusal)


def _resolve(
    state: Fight, actor: PathfinderFighter, foe: PathfinderFighter, context: RuleContext
) -> Fight:
    state, outcome = _TRICK.attempt(state, actor, foe, context)
    if not outcome:
        return state
    if not outcome.succeeds:
        context.tell(Line(f"The trick fails against {foe.name}.", U10))
        return state
    if not context.plays_on:
        return state
    prompt = f"What does the trick do to {foe.name}?"
    kind = _OPTIONS[choose(context, actor, "trick", prompt, _OPTIONS)]
    rounds, is_greater = 1, _TRICK.is_greater(actor)
    if is_greater:
        die = DiceRoll(f"trick-rounds/{actor.id}", actor.id, "Rounds that it lasts", Dice(1, 4))
        rounds = context.ask(Roll((die,), int, is_amount=True))
    rounds += outcome.steps
    context.tell(Line(f"{foe.name} is {kind.name} for {plural(rounds, 'round')}.", U10))
    condition = Condition(kind, foe.id, actor.id, ends=Ends.SOURCE_TURN_STARTS)
    return state.at(state.position.tricking(Trick(condition, rounds, is_greater)))


def _recoveries(state: Fight, actor: PathfinderFighter, _: None) -> Iterator[Action]:
    tricks = state.position.tricks_on(actor.id)
    for kind in dict.fromkeys(trick.condition.type for trick in tricks):
        same = [trick for trick in tricks if trick.condition.type is kind]
        cost = Cost.STANDARD if any(trick.is_greater for trick in same) else Cost.MOVE
        lift = partial(Position.lifting, conditions=[trick.condition for trick in same])
        play = done(f"gets over the trick that left them {kind.name}", U10, lift)
        label, effect = f"Stop being {kind.name}", f"A {cost.value} action."
        yield Action(f"recover:{kind.name}", label, effect, play, cost=cost)


DIRTY_TRICK = TurnManeuver("dirty-trick", U10, foes, _offers, Cost.STANDARD, prolongs_turn=False)
RECOVER = TurnManeuver("recover", U10, no_target, _recoveries, Cost.MOVE)
