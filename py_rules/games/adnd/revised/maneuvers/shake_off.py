"""Shaking off a clinger (HC3, HC4)."""

from collections.abc import Iterator

from py_rules.engine.copying import replace
from py_rules.engine.modifiers import Modifier, nonzero
from py_rules.engine.questions import Option, RuleContext, unless
from py_rules.engine.story import Line
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.revised import hands, joining, rules
from py_rules.games.adnd.revised.action import Attempt, FreeManeuver, Offer
from py_rules.games.adnd.revised.conditions import HANGING_ON, PRONE
from py_rules.games.adnd.revised.contest import TOO_LARGE, contest_die, contest_roll, own_terms
from py_rules.games.adnd.revised.position import Fight, fighters
from py_rules.melee.position import condition_modifiers


def _clingers(state: Fight, actor: AdndFighter, named: AdndFighter | None) -> list[AdndFighter]:
    riders = fighters(state, [hold.holder for hold in state.position.clingers(actor.id)])
    return [each for each in riders if named in {None, each}]


def _uses_a_hand(state: Fight, carrier: AdndFighter) -> bool:
    has_hands = carrier.body.shape == "humanoid"
    return has_hands and hands.free_hands(carrier, hands.gear_of(state, carrier)) > 0


def _offers(state: Fight, actor: AdndFighter, clinger: AdndFighter) -> Iterator[Offer]:
    hold = state.position.clinging(clinger.id)
    can_fall = not (hold and joining.is_for_life(state, hold))
    refusal = unless(can_fall, f"Only death detaches {clinger.name}", rules.HC4)
    means = "with a free hand" if _uses_a_hand(state, actor) else "at −6"
    effect = f"A contest {means}, in place of one attack. The clinger drops prone."
    yield Offer(Option("shake-off", "Shake off", effect, rules.HC3, refusal=refusal))


def _terms(
    state: Fight, roller: AdndFighter, rival: AdndFighter, *more: Modifier
) -> tuple[Modifier, ...]:
    skill, *others = own_terms(state, roller, rival)
    by_referee = state.referee_modifiers("contest", roller.id)
    return state.stacking((skill, *nonzero(*others, *more), *by_referee))


def _play(state: Fight, attempt: Attempt, context: RuleContext) -> Fight:
    carrier, clinger = attempt.actor, attempt.target
    awkward = () if _uses_a_hand(state, carrier) else (TOO_LARGE,)
    grip = condition_modifiers(state, clinger.id, HANGING_ON)
    roll, _ = contest_roll(
        state,
        contest_die(carrier.id, carrier, _terms(state, carrier, clinger, *awkward)),
        contest_die(clinger.id, clinger, _terms(state, clinger, carrier, *grip)),
    )
    shaking, hanging_on = context.ask(roll)
    if hanging_on.succeeded or not shaking.succeeded:
        context.tell(Line(f"{carrier.name} cannot shake off {clinger.name}.", rules.HC3))
        return state
    context.worked(carrier.id)
    outcome = "who drops prone and loses this round's action"
    context.tell(Line(f"{carrier.name} shakes off {clinger.name}, {outcome}.", rules.HC3))
    position = state.position.ending(filter(None, [state.position.clinging(clinger.id)]))
    turns = tuple(turn for turn in position.turns if turn.fighter != clinger.id)
    return state.at(replace(position.marking(clinger.id, PRONE), turns=turns))


SHAKE_OFF = FreeManeuver("shake-off", rules.HC3, _clingers, _offers, _play, takes_one_attack=True)
