"""The order of attacks, and one attack from its choice on (K2, K5, K6, K11)."""

from py_rules.engine.copying import replace
from py_rules.engine.dice import Dice
from py_rules.engine.questions import Choice, DiceRoll, Roll, RuleContext, each_total
from py_rules.engine.story import Line
from py_rules.games.adnd.classic import blows, rules, wounds
from py_rules.games.adnd.classic.actions import offers
from py_rules.games.adnd.classic.attempts import attempt, placing_field
from py_rules.games.adnd.classic.holds import squeeze
from py_rules.games.adnd.classic.position import (
    OPENING_CONDITIONS,
    Attack,
    Condition,
    Fight,
    Kind,
    can_attack,
    is_helpless,
)
from py_rules.games.adnd.classic.results import Mode, Posture
from py_rules.games.adnd.fighter import AdndFighter
from py_rules.games.adnd.weaponless import ATTACKERS_DIE, DEFENDERS_DIE, higher_d6, secret_die

_PROMPTS = {
    Kind.TURN: "What does {} do?",
    Kind.SECOND: "{}'s second attack",
    Kind.AGAIN: "{} attacks again",
    Kind.COUNTER: "{} may counter",
}
_ENDINGS = {"bind": "binds", "kill": "kills", "leave": "walks away from"}


def play_step(start: Fight, context: RuleContext) -> Fight:
    state = start
    if not state.position.secret_dice:
        dice_rolls = (
            secret_die(each, dice)
            for each in state.pair()
            for dice in (ATTACKERS_DIE, DEFENDERS_DIE)
        )
        secret_dice = context.ask(Roll(tuple(dice_rolls), each_total))
        context.tell(
            Line("Each rolls a secret die to attack with, and one to defend with.", rules.K1)
        )
        return state.at(replace(state.position, secret_dice=secret_dice))
    if all(is_helpless(state, each) for each in state.pair()):
        return state.ended("down", "Neither can fight on.")
    if not state.position.due:
        state = _begin_round(state, context)
    due, *later = state.position.due
    actor = state.fighters[due.fighter]
    state = state.at(replace(state.position, due=tuple(later)))
    if can_attack(state, actor):
        state = _attack(state, due, context)
    elif due.kind is Kind.TURN and not is_helpless(state, actor):
        context.tell(Line(f"{actor.name} is too stunned to attack.", rules.K11))
    if due.kind is Kind.TURN:
        # A stun or a held leg lasts until its victim's turn has gone by.
        state = state.at(
            state.position.marking(actor, Condition.STUNNED, Condition.FOOT_HELD, on=False)
        )
    has_waited = state.round != start.round
    return state if state.position.due or state.ending or has_waited else _end_round(state, context)


def _begin_round(state: Fight, context: RuleContext) -> Fight:
    position = state.position
    if position.first is None:
        first, why = _first_attacker(state, context)
        context.tell(Line(f"{first.name} attacks first, {why}.", rules.K2))
        position = replace(position, first=first.id)
    first = state.fighters[position.hold[0] if position.hold else str(position.first)]
    return state.at(replace(position, due=(Attack(first.id), Attack(state.foe_of(first).id))))


def _first_attacker(state: Fight, context: RuleContext) -> tuple[AdndFighter, str]:
    (a, b), has = state.pair(), state.position.has
    for why, edge in (
        ("by surprise", has(b, Condition.SURPRISED) - has(a, Condition.SURPRISED)),
        ("by charging", has(a, Condition.CHARGING) - has(b, Condition.CHARGING)),
        ("by Dexterity", a.dexterity - b.dexterity),
    ):
        if edge:
            return (a if edge > 0 else b), why
    return (a if context.ask(higher_d6(a, b)) else b), "by the higher roll"


def _end_round(state: Fight, context: RuleContext, rounds: int = 1) -> Fight:
    state = wounds.recover(state, rounds, context)
    position = replace(state.position, due=())
    for fighter in state.pair():
        position = position.marking(fighter, *OPENING_CONDITIONS, on=False)
    return replace(state.at(position).next_round(), round=state.round + rounds)


def _attack(state: Fight, due: Attack, context: RuleContext) -> Fight:
    actor = state.fighters[due.fighter]
    menu = context.part(("menu", due), lambda _: offers(state, due))
    placing = placing_field(state, actor)
    choice = Choice(
        f"action/{actor.id}",
        actor.id,
        _PROMPTS[due.kind].format(actor.name),
        tuple(menu),
        (placing,),
    )
    pick = context.ask(choice)
    name, blow = pick.option.id, menu[pick.option]
    forms = {each.id for each in menu if not each.refusal and (menu[each] or each.id in set(Mode))}
    # A creature with no other form of attack can only pause between overbears.
    if blow or name in {*Mode, "random"} or not forms:
        state = state.at(replace(state.position, overbore=state.position.overbore - {actor.id}))
    if blow:
        return blows.strike(state, actor, blow, context)
    if name == "random":
        modes = [each.id for each in menu if each.id in set(Mode) and not each.refusal]
        dice_roll = DiceRoll(
            "mode", actor.id, f"{actor.name}'s mode of attack", Dice(1, len(modes))
        )
        name = modes[context.ask(Roll((dice_roll,), each_total))[0] - 1]
    if name not in set(Mode):
        return _without_attacking(state, due, name, context)
    mode, foe = Mode(name), state.foe_of(actor)
    context.tell(Line(f"{actor.name} tries to {mode} {foe.name}.", rules.K3))
    if due.kind is Kind.TURN:
        if stopped := blows.fend_off(state, foe, context):
            return stopped
        if mode is Mode.PUMMEL:
            state = state.at(state.position.first_of_all(Attack(actor.id, Kind.SECOND, mode)))
    return attempt(state, due, mode, placing.get(pick.values), context)


def _without_attacking(state: Fight, due: Attack, name: str, context: RuleContext) -> Fight:
    actor = state.fighters[due.fighter]
    foe = state.foe_of(actor)
    if name in _ENDINGS:
        text = f"{actor.name} {_ENDINGS[name]} {foe.name}."
        context.tell(Line(text, rules.K5))
        return state.at(state.position.releasing(actor)).ended(name, text)
    if name == "wait":
        context.tell(Line(f"{actor.name} waits."))
        rounds = 1 - state.hit_points[foe.id] + (foe.id in state.position.hurt)
        return _end_round(state.at(state.position.releasing(actor)), context, rounds)
    if name == "stand":
        context.tell(Line(f"{actor.name} gets up.", rules.K12))
        state = state.at(state.position.posing(actor, Posture.UPRIGHT))
    elif name == "keep":
        context.worked(actor.id)
    elif name == "pass":
        context.tell(Line(f"{actor.name} makes no attack."))
    return squeeze(state, actor, context) if due.kind is Kind.TURN else state
